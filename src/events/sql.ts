import { onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { type EventRow, type Receipt, toAppended } from "./appended.ts";
import type { EventType } from "./schema.ts";

/** The run that events belong to. */
export interface RunRef {
  thread_id: string;
  run_id: string;
  turn_id: string;
  agent: string;
}

/** An agent at work: the main one, or one invocation of a subagent. */
export interface Place {
  ns: string;
  agent: string;
}

export interface NewEvent {
  type: EventType;
  data: unknown;
  /** The main agent, unless given. */
  place?: Place;
  /** The reply that this event adds to, or ends by saving or discarding it. */
  reply?: { id: string; ends: boolean };
}

export function toEventRows(run: RunRef, events: NewEvent[]): EventRow[] {
  return events.map(({ type, place, data, reply }) => [
    type,
    place?.ns ?? "",
    place?.agent ?? run.agent,
    JSON.stringify(data) ?? "null",
    reply?.id,
    reply?.ends ?? false,
  ]);
}

/** The arrays of type, ns, agent, data, reply_id and reply_ends. */
export function eventColumns(rows: EventRow[]): unknown[][] {
  return Array.from({ length: 6 }, (_, column) => rows.map((row) => row[column]));
}

/**
 * Appends to the thread's log. The lock on the thread's row puts writers in order. With `fence`, Postgres fails the
 * transaction unless that attempt holds the lease and this is its next batch.
 */
export async function appendEvents(
  tx: Tx,
  run: RunRef,
  events: NewEvent[],
  fence?: { attempt: number; batch: number },
): Promise<void> {
  const rows = toEventRows(run, events);
  const result = await tx.query<Receipt>(
    `with counter as (
       update threads set last_seq = last_seq + cardinality($4::text[]),
         lease_batch = coalesce($11, lease_batch), writer_clock = greatest(writer_clock, $12)
       where thread_id = $1 and ($10::int is null or (lease_run_id, lease_attempt, lease_batch + 1) = ($2, $10, $11))
       returning created_at, last_seq - cardinality($4::text[]) as before, clock_timestamp()::timestamptz(3) as at
     ), appended as (
       insert into events (thread_id, seq, at, run_id, turn_id, type, ns, agent, data, reply_id, reply_ends)
       select $1, before + n, at, $2, $3, type, ns, agent, data::json, reply_id, reply_ends
       from counter, unnest($4::text[], $5::text[], $6::text[], $7::text[], $8::text[], $9::boolean[])
         with ordinality as e (type, ns, agent, data, reply_id, reply_ends, n)
     )
     select *, require(before is not null, 'no such thread or lease') from counter right join (select) always on true`,
    [run.thread_id, run.run_id, run.turn_id, ...eventColumns(rows), fence?.attempt, fence?.batch, fence && Date.now()],
  );
  if (rows.length > 0) tx.signal(topics.thread(tx.tenantId, run.thread_id), toAppended(run, rows, onlyRow(result)));
}

export interface OpenReply extends Place {
  id: string;
  text: string;
}

/** The replies that a run has streamed pieces of, and neither saved nor discarded. */
export async function findOpenReplies(tx: Tx, run: RunRef & { after_seq: number }): Promise<OpenReply[]> {
  const { rows } = await tx.query<Place & { id: string; pieces: { text?: string }[] }>(
    `select reply_id as id, min(ns) as ns, min(agent) as agent, json_agg(data order by seq) as pieces
     from events
     where thread_id = $1 and seq > $2 and reply_id in (
       select reply_id from events where thread_id = $1 and seq > $2 and run_id = $3
       group by reply_id having not bool_or(reply_ends))
     group by reply_id order by min(seq)`,
    [run.thread_id, run.after_seq, run.run_id],
  );
  return rows.map(({ pieces, ...reply }) => ({ ...reply, text: pieces.map(({ text }) => text ?? "").join("") }));
}

/** The replies that a turn has streamed and not discarded. `afterSeq` is where the turn began. */
export async function findShownReplies(tx: Tx, run: RunRef, afterSeq: number): Promise<(Place & { id: string })[]> {
  const { rows } = await tx.query<Place & { id: string }>(
    `select reply_id as id, min(ns) as ns, min(agent) as agent from events
     where thread_id = $1 and seq > $2 and turn_id = $3 and type = 'messages'
     group by reply_id having not bool_or(reply_ends) order by min(seq)`,
    [run.thread_id, afterSeq, run.turn_id],
  );
  return rows;
}
