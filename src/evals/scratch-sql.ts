// A trial's thread and its files. The thread has no user, so no token reaches it and no user's limits pay for it.
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import type { PathRange } from "../files/sql.ts";
import type { StoredEval } from "./sql.ts";

/** How long a trial's thread is kept after its last run. */
const TRACE_MINUTES = 7 * 24 * 60;

const IN_RANGE = "scope = $1 and owner = $2 and path >= $3 and path < $4";

export async function insertTrialThread(tx: Tx, threadId: string, evaluation: StoredEval): Promise<void> {
  await tx.query(
    `insert into threads (thread_id, eval_id, agent, agent_version, agent_shared, ttl_minutes)
     values ($1, $2, $3, $4, $5, ${TRACE_MINUTES})`,
    [threadId, evaluation.eval_id, evaluation.agent, evaluation.agent_version, evaluation.agent_shared],
  );
}

export async function measureFiles(tx: Tx, { scope, owner, low, high }: PathRange): Promise<number> {
  const text = `select coalesce(sum(stored_bytes(files)), 0)::bigint as bytes from files where ${IN_RANGE}`;
  return onlyRow(await tx.query<{ bytes: number }>(text, [scope, owner, low, high])).bytes;
}

/** Copies files into a thread's own space under the same paths, but for those in `except`. */
export async function copyToThread(tx: Tx, range: PathRange, threadId: string, except: string[]): Promise<void> {
  await tx.query(
    `insert into files (scope, owner, thread_id, path, depth, reversed_path, size, etag, content, updated_at)
     select 'thread', $5::text, $5::text::uuid, path, depth, reversed_path, size, etag, content, updated_at from files
     where ${IN_RANGE} and path <> all($6)`,
    [range.scope, range.owner, range.low, range.high, threadId, except],
  );
}

/** Runs `work`, and takes back what it wrote. */
export async function withoutEffect<T>(tx: Tx, work: () => Promise<T>): Promise<T> {
  await tx.query("savepoint scratch");
  const result = await work();
  await tx.query("rollback to scratch");
  return result;
}
