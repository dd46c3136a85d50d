import type { CheckpointTuple } from "@langchain/langgraph-checkpoint";
import { findCheckpoints, findTurnEnds } from "../agent/checkpoints/history-sql.ts";
import { openingState, type State, savedState, startedState } from "../agent/checkpoints/state.ts";
import { checkpointerIn } from "../agent/checkpoints/transcript.ts";
import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import type { RunView } from "./run-views-sql.ts";
import { findUnsavedInput } from "./runs-sql.ts";

/** Reads take no lock, so a checkpoint may be deleted before its messages are read. A second read then finds none. */
export function loadTuple(tx: Tx, threadId: string, id?: string, ns = ""): Promise<CheckpointTuple | undefined> {
  const configurable = { thread_id: threadId, checkpoint_ns: ns, checkpoint_id: id };
  const read = (): Promise<CheckpointTuple | undefined> => checkpointerIn(tx).getTuple({ configurable });
  return read().catch(read);
}

/** The state with which a run's turn began, its input included. The turn must have started. */
export async function readOpening(tx: Tx, run: RunView): Promise<State> {
  // The turn's checkpoints are looked for last. If it still has none, the input and head read before are not stale.
  const [input, [head], { first }] = await batch([
    () => findUnsavedInput(tx, run),
    () => findCheckpoints(tx, run.thread_id),
    () => findTurnEnds(tx, run.thread_id, run.turn_id),
  ]);
  if (first) return startedState(await loadTuple(tx, run.thread_id, first));
  const baseId = input?.from ?? head?.id;
  const base = baseId ? await loadTuple(tx, run.thread_id, baseId) : undefined;
  return input ? openingState(base, input) : savedState(base);
}
