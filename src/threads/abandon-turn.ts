import { discardEvent, endEvents } from "../agent/call-events.ts";
import { findFirstMessages } from "../agent/checkpoints/history-sql.ts";
import { deleteCheckpointRows } from "../agent/checkpoints/sql.ts";
import { toWireMessage } from "../agent/checkpoints/transcript.ts";
import { closeConversation } from "../agent/close-conversation.ts";
import { batch } from "../db/batch.ts";
import { dequeueThreads } from "../db/queue.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { appendEvents, findOpenReplies, findShownReplies, type NewEvent, type RunRef } from "../events/sql.ts";
import { findTurnInterrupts, letsCallRun, recordOutcomes } from "../interrupts/sql.ts";
import { planClosingEvents } from "../plans/closing-events.ts";
import { findPlanTasks } from "../plans/sql.ts";
import { advanceThread } from "./advance.ts";
import { findTasksOfTurn, waiveReports } from "./async-tasks-sql.ts";
import { endRun } from "./end-run.ts";
import { deleteJournalEntries, findJournal, type JournalEntry } from "./journal-sql.ts";
import { continueTurn, settleInterrupts } from "./open-run.ts";
import { isOver, type Run } from "./run-schema.ts";
import {
  findRefusedTurns,
  findTurnRuns,
  findUnfinishedRuns,
  findUnsavedInput,
  markRolledBack,
  type RunEnding,
} from "./runs-sql.ts";
import { clearTurn, lockThread, setOpening, type ThreadState } from "./sql.ts";
import { openingOf } from "./title.ts";

export const CANCELLED: RunEnding = { status: "cancelled", stop_reason: "cancelled" };

/** Other messages may come before the first human one. */
const OPENING_MESSAGES = 5;

type Ending = RunRef & { after_seq: number };

/** Innermost first, so that a subagent's calls end before it does. */
function cutOffEvents(journal: JournalEntry[], reason: string): NewEvent[] {
  const result = { status: "error", content: `The call was cut off, because ${reason}.` } as const;
  return journal
    .toSorted((a, b) => b.ns.length - a.ns.length)
    .flatMap((entry) => endEvents(entry, result))
    .map((event) => (event.type === "tools" ? { ...event, data: { ...Object(event.data), cut_off: true } } : event));
}

/** Keeps what the turn did in the transcript. A cancel also keeps the words that were streamed. */
async function keepTurn(
  tx: Tx,
  thread: ThreadState,
  run: Ending,
  journal: JournalEntry[],
  cancelled: boolean,
): Promise<NewEvent[]> {
  const [replies, input] = await batch([() => findOpenReplies(tx, run), () => findUnsavedInput(tx, run)]);
  const kept = replies.filter(({ text }) => cancelled && text !== "");
  const partial = kept.findLast(({ ns }) => ns === "");
  const reason = cancelled ? "the run was cancelled" : "the run failed";
  const { thread_id: threadId, turn_id: turnId } = run;
  const { added, clock } = await closeConversation(tx, {
    threadId,
    turnId,
    reason,
    input,
    partial,
    journal,
    clock: thread.writer_clock,
  }).catch((error) => {
    // The turn must end even if the thread is too large to load. What it has saved then stays as it is.
    if (!(error instanceof Problem && error.code === "too_large")) throw error;
    return { added: [], clock: undefined };
  });
  await clearTurn(tx, threadId, clock);
  const events = [
    ...replies.filter((reply) => !kept.includes(reply)).map(discardEvent),
    ...cutOffEvents(journal, reason),
  ];
  if (added.length === 0) return events;
  const data = { stop: { messages: added.map(toWireMessage) } };
  return [...events, { type: "updates", data, reply: partial && { id: partial.id, ends: true } }];
}

/** Puts the thread's state back to where it was before the turn. What its tools did stays done. */
async function forgetTurn(tx: Tx, run: RunRef, journal: JournalEntry[], firstSeq: number): Promise<NewEvent[]> {
  const [replies] = await batch([
    () => findShownReplies(tx, run, firstSeq),
    () => deleteCheckpointRows(tx, run.thread_id, run.turn_id),
    () => clearTurn(tx, run.thread_id),
  ]);
  // The turn may have brought the thread's first message, or edited it.
  const first = (await findFirstMessages(tx, run.thread_id, OPENING_MESSAGES)).map(({ body }) => Object(body));
  await setOpening(tx, run.thread_id, openingOf(first.find(({ type }) => type === "human")?.content), false);
  return [...cutOffEvents(journal, "the turn was rolled back"), ...replies.map(discardEvent)];
}

