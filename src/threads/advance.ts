import { batch } from "../db/batch.ts";
import { enqueueThread } from "../db/queue.ts";
import type { Tx } from "../db/transaction.ts";
import { findNextTurn } from "./runs-sql.ts";
import { lockThread, setThreadStatus } from "./sql.ts";

/**
 * Settles what a thread without a job does next. While a turn is open only its own runs may go, so a resume passes
 * queued messages and a pause holds them back. `rest` is its status if there is nothing to do.
 */
export async function advanceThread(tx: Tx, threadId: string, rest?: "idle" | "error"): Promise<void> {
  const [thread, next] = await batch([() => lockThread(tx, threadId), () => findNextTurn(tx, threadId)]);
  if (thread.job_id) return;
  if (next) return enqueueThread(tx, threadId, next);
  const status = thread.turn_id ? "interrupted" : rest;
  if (status) await setThreadStatus(tx, threadId, status);
}
