import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { batched } from "../concurrency/batched.ts";
import { memory, SMALL_BYTES } from "../concurrency/memory.ts";
import { sizeFor } from "../db/admission.ts";
import { batch } from "../db/batch.ts";
import type { Database } from "../db/database.ts";
import { topics, type Waiter } from "../db/signals.ts";
import { asSystem, asTenant } from "../db/transaction.ts";
import { type Cursor, type EventPage, readEventPages, type WithheldPage } from "./log-sql.ts";
import { findStaleCursors } from "./system-sql.ts";

/** What all the followers of one process share. */
export interface Feed {
  /** Calls `wake` whenever the log may have moved past `cursor`, until the returned function is called. */
  watch(cursor: Cursor, wake: Waiter): () => void;
  /**
   * Calls `use` with the page after `cursor`, as of a moment after this call. Other readers may get the same object. A
   * large page waits for the reader's share of memory, and holds it until `use` has settled.
   */
  read<T>(cursor: Cursor, signal: AbortSignal, use: (page: EventPage) => T | Promise<T>): Promise<T>;
  close(): Promise<void>;
}

const POLL_MS = 2000;
const PAGE_ROWS = 500;
const READ_AT_ONCE = 100;

/** Reads a page on its reader's own share of the pool. */
async function readAlone(db: Database, cursor: Cursor, maxBytes: number): Promise<EventPage | WithheldPage> {
  const scope = { tenantId: cursor.tenantId, owner: cursor, size: sizeFor(maxBytes) };
  const [[give]] = await asTenant(db, scope, (tx, commit) =>
    batch([() => readEventPages(tx, [cursor], PAGE_ROWS, maxBytes), commit]),
  );
  return (give as () => EventPage | WithheldPage)();
}

export function createFeed(db: Database, log: Logger): Feed {
  const watchers = new Map<Cursor, Waiter>();
  const waitingReads = new Map<string, Promise<EventPage | WithheldPage>>();
  // The server's own share is half of the pool. However many streams wake at once, they leave it room for the queue.
  const readPage = batched(READ_AT_ONCE, Math.ceil(db.pool.options.max / 4), async (cursors: Cursor[]) => {
    // A read that has begun may miss the events that woke a later reader, so it is no longer shared.
    for (const cursor of cursors) waitingReads.delete(JSON.stringify(cursor));
    // This reads across tenants. Each cursor was opened in its reader's own transaction, and names one thread for good.
    const [pages] = await asSystem(db, (tx, commit) =>
      batch([() => readEventPages(tx, cursors, PAGE_ROWS, SMALL_BYTES), commit]),
    );
    return pages;
  });
  const stop = new AbortController();

  /** Covers lost signals, and reads that failed while the database was away. */
  async function poll(): Promise<void> {
    while (await sleep(POLL_MS, true, { signal: stop.signal }).catch(() => false)) {
      if (watchers.size === 0) continue;
      try {
        const stale = await findStaleCursors(db, [...watchers.keys()]);
        for (const cursor of stale) watchers.get(cursor)?.();
      } catch (err) {
        log.warn({ err }, "streams are waiting for the database");
      }
    }
  }
  const polling = poll();

  return {
    watch(cursor, wake) {
      watchers.set(cursor, wake);
      const unsubscribe = db.signals.on(topics.thread(cursor.tenantId, cursor.threadId), wake);
      return () => {
        watchers.delete(cursor);
        unsubscribe();
      };
    },
    async read(cursor, signal, use) {
      const place = { ...cursor };
      const key = JSON.stringify(place);
      const reading = waitingReads.get(key) ?? readPage(place).then((give) => give());
      waitingReads.set(key, reading);
      let page = await reading;
      while ("bytes" in page) {
        // The log may have grown by the time that there is room.
        const maxBytes = page.bytes + SMALL_BYTES;
        const release = await memory.responses.take(place, maxBytes, { signal });
        try {
          page = await readAlone(db, place, maxBytes);
          if ("events" in page) return await use(page);
        } finally {
          release();
        }
      }
      return use(page);
    },
    async close() {
      stop.abort();
      await polling;
    },
  };
}
