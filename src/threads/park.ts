import { batch } from "../db/batch.ts";
import { dequeueThreads, retierTenantJobs } from "../db/queue.ts";
import type { Tx } from "../db/transaction.ts";
import { advanceThread } from "./advance.ts";
import { markPending } from "./runs-sql.ts";
import { lockExecutingThreads, lockParkedThreads } from "./sql.ts";

// A parked thread has work but no job, because its tenant is suspended or its user is at their limit.

/** Threads that one transaction puts back in the queue. The workers' sweep takes care of the rest. */
const THREADS_PER_TRANSACTION = 100;

/** Stops a tenant's executing runs where they are. Its queued ones are parked when a worker picks them up. */
export async function parkTenant(tx: Tx): Promise<void> {
  const threads = await lockExecutingThreads(tx);
  const ids = threads.map(({ thread_id }) => thread_id);
  await batch([() => dequeueThreads(tx, threads), () => markPending(tx, ids)]);
}

/** Queues up to `count` parked threads: one user's, or without `userId` anyone's. */
export async function unparkThreads(tx: Tx, userId?: string, count = THREADS_PER_TRANSACTION): Promise<void> {
  for (const threadId of await lockParkedThreads(tx, userId, count)) await advanceThread(tx, threadId, "idle");
}

/** Lets a tenant's runs go on under its present limits. */
export async function unparkTenant(tx: Tx): Promise<void> {
  await retierTenantJobs(tx);
  await unparkThreads(tx);
}
