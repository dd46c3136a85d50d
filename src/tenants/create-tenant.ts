import { randomUUID } from "node:crypto";
import { Scope } from "../auth/caller.ts";
import { createKey } from "../auth/keys-sql.ts";
import type { Database } from "../db/database.ts";
import { asTenant, type Tx } from "../db/transaction.ts";
import type { NewTenant, Tenant, TenantWithKey } from "./schema.ts";
import { insertTenant } from "./sql.ts";

export async function addFirstKey(tx: Tx, tenant: Tenant): Promise<TenantWithKey> {
  const { key_id, api_key } = await createKey(tx, { name: "first key", scopes: Scope.options });
  return { ...tenant, key_id, api_key };
}

export function createTenant(db: Database, tenant: NewTenant): Promise<TenantWithKey> {
  return asTenant(db, { tenantId: randomUUID() }, async (tx) => addFirstKey(tx, await insertTenant(tx, tenant)));
}
