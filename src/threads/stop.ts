import { batch } from "../db/batch.ts";
import type { Database } from "../db/database.ts";
import { asTenant, type TenantScope, type Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { CancelMany, CancelQuery } from "../protocols/langgraph/schema/run.ts";
import { cancelRun } from "./cancel.ts";
import { isOver, type Run } from "./run-schema.ts";
import { annotateRun, deleteRunRow, findRunsToCancel, getNow, getRunView } from "./run-views-sql.ts";
import { getRun } from "./runs-sql.ts";
import { getThread, lockThread } from "./sql.ts";

type RunId = Pick<Run, "thread_id" | "run_id">;

const CANCELLED_AT_ONCE = 20;

/** Cancels a run that has not ended. To the SDK a paused run has, so a late stop leaves its interrupts open. */
export async function stopRun(tx: Tx, { thread_id, run_id }: RunId, { action, reason }: CancelQuery): Promise<void> {
  const [, run] = await batch([() => lockThread(tx, thread_id), () => getRun(tx, thread_id, run_id)]);
  if (isOver(run)) return;
  await cancelRun(tx, thread_id, run_id, action === "rollback" ? "forget" : "keep");
  if (reason) await annotateRun(tx, run, { cancel_reason: reason });
}

/** Cancels the runs that match now, in short transactions. */
export async function stopRuns(db: Database, scope: TenantScope, which: CancelMany, how: CancelQuery): Promise<void> {
  const before = await asTenant(db, scope, async (tx) => {
    if (which.thread_id) await getThread(tx, which.thread_id);
    return getNow(tx);
  });
  for (let more = true; more; ) {
    more = await asTenant(db, scope, async (tx) => {
      const runs = await findRunsToCancel(tx, which, before, CANCELLED_AT_ONCE);
      for (const run of runs) await stopRun(tx, run, how);
      return runs.length === CANCELLED_AT_ONCE;
    });
  }
}

export async function deleteRun(tx: Tx, { thread_id, run_id }: RunId): Promise<void> {
  const [thread, run] = await batch([() => lockThread(tx, thread_id), () => getRunView(tx, thread_id, run_id)]);
  if (run.status === "pending" || run.turn_id === thread.turn_id) {
    throw new Problem("conflict", "The run's turn is unfinished. Cancel or answer it first.");
  }
  await deleteRunRow(tx, run);
}
