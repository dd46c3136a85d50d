import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import type { FairQueue } from "../concurrency/fair-queue.ts";
import type { Metrics } from "../telemetry/metrics.ts";
import type { Roles } from "./roles.ts";
import type { Signals } from "./signals.ts";

const STEP_MS = 250;

export interface Database {
  pool: pg.Pool;
  /** Shares the pool's connections among tenants and users. */
  places: FairQueue;
  /** One more connection, for heartbeats, lease checks and readiness, so that they never wait behind tenants' work. */
  control: pg.Pool;
  /** How long a statement for a tenant may take. */
  statementMs: number;
  /** When Postgres last refused a statement for lack of disk space. */
  diskFullAt?: number | undefined;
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

/** Counts steps and not the clock, so that a pause of this process is not taken for Postgres's silence. */
async function waitInSteps(ms: number): Promise<false> {
  for (let waited = 0; waited < ms; waited += STEP_MS) await sleep(STEP_MS, undefined, { ref: false });
  return false;
}

/** Whether Postgres answers within two seconds. */
export function isReachable({ control }: Database): Promise<boolean> {
  const answered = control.query("select").then(Boolean, () => false);
  return Promise.race([answered, waitInSteps(2000)]);
}
