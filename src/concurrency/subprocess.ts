import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { forkChild } from "./fork-child.ts";

const IDLE_MS = 60_000;

/** The child process ended before it answered. */
export class SubprocessEnded extends Error {}

/**
 * Returns a function that sends a job to the module `child` beside `host` and waits for its answer. The child process
 * starts on first need and ends when it has been idle for a minute. The caller sends one job at a time. A job that
 * takes longer than `timeoutMs` ends the process, and rejects with an `AbortError`.
 */
export function subprocess<Job extends object, Answer>(
  host: string,
  timeoutMs: number,
  nodeOptions: string[] = [],
): (job: Job) => Promise<Answer> {
  let child: ChildProcess | undefined;
  let idle: NodeJS.Timeout | undefined;
  const end = (): void => {
    child?.kill("SIGKILL");
    child = undefined;
  };

  return async (job) => {
    clearTimeout(idle);
    // `once` hears of a failure to start or to send. One that comes between jobs must not end the server.
    if (!child?.connected) child = forkChild(host, [], nodeOptions).on("error", () => {});
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), timeoutMs);
    try {
      child.send(job);
      const [answer] = await Promise.race([
        once(child, "message", waiting),
        once(child, "exit", waiting).then(() => Promise.reject(new SubprocessEnded("The child process ended."))),
      ]);
      idle = setTimeout(end, IDLE_MS).unref();
      return answer;
    } catch (error) {
      end();
      throw error;
    } finally {
      clearTimeout(timer);
      waiting.abort();
    }
  };
}
