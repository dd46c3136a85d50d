import { MESSAGE_RANGES } from "../../agent/checkpoints/history-sql.ts";
import type { Range } from "../../agent/checkpoints/sql.ts";
import { batch } from "../../db/batch.ts";
import { onlyRow } from "../../db/queryable.ts";
import type { Tx } from "../../db/transaction.ts";
import { GIVEN_TITLE } from "../title.ts";

/** A thread's later words are not indexed once it has this many different ones. */
const MAX_THREAD_WORDS = 100_000;

/** SQL for whether a row of `threads` has changed since it was indexed. An evaluation's never is. */
export const IS_UNINDEXED = "nullif(indexed_for = updated_at, false) is null and eval_id is null";
/** SQL for whether it has also been left alone for a while. Turns in quick succession are then indexed together. */
export const IS_QUIET = "updated_at < now() - interval '10 seconds' and status <> 'busy'";

/** SQL for the term that stands for one entry of a thread's metadata. */
export const metadataTerm = (key: string, value: string): string => `'metadata ' || quote_literal(${key}) || ${value}`;

export interface Unindexed {
  thread_id: string;
  updated_at: string;
  title: string | null;
  opening: string | null;
  /** Where its transcript is. */
  ranges: Range[] | null;
  message_count: number | null;
  fingerprint: string | null;
}

export async function countUnindexed(tx: Tx, userId: string | undefined): Promise<number> {
  const text = `select count(*) from threads where ${IS_UNINDEXED} ${userId === undefined ? "" : "and user_id = $1"}`;
  return onlyRow(await tx.query<{ count: number }>(text, userId === undefined ? [] : [userId])).count;
}

export interface Selection {
  userId?: string;
  onlyQuiet?: boolean;
}

/** The threads that changed last come first. */
export async function findUnindexed(tx: Tx, { userId, onlyQuiet }: Selection, limit: number): Promise<Unindexed[]> {
  const { rows } = await tx.query<Unindexed>(
    `select t.*, w.*,
       (select ${MESSAGE_RANGES} from checkpoints c where c.thread_id = t.thread_id and checkpoint_ns = ''
        order by checkpoint_id desc limit 1) as ranges
     from (select thread_id, updated_at, ${GIVEN_TITLE} as title, opening from threads
           where ${IS_UNINDEXED} ${onlyQuiet ? `and ${IS_QUIET}` : ""} and ($1::text is null or user_id = $1)
           order by updated_at desc limit $2) t
     left join lateral (select message_count, fingerprint from thread_words where thread_id = t.thread_id limit 1) w on true`,
    [userId, limit],
  );
  return rows;
}

/** The digests of each thread's transcript, in order. */
export async function findDigests(tx: Tx, threads: Unindexed[]): Promise<Map<string, string[]>> {
  const ranges = threads.flatMap(({ thread_id, ranges }) => (ranges ?? []).map((range) => [thread_id, ...range]));
  const { rows } = await tx.query<{ id: string; digests: string }>(
    `select id, string_agg(digest, ' ' order by n, position) as digests
     from unnest($1::uuid[], $2::int[], $3::int[]) with ordinality as range (id, first, past, n),
     lateral (select position, digest from checkpoint_positions
              where thread_id = id and checkpoint_ns = '' and position >= first and position < past limit past - first) p
     group by id`,
    [0, 1, 2].map((column) => ranges.map((range) => range[column])),
  );
  return new Map(rows.map(({ id, digests }) => [id, digests.split(" ")]));
}

export interface Said {
  thread_id: string;
  /** Null for a tool's result. */
  body: { type: string; content: unknown } | null;
}

/** These messages in order, up to the one that passes `maxBytes`. A stored message starts with its type. */
export async function findSaid(
  tx: Tx,
  wanted: [threadId: string, digest: string][],
  maxBytes: number,
): Promise<Said[]> {
  const { rows } = await tx.query<Said>(
    `select id as thread_id, case when not body::text ^@ '{"type":"tool"' then body end as body from (
       select id, n, body, coalesce(sum(size) over (order by n rows between unbounded preceding and 1 preceding), 0) as before
       from unnest($1::uuid[], $2::text[]) with ordinality as wanted (id, named, n)
       left join lateral (select body, size from checkpoint_messages where thread_id = id and digest = named limit 1) m on true
     ) found where before < $3 order by n`,
    [wanted.map(([id]) => id), wanted.map(([, digest]) => digest), maxBytes],
  );
  return rows;
}

export interface Indexed {
  thread_id: string;
  /** The thread's `updated_at` as it was read. */
  seen: string;
  is_complete: boolean;
  /** Whether `words` add to those that it has. */
  adds: boolean;
  /** With spaces between. */
  words: string;
  title_words: string;
  opening: string | null;
  message_count: number;
  fingerprint: string;
}

/** It waits for no thread. One that is locked gets its words, and stays due. Returns how many are no longer due. */
export async function saveIndexed(tx: Tx, threads: Indexed[]): Promise<number> {
  const column = (name: keyof Indexed): unknown[] => threads.map((thread) => thread[name]);
  const ids = column("thread_id");
  const [, marked] = await batch([
    () =>
      tx.query(
        `insert into thread_words as old (thread_id, created_at, updated_at, message_count, fingerprint, words, labels)
         select id, created_at, seen, count, fingerprint,
           (case when adds then array(
              select term from unnest((select words from thread_words where thread_id = id) || hash_terms(string_to_array(said, ' ')))
                with ordinality as known (term, n) group by term order by min(n))
            else hash_terms(string_to_array(said, ' ')) end)[:${MAX_THREAD_WORDS}],
           hash_terms(array_remove(string_to_array(titled, ' ') || ('user ' || user_id)
             || periods_of('created', created_at) || periods_of('updated', seen)
             || array(select ${metadataTerm("key", "value")} from jsonb_each_text(metadata)), null))
         from unnest($1::uuid[], $2::int[], $3::text[], $4::boolean[], $5::text[], $6::text[], $7::timestamptz[])
           as given (id, count, fingerprint, adds, said, titled, seen),
         lateral (select user_id, metadata, created_at from threads where thread_id = id for key share skip locked) t
         on conflict (tenant_id, thread_id) do update
         set message_count = excluded.message_count, fingerprint = excluded.fingerprint, words = excluded.words,
           labels = excluded.labels, updated_at = excluded.updated_at
         where (old.fingerprint, old.labels, old.updated_at) <> (excluded.fingerprint, excluded.labels, excluded.updated_at)`,
        [ids, ...(["message_count", "fingerprint", "adds", "words", "title_words", "seen"] as const).map(column)],
      ),
    () =>
      tx.query(
        `update threads set indexed_for = case when is_complete then seen end, opening = start
         from unnest($1::uuid[], $2::timestamptz[], $3::boolean[], $4::text[]) as given (id, seen, is_complete, start),
         lateral (select thread_id as free from threads where thread_id = id and updated_at = seen for no key update skip locked) t
         where thread_id = free`,
        [ids, column("seen"), column("is_complete"), column("opening")],
      ),
  ]);
  return marked.rowCount ?? 0;
}
