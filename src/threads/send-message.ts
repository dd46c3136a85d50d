import type { Caller } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { appendEvents } from "../events/sql.ts";
import { admitMessage, graphOf } from "../specs/catalog.ts";
import { getThreadAgent } from "../specs/lookup.ts";
import { findTenantValues, withVariables } from "../specs/variables.ts";
import { requireBudget } from "../usage/budgets.ts";
import { requireQueueRoom } from "../usage/quotas.ts";
import { jsonBytes, requireRoom } from "../usage/storage.ts";
import { abandonAllTurns, forgetRefusedTurns } from "./abandon-turn.ts";
import { advanceThread } from "./advance.ts";
import { findAwaitedTasks, stopDroppedTasks } from "./dropped-tasks.ts";
import { checkGraphTurn } from "./input.ts";
import type { NewMessage } from "./message-schema.ts";
import { openRun } from "./open-run.ts";
import { piiOf, redactMessages } from "./redact-input.ts";
import type { Run } from "./run-schema.ts";
import { countPendingRuns, hasUnfinishedTurn, type TurnInput } from "./runs-sql.ts";
import { lockThread, setOpening, type ThreadState } from "./sql.ts";
import { refuseUnknownAgent, requireChosenAgent } from "./thread-settings.ts";
import { openingOf } from "./title.ts";

const PAUSE_ADVICE =
  `Answer it with POST /resume, or send the message with a multitask_strategy: "enqueue" waits for it, ` +
  `"interrupt" cancels it, and "rollback" also forgets it.`;

/** Does what the strategy says about the thread's unfinished turns. */
async function applyStrategy(tx: Tx, thread: ThreadState, strategy: NewMessage["multitask_strategy"]): Promise<void> {
  if (strategy === "enqueue" || (thread.turn_id === null && !strategy)) return;
  if (strategy === "interrupt" || strategy === "rollback") {
    await abandonAllTurns(tx, thread, strategy === "rollback" ? "forget" : "keep");
  } else if (thread.status === "interrupted") {
    throw new Problem("thread_paused", `The thread's last turn is paused. ${PAUSE_ADVICE}`);
  } else if (strategy === "reject" && (await hasUnfinishedTurn(tx, thread))) {
    throw new Problem("thread_busy", `The thread has an unfinished turn, and multitask_strategy is "reject".`);
  }
}

export interface NewTurn extends Pick<NewMessage, "context" | "multitask_strategy"> {
  input: TurnInput;
  runId?: string;
  /** How long the turn waits before it joins the queue. Other turns run meanwhile. */
  delaySeconds?: number;
}

/** Accepts a turn. Once `tx` commits, its run is certain to reach an outcome. */
export async function startTurn(
  tx: Tx,
  host: Host,
  caller: Caller,
  threadId: string,
  { input, runId = crypto.randomUUID(), delaySeconds, ...turn }: NewTurn,
): Promise<Run> {
  const thread = await lockThread(tx, threadId);
  if (thread.eval_id) throw new Problem("conflict", "This thread is the trace of an evaluation, and takes no message.");
  // A user could avoid an approval there, as the task's subagent or older agent version may ask for fewer.
  if (caller.userId !== null && thread.parent_thread_id) {
    throw new Problem("forbidden", "A token cannot send a message to an async task's thread. Send it to the parent.");
  }
  const { limits } = caller.tenant;
  const [stored, queued] = await batch([
    () => getThreadAgent(tx, host, caller.tenant, thread).catch(refuseUnknownAgent),
    () => countPendingRuns(tx),
    () => requireChosenAgent(tx, caller, thread),
    () => requireBudget(tx, limits, thread.user_id),
    // A message is kept in the event log and in the transcript.
    () =>
      requireRoom(tx, { userId: thread.user_id }, "The message", 2 * jsonBytes(input, turn.context), "conversation"),
  ]);
  const variables = await findTenantValues(tx, stored);
  const agent = withVariables(stored, variables);
  const graph = graphOf(host, agent);
  if (graph) await checkGraphTurn(tx, thread, graph, caller, input, Boolean(delaySeconds));
  const context = await admitMessage(host, caller, agent, turn.context ?? {});
  const messages = await redactMessages(tx, piiOf(host, agent, thread.subagent), input.messages);
  const awaited = turn.multitask_strategy === "rollback" ? await findAwaitedTasks(tx, threadId) : [];
  await applyStrategy(tx, thread, turn.multitask_strategy);
  const discards =
    thread.status === "error" && turn.multitask_strategy === "rollback" ? await forgetRefusedTurns(tx, threadId) : [];
  await stopDroppedTasks(tx, threadId, awaited);
  await requireQueueRoom(tx, limits, queued);
  const passes = messages.length === 0 && !input.values && caller.scopes.includes("approve");
  const newRun = {
    thread_id: threadId,
    run_id: runId,
    turn_id: runId,
    resumed_from: null,
    delaySeconds,
    agent: agent.name,
    agent_version: agent.version,
    agent_shared: agent.shared ?? false,
    variables,
    input: {
      ...input,
      messages,
      ...(graph && messages.length > 0 && { values: input.values ?? {} }),
      ...(passes && { passes }),
    },
    sealed_context: Object.keys(context).length > 0 ? host.cipher.seal("context", context) : null,
  };
  // Indexing gives every thread its opening in time. This is so that a new or edited conversation has it at once.
  const isEdit = input.replaces?.isFirst ?? false;
  const mayOpen = isEdit || !thread.has_opening || turn.multitask_strategy === "rollback";
  const first = mayOpen && messages.find(({ type }) => type === "human");
  const [run] = await batch([
    () => openRun(tx, newRun),
    () => advanceThread(tx, threadId),
    () => first && setOpening(tx, threadId, openingOf(first.content), !isEdit),
  ]);
  if (discards.length > 0) await appendEvents(tx, run, discards);
  return run;
}
