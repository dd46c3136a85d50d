import { batch } from "../db/batch.ts";
import { readCursor, toPage } from "../db/paging.ts";
import { topics } from "../db/signals.ts";
import { lockKey, onlyRow, type Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { Name, type Page, type PageQuery } from "../schema/common.ts";
import type { Secret } from "./schema.ts";

/** Every run loads all of its tenant's secrets to redact them, so their number and their total size are bounded. */
const MAX_SECRETS = 1000;
const MAX_SEALED_BYTES = 2 ** 20;

export interface SealedSecret {
  name: string;
  sealed_value: string;
  allowed_hosts: string[] | null;
}

const COLUMNS = `name, allowed_hosts, updated_at, '"' || extract(epoch from updated_at) || '"' as etag`;

/** Without `allowed_hosts`, a secret that exists keeps its own. `precondition` throws to stop the change. */
export async function putSecret(
  tx: Tx,
  secret: Omit<SealedSecret, "allowed_hosts"> & Partial<SealedSecret>,
  precondition: (current: Secret | undefined) => void,
): Promise<Secret> {
  tx.signal(topics.list(tx.tenantId, "secrets"));
  const [, { rows }] = await batch([
    () => lockKey(tx, `secrets ${tx.tenantId}`),
    () => tx.query<Secret>(`select ${COLUMNS} from secrets where name = $1`, [secret.name]),
  ]);
  precondition(rows[0]);
  const [saved, all] = await batch([
    () =>
      tx.query<Secret>(
        `insert into secrets (name, sealed_value, allowed_hosts) values ($1, $2, $3)
       on conflict (tenant_id, name) do update
       set sealed_value = $2, allowed_hosts = case when $4 then secrets.allowed_hosts else $3 end, updated_at = default
       returning ${COLUMNS}`,
        [secret.name, secret.sealed_value, secret.allowed_hosts, secret.allowed_hosts === undefined],
      ),
    () =>
      tx.query<{ count: number; bytes: number }>(
        "select count(*), sum(octet_length(sealed_value)) as bytes from secrets",
      ),
  ]);
  const { count, bytes } = onlyRow(all);
  if (count > MAX_SECRETS || bytes > MAX_SEALED_BYTES) {
    throw new Problem("quota_exceeded", `A tenant may keep ${MAX_SECRETS} secrets, of 1 MiB in all once encrypted.`);
  }
  return onlyRow(saved);
}

export async function listSecrets(tx: Tx, { limit, cursor }: PageQuery): Promise<Page<Secret>> {
  const { rows } = await tx.query<Secret>(`select ${COLUMNS} from secrets where name > $1 order by name limit $2`, [
    readCursor(cursor, Name) ?? "",
    limit + 1,
  ]);
  return toPage(rows, limit, ({ name }) => name);
}

export async function deleteSecret(tx: Tx, name: string): Promise<void> {
  tx.signal(topics.list(tx.tenantId, "secrets"));
  const { rowCount } = await tx.query("delete from secrets where name = $1", [name]);
  if (!rowCount) throw new Problem("not_found", `There is no secret ${name}.`);
}

/** The secret of that name, or all of them without one. */
export async function findSealedSecrets(tx: Tx, name?: string): Promise<SealedSecret[]> {
  const { rows } = await tx.query<SealedSecret>(
    "select name, sealed_value, allowed_hosts from secrets where $1::text is null or name = $1",
    [name],
  );
  return rows;
}
