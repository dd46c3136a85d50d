import { findCheckpoints, findTurnEnds } from "../agent/checkpoints/history-sql.ts";
import { findTuple, savedState } from "../agent/checkpoints/state.ts";
import { checkpointerIn } from "../agent/checkpoints/transcript.ts";
import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import { dropPlansBeside, hasPlan } from "./rewind-sql.ts";

async function countPlanResults(tx: Tx, threadId: string, checkpointId: string): Promise<number> {
  const { messages } = savedState(await findTuple(checkpointerIn(tx), threadId, checkpointId));
  return messages.filter(({ type, name }) => type === "tool" && name === "run_plan").length;
}

/**
 * Removes the plan's tasks that were added after a fork's checkpoint, or on another branch. `run_plan` reuses a
 * completed task, so the fork would otherwise inherit its result without its approvals. The thread must be locked.
 */
export async function rewindPlan(tx: Tx, threadId: string, from: string | undefined): Promise<void> {
  if (!from || !(await hasPlan(tx, threadId))) return;
  const [[head], [start]] = await batch([
    () => findCheckpoints(tx, threadId),
    () => findCheckpoints(tx, threadId, { id: from }),
  ]);
  if (!start || head?.id === from) return;
  const last = start.turn_id && (await findTurnEnds(tx, threadId, start.turn_id)).last;
  const plannedSince =
    last && (await countPlanResults(tx, threadId, last)) !== (await countPlanResults(tx, threadId, from));
  await dropPlansBeside(tx, threadId, from, plannedSince ? start.turn_id : null);
}
