import { MAX_LOAD_BYTES, tooLargeToLoad } from "../../concurrency/memory.ts";
import { batch } from "../../db/batch.ts";
import { onlyRow, type Queryable } from "../../db/queryable.ts";
import type { Tx } from "../../db/transaction.ts";

/** Positions from the first up to, but not including, the second. */
export type Range = [start: number, end: number];

/** New rows of one thread. Each tuple has the columns of its insert below, in order. */
export interface CheckpointRows {
  messages: [ns: string, digest: string, body: string][];
  positions: [ns: string, position: number, digest: string][];
  blobs: [ns: string, channel: string, version: string, type: string, blob: Uint8Array][];
  writes: [
    ns: string,
    checkpoint: string,
    task: string,
    path: string,
    idx: number,
    channel: string,
    type: string,
    blob: Uint8Array,
  ][];
  checkpoints: [ns: string, checkpoint: string, parent: string | undefined, body: string, metadata: string][];
}

const CHECKPOINT_TABLES = ["messages", "positions", "blobs", "writes", "checkpoints"] as const;

const INSERTS: Record<keyof CheckpointRows, string> = {
  messages: `insert into checkpoint_messages (thread_id, turn_id, checkpoint_ns, digest, body, size, created_at)
    select $1, $2, ns, digest, body::json, octet_length(body), clock_timestamp()
    from unnest($3::text[], $4::text[], $5::text[]) as message (ns, digest, body)
    on conflict do nothing`,
  positions: `insert into checkpoint_positions (thread_id, turn_id, checkpoint_ns, position, digest)
    select $1, $2, * from unnest($3::text[], $4::int[], $5::text[])`,
  blobs: `insert into checkpoint_blobs (thread_id, turn_id, checkpoint_ns, channel, version, type, blob)
    select $1, $2, * from unnest($3::text[], $4::text[], $5::text[], $6::text[], $7::bytea[])
    on conflict do nothing`,
  // A task's results are written once. Its errors, interrupts and answers (idx < 0) are replaced by later ones.
  writes: `insert into checkpoint_writes
      (thread_id, turn_id, checkpoint_ns, checkpoint_id, task_id, task_path, idx, channel, type, blob)
    select distinct on (ns, checkpoint, task, idx) $1::uuid, $2::uuid, ns, checkpoint, task, path, idx, channel, type, blob
    from unnest($3::text[], $4::text[], $5::text[], $6::text[], $7::int[], $8::text[], $9::text[], $10::bytea[])
      with ordinality as w (ns, checkpoint, task, path, idx, channel, type, blob, n)
    order by ns, checkpoint, task, idx, case when idx < 0 then -n else n end
    on conflict (tenant_id, thread_id, checkpoint_ns, checkpoint_id, task_id, idx)
    do update set channel = excluded.channel, type = excluded.type, blob = excluded.blob where excluded.idx < 0`,
  checkpoints: `insert into checkpoints
      (thread_id, turn_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, checkpoint, metadata)
    select $1, $2, * from unnest($3::text[], $4::text[], $5::text[], $6::jsonb[], $7::jsonb[])
    on conflict (tenant_id, thread_id, checkpoint_ns, checkpoint_id)
    do update set checkpoint = excluded.checkpoint, metadata = excluded.metadata`,
};

/** Takes one round trip, so a commit may follow it in a batch. */
export async function insertCheckpointRows(
  tx: Tx,
  threadId: string,
  turnId: string | null,
  parts: Partial<CheckpointRows>[],
): Promise<void> {
  await batch(
    CHECKPOINT_TABLES.map((table) => () => {
      const rows = parts.flatMap<unknown[]>((part) => part[table] ?? []);
      const columns = rows[0]?.map((_, column) => rows.map((row) => row[column]));
      return columns && tx.query(INSERTS[table], [threadId, turnId, ...columns]);
    }),
  );
}

export interface MessageRow {
  digest: string;
  body: unknown;
}

export interface PlacedMessage extends MessageRow {
  position: number;
}

/** Messages' JSON, by their digests. */
export async function findBodies(db: Queryable, threadId: string, digests: string[]): Promise<Map<string, string>> {
  const { rows } = await db.query<{ digest: string; body: string }>(
    `select digest, body::text from unnest($2::text[]) as wanted (digest),
       lateral (select body from checkpoint_messages m where thread_id = $1 and m.digest = wanted.digest limit 1) found`,
    [threadId, digests],
  );
  return new Map(rows.map(({ digest, body }) => [digest, body]));
}

