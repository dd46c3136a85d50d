import { z } from "zod";
import { Id, Instant, JsonObject, Label, Metadata, Timestamp } from "../../../schema/common.ts";
import { paging, sdkObject, selectable, sorting } from "./common.ts";
import { runOptions } from "./run.ts";

const Schedule = z
  .string()
  .trim()
  .max(256)
  .regex(/^\S+(\s+\S+){4}$/, 'must have five fields, such as "30 9 * * 1-5": minute, hour, day, month and weekday')
  // The parser draws it anew for each date, so it would fire several times in one period.
  .refine((schedule) => !/\bH\b/i.test(schedule), "H is not supported. Give a number.");

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const terms = {
  ...runOptions,
  input: JsonObject.optional(),
  timezone: Label.refine(isTimeZone, "must be an IANA time zone, such as Europe/Paris").optional(),
  end_time: Instant.nullish(),
  enabled: z.boolean().optional(),
  on_run_completed: z.enum(["delete", "keep"]).optional(),
};

export const NewCron = sdkObject({ ...terms, assistant_id: Label, schedule: Schedule });
export type NewCron = z.infer<typeof NewCron>;

export const CronPatch = sdkObject({ ...terms, schedule: Schedule.optional() }, "end_time");
export type CronPatch = z.infer<typeof CronPatch>;

export const SdkCron = selectable("LangGraphCron", {
  cron_id: z.string(),
  assistant_id: z.string(),
  thread_id: z.string().nullable(),
  user_id: z.string().nullable(),
  schedule: z.string(),
  timezone: z.string().nullable(),
  end_time: Timestamp.nullable(),
  next_run_date: Timestamp.nullable(),
  now: Timestamp,
  enabled: z.boolean(),
  on_run_completed: z.string(),
  payload: JsonObject,
  metadata: JsonObject,
  created_at: Timestamp,
  updated_at: Timestamp,
});
export type SdkCron = z.infer<typeof SdkCron>;

const filter = {
  assistant_id: Label.optional(),
  thread_id: Id.optional(),
  enabled: z.boolean().optional(),
  metadata: Metadata.default({}),
};

export const CronFilter = sdkObject(filter);
export type CronFilter = z.infer<typeof CronFilter>;

export const CronSearch = sdkObject({
  ...filter,
  ...paging,
  ...sorting("cron_id", "assistant_id", "thread_id", "next_run_date"),
  select: z.array(SdkCron.keyof()).optional(),
});
