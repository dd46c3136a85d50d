import { dequeueThreads } from "../db/queue.ts";
import { topics } from "../db/signals.ts";
import { deleteThreadRows, lockThreads } from "../db/threads.ts";
import type { Tx } from "../db/transaction.ts";

/** Stops the threads' runs, closes their streams and leaves no row. */
export async function deleteThreads(tx: Tx, threadIds: string[]): Promise<void> {
  await dequeueThreads(tx, await lockThreads(tx, threadIds));
  await deleteThreadRows(tx, threadIds);
  for (const threadId of threadIds) {
    tx.signal(topics.thread(tx.tenantId, threadId));
    tx.signal(topics.ended(tx.tenantId, threadId));
  }
}
