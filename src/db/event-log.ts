import { Problem } from "../errors.ts";
import { type EventType, splitNs, type ThreadEvent } from "../schema/event.ts";
import type { Tx } from "./transaction.ts";

/** A page ends with the event that takes it past this size, so an event of any size can be read. */
export const PAGE_BYTES = 256 * 1024;

export interface EventFilter {
  types?: EventType[];
  /** Subagent invocations, each by its last segment or by several joined with `|`. Absent means the main agent. */
  ns?: string[];
  /** False leaves out what is nested under the chosen agents. */
  subagents?: boolean;
}

/** A reader's place in one thread's log. */
export interface Cursor {
  tenantId: string;
  userId: string | null;
  threadId: string;
  /** Tells the thread from a later one with the same id. */
  createdAt: string;
  /** The reader has had every event up to this seq that passes `filter`. */
  after: number;
  filter: EventFilter;
}

export interface EventPage {
  events: ThreadEvent[];
  /** The seq that the page reaches, counting the events that the filter left out. */
  lastSeq: number;
  /** Whether an event that passes the filter follows already. */
  more: boolean;
}

export interface LogBounds {
  created_at: string;
  expired_seq: number;
  last_seq: number;
}

function noThread(threadId: string): Problem {
  return new Problem("not_found", `There is no thread ${threadId}.`);
}

export function assertKept(after: number, { expired_seq }: LogBounds): void {
  if (after >= expired_seq) return;
  throw new Problem(
    "cursor_expired",
    `Events up to ${expired_seq} are past retention. Go on with after=${expired_seq}.`,
  );
}

/** The ends of the log, and the seq before the oldest unfinished run, as of one moment. */
export async function getLogBounds(tx: Tx, threadId: string): Promise<LogBounds & { live_seq: number }> {
  const { rows } = await tx.query<LogBounds & { live_seq: number }>(
    `select created_at, expired_seq, last_seq, greatest(expired_seq, least(last_seq, (
       select min(after_seq) from runs where thread_id = $1 and status in ('pending', 'running')))) as live_seq
     from threads where thread_id = $1`,
    [threadId],
  );
  if (!rows[0]) throw noThread(threadId);
  return rows[0];
}

/** `ns` becomes `|a|b|`, so that a pattern matches whole segments. The main agent's is `||`. */
function nsPatterns({ ns = [], subagents = true }: EventFilter): string[] | null {
  if (ns.length === 0) return subagents ? null : ["||"];
  return ns.map((path) => `%|${path.replace(/[\\%_]/g, "\\$&")}|${subagents ? "%" : ""}`);
}

const PASSES_FILTER = `($3::text[] is null or type = any($3)) and ($4::text[] is null or '|' || ns || '|' like any($4))`;

/**
 * The planner cannot see that a step stops at its first row. For a filter that it thinks rare, it would read the
 * rest of the log at every step, or spend most of a second compiling the statement.
 */
const STEP_BY_INDEX = `select set_config('jit', 'off', true),
  set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true)`;

type PageRow = LogBounds & Omit<ThreadEvent, "ns" | "seq"> & { ns: string; seq: number | null; more: boolean };

/**
 * The events after the cursor. One statement, so that the events and the ends of the log agree. It steps from
 * event to event, because a running sum over `limit` rows would unpack large events only to leave them out.
 * `offset 0` keeps the planner from folding the subqueries into a join, which could scan the whole log.
 */
export async function readEvents(tx: Tx, cursor: Cursor, limit: number): Promise<EventPage> {
  const planned = tx.query(STEP_BY_INDEX);
  const read = tx.query<PageRow>(
    `with recursive walk (seq, count, bytes) as (
       select $2::bigint, 0, 0::bigint
       union all
       select next.seq, count + 1, bytes + next.size
       from walk, lateral (
         select seq, octet_length(data::text) as size from events
         where thread_id = $1 and seq > walk.seq and ${PASSES_FILTER} order by seq limit 1) next
       where count < $5 and bytes < $6
     ), page as (
       select max(seq) as reach, max(count) = $5 or max(bytes) >= $6 as filled from walk
     )
     select t.created_at, t.expired_seq, t.last_seq, page.more, e.*
     from threads t
     cross join (
       select reach, filled and exists (select from events where thread_id = $1 and seq > reach and ${PASSES_FILTER}) as more
       from page offset 0) page
     left join lateral (
       select seq, type, run_id, turn_id, ns, agent, at, data
       from events where thread_id = $1 and seq > $2 and seq <= reach and ${PASSES_FILTER} offset 0) e on true
     where t.thread_id = $1 order by e.seq`,
    [cursor.threadId, cursor.after, cursor.filter.types ?? null, nsPatterns(cursor.filter), limit, PAGE_BYTES],
  );
  const [{ rows }] = await Promise.all([read, planned]);
  const last = rows.at(-1);
  if (last?.created_at !== cursor.createdAt) throw noThread(cursor.threadId);
  assertKept(cursor.after, last);
  const events = rows.flatMap(({ seq, type, run_id, turn_id, ns, agent, at, data }) =>
    seq === null ? [] : { seq, type, run_id, turn_id, ns: splitNs(ns), agent, at, data },
  );
  return { events, lastSeq: (last.more && last.seq) || last.last_seq, more: last.more };
}
