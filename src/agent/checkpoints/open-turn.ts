import { Command, Send } from "@langchain/langgraph";
import { RunFailure } from "../../errors.ts";
import type { TurnInput } from "../../threads/runs-sql.ts";
import type { Checkpointer } from "./checkpointer.ts";
import { findTuple, hasNextStep, openingState, putState, savedState, toGraphUpdate, toUpdate } from "./state.ts";

/** What to give the graph: an input to take in at a checkpoint, or null to go on from the head. */
export interface Opening {
  input: object | null;
  checkpointId?: string;
}

function toCommand(input: TurnInput): Command {
  // The constructors would revive what looks like a `Command` or a `Send` within a caller's data.
  const goto = input.command?.goto.map((target) =>
    typeof target === "string" ? target : Object.assign(new Send(target.node, null), { args: target.input ?? {} }),
  );
  return Object.assign(new Command({}), { goto, update: toGraphUpdate(input) });
}

/**
 * Prepares the thread for a turn's first attempt. A turn without messages runs the step that was waiting, or else asks
 * a spec's model unless it had the last word. Returns nothing if the turn is complete without the agent.
 */
export async function openTurn(
  saver: Checkpointer,
  threadId: string,
  input: TurnInput,
  source: "spec" | "graph",
): Promise<Opening | undefined> {
  const { messages, todos, values, from, rest } = input;
  const convert = input.command ? toCommand : source === "graph" ? toGraphUpdate : toUpdate;
  const direct = { input: convert(input), checkpointId: from };
  const opensWithMessage = (messages.length > 0 || values !== undefined) && !rest;
  if (opensWithMessage && !from) return direct;
  const base = await findTuple(saver, threadId, from);
  if (from && !base) throw new RunFailure("checkpoint_gone", `Checkpoint ${from} was deleted before the run started.`);
  if (opensWithMessage) return direct;
  if (!rest && hasNextStep(base)) {
    await putState(saver, threadId, { base, changes: { todos }, fork: true });
    return { input: null };
  }
  if (source === "graph") {
    await putState(saver, threadId, { base, changes: {} });
    return undefined;
  }
  const last = savedState(base).messages.at(-1);
  if (!rest && last && last.type !== "ai") return direct;
  await putState(saver, threadId, { base, changes: openingState(base, input) });
  return undefined;
}
