import { randomUUID } from "node:crypto";
import { Scope } from "../auth/caller.ts";
import { createKey } from "../auth/keys-sql.ts";
import type { Database } from "../db/database.ts";
import { asTenant, type Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { jsonDigest } from "../text/json-digest.ts";
import type { NewTenant, Tenant, TenantWithKey } from "./schema.ts";
import { findCreation, getTenant, insertTenant, rememberCreation } from "./sql.ts";

export async function addFirstKey(tx: Tx, tenant: Tenant): Promise<TenantWithKey> {
  const { key_id, api_key } = await createKey(tx, { name: "first key", scopes: Scope.options });
  return { ...tenant, key_id, api_key };
}

/**
 * A request that repeats an `idempotencyKey` gets the tenant that the first one made. It also gets another key, since
 * only the hash of the first is kept.
 */
export async function createTenant(db: Database, tenant: NewTenant, idempotencyKey?: string): Promise<TenantWithKey> {
  const request = idempotencyKey && { requestDigest: jsonDigest(idempotencyKey), bodyDigest: jsonDigest(tenant) };
  const result = await asTenant(db, { tenantId: randomUUID() }, async (tx) => {
    const earlier = request && (await findCreation(tx, request.requestDigest));
    if (earlier) return earlier;
    const created = await addFirstKey(tx, await insertTenant(tx, tenant));
    if (request) await rememberCreation(tx, created.key_id, request);
    return created;
  });
  if ("api_key" in result) return result;
  if (result.body_digest !== jsonDigest(tenant)) {
    throw new Problem("invalid", "Idempotency-Key: this key was already used with another body.");
  }
  return asTenant(db, { tenantId: result.tenant_id }, async (tx) => addFirstKey(tx, await getTenant(tx)));
}
