// A worker keeps the stored form of the long histories that it has just read, as their threads' next turns often come to
// it. Postgres still says which messages a checkpoint has. A digest names one body for good, so nothing goes stale.
import { LRUCache } from "lru-cache";
import { HEAP_BYTES, SMALL_BYTES } from "../../concurrency/memory.ts";
import type { Queryable } from "../../db/queryable.ts";
import { findBodies, findDigestsAt, type PlacedMessage, type Range } from "./sql.ts";

/** What checkpoints are read through. */
export interface CheckpointReader extends Queryable {
  /** Takes the place of `findMessagesAt` for the thread's own namespace. */
  findHistory?(ranges: Range[]): Promise<PlacedMessage[]>;
}

const MAX_THREAD_BYTES = 4 * 2 ** 20;

/** Bodies by digest, for each thread. Those of a deleted thread cannot be reached, and leave the memory in time. */
const threads = new LRUCache<string, Map<string, string>>({
  maxSize: Math.floor(HEAP_BYTES / 32),
  ttl: 5 * 60_000,
  ttlAutopurge: true,
});

/** Adds the cache to the reader of a thread that has `bytes` of messages, if that is neither little nor too much. */
export function withHistoryCache(db: Queryable, tenantId: string, threadId: string, bytes: number): CheckpointReader {
  if (bytes <= SMALL_BYTES || bytes > MAX_THREAD_BYTES) return db;
  const key = `${tenantId} ${threadId}`;
  return {
    query: db.query,
    async findHistory(ranges) {
      const placed = await findDigestsAt(db, threadId, ranges);
      const known = threads.get(key);
      const missing = placed.filter(({ digest }) => !known?.has(digest)).map(({ digest }) => digest);
      const read = missing.length > 0 ? await findBodies(db, threadId, missing) : undefined;
      const bodies = new Map<string, string>();
      const messages: PlacedMessage[] = [];
      for (const { position, digest } of placed) {
        const body = known?.get(digest) ?? read?.get(digest);
        if (body === undefined) continue;
        bodies.set(digest, body);
        // Each attempt gets objects of its own, as the operator's code may change them in place.
        messages.push({ position, digest, body: JSON.parse(body) });
      }
      threads.set(key, bodies, { size: 2 * bytes });
      return messages;
    },
  };
}
