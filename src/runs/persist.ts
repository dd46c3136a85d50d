import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseUnavailable } from "../errors.ts";

/** Long enough for Postgres to restart. By then another worker may hold the run, which the fence settles. */
const PATIENCE_MS = 30_000;

/** Tries `write` again while the database is away. It is told whether an earlier try may have committed. */
export async function persist<T>(
  write: (again: boolean) => Promise<T>,
  mayRepeat: () => boolean = () => true,
): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let tries = 0; ; tries++) {
    try {
      return await write(tries > 0);
    } catch (error) {
      if (!(error instanceof DatabaseUnavailable) || Date.now() > deadline || !mayRepeat()) throw error;
      await sleep(Math.min(50 * 2 ** tries, 1000) * (0.5 + Math.random()));
    }
  }
}
