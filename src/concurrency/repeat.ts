import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";

/** Does a chore now and then again after each pause, until `stop` fires. A failure is logged, and ends nothing. */
export async function repeat(
  name: string,
  pauseMs: number,
  chore: () => Promise<unknown>,
  stop: AbortSignal,
  log: Logger,
): Promise<void> {
  while (!stop.aborted) {
    await chore().catch((err) => log.warn({ err }, `${name} failed`));
    await sleep(pauseMs, undefined, { signal: stop }).catch(() => {});
  }
}
