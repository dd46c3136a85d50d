import { RunFailure } from "../../errors.ts";
import type { TurnInput } from "../../threads/runs-sql.ts";
import type { Checkpointer } from "./checkpointer.ts";
import { findTuple, hasNextStep, openingState, putState, type State, savedState, toUpdate } from "./state.ts";

/** What to give the graph: an input to take in at a checkpoint, or null to go on from the head. */
export interface Opening {
  input: State | null;
  checkpointId?: string;
}

/**
 * Prepares the thread for a turn's first attempt. A turn without messages runs the step that was waiting, or else asks
 * the model unless it had the last word. Returns nothing if the turn is complete without the agent.
 */
export async function openTurn(saver: Checkpointer, threadId: string, input: TurnInput): Promise<Opening | undefined> {
  const { messages, todos, from, rest } = input;
  const direct = { input: toUpdate(input), checkpointId: from };
  const opensWithMessage = messages.length > 0 && !rest;
  if (opensWithMessage && !from) return direct;
  const base = await findTuple(saver, threadId, from);
  if (from && !base) throw new RunFailure("checkpoint_gone", `Checkpoint ${from} was deleted before the run started.`);
  if (opensWithMessage) return direct;
  if (!rest && hasNextStep(base)) {
    await putState(saver, threadId, { base, changes: { todos }, fork: true });
    return { input: null };
  }
  const last = savedState(base).messages.at(-1);
  if (!rest && last && last.type !== "ai") return direct;
  await putState(saver, threadId, { base, changes: openingState(base, input) });
  return undefined;
}
