import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import type { Metrics } from "../telemetry/metrics.ts";
import type { Roles } from "./roles.ts";
import type { Signals } from "./signals.ts";

export interface Database {
  pool: pg.Pool;
  signals: Signals;
  roles: Roles;
  /** The embedded Postgres has one session: never wait for a second transaction while one is open. */
  embedded: boolean;
  /** Whether statements may be prepared, which a transaction pooler rules out. */
  prepares: boolean;
  /** Here, so that a transaction can count what it commits. */
  metrics: Metrics;
  close(): Promise<void>;
}

/** Whether Postgres answers within two seconds. */
export function isReachable({ pool }: Database): Promise<boolean> {
  const answered = pool.query("select").then(Boolean, () => false);
  return Promise.race([answered, sleep(2000, false, { ref: false })]);
}
