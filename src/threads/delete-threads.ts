import { findCheckpoints, keepOnlyCheckpoint } from "../agent/checkpoints/history-sql.ts";
import { batch } from "../db/batch.ts";
import { allowLongStatements } from "../db/queryable.ts";
import { dequeueThreads } from "../db/queue.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { findTaskIds } from "./async-tasks-sql.ts";
import { deleteThreadRows, lockThread, lockThreads } from "./sql.ts";

/** Stops the threads' runs and async tasks, closes their streams and leaves no row. */
export async function deleteThreads(tx: Tx, parentIds: string[]): Promise<void> {
  // Parents are always locked before their tasks. Once they are, they can start no more tasks.
  const parents = await lockThreads(tx, parentIds);
  const taskIds = await findTaskIds(tx, parentIds);
  const threadIds = [...parentIds, ...taskIds];
  await dequeueThreads(tx, [...parents, ...(await lockThreads(tx, taskIds))]);
  // However large the threads are, deleting them must work.
  await batch([() => allowLongStatements(tx), () => deleteThreadRows(tx, threadIds)]);
  for (const threadId of threadIds) {
    tx.signal(topics.thread(tx.tenantId, threadId));
    tx.signal(topics.ended(tx.tenantId, threadId));
  }
}

/** Deletes one thread, or throws the 404. */
export async function deleteThread(tx: Tx, threadId: string): Promise<void> {
  await lockThread(tx, threadId);
  await deleteThreads(tx, [threadId]);
}

/**
 * Deletes threads, or with `keep_latest` all their checkpoints but the latest. That strategy skips threads with an
 * unfinished turn. Returns how many threads were pruned.
 */
export async function pruneThreads(tx: Tx, threadIds: string[], strategy: "delete" | "keep_latest"): Promise<number> {
  const threads = await lockThreads(tx, threadIds);
  const ids = threads.filter(({ turn_id }) => strategy === "delete" || !turn_id).map(({ thread_id }) => thread_id);
  if (strategy === "delete") await deleteThreads(tx, ids);
  else {
    for (const id of ids) for (const head of await findCheckpoints(tx, id)) await keepOnlyCheckpoint(tx, id, head.id);
  }
  return ids.length;
}
