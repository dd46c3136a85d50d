import { type ReactNode, useMemo } from "react";
import type { RunView, ThreadEvent, ThreadView } from "../../client/index.ts";
import { ApprovalCard } from "../approvals/approval-card.tsx";
import { useSeen } from "../approvals/seen.ts";
import { RunFailure } from "./run-state.tsx";

type Failed = Pick<RunView, "run_id" | "turn_id" | "error">;

function failuresIn(events: ThreadEvent[]): Failed[] {
  return events.flatMap(({ type, data, run_id, turn_id }) =>
    type === "run" && data.event === "ended" && data.error ? { run_id, turn_id, error: data.error } : [],
  );
}

/**
 * A thread's approval cards and failures, by the id of the message that they follow. Each stays there while the thread
 * goes on below it. Those under "" have no such message, and go at the end.
 */
export function useNotes(view: ThreadView, events: ThreadEvent[]): Map<string, ReactNode[]> {
  const { messages, interrupts, ended } = view;
  const { seen } = useSeen(interrupts, { place: messages.at(-1)?.id });
  const logged = useMemo(() => failuresIn(events), [events]);
  const notes = new Map<string, ReactNode[]>();
  const add = (place: string, note: ReactNode): void => void notes.set(place, [...(notes.get(place) ?? []), note]);

  for (const one of seen) {
    const place = messages.findLast(({ id }) => id === one.place)?.id;
    // A closed card goes only with its message, as in a rollback.
    if (place || !one.place || one.isOpen) add(place ?? "", <ApprovalCard key={one.interrupt.interrupt_id} {...one} />);
  }
  const failures = ended && !logged.some(({ run_id }) => run_id === ended.run_id) ? [...logged, ended] : logged;
  for (const { run_id, turn_id, error } of failures) {
    const place = messages.findLast((message) => message.turn_id === turn_id)?.id;
    if (error && (place || run_id === ended?.run_id)) add(place ?? "", <RunFailure key={run_id} error={error} />);
  }
  return notes;
}
