import { z } from "zod";
import { Label } from "../schema/common.ts";

/** A cron expression. */
export const Schedule = z
  .string()
  .trim()
  .max(256)
  .regex(/^\S+(\s+\S+){4}$/, 'must have five fields, such as "30 9 * * 1-5": minute, hour, day, month and weekday')
  // The parser picks a new random value for H at each date, so the cron could fire several times in one period.
  .refine((schedule) => !/\bH\b/i.test(schedule), "H is not supported. Give a number.");

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const TimeZone = Label.refine(isTimeZone, "must be an IANA time zone, such as Europe/Paris");
