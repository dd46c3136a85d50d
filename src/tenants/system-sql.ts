import { readTimeCursor, toPage } from "../db/paging.ts";
import type { SystemTx } from "../db/transaction.ts";
import type { Page } from "../schema/common.ts";
import type { Tenant, TenantQuery } from "./schema.ts";
import { TENANT_COLUMNS } from "./sql.ts";

export async function listTenants(tx: SystemTx, { limit, cursor, external_id }: TenantQuery): Promise<Page<Tenant>> {
  const [createdAt, tenantId] = readTimeCursor(cursor);
  const { rows } = await tx.query<Tenant>(
    `select ${TENANT_COLUMNS} from tenants
     where ${external_id === undefined ? "$4::text is null" : "external_id = $4"} and tenant_id <> operator_tenant()
       and ($1::timestamptz is null or (created_at, tenant_id) > ($1, $2))
     order by created_at, tenant_id limit $3`,
    [createdAt, tenantId, limit + 1, external_id],
  );
  return toPage(rows, limit, (tenant) => [tenant.created_at, tenant.tenant_id]);
}

export async function findTenantWithUnexaminedSpecs(tx: SystemTx): Promise<string | undefined> {
  const text = "select tenant_id from agent_versions where credential_ids is null limit 1";
  return (await tx.query<{ tenant_id: string }>(text)).rows[0]?.tenant_id;
}
