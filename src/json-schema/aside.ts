import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { forkGuest } from "../fork-guest.ts";
import { inTurn } from "../turns.ts";
import { type Job, type Ruling, tooCostly } from "./judge.ts";

/** For a job's wait in line, and again for its answer. */
const WAIT_MS = 10_000;
const IDLE_MS = 60_000;

let guest: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;

function endGuest(): void {
  guest?.kill("SIGKILL");
  guest = undefined;
}

async function ask(job: Job): Promise<Ruling> {
  clearTimeout(idle);
  // `once` hears of a failure to start or to send. One that comes between jobs must not end the server.
  if (!guest?.connected) guest = forkGuest(import.meta.url).on("error", () => {});
  try {
    guest.send(job);
    const [ruling] = await once(guest, "message", { signal: AbortSignal.timeout(WAIT_MS) });
    idle = setTimeout(endGuest, IDLE_MS).unref();
    return ruling;
  } catch (error) {
    endGuest();
    throw error;
  }
}

/** Does a job in a child process, which starts on first need and takes one job at a time. */
export function judgeAside(job: Job): Promise<Ruling> {
  return inTurn("json-schema", AbortSignal.timeout(WAIT_MS), () => ask(job)).catch((error: Error) => {
    if (error.name !== "TimeoutError" && error.name !== "AbortError") throw error;
    return tooCostly(job);
  });
}
