import { z } from "zod";

const Cap = z.int().min(0).nullable();
const Dollars = z.number().min(0).max(1e12).nullable();
const Positive = z.int().min(1);

/** A tenant's limits with their defaults. Null means no limit. */
export const Limits = z
  .strictObject({
    max_concurrent_runs: Positive.default(100),
    max_queued_runs: Positive.default(10_000),
    requests_per_minute: Positive.default(6000),
    monthly_tokens: Cap.default(null),
    monthly_usd: Dollars.default(null),
    storage_bytes: z
      .int()
      .min(0)
      .default(10 * 2 ** 30),
    event_retention_days: z.number().positive().max(36_500).default(7),
    thread_retention_days: z.number().positive().max(36_500).nullable().default(null),
    audit_retention_days: z.number().positive().max(36_500).default(400),
    per_user: z
      .strictObject({
        max_concurrent_runs: Positive.nullable().default(null),
        requests_per_minute: Positive.nullable().default(null),
        monthly_tokens: Cap.default(null),
        monthly_usd: Dollars.default(null),
        storage_bytes: Cap.default(null),
      })
      .prefault({}),
  })
  .meta({ id: "Limits" });
export type Limits = z.infer<typeof Limits>;
