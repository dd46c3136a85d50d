import type { TenantPolicy } from "../auth/caller.ts";
import { batch } from "../db/batch.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { checkMetadata } from "../schema/common.ts";
import { OPERATOR_TENANT_ID } from "./operator-tenant.ts";
import { mergeLimits, type NewTenant, type Tenant, type TenantPatch, type Variables } from "./schema.ts";

// The tenant's role may only read its own row, so the operator's changes to it go through `tx.unscoped`.

export const TENANT_COLUMNS = `tenant_id, name, external_id, metadata, variables, limits, use_operator_keys, suspended, allowed_origins, operator_allow, created_at,
  '"' || left(encode(sha256(convert_to((to_jsonb(tenants) - 'tenant_id' - 'created_at')::text, 'UTF8')), 'hex'), 32) || '"' as etag`;

/** Sees the tenant as it is while no one else can change it, and throws to stop the change. */
export type TenantPrecondition = (current: Tenant) => void;

const TENANT_LIST = topics.list(OPERATOR_TENANT_ID, "tenants");

const noSuchTenant = (tx: Tx): Problem => new Problem("not_found", `There is no tenant ${tx.tenantId}.`);

export async function getTenant(tx: Tx): Promise<Tenant> {
  const [tenant] = (await tx.query<Tenant>(`select ${TENANT_COLUMNS} from tenants`)).rows;
  if (!tenant) throw noSuchTenant(tx);
  return tenant;
}

const POLICY_LOCK = "hashtextextended('deephost policy ' || current_tenant(), 0)";

/** The policy cannot change until `tx` ends, so a suspension that has committed finds every run claimed before it. */
export async function getTenantPolicy(tx: Tx): Promise<TenantPolicy & { suspended: boolean }> {
  const [, { rows }] = await batch([
    () => tx.query(`select pg_advisory_xact_lock_shared(${POLICY_LOCK})`),
    () =>
      tx.query<TenantPolicy & { suspended: boolean }>(
        "select limits, use_operator_keys, operator_allow, suspended from tenants",
      ),
  ]);
  if (!rows[0]) throw noSuchTenant(tx);
  return rows[0];
}

export async function getVariables(tx: Tx): Promise<Variables> {
  return onlyRow(await tx.query<{ variables: Variables }>("select variables from tenants")).variables;
}

/** The other tenant that has this `external_id`. Whoever else asks for that id waits until `tx` ends. */
export async function findExternalIdHolder(tx: Tx, externalId: string): Promise<string | undefined> {
  const text = "select tenant_id from tenants where external_id = $1 and tenant_id <> $2";
  const [, { rows }] = await batch([
    () => lockKey(tx, `external id ${externalId}`),
    () => tx.unscoped.query<{ tenant_id: string }>(text, [externalId, tx.tenantId]),
  ]);
  return rows[0]?.tenant_id;
}

const MAX_VARIABLES_BYTES = 64 * 1024;

async function checkTenant(tx: Tx, { external_id, metadata, variables }: NewTenant): Promise<void> {
  checkMetadata(metadata);
  if (Buffer.byteLength(JSON.stringify(variables)) > MAX_VARIABLES_BYTES) {
    throw new Problem("invalid", "variables: must be at most 64 KiB of JSON in all.");
  }
  const holder = external_id !== null && (await findExternalIdHolder(tx, external_id));
  if (holder) throw new Problem("conflict", `external_id: the tenant ${holder} already has it.`);
}

/** Lays `patch` over `before`. A null in it removes its key. */
function mergeKeys<T>(before: Record<string, T>, patch: Record<string, T | null> = {}): Record<string, T> {
  return Object.fromEntries(Object.entries({ ...before, ...patch }).filter(([key]) => patch[key] !== null)) as Record<
    string,
    T
  >;
}

/** Creates the tenant that `tx` names. */
export async function insertTenant(tx: Tx, tenant: NewTenant): Promise<Tenant> {
  await checkTenant(tx, tenant);
  tx.signal(TENANT_LIST);
  return onlyRow(
    await tx.unscoped.query<Tenant>(
      `insert into tenants (tenant_id, name, limits, use_operator_keys, allowed_origins, operator_allow,
         external_id, metadata, variables)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9) returning ${TENANT_COLUMNS}`,
      [
        tx.tenantId,
        tenant.name,
        tenant.limits,
        tenant.use_operator_keys,
        tenant.allowed_origins,
        tenant.operator_allow,
        tenant.external_id,
        tenant.metadata,
        tenant.variables,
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
  const next = {
    ...before,
    ...patch,
    limits: mergeLimits(before.limits, patch.limits),
    metadata: mergeKeys(before.metadata, patch.metadata),
    variables: mergeKeys(before.variables, patch.variables),
  };
  await checkTenant(tx, next);
  const updated = await tx.unscoped.query<Tenant>(
    `update tenants
     set name = $2, limits = $3, use_operator_keys = $4, suspended = $5, allowed_origins = $6, operator_allow = $7,
       external_id = $8, metadata = $9, variables = $10
     where tenant_id = $1 returning ${TENANT_COLUMNS}`,
    [
      tx.tenantId,
      next.name,
      next.limits,
      next.use_operator_keys,
      next.suspended,
      next.allowed_origins,
      next.operator_allow,
      next.external_id,
      next.metadata,
      next.variables,
    ],
  );
  tx.signal(topics.access(tx.tenantId));
  tx.signal(TENANT_LIST);
  const [tenant] = updated.rows;
  if (!tenant) throw noSuchTenant(tx);
  return tenant;
}

/** Takes every row that is left of the tenant with it. */
export async function deleteTenant(tx: Tx): Promise<void> {
  await tx.unscoped.query("delete from tenants where tenant_id = $1", [tx.tenantId]);
  tx.signal(topics.access(tx.tenantId));
  tx.signal(TENANT_LIST);
}
