import { batch } from "../db/batch.ts";
import { lockKey } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";

/** What an earlier request created, with its body's encrypted digest. */
export interface Remembered {
  sealed_request: string;
  thread_id: string;
  run_id: string | null;
}

/** Also locks the key, so that a concurrent request with it waits until `tx` ends. */
export async function findRemembered(tx: Tx, requestDigest: string): Promise<Remembered | undefined> {
  const [, { rows }] = await batch([
    () => lockKey(tx, `request ${tx.tenantId} ${requestDigest}`),
    () =>
      tx.query<Remembered>(
        `select sealed_request, thread_id, run_id from idempotency_keys
       where request_digest = $1 and created_at > now() - interval '24 hours'`,
        [requestDigest],
      ),
  ]);
  return rows[0];
}

export async function remember(tx: Tx, requestDigest: string, made: Remembered): Promise<void> {
  await tx.query(
    `insert into idempotency_keys (request_digest, sealed_request, thread_id, run_id) values ($1, $2, $3, $4)
     on conflict (tenant_id, request_digest) do update set sealed_request = $2, thread_id = $3, run_id = $4, created_at = now()`,
    [requestDigest, made.sealed_request, made.thread_id, made.run_id],
  );
}

/** Forgets those of the requests whose runs have ended. */
export async function forgetEnded(tx: Tx, requestDigests: string[]): Promise<void> {
  await tx.query(
    `delete from idempotency_keys k where request_digest = any($1) and not exists (
       select from runs r where r.thread_id = k.thread_id and r.run_id = k.run_id and r.status in ('pending', 'running'))`,
    [requestDigests],
  );
}

/** Whether the remembered run is unfinished, or ended less than `seconds` ago. */
export async function isRunRecent(tx: Tx, { thread_id, run_id }: Remembered, seconds: number): Promise<boolean> {
  const { rowCount } = await tx.query(
    `select from runs where thread_id = $1 and run_id = $2
       and (status in ('pending', 'running') or updated_at > clock_timestamp() - make_interval(secs => $3))`,
    [thread_id, run_id, seconds],
  );
  return rowCount === 1;
}
