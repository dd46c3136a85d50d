import { batch } from "../db/batch.ts";
import { readCursor, toPage } from "../db/paging.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { Name, type Page, type PageQuery } from "../schema/common.ts";
import type { Secret } from "./schema.ts";

/** Every run loads all of its tenant's secrets to redact them, so their number and their total size are bounded. */
const OF_TENANT = { table: "secrets", rows: "$1::text is null", count: 1000, kib: 1024, owner: "A tenant" };
const OF_USER = { table: "user_secrets", rows: "user_id = $1", count: 100, kib: 128, owner: "A user" };

/** Each function here takes a user's id for that user's secrets, or null for the tenant's. `rows` takes it as `$1`. */
const placeOf = (userId: string | null): typeof OF_TENANT => (userId === null ? OF_TENANT : OF_USER);

export interface SealedSecret {
  name: string;
  sealed_value: string;
  allowed_hosts: string[] | null;
}

const COLUMNS = `name, allowed_hosts, updated_at, '"' || extract(epoch from updated_at) || '"' as etag`;

/** Without `allowed_hosts`, a secret that exists keeps its own. `precondition` throws to stop the change. */
export async function putSecret(
  tx: Tx,
  userId: string | null,
  secret: Omit<SealedSecret, "allowed_hosts"> & Partial<SealedSecret>,
  precondition: (current: Secret | undefined) => void,
): Promise<Secret> {
  const { table, rows: own, count: most, kib, owner } = placeOf(userId);
  tx.signal(topics.list(tx.tenantId, "secrets"));
  const [, { rows }] = await batch([
    () => lockKey(tx, `secrets ${tx.tenantId} ${userId ?? ""}`),
    () => tx.query<Secret>(`select ${COLUMNS} from ${table} where ${own} and name = $2`, [userId, secret.name]),
  ]);
  precondition(rows[0]);
  const { name, sealed_value, allowed_hosts = rows[0]?.allowed_hosts } = secret;
  const [column, value, user] = userId === null ? ["", "", []] : ["user_id, ", "$4, ", [userId]];
  const [saved, all] = await batch([
    () =>
      tx.query<Secret>(
        `insert into ${table} (${column}name, sealed_value, allowed_hosts) values (${value}$1, $2, $3)
         on conflict (tenant_id, ${column}name) do update set sealed_value = $2, allowed_hosts = $3, updated_at = default
         returning ${COLUMNS}`,
        [name, sealed_value, allowed_hosts, ...user],
      ),
    () =>
      tx.query<{ count: number; bytes: number }>(
        `select count(*), sum(octet_length(sealed_value)) as bytes from ${table} where ${own}`,
        [userId],
      ),
  ]);
  const { count, bytes } = onlyRow(all);
  if (count > most || bytes > kib * 1024) {
    const size = kib < 1024 ? `${kib} KiB` : `${kib / 1024} MiB`;
    throw new Problem("quota_exceeded", `${owner} may keep ${most} secrets, of ${size} in all once encrypted.`);
  }
  return onlyRow(saved);
}

export async function listSecrets(tx: Tx, userId: string | null, { limit, cursor }: PageQuery): Promise<Page<Secret>> {
  const { table, rows: own } = placeOf(userId);
  const { rows } = await tx.query<Secret>(
    `select ${COLUMNS} from ${table} where ${own} and name > $2 order by name limit $3`,
    [userId, readCursor(cursor, Name) ?? "", limit + 1],
  );
  return toPage(rows, limit, ({ name }) => name);
}

export async function deleteSecret(tx: Tx, userId: string | null, name: string): Promise<void> {
  const { table, rows: own } = placeOf(userId);
  tx.signal(topics.list(tx.tenantId, "secrets"));
  const { rowCount } = await tx.query(`delete from ${table} where ${own} and name = $2`, [userId, name]);
  if (!rowCount) throw new Problem("not_found", `There is no secret ${name}.`);
}

export async function deleteUserSecrets(tx: Tx, userId: string): Promise<void> {
  await tx.query("delete from user_secrets where user_id = $1", [userId]);
}

/** The secrets of those names, or all of them without any. */
export async function findSealedSecrets(tx: Tx, userId: string | null, names?: string[]): Promise<SealedSecret[]> {
  const { table, rows: own } = placeOf(userId);
  const { rows } = await tx.query<SealedSecret>(
    `select name, sealed_value, allowed_hosts from ${table} where ${own} and ($2::text[] is null or name = any($2))`,
    [userId, names],
  );
  return rows;
}
