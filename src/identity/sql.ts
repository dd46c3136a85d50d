import { userDigest } from "../auth/users-sql.ts";
import { batch } from "../db/batch.ts";
import { readCursor, toPage } from "../db/paging.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { Name, type Page, type PageQuery } from "../schema/common.ts";
import { OPERATOR_TENANT_ID } from "../tenants/operator-tenant.ts";
import { bareIssuer } from "./claims.ts";
import type { PublicKey } from "./fetch-keys.ts";
import type { ProviderSettings } from "./schema.ts";

const MAX_PROVIDERS = 10_000;
/** A JWT may be checked against each provider of its issuer. */
const MAX_PER_ISSUER = 10;

export interface ProviderRow {
  name: string;
  settings: ProviderSettings;
  keys: PublicKey[];
  keys_fetched_at: string;
  updated_at: string;
  etag: string;
}

export const COLUMNS = `name, settings, keys, keys_fetched_at, updated_at,
  '"' || extract(epoch from updated_at) || '"' as etag`;

function signalChange(tx: Tx): void {
  tx.signal(topics.list(OPERATOR_TENANT_ID, "identity_providers"));
  tx.signal(topics.access(OPERATOR_TENANT_ID));
}

export async function findProviderRow(tx: Tx, name: string): Promise<ProviderRow | undefined> {
  return (await tx.query<ProviderRow>(`select ${COLUMNS} from identity_providers where name = $1`, [name])).rows[0];
}

/** The provider of this name. No other transaction can save one until this one ends. */
export async function lockProviderRow(tx: Tx, name: string): Promise<ProviderRow | undefined> {
  return (await batch([() => lockKey(tx, "identity_providers"), () => findProviderRow(tx, name)]))[1];
}

/** Without `keys`, the provider keeps those that it has. */
export async function putProviderRow(
  tx: Tx,
  name: string,
  settings: ProviderSettings,
  keys: PublicKey[] | undefined,
): Promise<ProviderRow> {
  signalChange(tx);
  const issuer = bareIssuer(settings.issuer);
  const [saved, counted, tenant] = await batch([
    () =>
      tx.query<ProviderRow>(
        `insert into identity_providers as old (name, issuer, settings, keys) values ($1, $2, $3, coalesce($4::jsonb, '[]'))
         on conflict (tenant_id, name) do update set issuer = $2, settings = $3, keys = coalesce($4, old.keys),
           keys_fetched_at = case when $4 is null then old.keys_fetched_at else clock_timestamp() end, updated_at = default
         returning ${COLUMNS}`,
        [name, issuer, JSON.stringify(settings), keys ? JSON.stringify(keys) : null],
      ),
    () =>
      tx.query<{ total: number; same: number }>(
        "select count(*) as total, count(*) filter (where issuer = $1) as same from identity_providers",
        [issuer],
      ),
    () =>
      tx.unscoped.query("select from tenants where tenant_id = $1 and tenant_id <> operator_tenant() for key share", [
        settings.tenant_id ?? null,
      ]),
  ]);
  if (settings.tenant_id && !tenant.rowCount) {
    throw new Problem("invalid", `tenant_id: there is no tenant ${settings.tenant_id}.`);
  }
  const { total, same } = onlyRow(counted);
  if (total > MAX_PROVIDERS || same > MAX_PER_ISSUER) {
    throw new Problem(
      "quota_exceeded",
      `There may be ${MAX_PROVIDERS} providers, and ${MAX_PER_ISSUER} of one issuer.`,
    );
  }
  return onlyRow(saved);
}

export async function listProviderRows(tx: Tx, { limit, cursor }: PageQuery): Promise<Page<ProviderRow>> {
  const { rows } = await tx.query<ProviderRow>(
    `select ${COLUMNS} from identity_providers where name > $1 order by name limit $2`,
    [readCursor(cursor, Name) ?? "", limit + 1],
  );
  return toPage(rows, limit, ({ name }) => name);
}

/** Says whether it was there. */
export async function deleteProvider(tx: Tx, name: string): Promise<boolean> {
  signalChange(tx);
  return (await tx.query("delete from identity_providers where name = $1", [name])).rowCount === 1;
}

/** Deletes the providers that serve only the transaction's tenant. */
export async function deleteTenantProviders(tx: Tx): Promise<void> {
  signalChange(tx);
  await tx.unscoped.query(
    "delete from identity_providers where tenant_id = operator_tenant() and settings ->> 'tenant_id' = $1",
    [tx.tenantId],
  );
}

export async function deleteUserOrigin(tx: Tx, userId: string): Promise<void> {
  await tx.query("delete from user_origins where user_digest = $1", [userDigest(tx.tenantId, userId)]);
}