/**
 * The `position` and `digest` of each message of the thread $1 and the namespace $2 in the ranges from $3 up to $4. `n`
 * numbers the ranges. The LIMIT makes the planner use index lookups, as its statistics are far out of date for a
 * growing thread.
 */
const POSITIONS = `unnest($3::int[], $4::int[]) with ordinality as range (first, past, n),
  lateral (select position, digest from checkpoint_positions
           where thread_id = $1 and checkpoint_ns = $2 and position >= first and position < past
           limit past - first) p`;

const boundsOf = (ranges: Range[]): number[][] => [ranges.map(([start]) => start), ranges.map(([, end]) => end)];

/** Which messages are at `ranges` of the thread's own namespace, in that order. */
export async function findDigestsAt(
  db: Queryable,
  threadId: string,
  ranges: Range[],
): Promise<Omit<PlacedMessage, "body">[]> {
  const { rows } = await db.query<Omit<PlacedMessage, "body">>(
    `select position, digest from ${POSITIONS} order by n, position`,
    [threadId, "", ...boundsOf(ranges)],
  );
  return rows;
}

/** The messages at `ranges`, in that order. With `maxBytes` it stops after the one that passes that size. Without, it throws if they are too large to load. */
export async function findMessagesAt(
  db: Queryable,
  threadId: string,
  ns: string,
  ranges: Range[],
  maxBytes?: number,
): Promise<PlacedMessage[]> {
  // This LIMIT too is for the planner.
  const { rows } = await db.query<PlacedMessage>(
    `select position, digest, case when $5::bigint is not null or bytes <= ${MAX_LOAD_BYTES} then body end as body from (
       select n, position, digest, body, sum(size) over (order by n, position) - size as bytes_before,
         sum(size) over () as bytes
       from ${POSITIONS},
       lateral (select body, size from checkpoint_messages where thread_id = $1 and digest = p.digest limit 1) m
     ) found
     where $5 is null or bytes_before < $5 order by n, position`,
    [threadId, ns, ...boundsOf(ranges), maxBytes],
  );
  if (rows[0]?.body === null) {
    throw tooLargeToLoad(
      "The thread",
      "Read its messages in pages from GET /threads/{id}/messages, and go on in a new thread.",
    );
  }
  return rows;
}

/** The size of a thread's messages, and of its present turn's input that is yet to join them. A run loads no more. */
export async function getHistoryBytes(tx: Tx, threadId: string): Promise<number> {
  const result = await tx.query<{ bytes: number }>(
    `select (select coalesce(sum(size), 0) from checkpoint_messages where thread_id = $1)
          + (select coalesce(sum(octet_length(input::text)), 0) from runs
             where thread_id = $1 and turn_id = (select turn_id from threads where thread_id = $1)) as bytes`,
    [threadId],
  );
  return onlyRow(result).bytes;
}

export async function getNextPosition(db: Queryable, threadId: string, ns: string): Promise<number> {
  const { rows } = await db.query<{ next: number | null }>(
    "select max(position) + 1 as next from checkpoint_positions where thread_id = $1 and checkpoint_ns = $2",
    [threadId, ns],
  );
  return rows[0]?.next ?? 0;
}

const STATE_TABLES = [
  "checkpoints",
  "checkpoint_blobs",
  "checkpoint_writes",
  "checkpoint_positions",
  "checkpoint_messages",
  "plan_tasks",
];

/**
 * Deletes the checkpoints that one turn wrote, or all of the thread's if the turn is null, and returns whether it did.
 * It keeps a turn if a later checkpoint may refer to its messages, or if the checkpoint before the turn is gone.
 */
export async function deleteCheckpointRows(db: Queryable, threadId: string, turnId: string | null): Promise<boolean> {
  const deletions = STATE_TABLES.map(
    (table) => `from_${table} as (
       delete from ${table} where thread_id = $1 and ($2 is null or turn_id = $2) and exists (select from free))`,
  );
  const { rowCount } = await db.query(
    `with own as materialized (
       select checkpoint_id as id, parent_checkpoint_id is not null or metadata ->> 'step' = '-1' as undoable
       from checkpoints where thread_id = $1 and turn_id = $2::uuid and checkpoint_ns = ''
     ), free as (
       select where $2 is null or (select undoable from own order by id limit 1) and not exists (
         select from checkpoints where thread_id = $1 and checkpoint_ns = ''
           and checkpoint_id > (select min(id) from own) and turn_id is distinct from $2)
     ), ${deletions}
     select from free`,
    [threadId, turnId],
  );
  return rowCount === 1;
}
