import { withKeyedMutex } from "../concurrency/keyed-mutex.ts";
import { SubprocessEnded, subprocess } from "../concurrency/subprocess.ts";
import { type Job, tooCostly, type Validation } from "./validator.ts";

/** How long a job may wait in the queue, and then again for its answer. */
const WAIT_MS = 10_000;

const ask = subprocess<Job, Validation>(import.meta.url, WAIT_MS);

/** Does a job in a child process, which starts on first need and takes one job at a time. */
export function validateInSubprocess(job: Job): Promise<Validation> {
  return withKeyedMutex("json-schema", AbortSignal.timeout(WAIT_MS), () => ask(job)).catch((error: Error) => {
    if (error.name !== "TimeoutError" && error.name !== "AbortError" && !(error instanceof SubprocessEnded))
      throw error;
    return tooCostly(job);
  });
}
