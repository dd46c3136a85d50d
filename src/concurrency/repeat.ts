import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";

/** Runs `task` at once and again after each pause, until `stop` fires. A failure is logged, and the loop goes on. */
export async function repeat(
  name: string,
  pauseMs: number,
  task: () => Promise<unknown>,
  stop: AbortSignal,
  log: Logger,
): Promise<void> {
  while (!stop.aborted) {
    await task().catch((err) => log.warn({ err }, `${name} failed`));
    await sleep(pauseMs, undefined, { signal: stop }).catch(() => {});
  }
}
