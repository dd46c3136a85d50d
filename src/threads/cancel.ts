import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import { abandonTurn, CANCELLED } from "./abandon-turn.ts";
import { advanceThread } from "./advance.ts";
import { isOver, type Run } from "./run-schema.ts";
import { getRun } from "./runs-sql.ts";
import { lockThread } from "./sql.ts";

/** Cancels the turn that a run belongs to, whether it is queued, running or paused. A finished one stays as it is. */
export async function cancelRun(
  tx: Tx,
  threadId: string,
  runId: string,
  history: "keep" | "forget" = "keep",
): Promise<Run> {
  const [thread, run] = await batch([() => lockThread(tx, threadId), () => getRun(tx, threadId, runId)]);
  if (isOver(run) && thread.turn_id !== run.turn_id) return run;
  const cancelled = await abandonTurn(tx, threadId, run.turn_id, CANCELLED, history);
  await advanceThread(tx, threadId, "idle");
  return isOver(run) ? cancelled : getRun(tx, threadId, runId);
}
