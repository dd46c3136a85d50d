import { batch } from "../db/batch.ts";
import { onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Thread } from "./schema.ts";
import { TITLE } from "./title.ts";

export const THREAD_COLUMNS = `thread_id, ${TITLE} as title, agent, agent_version, user_id, parent_thread_id, subagent,
  status, metadata, created_at, updated_at`;
const STATE_COLUMNS = `thread_id, agent, agent_version, user_id, parent_thread_id, subagent, status, turn_id, job_id, job_try, lease_run_id,
  last_seq, writer_clock, opening is not null as has_opening, eval_id`;

/** A thread as the run lifecycle sees it, while its row is locked. */
export interface ThreadState
  extends Pick<
    Thread,
    "thread_id" | "agent" | "agent_version" | "user_id" | "parent_thread_id" | "subagent" | "status"
  > {
  turn_id: string | null;
  job_id: string | null;
  job_try: number | null;
  lease_run_id: string | null;
  last_seq: number;
  writer_clock: number;
  has_opening: boolean;
  /** Set if the thread is an evaluation's. */
  eval_id: string | null;
}

export function noSuchThread(threadId: string): Problem {
  return new Problem("not_found", `There is no thread ${threadId}.`);
}

type Settable = Pick<Thread, "thread_id" | "agent" | "agent_version" | "user_id" | "metadata"> &
  Partial<Pick<Thread, "title">>;

export async function insertThread(tx: Tx, thread: Settable): Promise<Thread> {
  tx.signal(topics.list(tx.tenantId, "threads"));
  const { rows } = await tx.query<Thread>(
    `insert into threads (thread_id, agent, agent_version, user_id, metadata, title) values ($1, $2, $3, $4, $5, $6)
     on conflict do nothing returning ${THREAD_COLUMNS}`,
    [
      thread.thread_id,
      thread.agent,
      thread.agent_version,
      thread.user_id,
      JSON.stringify(thread.metadata),
      thread.title,
    ],
  );
  if (!rows[0]) throw new Problem("conflict", `thread_id: ${thread.thread_id} is taken.`);
  return rows[0];
}

/** An undefined `title` stays as it is. */
export async function updateThread(tx: Tx, thread: Omit<Settable, "user_id">): Promise<Thread> {
  tx.signal(topics.list(tx.tenantId, "threads"));
  return onlyRow(
    await tx.query<Thread>(
      `update threads set agent = $2, agent_version = $3, metadata = $4, updated_at = clock_timestamp(),
         title = case when $5 then $6 else title end
       where thread_id = $1 returning ${THREAD_COLUMNS}`,
      [
        thread.thread_id,
        thread.agent,
        thread.agent_version,
        JSON.stringify(thread.metadata),
        thread.title !== undefined,
        thread.title,
      ],
    ),
  );
}

/** Gives a locked thread the start of its first message. With `unlessBegun`, only if it has none, and no history. */
export async function setOpening(
  tx: Tx,
  threadId: string,
  opening: string | null,
  unlessBegun: boolean,
): Promise<void> {
  await tx.query(
    `update threads set opening = $2 where thread_id = $1 and opening is distinct from $2
       and not ($3 and (opening is not null or exists (select from checkpoints where thread_id = $1)))`,
    [threadId, opening, unlessBegun],
  );
}

export async function getThread(tx: Tx, threadId: string): Promise<Thread> {
  const { rows } = await tx.query<Thread>(`select ${THREAD_COLUMNS} from threads where thread_id = $1`, [threadId]);
  if (!rows[0]) throw noSuchThread(threadId);
  return rows[0];
}

/** Every change to a thread's runs starts here, so they happen one at a time. Rows are locked in a fixed order. */
export async function lockThreads(tx: Tx, threadIds: string[]): Promise<ThreadState[]> {
  const { rows } = await tx.query<ThreadState>(
    `select ${STATE_COLUMNS} from threads where thread_id = any($1::uuid[]) order by thread_id for no key update`,
    [threadIds],
  );
  return rows;
}

/** Locks one thread. With stale statistics, `lockThreads` would read all the tenant's threads to find it. */
export async function findLockedThread(tx: Tx, threadId: string): Promise<ThreadState | undefined> {
  const text = `select ${STATE_COLUMNS} from threads where thread_id = $1 for no key update`;
  return (await tx.query<ThreadState>(text, [threadId])).rows[0];
}

export async function lockThread(tx: Tx, threadId: string): Promise<ThreadState> {
  const thread = await findLockedThread(tx, threadId);
  if (!thread) throw noSuchThread(threadId);
  return thread;
}

/** Locks the threads that a worker has claimed. */
export async function lockExecutingThreads(tx: Tx): Promise<ThreadState[]> {
  const { rows } = await tx.query<ThreadState>(
    `select ${STATE_COLUMNS} from threads where status = 'busy' and lease_run_id is not null
     order by thread_id for no key update`,
  );
  return rows;
}

/** Locks threads that have work but no job, longest waiting first: one user's, or with `undefined` anyone's. */
export async function lockParkedThreads(tx: Tx, userId: string | undefined, limit: number): Promise<string[]> {
  const { rows } = await tx.query<{ thread_id: string }>(
    `select thread_id from threads where status = 'busy' and job_id is null and ($1::text is null or user_id = $1)
     order by updated_at limit $2 for no key update skip locked`,
    [userId, limit],
  );
  return rows.map(({ thread_id }) => thread_id);
}

export async function setThreadStatus(tx: Tx, threadId: string, status: Thread["status"]): Promise<void> {
  await tx.query("update threads set status = $2, updated_at = clock_timestamp() where thread_id = $1", [
    threadId,
    status,
  ]);
}

export async function copyTitle(tx: Tx, from: string, to: string): Promise<void> {
  const text =
    "update threads set (title, opening) = (select title, opening from threads where thread_id = $1) where thread_id = $2";
  await tx.query(text, [from, to]);
}

/** Leaves the thread without a turn. `clock` is the time of the checkpoint that closed it, if one did. */
export async function clearTurn(tx: Tx, threadId: string, clock = 0): Promise<void> {
  await tx.query("update threads set turn_id = null, writer_clock = greatest(writer_clock, $2) where thread_id = $1", [
    threadId,
    clock,
  ]);
}

/** Foreign keys delete everything that belongs to the threads. */
export async function deleteThreadRows(tx: Tx, threadIds: string[]): Promise<void> {
  const { rows } = await tx.query("delete from threads where thread_id = any($1::uuid[]) returning eval_id", [
    threadIds,
  ]);
  if (rows.every(({ eval_id }) => eval_id)) return;
  tx.signal(topics.list(tx.tenantId, "threads"));
  tx.signal(topics.list(tx.tenantId, "interrupts"));
}

/** Returns what `reading` finds, but throws the 404 if the caller cannot see the thread. It adds no round trip. */
export async function inThread<T>(tx: Tx, threadId: string, reading: () => Promise<T>): Promise<T> {
  return (await batch([() => getThread(tx, threadId), reading]))[1];
}
