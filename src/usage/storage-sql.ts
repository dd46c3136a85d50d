import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";

// Triggers keep `storage_totals`. migrations/0017_storage.sql says how, and what a row counts.

/** Whose `per_user.storage_bytes` a write counts toward: a user's, that of a thread's user, or nobody's. */
export interface StorageOwner {
  userId?: string | null;
  threadId?: string | null;
}

export interface StorageUse {
  tenant: number;
  tenant_limit: number;
  user: number;
  /** Null if there is no limit, or no user. */
  user_limit: number | null;
}

const totalOf = (digest: string): string =>
  `(select coalesce(sum(bytes), 0)::bigint from storage_totals where user_digest = ${digest})`;

/** Includes what `tx` has written. */
export async function findStorageUse(tx: Tx, { userId, threadId }: StorageOwner): Promise<StorageUse | undefined> {
  const [, { rows }] = await batch([
    () => tx.query("select flush_storage()"),
    () =>
      tx.tenantWide.query<StorageUse>(
        `select ${totalOf("''")} as tenant, (limits ->> 'storage_bytes')::bigint as tenant_limit,
       ${totalOf("digest")} as user,
       case when digest is not null then (limits #>> '{per_user,storage_bytes}')::bigint end as user_limit
     from tenants, storage_digest(coalesce($1, (select user_id from threads where thread_id = $2))) digest`,
        [userId, threadId],
      ),
  ]);
  return rows[0];
}

/** Runs `fill`, which writes all the rows of a new tenant, and counts them once at the end. */
export async function countAfter(tx: Tx, fill: () => Promise<void>): Promise<void> {
  await tx.query("set local deephost.uncounted = 'on'");
  await fill();
  await tx.query("set local deephost.uncounted = 'off'");
  await tx.unscoped.query("call recount_storage($1)", [tx.tenantId]);
  await tx.unscoped.query("call upgrade_storage_limit($1)", [tx.tenantId]);
}
