import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseUnavailable } from "../errors.ts";
import { isSqlError } from "./transaction.ts";

/** Long enough for Postgres to restart. By then another worker may hold the run, which the fence settles. */
const PATIENCE_MS = 30_000;
/** About a second and a half. A statement that Postgres refuses for longer is unlikely to pass as it is. */
const MAX_REFUSALS = 6;

/**
 * Tries `write` again while the database is away, and a few times if it refuses a statement. `write` is told whether
 * an earlier try may have committed.
 */
export async function retryOnOutage<T>(
  write: (again: boolean) => Promise<T>,
  mayRepeat: (error: unknown) => boolean = () => true,
): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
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
