import { dequeueThreads } from "../db/queue.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { findTaskIds } from "./async-tasks-sql.ts";
import { deleteThreadRows, lockThreads } from "./sql.ts";

/** Stops the threads' runs and async tasks, closes their streams and leaves no row. */
export async function deleteThreads(tx: Tx, parentIds: string[]): Promise<void> {
  // Parents first, as everywhere: once they are locked, they start no more tasks.
  const parents = await lockThreads(tx, parentIds);
  const taskIds = await findTaskIds(tx, parentIds);
  const threadIds = [...parentIds, ...taskIds];
  await dequeueThreads(tx, [...parents, ...(await lockThreads(tx, taskIds))]);
  await deleteThreadRows(tx, threadIds);
  for (const threadId of threadIds) {
    tx.signal(topics.thread(tx.tenantId, threadId));
    tx.signal(topics.ended(tx.tenantId, threadId));
  }
}