/**
 * Ends an unfinished turn before its agent does, and returns the run that records this. It works from the database
 * alone, and revokes the lease of any worker. The caller advances the thread afterwards.
 */
export async function abandonTurn(
  tx: Tx,
  threadId: string,
  turnId: string,
  ending: RunEnding,
  history: "keep" | "forget" = "keep",
): Promise<Run> {
  const [thread, runs] = await batch([() => lockThread(tx, threadId), () => findTurnRuns(tx, threadId, turnId)]);
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last) throw new Error(`Turn ${turnId} has no runs.`);
  const [unfinished, ...waiting] = runs.filter((run) => !isOver(run));
  // A paused turn's runs have all ended, so a new run is added to record how the turn ends.
  const run = unfinished ?? (await continueTurn(tx, last));

  // A turn that is delayed or queued behind another has not changed the state, so there is nothing of it to close.
  if ((thread.turn_id === null && first.not_before === null) || thread.turn_id === turnId) {
    const [journal, interrupts, plan] = await batch([
      () => findJournal(tx, threadId),
      () => findTurnInterrupts(tx, threadId, turnId),
      () => findPlanTasks(tx, threadId),
      () => dequeueThreads(tx, [thread]),
    ]);
    const open = interrupts.filter(({ status }) => status === "open");
    const withdrawals = open.map(({ interrupt_id }) => ({ interrupt_id, status: "withdrawn" as const }));
    await settleInterrupts(tx, run, withdrawals);
    const events =
      history === "keep"
        ? await keepTurn(tx, thread, run, journal, ending.status === "cancelled")
        : await forgetTurn(tx, run, journal, first.after_seq);
    const tasks = journal.map(({ task }) => task);
    const stopped = interrupts
      .filter((one) => letsCallRun(one) && !one.outcome)
      .map(({ interrupt_id }) => ({ interrupt_id, outcome: { status: "stopped" as const } }));
    const planEvents = await planClosingEvents(tx, threadId, plan);
    await batch([
      () => appendEvents(tx, run, [...planEvents, ...events]),
      () => deleteJournalEntries(tx, threadId, tasks),
      () => recordOutcomes(tx, threadId, stopped),
    ]);
  }
  if (ending.status === "cancelled") {
    if (history === "forget") await markRolledBack(tx, run);
    for (const child of await findTasksOfTurn(tx, threadId, turnId)) await stopTask(tx, child);
  }
  const ended = await endRun(tx, run, ending);
  for (const other of waiting) await endRun(tx, other, CANCELLED);
  return ended;
}

/** Cancels a thread's open turn, and those that are queued or delayed. The caller advances the thread afterwards. */
export async function abandonAllTurns(tx: Tx, thread: ThreadState, history: "keep" | "forget"): Promise<void> {
  const queued = await findUnfinishedRuns(tx, thread.thread_id, null);
  for (const turnId of new Set([thread.turn_id, ...queued.map(({ turn_id }) => turn_id)])) {
    if (turnId !== null) await abandonTurn(tx, thread.thread_id, turnId, CANCELLED, history);
  }
}

/** Cancels an async task for its parent, which therefore gets no message about the task's end. */
export async function stopTask(tx: Tx, taskId: string): Promise<void> {
  await abandonAllTurns(tx, await lockThread(tx, taskId), "keep");
  await waiveReports(tx, taskId);
  await advanceThread(tx, taskId, "idle");
}

/** Forgets the last turns that a provider refused, since their messages would fail every later turn too. */
export async function forgetRefusedTurns(tx: Tx, threadId: string): Promise<NewEvent[]> {
  const turns = await findRefusedTurns(tx, threadId);
  return (await batch(turns.map((run) => () => forgetTurn(tx, run, [], run.after_seq)))).flat();
}
