import type { CheckpointMetadata } from "@langchain/langgraph-checkpoint";
import { batch } from "../../db/batch.ts";
import { onlyRow } from "../../db/queryable.ts";
import type { Tx } from "../../db/transaction.ts";
import { sliceRanges } from "./packing.ts";
import { findMessagesAt, type MessageRow, type Range } from "./sql.ts";

export interface CheckpointRef {
  id: string;
  /** Null for one that a state update or a copy wrote. */
  turn_id: string | null;
  /** The `run_id` and the metadata of its turn's first run. A copy has only the id, and a state update neither. */
  of_run: Record<string, unknown>;
  parent_id: string | null;
  ts: string;
  metadata: CheckpointMetadata;
}

export interface CheckpointCriteria {
  ns?: string;
  id?: string;
  before?: string;
  /** Matched against a checkpoint's metadata, and against its `of_run`. */
  metadata?: Record<string, unknown>;
  limit?: number;
}

/** SQL for a checkpoint's `run_id`, as an object. A copy keeps it in its metadata, as it has no turns. */
const RUN_ID = "jsonb_strip_nulls(jsonb_build_object('run_id', coalesce(turn_id::text, metadata ->> 'run_id')))";
const OF_RUN = `coalesce((select options -> 'metadata' from runs where thread_id = $1 and run_id = checkpoints.turn_id), '{}')
  - 'run_id' || ${RUN_ID}`;

/** Newest first. Without criteria, the thread's head. */
export async function findCheckpoints(
  tx: Tx,
  threadId: string,
  { ns = "", id, before, metadata = {}, limit = 1 }: CheckpointCriteria = {},
): Promise<CheckpointRef[]> {
  const { rows } = await tx.query<CheckpointRef>(
    `select checkpoint_id as id, turn_id, ${OF_RUN} as of_run, parent_checkpoint_id as parent_id,
       checkpoint ->> 'ts' as ts, metadata
     from checkpoints where thread_id = $1 and checkpoint_ns = $2 and ($3::text is null or checkpoint_id = $3)
       and ($4::text is null or checkpoint_id < $4)
       and ($5::jsonb = '{}' or (${OF_RUN}) || metadata @> $5)
     order by checkpoint_id desc limit $6`,
    [threadId, ns, id, before, JSON.stringify(metadata), limit],
  );
  return rows;
}

/** A checkpoint's place in its history, without its state. */
export interface CheckpointLink {
  id: string;
  parent_id: string | null;
  step: number;
  source: string;
  ts: string;
}

/** Newest first. */
export async function findCheckpointLinks(
  tx: Tx,
  threadId: string,
  { ns = "", id, before, limit = 1 }: Omit<CheckpointCriteria, "metadata">,
): Promise<CheckpointLink[]> {
  const { rows } = await tx.query<CheckpointLink>(
    `select checkpoint_id as id, parent_checkpoint_id as parent_id, (metadata ->> 'step')::int as step,
       metadata ->> 'source' as source, checkpoint ->> 'ts' as ts
     from checkpoints where thread_id = $1 and checkpoint_ns = $2 and ($3::text is null or checkpoint_id = $3)
       and ($4::text is null or checkpoint_id < $4)
     order by checkpoint_id desc limit $5`,
    [threadId, ns, id, before, limit],
  );
  return rows;
}

/** The first and last checkpoints of the main agent that a turn wrote. Both are null if it wrote none. */
export async function findTurnEnds(
  tx: Tx,
  threadId: string,
  turnId: string,
): Promise<{ first: string | null; last: string | null }> {
  const { rows } = await tx.query<{ first: string | null; last: string | null }>(
    `with own as materialized (
       select checkpoint_id as id from checkpoints where thread_id = $1 and turn_id = $2 and checkpoint_ns = '')
     select min(id) as first, max(id) as last from own`,
    [threadId, turnId],
  );
  return rows[0] ?? { first: null, last: null };
}

/** Whether a checkpoint, by default the head, is one from before any node of its turn had run. */
export async function isTurnStart(tx: Tx, threadId: string, id: string | undefined): Promise<boolean> {
  const { rowCount } = await tx.query(
    `with named as (
       select checkpoint_id as id, parent_checkpoint_id as parent, metadata ->> 'source' as source from checkpoints
       where thread_id = $1 and checkpoint_ns = '' and ($2::text is null or checkpoint_id = $2)
       order by checkpoint_id desc limit 1)
     select from named, checkpoints
     where thread_id = $1 and checkpoint_ns = '' and metadata ->> 'source' = 'input' and metadata -> 'command' is null
       and checkpoint_id = case source when 'loop' then parent else id end`,
    [threadId, id],
  );
  return rowCount === 1;
}

/** SQL for the ranges of positions that are the messages of `c`, a checkpoint of the main agent. Null if it has none. */
export const MESSAGE_RANGES = `(
  select case when substring(blob for 15) = '{"$":"messages"' then convert_from(blob, 'UTF8')::json -> 'ranges' end
  from checkpoint_blobs b where b.thread_id = c.thread_id and b.checkpoint_ns = '' and channel = 'messages'
    and version = (select c.checkpoint -> 'channel_versions' ->> 'messages'))`;

