import { onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { digestOf } from "./keys-sql.ts";
import { MAX_JWT_SECONDS } from "./schema.ts";

/** A hash that replaces a user's id in rows that may be kept after the user is erased. */
export function userDigest(tenantId: string, userId: string): Buffer {
  return digestOf(`${tenantId} ${userId}`);
}

/** What a new token of the user starts from: the database's clock, and their latest revocation. */
export async function getTokenBasis(tx: Tx, userId: string): Promise<{ now: string; revocation_id: string | null }> {
  return onlyRow(
    await tx.query("select now(), (select revocation_id from token_revocations where user_digest = $1)", [
      userDigest(tx.tenantId, userId),
    ]),
  );
}

/** Ends the tokens that the user has now. Also forgets revocations that have outlived every token and JWT before them. */
export async function revokeTokens(tx: Tx, userId: string): Promise<void> {
  await tx.query(
    `insert into token_revocations (user_digest) values ($1)
     on conflict (tenant_id, user_digest) do update set revocation_id = default, revoked_at = default`,
    [userDigest(tx.tenantId, userId)],
  );
  await tx.query(
    `delete from token_revocations where ctid = any(array(
       select ctid from token_revocations where revoked_at < now() - make_interval(secs => $1)
       for update skip locked))`,
    [MAX_JWT_SECONDS + 3600],
  );
  tx.signal(topics.access(tx.tenantId));
}

/**
 * Whom the ledger may still name for work that began at `since`, or nothing once the tenant is gone. An erasure begins
 * with a revocation and leaves no other trace, so a user who was revoked meanwhile is not named.
 */
export async function findPayer(
  tx: Tx,
  userId: string | null,
  since: string,
): Promise<{ user_id: string | null } | undefined> {
  const { rows } = await tx.query<{ user_id: string | null }>(
    `select case when not exists (select from token_revocations where user_digest = $2 and revoked_at >= $3)
       then $1::text end as user_id
     from tenants`,
    [userId, userId === null ? null : userDigest(tx.tenantId, userId), since],
  );
  return rows[0];
}

/** Some threads of the user, or of the whole tenant without one. */
export async function findSomeThreadIds(tx: Tx, userId: string | undefined, limit: number): Promise<string[]> {
  const { rows } = await tx.query<{ thread_id: string }>(
    "select thread_id from threads where $1::text is null or user_id = $1 limit $2",
    [userId, limit],
  );
  return rows.map(({ thread_id }) => thread_id);
}

/** The tenant keeps the cost of the user's model calls, without their name. */
export async function removeUserFromLedger(tx: Tx, userId: string): Promise<void> {
  await tx.query("update model_calls set user_id = null where user_id = $1", [userId]);
  for (const table of ["monthly_tokens", "budget_thresholds", "webhook_deliveries"]) {
    await tx.query(`delete from ${table} where user_id = $1`, [userId]);
  }
}
