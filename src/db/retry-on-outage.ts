import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseUnavailable } from "../errors.ts";
import { isSqlError } from "./transaction.ts";

/** Long enough for Postgres to restart. If another worker has taken the run meanwhile, the lease check refuses the write. */
const MAX_OUTAGE_MS = 30_000;
/** These tries take about 1.5 s. A statement that Postgres refuses for longer is unlikely to succeed. */
const MAX_REFUSALS = 6;

/**
 * Tries `write` again while the database is away, and a few times if it refuses a statement. `write` is told whether
 * an earlier try may have committed.
 */
export async function retryOnOutage<T>(
  write: (again: boolean) => Promise<T>,
  mayRepeat: (error: unknown) => boolean = () => true,
): Promise<T> {
  const deadline = Date.now() + MAX_OUTAGE_MS;
  for (let tries = 0, refusals = 0; ; tries++) {
    try {
      return await write(tries > 0);
    } catch (error) {
      const mayPass = isSqlError(error) ? ++refusals < MAX_REFUSALS : error instanceof DatabaseUnavailable;
      // However long the first try took to fail, there is a second: this process may have been paused.
      if (!mayPass || (tries > 0 && Date.now() > deadline) || !mayRepeat(error)) throw error;
      await sleep(Math.min(50 * 2 ** tries, 1000) * (0.5 + Math.random()));
    }
  }
}
