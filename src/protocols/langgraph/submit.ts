import { findCheckpoints } from "../../agent/checkpoints/history-sql.ts";
import { getAssistantFor, openSettings } from "../../assistants/assistants.ts";
import { contextOf, withDefaults } from "../../assistants/settings.ts";
import type { Assistant } from "../../assistants/sql.ts";
import { type Caller, requireScope } from "../../auth/caller.ts";
import type { Host } from "../../context.ts";
import { batch } from "../../db/batch.ts";
import type { Tx } from "../../db/transaction.ts";
import { Problem } from "../../errors.ts";
import { findStoredInterrupts, findTurnInterrupts } from "../../interrupts/sql.ts";
import { rewindPlan } from "../../plans/rewind.ts";
import { checkMetadata } from "../../schema/common.ts";
import { parseInput } from "../../schema/describe-issues.ts";
import { abandonTurn, CANCELLED } from "../../threads/abandon-turn.ts";
import { resumeThread } from "../../threads/resume.ts";
import type { Run } from "../../threads/run-schema.ts";
import { annotateRun } from "../../threads/run-views-sql.ts";
import { startTurn } from "../../threads/send-message.ts";
import { lockThread, type ThreadState } from "../../threads/sql.ts";
import { writeStateFiles } from "../../threads/state-files.ts";
import type { ValuesUpdate } from "../../threads/state-schema.ts";
import { getThreadView, markThread } from "../../threads/thread-views-sql.ts";
import { admitMessages, checkpointNamedBy, noSuchCheckpoint } from "../../threads/update-state.ts";
import { idsNamedBy, toDecisions } from "./decisions.ts";
import { Checkpoint, type RunRequest } from "./schema/run.ts";
import { chooseAssistant, openThread } from "./thread-requests.ts";

/** How long the thread of a run without one stays after the run, for its client to read the result. */
const TEMPORARY_MINUTES = 1;

interface Submission {
  host: Host;
  caller: Caller;
  request: RunRequest;
  assistant: Assistant;
  /** Locked. */
  thread: ThreadState;
  values: ValuesUpdate;
  /** The checkpoint that the request names. */
  from: string | undefined;
  /** Nobody is there who has seen the thread's pause and means to end it. */
  scheduled: boolean;
}

function valuesOf({ input = {}, command }: RunRequest): ValuesUpdate {
  if (!command?.update) return input;
  if (Object.keys(input).length === 0) return command.update;
  throw new Problem("invalid", "Give input or command.update, not both.");
}

async function isHead(tx: Tx, { thread, from }: Submission): Promise<boolean> {
  return !from || (await findCheckpoints(tx, thread.thread_id))[0]?.id === from;
}

/** Goes on with a paused turn. It keeps its agent and context, except for the values that the request sends anew. */
async function resume(tx: Tx, submission: Submission): Promise<Run> {
  const { host, caller, request, assistant, thread, values } = submission;
  const { thread_id: threadId, turn_id: turnId } = thread;
  const { resume: answers, goto } = request.command ?? {};
  if (values.messages?.length || values.todos || goto?.length) {
    throw new Problem("invalid", "command.resume: sending messages, todos or goto along with it is not supported.");
  }
  if (!(await isHead(tx, submission))) {
    throw new Problem(
      "conflict",
      "checkpoint: only the latest can be resumed. Run from it without input to be asked again.",
    );
  }
  const [open, named] = await batch([
    () => (turnId ? findTurnInterrupts(tx, threadId, turnId, "open") : []),
    () => findStoredInterrupts(tx, threadId, idsNamedBy(answers)),
  ]);
  const decisions = answers === undefined ? { decisions: [] } : toDecisions(answers, open, named);
  const run = await resumeThread(tx, host, caller, threadId, { ...decisions, context: contextOf(request) });
  if (run.agent !== assistant.graph_id) {
    throw new Problem("invalid", `assistant_id: the paused turn belongs to the agent "${run.agent}".`);
  }
  if (values.files) requireScope(caller, ["run"], "Sending files");
  await writeStateFiles(tx, host, caller, thread, values.files);
  return run;
}

