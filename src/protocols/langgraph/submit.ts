import {
  findTargetGraph,
  lockRunTarget,
  type RunTarget,
  resumeAssistantTurn,
  startAssistantTurn,
  type ThreadChoice,
} from "../../assistants/runs.ts";
import { checkpointOf, contextOf } from "../../assistants/settings.ts";
import type { Caller } from "../../auth/caller.ts";
import type { Host } from "../../context.ts";
import { batch } from "../../db/batch.ts";
import type { Tx } from "../../db/transaction.ts";
import { Problem } from "../../errors.ts";
import type { ResumeRequest } from "../../interrupts/schema.ts";
import { findStoredInterrupts, findTurnInterrupts } from "../../interrupts/sql.ts";
import type { OperatorGraph } from "../../operator/graphs.ts";
import { checkpointNamedBy, requireResumable } from "../../threads/checkpoint-address.ts";
import { type Input, opensTurn, readInput } from "../../threads/input.ts";
import type { Run } from "../../threads/run-schema.ts";
import { idsNamedBy, toDecisions } from "./decisions.ts";
import type { RunRequest } from "./schema/run.ts";

function toThreadChoice(threadId: string | undefined, { on_completion, if_not_exists }: RunRequest): ThreadChoice {
  if (!threadId) return { temporary: on_completion !== "keep" && on_completion !== "continue" };
  if (on_completion !== "delete") return { threadId, createIfMissing: if_not_exists === "create" };
  throw new Problem("invalid", 'on_completion: "delete" is supported only for a run without a thread.');
}

function valuesOf(graph: OperatorGraph | undefined, caller: Caller, { input, command }: RunRequest): Input {
  // Clients send an empty input beside a command.
  if (!command?.update)
    return readInput(graph, caller, command && !Object.keys(input ?? {}).length ? undefined : input, "input");
  if (graph)
    throw new Problem("invalid", "command.update: is not supported for a graph. Send input, or update its state.");
  if (Object.keys(input ?? {}).length === 0) return readInput(graph, caller, command.update, "command.update");
  throw new Problem("invalid", "Give input or command.update, not both.");
}

async function readDecisions(tx: Tx, { thread }: RunTarget, answers: unknown): Promise<ResumeRequest> {
  if (answers === undefined) return { decisions: [] };
  const { thread_id: threadId, turn_id: turnId } = thread;
  const [open, named] = await batch([
    () => (turnId ? findTurnInterrupts(tx, threadId, turnId, "open") : []),
    () => findStoredInterrupts(tx, threadId, idsNamedBy(answers)),
  ]);
  return toDecisions(answers, open, named);
}

/** Turns the SDK's request for a run into a new turn, a fork or a resume. */
export async function submitRun(
  tx: Tx,
  host: Host,
  caller: Caller,
  threadId: string | undefined,
  request: RunRequest,
): Promise<Run> {
  const target = await lockRunTarget(tx, host, caller, toThreadChoice(threadId, request), request);
  const { thread_id: id, status } = target.thread;
  const { checkpoint, checkpoint_id, command } = request;
  const from = checkpointNamedBy(id, checkpoint, { checkpoint_id }, checkpointOf(request));
  const values = valuesOf(await findTargetGraph(tx, host, target), caller, request);
  const context = contextOf(request);
  const skipsAgent = Boolean(command?.goto?.length);
  const hasInput = skipsAgent || opensTurn(values) || Boolean(values.todos);
  // A request without input resumes a paused thread. That is how the SDK continues a turn once there is budget again.
  const resumes = command?.resume !== undefined || (!from && !hasInput && status === "interrupted");
  if (!resumes) {
    return startAssistantTurn(tx, host, caller, target, { from, values, context, skipsAgent, cancelsPause: true });
  }
  if (hasInput) {
    throw new Problem("invalid", "command.resume: sending messages, todos or goto along with it is not supported.");
  }
  await requireResumable(tx, id, from);
  const decisions = await readDecisions(tx, target, command?.resume);
  return resumeAssistantTurn(tx, host, caller, target, { ...decisions, context, files: values.files });
}