/** The stored form of the first few messages of the thread's head. */
export async function findFirstMessages(tx: Tx, threadId: string, count: number): Promise<MessageRow[]> {
  const { rows } = await tx.query<Pick<Ancestor, "ranges">>(
    `select ${MESSAGE_RANGES} as ranges from checkpoints c where thread_id = $1 and checkpoint_ns = ''
     order by checkpoint_id desc limit 1`,
    [threadId],
  );
  return findMessagesAt(tx, threadId, "", sliceRanges(rows[0]?.ranges ?? [], 0, count), 2 ** 20);
}

export interface Ancestor {
  id: string;
  ranges: Range[] | null;
}

/** The thread's head, its parent, and so on. */
export async function findLineage(tx: Tx, threadId: string): Promise<Ancestor[]> {
  const own = `select checkpoint_id as id, parent_checkpoint_id as parent, ${MESSAGE_RANGES} as ranges
    from checkpoints c where thread_id = $1 and checkpoint_ns = ''`;
  const { rows } = await tx.query<Ancestor>(
    `with recursive line as (
       (${own} order by checkpoint_id desc limit 1)
       union all
       select before.* from line, lateral (${own} and checkpoint_id = line.parent limit 1) before)
     select id, ranges from line order by id desc`,
    [threadId],
  );
  return rows;
}

const COPIED_COLUMNS = {
  checkpoints: "checkpoint_id, parent_checkpoint_id, checkpoint, metadata",
  checkpoint_blobs: "channel, version, type, blob",
  checkpoint_writes: "checkpoint_id, task_id, task_path, idx, channel, type, blob",
  checkpoint_positions: "position, digest",
  checkpoint_messages: "digest, body, size, created_at",
};

/** The main agent's namespace, and those of the graphs with `checkpointer: true`, which have no task's id in them. */
const LASTING = "thread_id = $1 and checkpoint_ns not like '%:%'";

/** The results of the tasks of finished steps. Errors, interrupts and answers have a negative `idx`. */
const RESULTS = `${LASTING} and idx >= 0 and checkpoint_id in (
  select parent_checkpoint_id from checkpoints where ${LASTING} and metadata ->> 'source' = 'loop')`;

/** SQL for the digests of the messages that a stored value, in the column `blob`, names outside any list of messages. */
export const DIGESTS_IN_BLOB = `(regexp_matches(encode(blob, 'escape'), '"digest":"([^"]+)"', 'g'))[1]`;

/** The rows of a table that a copy of thread `$1` takes. A message may have first appeared in any namespace. */
function copiedRows(table: string): string {
  if (table === "checkpoint_writes") return `${table} where ${RESULTS}`;
  if (table !== "checkpoint_messages") return `${table} where ${LASTING}`;
  return `${table} where thread_id = $1 and (checkpoint_ns not like '%:%' or digest in (
    select digest from checkpoint_positions where ${LASTING}
    union all select ${DIGESTS_IN_BLOB} from checkpoint_blobs where ${LASTING}
    union all select ${DIGESTS_IN_BLOB} from checkpoint_writes where ${RESULTS}))`;
}

/** What `copyCheckpoints` would add toward `storage_bytes`. */
export async function measureCheckpoints(tx: Tx, threadId: string): Promise<number> {
  const sums = Object.keys(COPIED_COLUMNS).map(
    (table) => `(select coalesce(sum(stored_bytes(${table})), 0) from ${copiedRows(table)})`,
  );
  return onlyRow(await tx.query<{ bytes: number }>(`select (${sums.join(" + ")})::bigint as bytes`, [threadId])).bytes;
}

/** Copies the main agent's history and its graphs' memories, without what the tasks of an unfinished step have written. */
export async function copyCheckpoints(tx: Tx, from: string, to: string): Promise<void> {
  const statements = Object.entries(COPIED_COLUMNS).map(
    ([table, columns]) =>
      `insert into ${table} (thread_id, checkpoint_ns, ${columns})
       select $2, checkpoint_ns, ${columns.replace("metadata", `metadata || ${RUN_ID}`)} from ${copiedRows(table)}`,
  );
  await batch(statements.map((statement) => () => tx.query(statement, [from, to])));
}

/** Deletes the main agent's checkpoints before `headId`, with the values that only they hold. */
export async function keepOnlyCheckpoint(tx: Tx, threadId: string, headId: string): Promise<void> {
  const own = "thread_id = $1 and checkpoint_ns = ''";
  const statements = [
    `delete from checkpoints where ${own} and checkpoint_id <> $2`,
    `delete from checkpoint_writes where ${own} and checkpoint_id <> $2`,
    `update checkpoints set parent_checkpoint_id = null where ${own} and checkpoint_id = $2`,
    `delete from checkpoint_blobs where ${own} and (channel, version) not in (
       select key, value from checkpoints, jsonb_each_text(checkpoint -> 'channel_versions')
       where ${own} and checkpoint_id = $2)`,
  ];
  await batch(statements.map((statement) => () => tx.query(statement, [threadId, headId])));
}
