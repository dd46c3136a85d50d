import { userDigest } from "../auth/users-sql.ts";
import { batch } from "../db/batch.ts";
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";

export interface Permits {
  /** How many requests the taker may serve. None once the allowance is spent. */
  count: number;
  /** How long the window still lasts. */
  ms: number;
}

/**
 * Takes up to `wanted` requests from the minute's allowance of the tenant, or of one of its users. A minute begins
 * with the first request after the last one ended, or after the allowance changed.
 */
export async function takePermits(tx: Tx, userId: string | null, allowance: number, wanted: number): Promise<Permits> {
  const goesOn = "w.ends_at > now() and w.allowance = excluded.allowance";
  const [result] = await batch([
    () =>
      tx.query<{ before: number; ms: number }>(
        `insert into request_windows as w (user_digest, allowance, taken, ends_at)
       values ($1, $2, $3, now() + interval '1 minute')
       on conflict (tenant_id, user_digest) do update set
         allowance = excluded.allowance,
         taken = excluded.taken + case when ${goesOn} then w.taken else 0 end,
         ends_at = case when ${goesOn} then w.ends_at else excluded.ends_at end
       returning taken - $3 as before, extract(epoch from ends_at - clock_timestamp())::float8 * 1000 as ms`,
        [userId === null ? Buffer.alloc(0) : userDigest(tx.tenantId, userId), allowance, wanted],
      ),
    // When the tenant's own minute has just begun, the windows of users who have left are dropped.
    () =>
      userId === null &&
      tx.query(
        `delete from request_windows
         where (select taken = $1 from request_windows where user_digest = '') and user_digest in (
           select user_digest from request_windows where ends_at < now() for update skip locked)`,
        [wanted],
      ),
  ]);
  const { before, ms } = onlyRow(result);
  return { count: Math.max(0, Math.min(wanted, allowance - before)), ms };
}
