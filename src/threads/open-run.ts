import { recordClosings } from "../audit/decisions.ts";
import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import { appendEvents, type NewEvent, type RunRef } from "../events/sql.ts";
import { type Closing, closeInterrupts, type StoredInterrupt, toInterrupt } from "../interrupts/sql.ts";
import type { Run } from "./run-schema.ts";
import { insertRun, type NewRun, type RunState, type TurnInput, toTurnInput } from "./runs-sql.ts";

/** Adds a pending run and its first event. The thread must be locked. */
export async function openRun(tx: Tx, run: NewRun): Promise<Run> {
  const input = run.input && toTurnInput(run.input);
  const sent = input?.messages.map(({ id, type, content }) => ({ id, type, content })) ?? [];
  const human = input?.messages.findLast(({ type }) => type === "human");
  const task_report = human?.response_metadata?.task_report;
  const message = human && { id: human.id, type: human.type, content: human.content, task_report };
  const data = {
    event: "queued",
    message,
    messages: sent.length > (message ? 1 : 0) ? sent : undefined,
    replaces: input?.replaces?.id,
  };
  return (await batch([() => insertRun(tx, run), () => appendEvents(tx, run, [{ type: "run", data }])]))[0];
}

/** Adds a run that goes on from `last`, with the same agent version. */
export function continueTurn(
  tx: Tx,
  last: RunState,
  sealed_context = last.sealed_context,
  input: TurnInput | null = null,
): Promise<Run> {
  return openRun(tx, { ...last, sealed_context, run_id: crypto.randomUUID(), resumed_from: last.run_id, input });
}

export function interruptEvent(interrupt: StoredInterrupt): NewEvent {
  const event = interrupt.status === "open" ? "requested" : interrupt.status;
  return { type: "interrupt", place: interrupt, data: { event, interrupt: toInterrupt(interrupt) } };
}

/** Closes interrupts, and logs that as events of the run that will act on them. */
export async function settleInterrupts(tx: Tx, run: RunRef, closings: Closing[]): Promise<void> {
  const closed = await closeInterrupts(tx, run, closings);
  if (closed.length === 0) return;
  await batch([() => appendEvents(tx, run, closed.map(interruptEvent)), () => recordClosings(tx, closed)]);
}
