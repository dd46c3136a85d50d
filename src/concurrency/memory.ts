// What tenants' data may take of this process's memory. All sizes follow Node's heap limit (--max-old-space-size).
import { getHeapStatistics } from "node:v8";
import { Problem } from "../errors.ts";
import { createFairQueue } from "./fair-queue.ts";

const MIB = 2 ** 20;

export const HEAP_BYTES = getHeapStatistics().heap_size_limit;

/** Anything up to this size is not counted. The numbers of runs and streams bound how many such things there are. */
export const SMALL_BYTES = 32 * 1024;

/** The most that one transaction may read, such as a thread's history. The upper end keeps it within one string. */
export const MAX_LOAD_BYTES = Math.floor(Math.min(Math.max(HEAP_BYTES / 16 / MIB, 32), 192)) * MIB;

/** How long a request waits for its share of anything before it gets a 429. */
export const REQUEST_WAIT_MS = 10_000;

const BUDGET_BYTES = Math.floor(HEAP_BYTES / 8);

/**
 * Each kind of data has a budget of its own. Whoever holds room in one waits only for those further down, so that no
 * two can wait for each other.
 */
export const memory = {
  /** Requests' bodies and sockets' frames, until they are handled. */
  requests: createFairQueue("memory for requests", BUDGET_BYTES),
  /** The threads' states that LangGraph streams keep, to send them after each step. */
  states: createFairQueue("memory for streamed states", BUDGET_BYTES),
  /** The histories of running threads. */
  runs: createFairQueue("memory for runs", 2 * BUDGET_BYTES),
  /** Files that are read whole, and long lines of those that are read in pieces. */
  files: createFairQueue("memory for files", BUDGET_BYTES),
  /** What models and tools answer, while it is read. */
  replies: createFairQueue("memory for replies of models and tools", BUDGET_BYTES),
  /** Responses and events, until the client has taken them. */
  responses: createFairQueue("memory for responses", BUDGET_BYTES),
  /**
   * What is sent without asking for room, until the client has taken it: the answer to a change, and a stream's frames.
   * While an owner has no room here, their requests load nothing large.
   */
  unsent: createFairQueue("memory for responses", BUDGET_BYTES),
};

/** Open sockets and event streams, counted one by one. */
export const openStreams = createFairQueue("open streams", Math.floor(HEAP_BYTES / (2 * SMALL_BYTES)));

/** The 413 for a read of more than `MAX_LOAD_BYTES`. `advice` says how to get at the data. */
export function tooLargeToLoad(what: string, advice: string): Problem {
  const limit = `the ${MAX_LOAD_BYTES / MIB} MiB that this server loads at once`;
  return new Problem("too_large", `${what} is larger than ${limit}. ${advice}`);
}
