import { batch } from "../db/batch.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { LeaseLost } from "../errors.ts";
import { appendEvents, type NewEvent, type RunRef } from "../events/sql.ts";

/** One attempt's right to write to a thread. */
export interface Lease {
  tenantId: string;
  threadId: string;
  runId: string;
  attempt: number;
}

/** The events of an attempt's commit number `batch`. */
export interface EventBatch {
  lease: Lease;
  batch: number;
  run: RunRef;
  events: NewEvent[];
}

/** The code with which the database's `require()` fails. */
const REQUIREMENT_FAILED = "DH001";

export async function grantLease(tx: Tx, lease: Lease, jobTry: number): Promise<void> {
  await tx.query(
    `update threads set lease_run_id = $2, lease_attempt = $3, lease_batch = 0, job_try = $4, job_round = null
     where thread_id = $1`,
    [lease.threadId, lease.runId, lease.attempt, jobTry],
  );
}

/**
 * Fails the transaction unless the lease holds, and keeps it from being revoked until the commit. Compares the
 * attempt as well as the run: a worker that stalled wakes to find the same run going on under someone else.
 * Without `lock` it only looks, which is enough for a transaction that writes nothing.
 */
export async function requireLease(tx: Tx, lease: Lease, { lock = true } = {}): Promise<void> {
  const { rowCount } = await tx.query(
    `select from threads where thread_id = $1 and lease_run_id = $2 and lease_attempt = $3 ${lock ? "for no key update" : ""}`,
    [lease.threadId, lease.runId, lease.attempt],
  );
  if (rowCount === 0) throw new LeaseLost();
}

/**
 * Appends a batch's events if the lease holds. Otherwise Postgres itself aborts the transaction, so the statements
 * and the commit that were sent with this one do nothing. It also refuses a batch that is sent again after a commit whose
 * answer was lost.
 */
export async function fenceBatch(tx: Tx, { lease, batch, run, events }: EventBatch): Promise<void> {
  await appendEvents(tx, run, events, { attempt: lease.attempt, batch }).catch((error) => {
    throw error.code === REQUIREMENT_FAILED ? new LeaseLost() : error;
  });
}

/** Whether a batch has committed. Waits for a transaction that may still be committing it. */
export async function hasCommitted(tx: Tx, lease: Lease, batchNumber: number): Promise<boolean> {
  const [, result] = await batch([
    () => requireLease(tx, lease),
    () => tx.query<{ lease_batch: number }>("select lease_batch from threads where thread_id = $1", [lease.threadId]),
  ]);
  return onlyRow(result).lease_batch >= batchNumber;
}

/** Counts an attempt that could not save its work as a crash, so that the same limit on tries applies. */
export async function countFailedAttempt(tx: Tx, lease: Lease): Promise<void> {
  await tx.query("update runs set crashes = crashes + 1 where thread_id = $1 and run_id = $2", [
    lease.threadId,
    lease.runId,
  ]);
}

/** How many other threads of a user are executing. The user's other claims wait until the commit. */
export async function countUserLeases(tx: Tx, userId: string, exceptThreadId: string): Promise<number> {
  const [, result] = await batch([
    () => lockKey(tx, `user ${tx.tenantId} ${userId}`),
    () =>
      tx.query<{ count: number }>(
        `select count(*) from threads
       where user_id = $1 and status = 'busy' and lease_run_id is not null and thread_id <> $2`,
        [userId, exceptThreadId],
      ),
  ]);
  return onlyRow(result).count;
}
