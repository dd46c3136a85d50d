import { batch } from "../db/batch.ts";
import { onlyRow } from "../db/queryable.ts";
import { type Search, search } from "../db/search.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { IS_SETTLED } from "../lifecycle/retention-sql.ts";
import type { Thread } from "./schema.ts";
import { noSuchThread } from "./sql.ts";

/** A thread with its open turn, its assistant and its time to live, which `Thread` leaves out. */
export interface ThreadView extends Omit<Thread, "title"> {
  turn_id: string | null;
  /** Whether its first run may still choose the agent. */
  agent_open: boolean;
  /** Null for the agent's default assistant. */
  assistant_id: string | null;
  temporary: boolean;
  ttl_minutes: number | null;
}

const VIEW = `select thread_id, agent, agent_version, user_id, parent_thread_id, subagent, status, metadata, created_at, updated_at,
    updated_at as state_updated_at, turn_id, temporary, ttl_minutes, eval_id,
    agent_open and last_seq = 0 and agent = 'assistant' and agent_version is null as agent_open,
    case when assistant_agent = agent then assistant_id end as assistant_id
  from threads`;

/** SQL for whether thread `t` has no unfinished work, and has been unchanged for its `ttl_minutes`. */
export const PAST_TTL = `t.ttl_minutes is not null and ${IS_SETTLED}
  and t.updated_at < now() - make_interval(secs => t.ttl_minutes * 60)`;

export async function getThreadView(tx: Tx, threadId: string): Promise<ThreadView> {
  const { rows } = await tx.query<ThreadView>(`${VIEW} where thread_id = $1`, [threadId]);
  if (!rows[0]) throw noSuchThread(threadId);
  return rows[0];
}

interface ThreadCriteria {
  ids?: string[];
  status?: Thread["status"];
  metadata: Record<string, unknown>;
  /** Each of these must be the thread's agent. */
  agents: string[];
  /** Null asks for a default assistant. */
  assistantId?: string | null;
}

/** Temporary threads and those of async tasks are found only by id. */
export function searchThreads(tx: Tx, criteria: ThreadCriteria): Search<ThreadView> {
  const { ids, status, metadata, agents, assistantId } = criteria;
  return search(
    tx,
    `select * from (${VIEW}) t
     where (thread_id = any($1::uuid[]) or ($1 is null and not temporary and parent_thread_id is null))
       and eval_id is null and ($2::text is null or status = $2) and metadata @> $3
       and (cardinality($4::text[]) = 0 or (agent = all($4) and not agent_open))
       and (not $5 or assistant_id::text is not distinct from $6)`,
    [ids, status, JSON.stringify(metadata), agents, assistantId !== undefined, assistantId],
    "thread_id",
  );
}

/** Sets those of the fields that are given. */
export async function markThread(
  tx: Tx,
  threadId: string,
  marks: Partial<Pick<ThreadView, "agent_open" | "temporary" | "ttl_minutes">>,
): Promise<void> {
  await tx.query(
    `update threads set agent_open = coalesce($2, agent_open), temporary = coalesce($3, temporary),
       ttl_minutes = coalesce($4, ttl_minutes)
     where thread_id = $1`,
    [threadId, marks.agent_open, marks.temporary, marks.ttl_minutes],
  );
}

/** A pinned version is dropped when the agent changes. */
export async function setAssistant(tx: Tx, threadId: string, agent: string, assistantId: string | null): Promise<void> {
  await tx.query(
    `update threads set agent = $2, agent_version = case when agent = $2 then agent_version end, assistant_agent = $2,
       assistant_id = $3, agent_open = false
     where thread_id = $1`,
    [threadId, agent, assistantId],
  );
}

/** Records that a checkpoint with the time `clock` was written outside any run. */
export async function noteStateUpdate(tx: Tx, threadId: string, clock: number): Promise<void> {
  tx.signal(topics.list(tx.tenantId, "threads"));
  await tx.query(
    "update threads set writer_clock = $2, status = 'idle', updated_at = clock_timestamp() where thread_id = $1",
    [threadId, clock],
  );
}

export async function isPastTtl(tx: Tx, threadId: string): Promise<boolean> {
  return (await tx.query(`select from threads t where thread_id = $1 and ${PAST_TTL}`, [threadId])).rowCount === 1;
}

/** What a copy of the thread's files would count toward `storage_bytes`. */
export async function measureThreadFiles(tx: Tx, threadId: string): Promise<number> {
  const text = "select coalesce(sum(stored_bytes(files)), 0)::bigint as bytes from files where thread_id = $1";
  return onlyRow(await tx.query<{ bytes: number }>(text, [threadId])).bytes;
}

export async function copyThreadFiles(tx: Tx, from: string, to: string): Promise<void> {
  await tx.query(
    `insert into files (scope, owner, thread_id, path, depth, reversed_path, size, etag, content)
     select scope, $2::text, $2::text::uuid, path, depth, reversed_path, size, etag, content from files
     where thread_id = $1`,
    [from, to],
  );
}

/**
 * `getThreadView`, after waiting for any transaction that is changing the thread while it is busy. On stop, LangGraph's
 * `useStream` disconnects and reads the state at once, and must see the result of its cancel. No lock is kept.
 */
export async function getThreadAfterChange(tx: Tx, threadId: string): Promise<ThreadView> {
  const [, , , thread] = await batch([
    () => tx.query("savepoint waiting"),
    () => tx.query("select from threads where thread_id = $1 and status = 'busy' for share", [threadId]),
    () => tx.query("rollback to waiting"),
    () => getThreadView(tx, threadId),
  ]);
  return thread;
}
