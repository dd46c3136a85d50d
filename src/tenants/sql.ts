import type { TenantPolicy } from "../auth/caller.ts";
import { batch } from "../db/batch.ts";
import { topics } from "../db/signals.ts";
import { lockKey, onlyRow, type Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { mergeLimits, type NewTenant, type Tenant, type TenantPatch } from "./schema.ts";

// The tenant's role may only read its own row, so the operator's changes to it go through `tx.unscoped`.

export const TENANT_COLUMNS = `tenant_id, name, limits, use_operator_keys, suspended, allowed_origins, operator_allow, created_at,
  '"' || left(encode(sha256(convert_to((to_jsonb(tenants) - 'tenant_id' - 'created_at')::text, 'UTF8')), 'hex'), 32) || '"' as etag`;

/** Sees the tenant as it is while no one else can change it, and throws to stop the change. */
export type TenantPrecondition = (current: Tenant) => void;

const noSuchTenant = (tx: Tx): Problem => new Problem("not_found", `There is no tenant ${tx.tenantId}.`);

export async function getTenant(tx: Tx): Promise<Tenant> {
  const [tenant] = (await tx.query<Tenant>(`select ${TENANT_COLUMNS} from tenants`)).rows;
  if (!tenant) throw noSuchTenant(tx);
  return tenant;
}

const POLICY_LOCK = "hashtextextended('deephost policy ' || current_tenant(), 0)";

/** The policy cannot change until `tx` ends, so a suspension that has committed finds every run claimed before it. */
export async function getTenantPolicy(tx: Tx): Promise<TenantPolicy & { suspended: boolean }> {
  const [, { limits, use_operator_keys, operator_allow, suspended }] = await batch([
    () => tx.query(`select pg_advisory_xact_lock_shared(${POLICY_LOCK})`),
    () => getTenant(tx),
  ]);
  return { limits, use_operator_keys, operator_allow, suspended };
}

/** Creates the tenant that `tx` names. */
export async function insertTenant(tx: Tx, tenant: NewTenant): Promise<Tenant> {
  return onlyRow(
    await tx.unscoped.query<Tenant>(
      `insert into tenants (tenant_id, name, limits, use_operator_keys, allowed_origins, operator_allow)
       values ($1, $2, $3, $4, $5, $6) returning ${TENANT_COLUMNS}`,
      [
        tx.tenantId,
        tenant.name,
        tenant.limits,
        tenant.use_operator_keys,
        tenant.allowed_origins,
        tenant.operator_allow,
      ],
    ),
  );
}

interface Creation {
  tenant_id: string;
  body_digest: string;
}

/** The tenant that a request made in the last 24 hours. A concurrent request with that digest waits until `tx` ends. */
export async function findCreation(tx: Tx, requestDigest: string): Promise<Creation | undefined> {
  const [, { rows }] = await batch([
    () => lockKey(tx, `tenant creation ${requestDigest}`),
    () =>
      tx.unscoped.query<Creation>(
        "select tenant_id, body_digest from api_keys where request_digest = $1 and created_at > now() - interval '24 hours'",
        [requestDigest],
      ),
  ]);
  return rows[0];
}

export async function rememberCreation(
  tx: Tx,
  firstKeyId: string,
  { requestDigest, bodyDigest }: { requestDigest: string; bodyDigest: string },
): Promise<void> {
  const text = "update api_keys set request_digest = $2, body_digest = $3 where key_id = $1";
  await tx.query(text, [firstKeyId, requestDigest, bodyDigest]);
}

export async function updateTenant(tx: Tx, patch: TenantPatch, precondition?: TenantPrecondition): Promise<Tenant> {
  const [, before] = await batch([() => tx.query(`select pg_advisory_xact_lock(${POLICY_LOCK})`), () => getTenant(tx)]);
  precondition?.(before);
  const next = { ...before, ...patch, limits: mergeLimits(before.limits, patch.limits) };
  const updated = await tx.unscoped.query<Tenant>(
    `update tenants
     set name = $2, limits = $3, use_operator_keys = $4, suspended = $5, allowed_origins = $6, operator_allow = $7
     where tenant_id = $1 returning ${TENANT_COLUMNS}`,
    [
      tx.tenantId,
      next.name,
      next.limits,
      next.use_operator_keys,
      next.suspended,
      next.allowed_origins,
      next.operator_allow,
    ],
  );
  tx.signal(topics.access(tx.tenantId));
  const [tenant] = updated.rows;
  if (!tenant) throw noSuchTenant(tx);
  return tenant;
}

/** Takes every row that is left of the tenant with it. */
export async function deleteTenant(tx: Tx): Promise<void> {
  await tx.unscoped.query("delete from tenants where tenant_id = $1", [tx.tenantId]);
  tx.signal(topics.access(tx.tenantId));
}
