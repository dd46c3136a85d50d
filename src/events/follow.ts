import { SMALL_BYTES } from "../concurrency/memory.ts";
import { createWakeup } from "../concurrency/wakeup.ts";
import type { TenantScope, Tx } from "../db/transaction.ts";
import { DatabaseUnavailable, Problem } from "../errors.ts";
import type { Appended } from "./appended.ts";
import type { Feed } from "./feed.ts";
import { assertKept, type Cursor, type EventFilter, type EventPage, getLogBounds, isUnfiltered } from "./log-sql.ts";

/** The feed polls for all followers together, so a follower needs no short timeout of its own. */
const LONGEST_WAIT_MS = 3_600_000;
const MAX_APPENDS = 20;

/** A seq to start after, or: `live` for the oldest unfinished run or else the next event, `oldest` for all that is kept. */
export type Start = number | "live" | "oldest";

export interface Reading {
  threadId: string;
  start: Start;
  filter: EventFilter;
}

/** Fixes where a reader starts. Throws the 404 or 410 that it would meet, and with `follows` a 422 past the end. */
export async function openCursor(tx: Tx, scope: TenantScope, reading: Reading, follows: boolean): Promise<Cursor> {
  const { threadId, start, filter } = reading;
  const bounds = await getLogBounds(tx, threadId);
  const after = start === "live" ? bounds.live_seq : start === "oldest" ? bounds.expired_seq : start;
  assertKept(after, bounds);
  // Events are committed before they are sent, so such a position is another thread's. Waiting for it would skip events.
  if (follows && after > bounds.last_seq) {
    throw new Problem(
      "invalid",
      `after: ${after} is past the end of this thread's events, which is ${bounds.last_seq}`,
    );
  }
  return {
    tenantId: scope.tenantId,
    userId: scope.userId ?? null,
    threadId,
    createdAt: bounds.created_at,
    after,
    filter,
    skipsExpired: start === "oldest" && !follows,
  };
}

/** Makes the next page of `appends`, unless events are missing before or between them. */
function pageOf(cursor: Cursor, appends: Appended[]): EventPage | undefined {
  const page: EventPage = { events: [], lastSeq: cursor.after, more: false };
  for (const { created_at, before, events } of appends) {
    if (created_at !== cursor.createdAt || before > page.lastSeq) return undefined;
    const fresh = events().slice(page.lastSeq - before);
    page.events = page.events.concat(fresh);
    page.lastSeq += fresh.length;
  }
  return page;
}

/**
 * Hands `take` the stored events after `cursor` and then the live ones, until `signal` fires. The next page is read
 * only when `take` has settled, and `cursor.after` already covers the page that it is given. Outlasts a database
 * outage, and throws a `Problem` when the thread is deleted or retention overtakes the cursor.
 */
export async function follow(
  feed: Feed,
  cursor: Cursor,
  signal: AbortSignal,
  take: (page: EventPage) => Promise<void>,
): Promise<void> {
  const wakeup = createWakeup();
  /** What this process has appended since the last page. Undefined when the next page must be read from Postgres. */
  let appends: Appended[] | undefined;

  function onSignal(appended?: Appended): void {
    const size = appends?.reduce((sum, one) => sum + one.size, appended?.size ?? 0) ?? 0;
    if (appended && size <= SMALL_BYTES && appends?.length !== MAX_APPENDS) appends?.push(appended);
    else appends = undefined;
    wakeup.notify();
  }

  async function deliver(page: EventPage): Promise<void> {
    if (signal.aborted) return;
    if (page.more) onSignal();
    cursor.after = page.lastSeq;
    if (page.events.length > 0) await take(page);
  }

  // A function of its own, so that a waiting follower keeps no page alive.
  async function step(): Promise<void> {
    const known = appends && pageOf(cursor, appends);
    appends = isUnfiltered(cursor.filter) ? [] : undefined;
    if (known) return deliver(known);
    let isRead = false;
    try {
      await feed.read(cursor, signal, (page) => {
        isRead = true;
        return deliver(page);
      });
    } catch (error) {
      // The feed's poll wakes every follower that is behind once the database is back.
      if (isRead || !(error instanceof DatabaseUnavailable || signal.aborted)) throw error;
      appends = undefined;
    }
  }

  const unwatch = feed.watch(cursor, onSignal);
  try {
    while (!signal.aborted) {
      await step();
      await wakeup.wait(LONGEST_WAIT_MS, signal);
    }
  } finally {
    unwatch();
  }
}
