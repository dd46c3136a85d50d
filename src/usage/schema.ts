import { z } from "zod";
import { Id, Label, PageQuery } from "../schema/common.ts";
import { Limits } from "./limits-schema.ts";

const DAY_MS = 86_400_000;

export const UsageGroup = z.enum(["day", "model", "agent", "user", "thread"]);
export type UsageGroup = z.infer<typeof UsageGroup>;

const Day = z.iso.date();
const Time = z.iso.datetime({ offset: true, local: true });
const Moment = z
  .string()
  .refine(
    (text) => Day.safeParse(text).success || Time.safeParse(text).success,
    "must be a date such as 2026-03-01 or a time such as 2026-03-01T09:30:00Z (in a URL, + is written %2B)",
  );

const fields = {
  from: Moment.optional().describe("The first day or instant that counts. UTC, unless it has an offset."),
  to: Moment.optional().describe("The last day that counts, or the first instant that does not."),
};

/** Milliseconds since 1970. JavaScript alone would read a time without an offset as local. */
function instantOf(moment: string): number {
  return Date.parse(/T[\d:.]+$/.test(moment) ? `${moment}Z` : moment);
}

/** From `start` up to, but not including, `end`. */
export function periodOf({ from, to }: { from?: string; to?: string }): { start: number; end: number } {
  return {
    start: from === undefined ? Number.NEGATIVE_INFINITY : instantOf(from),
    end: to === undefined ? Number.POSITIVE_INFINITY : instantOf(to) + (to.includes("T") ? 0 : DAY_MS),
  };
}

function runsForward(query: { from?: string; to?: string }): boolean {
  const { start, end } = periodOf(query);
  return !(query.to?.includes("T") ? end < start : end <= start);
}
const BACKWARD = { path: ["to"], message: "must not be before from" };

export const UsageQuery = PageQuery.extend({ group_by: UsageGroup.optional(), ...fields }).refine(
  runsForward,
  BACKWARD,
);
export type UsageQuery = z.infer<typeof UsageQuery>;

export const AdminUsageQuery = UsageQuery.safeExtend({ tenant_id: Id.optional().describe("Only this tenant.") });
export type AdminUsageQuery = z.infer<typeof AdminUsageQuery>;

export const UsageRow = z
  .object({
    day: z.string().optional().describe("In UTC."),
    model: z.string().optional(),
    agent: z.string().optional(),
    user_id: z.string().nullable().optional().describe("Null for threads without a user, and for erased users."),
    thread_id: z.string().nullable().optional().describe("Null for deleted threads."),
    input_tokens: z.int(),
    cached_input_tokens: z.int().describe("The part of `input_tokens` that the provider read from its cache."),
    output_tokens: z.int(),
    model_calls: z.int(),
  })
  .meta({ id: "UsageRow" });

export const TenantUsageRow = UsageRow.extend({ tenant_id: Id, name: z.string() }).meta({ id: "TenantUsageRow" });
export type TenantUsageRow = z.infer<typeof TenantUsageRow>;

export const AllowanceQuery = z.object({ user_id: Label.optional() });
export type AllowanceQuery = z.infer<typeof AllowanceQuery>;

export const Allowance = z
  .object({
    limits: Limits,
    tokens_this_month: z.int().describe("What counts against `monthly_tokens`."),
    stored_bytes: z.int().describe("What counts against `storage_bytes`."),
    user_stored_bytes: z.int().optional().describe("With `user_id`: what counts against `per_user.storage_bytes`."),
  })
  .meta({ id: "Allowance" });
export type Allowance = z.infer<typeof Allowance>;
