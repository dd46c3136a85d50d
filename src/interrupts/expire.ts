import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import { advanceThread } from "../threads/advance.ts";
import { continueTurn, settleInterrupts } from "../threads/open-run.ts";
import { findTurnRuns } from "../threads/runs-sql.ts";
import { lockThread } from "../threads/sql.ts";
import { findTurnInterrupts } from "./sql.ts";

/**
 * Closes a thread's overdue interrupts and adds the run that goes on without them, as a resume does. Says whether any
 * was still open. A suspended tenant's run is parked when a worker picks it up, like any other.
 */
export async function expireInterrupts(tx: Tx, threadId: string): Promise<boolean> {
  const { turn_id: turnId } = await lockThread(tx, threadId);
  if (!turnId) return false;
  const [open, runs] = await batch([
    () => findTurnInterrupts(tx, threadId, turnId, "open"),
    () => findTurnRuns(tx, threadId, turnId),
  ]);
  const closings = open
    .filter(({ overdue }) => overdue)
    .map(({ interrupt_id }) => ({ interrupt_id, status: "expired" as const }));
  const last = runs.at(-1);
  if (!last || closings.length === 0) return false;
  await settleInterrupts(tx, await continueTurn(tx, last), closings);
  await advanceThread(tx, threadId);
  return true;
}
