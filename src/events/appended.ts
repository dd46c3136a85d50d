import { splitNs, type ThreadEvent } from "./schema.ts";

/** An event as it is stored, with its data as JSON text. */
export type EventRow = [
  type: ThreadEvent["type"],
  ns: string,
  agent: string,
  data: string,
  reply: string | undefined,
  ends: boolean,
];

export type EventColumns = Omit<ThreadEvent, "ns"> & { ns: string };

/** What an append returns of the thread and of the new rows. */
export interface Receipt {
  /** The thread's, which tells it from a later one with the same id. */
  created_at: string;
  /** The seq before the first new event. */
  before: number;
  at: string;
}

/** Events that this process has just committed. Its own followers take them from here, and need not read them back. */
export interface Appended extends Receipt {
  size: number;
  events(): ThreadEvent[];
}

/** An event as readers get it, from its columns. */
export function toThreadEvent({ seq, type, run_id, turn_id, ns, agent, at, data }: EventColumns): ThreadEvent {
  return { seq, type, run_id, turn_id, ns: splitNs(ns), agent, at, data };
}

export function toAppended(
  { run_id, turn_id }: Pick<ThreadEvent, "run_id" | "turn_id">,
  rows: EventRow[],
  receipt: Receipt,
): Appended {
  const { before, at } = receipt;
  let events: ThreadEvent[] | undefined;
  const toEvent = ([type, ns, agent, data]: EventRow, n: number): ThreadEvent =>
    toThreadEvent({ seq: before + n + 1, type, run_id, turn_id, ns, agent, at, data: JSON.parse(data) });
  return {
    ...receipt,
    size: rows.reduce((sum, [, , , data]) => sum + data.length, 0),
    events: () => (events ??= rows.map(toEvent)),
  };
}
