import { batch } from "../db/batch.ts";
import type { Queryable } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { noSuchThread } from "../threads/sql.ts";
import { type EventColumns, toThreadEvent } from "./appended.ts";
import type { EventType, ThreadEvent } from "./schema.ts";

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
  /** The reader wants whatever is kept, and so is not refused when retention overtakes it. */
  skipsExpired?: boolean;
}

export interface EventPage {
  events: ThreadEvent[];
  /** The seq that the page reaches, counting the events that the filter left out. */
  lastSeq: number;
  /** Whether an event that passes the filter follows already. */
  more: boolean;
}

/** What a read gives in place of a page that is larger than it allows. */
export interface WithheldPage {
  /** The page is at least this large. */
  bytes: number;
}

export interface LogBounds {
  created_at: string;
  expired_seq: number;
  last_seq: number;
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
  if (!rows[0]) throw noSuchThread(threadId);
  return rows[0];
}

/** `ns` becomes `|a|b|`, so that a pattern matches whole segments. The main agent's is `||`. */
function nsPatterns({ ns = [], subagents = true }: EventFilter): string[] | null {
  if (ns.length === 0) return subagents ? null : ["||"];
  return ns.map((path) => `%|${path.replace(/[\\%_]/g, "\\$&")}|${subagents ? "%" : ""}`);
}

export function isUnfiltered(filter: EventFilter): boolean {
  return filter.types === undefined && nsPatterns(filter) === null;
}

const MATCHES = `tenant_id = c.tenant and thread_id = c.thread and (c.types is null or type = any(c.types))
  and (c.patterns is null or '|' || ns || '|' like any(c.patterns))`;

/**
 * Settings for `readEventPages`. The planner cannot see that a step stops at its first row, and would read the
 * rest of the log at every step. It would also plan each read anew, at four times the cost of running it.
 */
const STEP_BY_INDEX = `select set_config('enable_bitmapscan', 'off', true),
  set_config('plan_cache_mode', 'force_generic_plan', true)`;

/** An empty page is one row without an event. */
type PageRow = LogBounds & { place: number; more: boolean; bytes: number } & (EventColumns | { seq: null });

function toPage(cursor: Cursor, rows: PageRow[], maxBytes: number): EventPage | WithheldPage {
  const last = rows.at(-1);
  if (last?.created_at !== cursor.createdAt) throw noSuchThread(cursor.threadId);
  if (!cursor.skipsExpired) assertKept(cursor.after, last);
  if (last.bytes > maxBytes) return { bytes: last.bytes };
  const events = rows.flatMap((row) => (row.seq === null ? [] : toThreadEvent(row)));
  return { events, lastSeq: (last.more && last.seq) || last.last_seq, more: last.more };
}

/**
 * The events after each cursor, as a function that gives the page or throws its 404 or 410. One statement, so that the
 * events and the ends of a log agree. It steps from event to event, because a running sum over `limit` rows would
 * unpack large events only to leave them out. `offset 0` keeps the planner from folding the subqueries into a join.
 * An event whose compressed size already passes `maxBytes` is not even unpacked.
 */
export async function readEventPages(
  tx: Queryable,
  cursors: Cursor[],
  limit: number,
  maxBytes: number,
): Promise<(() => EventPage | WithheldPage)[]> {
  const asked = cursors.map(({ tenantId: tenant, threadId: thread, after, filter }, place) => ({
    place,
    tenant,
    thread,
    after,
    types: filter.types,
    patterns: nsPatterns(filter),
  }));
  const [, { rows }] = await batch([
    () => tx.query(STEP_BY_INDEX),
    () =>
      tx.query<PageRow>(
        `select place, t.*, page.more, page.bytes, e.*
     from json_to_recordset($1) as c (place int, tenant uuid, thread uuid, after bigint, types text[], patterns text[])
     cross join lateral (
       select created_at, expired_seq, last_seq from threads where tenant_id = c.tenant and thread_id = c.thread offset 0) t
     cross join lateral (
       with recursive walk (seq, count, bytes) as (
         select c.after, 0, 0::bigint
         union all
         select next.seq, count + 1, bytes + next.size
         from walk, lateral (
           select seq, case when pg_column_size(data) > $4 then pg_column_size(data) else octet_length(data::text) end as size
           from events where ${MATCHES} and seq > walk.seq order by seq limit 1) next
         where count < $2 and bytes < $3
       )
       select reach, bytes, filled and exists (select from events where ${MATCHES} and seq > reach) as more
       from (select max(seq) as reach, max(bytes) as bytes, max(count) = $2 or max(bytes) >= $3 as filled from walk) walked offset 0) page
     left join lateral (
       select seq, type, run_id, turn_id, ns, agent, at, data
       from events where ${MATCHES} and seq > c.after and seq <= reach and bytes <= $4 offset 0) e on true
     order by place, e.seq`,
        [JSON.stringify(asked), limit, PAGE_BYTES, maxBytes],
      ),
  ]);
  const found = cursors.map((): PageRow[] => []);
  for (const row of rows) found[row.place]?.push(row);
  return cursors.map((cursor, place) => () => toPage(cursor, found[place] ?? [], maxBytes));
}

export async function readEvents(tx: Tx, cursor: Cursor, limit: number): Promise<EventPage> {
  const [page] = await readEventPages(tx, [cursor], limit, 2 ** 31 - 1);
  return (page as () => EventPage)();
}
