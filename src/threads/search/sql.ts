import { batch } from "../../db/batch.ts";
import { readTimeCursor, toPage } from "../../db/paging.ts";
import { planEachTime } from "../../db/queryable.ts";
import type { Tx } from "../../db/transaction.ts";
import type { Page } from "../../schema/common.ts";
import type { Thread, ThreadQuery } from "../schema.ts";
import { THREAD_COLUMNS } from "../sql.ts";
import { IS_UNINDEXED, metadataTerm } from "./index-sql.ts";
import { ALL_TIME, likelySpans, type Span } from "./spans.ts";

export interface ThreadFilter
  extends Pick<ThreadQuery, "limit" | "cursor" | "status" | "user_id" | "agent" | "parent_thread_id"> {
  order?: ThreadQuery["order"];
  /** A thread must have all of them. */
  words?: string[];
  metadata?: [key: string, value: string][];
}

/** A search first tries this many pages' worth of the newest threads. */
const FIRST_PAGES = 3;
/** Sorting this many of the index's entries costs about as much as trying one thread. */
const ENTRIES_PER_THREAD = 2;

const FILTERS = `($1::text is null or status = $1) and ($2::text is null or user_id = $2) and ($3::text is null or agent = $3)
  and ($4::uuid is null or parent_thread_id = $4) and eval_id is null`;
const HAS_METADATA = `(cardinality($9::text[]) = 0 or not exists (
  select from unnest($9, $10::text[]) as wanted (key, value) where metadata ->> key is distinct from value))`;
const HAS_WORDS = `(cardinality($8::text[]) = 0 or (
  select (words || labels) @> (select hash_terms($8)) from thread_words w where w.thread_id = threads.thread_id))`;
const TERMS = `hash_terms(array_remove($8::text[] || ('user ' || $2)
  || array(select ${metadataTerm("key", "value")} from unnest($9::text[], $10::text[]) as wanted (key, value)), null))`;

/**
 * Newest first. With words or metadata there are two ways to a page: to read threads in order until it is full, which
 * is quick if many match, and to sort all that the index names, which is quick if few do. They are tried by turns, each
 * with a bound on its rows, so the cost is near that of the better one. The index is first asked only for the
 * stretch of time in which a page of matches is likely.
 */
export async function listThreads(tx: Tx, filter: ThreadFilter): Promise<Page<Thread>> {
  const { limit, words = [], metadata = [] } = filter;
  const kind = filter.order ?? "created";
  const time = `${kind}_at` as const;
  const [before, beforeId] = readTimeCursor(filter.cursor);
  const listed = `${FILTERS} and ($5::timestamptz is null or (${time}, thread_id) < ($5, $6::uuid))`;
  const order = `order by ${time} desc, thread_id desc`;
  const values = [filter.status, filter.user_id, filter.agent, filter.parent_thread_id, before, beforeId, limit + 1];
  const pageOf = (rows: Thread[]): Page<Thread> => toPage(rows, limit, (thread) => [thread[time], thread.thread_id]);
  async function read<Row extends object>(text: string, more: unknown[] = []): Promise<Row[]> {
    return (await batch([() => planEachTime(tx), () => tx.query<Row>(text, [...values, ...more])]))[1].rows;
  }
  if (words.length + metadata.length === 0)
    return pageOf(await read(`select ${THREAD_COLUMNS} from threads where ${listed} ${order} limit $7`));

  const terms = [words, metadata.map(([key]) => key), metadata.map(([, value]) => value)];
  /**
   * The first matches that the index names within a span, or nothing if it names `bound` or more. A thread that has
   * changed since it was indexed is taken with its present time, and its entry with an earlier one is passed over.
   */
  async function lookUp(bound: number, { since, periods }: Span): Promise<Thread[] | undefined> {
    const rows = await read<Thread & { candidates: number }>(
      `with named (id, at, is_indexed) as materialized (
         select id, ${kind}, true from threads_with_terms(${TERMS}, hash_terms($13), $11)
         union all (select thread_id, ${time}, false from threads where ${IS_UNINDEXED} and ${FILTERS} limit $11))
       select candidates, found.* from (select count(*) as candidates from named) counted left join lateral (
         select ${THREAD_COLUMNS}
         from (select distinct on (at, id) * from named
               where candidates < $11 and at >= $12::timestamptz and ($5::timestamptz is null or (at, id) < ($5, $6::uuid))
               order by at desc, id desc offset 0) sorted,
         lateral (select * from threads where thread_id = id offset 0) threads
         where ${time} = at and ${FILTERS} and ${HAS_METADATA} and (is_indexed or ${HAS_WORDS})
         order by at desc, id desc limit $7) found on true
       ${order}`,
      [...terms, bound, since, periods],
    );
    if ((rows[0]?.candidates ?? 0) >= bound) return undefined;
    return rows.flatMap(({ candidates: _, ...thread }) => (thread.thread_id ? thread : []));
  }

  for (let reach = FIRST_PAGES * (limit + 1); ; ) {
    const newest = await read<Thread>(
      `select ${THREAD_COLUMNS} from (select * from threads where ${listed} ${order} limit $11) threads
       where ${HAS_METADATA} and ${HAS_WORDS} ${order} limit $7`,
      [...terms, reach],
    );
    if (newest.length > limit) return pageOf(newest);
    // As many as would have to be read in order, going by the share that matched.
    reach = Math.min(2 ** 29, Math.ceil(reach * Math.max(2, (1.5 * (limit + 1)) / (newest.length + 1))));
    const times = newest.map((thread) => Date.parse(thread[time]));
    for (const span of [...likelySpans(kind, times, limit + 1), ALL_TIME]) {
      const found = await lookUp(ENTRIES_PER_THREAD * reach, span);
      if (!found) break;
      if (found.length > limit || span === ALL_TIME) return pageOf(found);
    }
  }
}