async function begin(tx: Tx, submission: Submission, runId: string | undefined): Promise<Run> {
  const { host, caller, request, assistant, thread, values } = submission;
  const { thread_id: threadId, turn_id: turnId } = thread;
  requireScope(caller, ["run"], "Starting a turn");
  const rest = request.command?.goto?.length ? (true as const) : undefined;
  const paused = turnId !== null && thread.status === "interrupted" && !submission.scheduled;
  // New input at the checkpoint of a pause follows the results that say which calls did not run.
  const from =
    paused && (values.messages?.length || rest) && (await isHead(tx, submission)) ? undefined : submission.from;
  if (paused) await abandonTurn(tx, threadId, turnId, CANCELLED);
  await chooseAssistant(tx, host, caller, await getThreadView(tx, threadId), assistant);
  const messages = await admitMessages(tx, caller, threadId, from, values.messages);
  const context = contextOf(request);
  const sender = withDefaults(caller, contextOf(openSettings(host, assistant)), context);
  const { multitask_strategy = "enqueue" } = request;
  const input = { messages, todos: values.todos, from, rest };
  const run = await startTurn(tx, host, sender, threadId, { input, context, multitask_strategy, runId });
  // Only now, since a rollback may have taken the checkpoint with it.
  if ((from || messages.length === 0) && (await findCheckpoints(tx, threadId, { id: from })).length === 0) {
    if (from) throw noSuchCheckpoint(from);
    if (turnId === null) throw new Problem("invalid", "input.messages: a thread's first run needs a message.");
  }
  await rewindPlan(tx, threadId, from);
  if (values.files) await writeStateFiles(tx, host, caller, await lockThread(tx, threadId), values.files);
  return run;
}

/** Accepts a run of the SDK: a new turn, a fork or a resume. Without `threadId` it gets a thread with its own id. */
export async function submitRun(
  tx: Tx,
  host: Host,
  caller: Caller,
  threadId: string | undefined,
  request: RunRequest,
  { scheduled = false } = {},
): Promise<Run> {
  const { metadata, multitask_strategy, stream_mode, stream_subgraphs, on_completion, checkpoint_id } = request;
  const id = threadId ?? crypto.randomUUID();
  checkMetadata(metadata ?? {});
  if (threadId && on_completion === "delete") {
    throw new Problem("invalid", 'on_completion: "delete" is supported only for a run without a thread.');
  }
  if (!threadId || request.if_not_exists === "create") {
    await openThread(tx, host, caller, { thread_id: id, if_exists: "do_nothing", metadata: {} });
  }
  if (!threadId && on_completion !== "keep" && on_completion !== "continue") {
    await markThread(tx, id, { temporary: true, ttl_minutes: TEMPORARY_MINUTES });
  }
  const [thread, assistant] = await batch([
    () => lockThread(tx, id),
    () => getAssistantFor(tx, host, caller, id, request.assistant_id),
  ]);
  const { thread_id, checkpoint_ns, checkpoint_id: configuredId } = request.config?.configurable ?? {};
  const configured = parseInput(Checkpoint, { thread_id, checkpoint_ns, checkpoint_id: configuredId });
  const from = checkpointNamedBy(id, request.checkpoint, { checkpoint_id }, configured);
  const values = valuesOf(request);
  const submission = { host, caller, request, assistant, thread, values, from, scheduled };
  // Nothing new on a paused thread asks to go on, which is how a turn continues once there is budget again.
  const isBare = !from && !request.command?.goto?.length && !values.messages?.length && !values.todos;
  const resumes = request.command?.resume !== undefined || (isBare && thread.status === "interrupted");
  const run = await (resumes ? resume(tx, submission) : begin(tx, submission, threadId ? undefined : id));
  const { assistant_id } = assistant;
  await annotateRun(tx, run, {
    options: { assistant_id, metadata, multitask_strategy, stream_mode, stream_subgraphs },
  });
  return run;
}
