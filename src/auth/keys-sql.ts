import { createHash, randomBytes } from "node:crypto";
import { readTimeCursor, toPage } from "../db/paging.ts";
import { onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Page, PageQuery } from "../schema/common.ts";
import type { CreatedKey, Key, NewKey } from "./schema.ts";

const COLUMNS = "key_id, name, scopes, created_at, expires_at, last_used_at";

export function digestOf(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** The reply is the only place where the key itself appears. */
export async function createKey(tx: Tx, { name, scopes, expires_at }: NewKey): Promise<CreatedKey> {
  tx.signal(topics.list(tx.tenantId, "keys"));
  const api_key = `dh_${randomBytes(32).toString("base64url")}`;
  const result = await tx.query<Key>(
    `insert into api_keys (name, key_digest, scopes, expires_at) values ($1, $2, $3, $4) returning ${COLUMNS}`,
    [name, digestOf(api_key), [...new Set(scopes)], expires_at],
  );
  return { ...onlyRow(result), api_key };
}

export async function listKeys(tx: Tx, { limit, cursor }: PageQuery): Promise<Page<Key>> {
  const [createdAt, keyId] = readTimeCursor(cursor);
  const { rows } = await tx.query<Key>(
    `select ${COLUMNS} from api_keys
     where $1::timestamptz is null or (created_at, key_id) > ($1, $2)
     order by created_at, key_id limit $3`,
    [createdAt, keyId, limit + 1],
  );
  return toPage(rows, limit, (key) => [key.created_at, key.key_id]);
}

export async function deleteKey(tx: Tx, keyId: string): Promise<void> {
  tx.signal(topics.list(tx.tenantId, "keys"));
  const { rowCount } = await tx.query("delete from api_keys where key_id = $1", [keyId]);
  if (!rowCount) throw new Problem("not_found", `There is no key ${keyId}.`);
  tx.signal(topics.access(tx.tenantId));
}

export async function deleteAllKeys(tx: Tx): Promise<void> {
  await tx.query("delete from api_keys");
  tx.signal(topics.access(tx.tenantId));
}
