import { z } from "zod";
import { readCursor, toPage } from "../db/paging.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { type Page, type PageQuery, StorableText } from "../schema/common.ts";
import type { AppKey } from "./app.ts";
import type { Connection } from "./schema.ts";

export interface ConnectionKey extends AppKey {
  user_id: string;
}

export interface ConnectionRow extends ConnectionKey, Connection {
  sealed_secret: string;
  revision: string;
  /** Its access token is near its end, or past it. */
  is_due: boolean;
  is_expired: boolean;
  /** An archive holds the grant, so a copy of the tenant may be using it too. */
  is_exported: boolean;
}

/** The tokens as they are stored. */
export interface SealedGrant {
  sealed_secret: string;
  expires_in: number | undefined;
}

const COLUMNS = `user_id, app_key, of_operator, app, scopes, connected_at, sealed_secret, revision, is_exported,
  coalesce(refresh_at <= clock_timestamp(), false) as is_due, coalesce(expires_at <= clock_timestamp(), false) as is_expired`;
const ONE = "user_id = $1 and app_key = $2 and of_operator = $3";
const keyOf = ({ user_id, app_key, of_operator }: ConnectionKey): unknown[] => [user_id, app_key, of_operator];

/** A token is refreshed a minute before it ends, or a quarter of its life if that is less. */
const after = (seconds: string): string => `clock_timestamp() + make_interval(secs => ${seconds})`;
const REFRESH_AT = after("$5::float8 - least(60, $5::float8 / 4)");
const EXPIRES_AT = after("$5::float8");
/** Providers give lifetimes that no timestamp holds. */
const MAX_LIFE_SECONDS = 100 * 365 * 86_400;
const grantOf = ({ sealed_secret, expires_in }: SealedGrant): unknown[] => [
  sealed_secret,
  expires_in && Math.min(expires_in, MAX_LIFE_SECONDS),
];

const signalChange = (tx: Tx): void => tx.signal(topics.list(tx.tenantId, "connections"));

/** Orders a run's asking for a connection, and the user's making it. */
export function lockConnection(tx: Tx, key: ConnectionKey): Promise<void> {
  return lockKey(tx, `connection ${tx.tenantId} ${JSON.stringify(keyOf(key))}`);
}

/** The user's connections under this key, to the tenant's app and to the operator's. */
export async function findConnections(tx: Tx, userId: string, appKey: string): Promise<ConnectionRow[]> {
  const sql = `select ${COLUMNS} from connections where user_id = $1 and app_key = $2`;
  return (await tx.query<ConnectionRow>(sql, [userId, appKey])).rows;
}

/** The encrypted tokens of all the user's connections. */
export async function findSealedGrants(tx: Tx, userId: string): Promise<string[]> {
  const sql = "select sealed_secret from connections where user_id = $1";
  return (await tx.query<{ sealed_secret: string }>(sql, [userId])).rows.map(({ sealed_secret }) => sealed_secret);
}

export async function findConnection(tx: Tx, key: ConnectionKey): Promise<ConnectionRow | undefined> {
  return (await findConnections(tx, key.user_id, key.app_key)).find((one) => one.of_operator === key.of_operator);
}

export async function putConnection(
  tx: Tx,
  connection: ConnectionKey & Pick<Connection, "app" | "scopes">,
  grant: SealedGrant,
): Promise<Connection> {
  signalChange(tx);
  return onlyRow(
    await tx.query<Connection>(
      `insert into connections (user_id, app_key, of_operator, sealed_secret, refresh_at, expires_at, app, scopes)
       values ($1, $2, $3, $4, ${REFRESH_AT}, ${EXPIRES_AT}, $6, $7)
       on conflict (tenant_id, user_id, app_key, of_operator) do update
       set sealed_secret = $4, refresh_at = excluded.refresh_at, expires_at = excluded.expires_at, app = $6, scopes = $7,
         revision = default, refreshing_until = null, connected_at = default, is_exported = false
       returning app, scopes, connected_at`,
      [...keyOf(connection), ...grantOf(grant), connection.app, connection.scopes],
    ),
  );
}

/** Takes the right to refresh these tokens for a while, unless they have changed or another process has it. */
export async function claimRefresh(tx: Tx, row: ConnectionRow, seconds: number): Promise<boolean> {
  const { rowCount } = await tx.query(
    `update connections set refreshing_until = ${after("$5")}
     where ${ONE} and revision = $4 and coalesce(refreshing_until <= clock_timestamp(), true)`,
    [...keyOf(row), row.revision, seconds],
  );
  return rowCount === 1;
}

export async function releaseRefresh(tx: Tx, row: ConnectionRow): Promise<void> {
  await tx.query(`update connections set refreshing_until = null where ${ONE} and revision = $4`, [
    ...keyOf(row),
    row.revision,
  ]);
}

/** Saves refreshed tokens, unless the connection was replaced or deleted meanwhile. Repeating it changes nothing. */
export async function saveRefresh(tx: Tx, row: ConnectionRow, grant: SealedGrant, revision: string): Promise<boolean> {
  const { rowCount } = await tx.query(
    `update connections set sealed_secret = $4, refresh_at = ${REFRESH_AT}, expires_at = ${EXPIRES_AT}, revision = $7,
       refreshing_until = null
     where ${ONE} and revision in ($6, $7)`,
    [...keyOf(row), ...grantOf(grant), row.revision, revision],
  );
  return rowCount === 1;
}

export async function markConnectionsExported(tx: Tx): Promise<void> {
  await tx.tenantWide.query("update connections set is_exported = true where not is_exported");
}

/** Deletes a connection whose grant is gone, unless it has new tokens by now. */
export async function dropConnection(tx: Tx, row: ConnectionRow): Promise<void> {
  signalChange(tx);
  await tx.query(`delete from connections where ${ONE} and revision = $4`, [...keyOf(row), row.revision]);
}

/** Deletes the user's connections that have this name, or all of them, and returns them. */
export async function takeConnections(tx: Tx, userId: string, app?: string): Promise<ConnectionRow[]> {
  signalChange(tx);
  const sql = `delete from connections where user_id = $1 and ($2::text is null or app = $2) returning ${COLUMNS}`;
  return (await tx.query<ConnectionRow>(sql, [userId, app])).rows;
}

/** Deletes and returns some of the tenant's connections, or of those to an app. The operator's has them in every tenant. */
export async function takeSomeConnections(tx: Tx, limit: number, app?: AppKey): Promise<ConnectionRow[]> {
  signalChange(tx);
  const { rows } = await (app?.of_operator ? tx.unscoped : tx.tenantWide).query<ConnectionRow>(
    `delete from connections where ctid = any(array(
       select ctid from connections ${app ? "where app_key = $2 and of_operator = $3" : ""} limit $1))
     returning ${COLUMNS}`,
    app ? [limit, app.app_key, app.of_operator] : [limit],
  );
  return rows;
}

export async function listConnections(tx: Tx, userId: string, { limit, cursor }: PageQuery): Promise<Page<Connection>> {
  const position = readCursor(cursor, z.tuple([StorableText, StorableText, z.boolean()])) ?? ["", "", false];
  const { rows } = await tx.query<Connection & AppKey>(
    `select app, scopes, connected_at, app_key, of_operator from connections
     where user_id = $1 and (app, app_key, of_operator) > ($2, $3, $4) order by app, app_key, of_operator limit $5`,
    [userId, ...position, limit + 1],
  );
  const page = toPage(rows, limit, (row) => [row.app, row.app_key, row.of_operator]);
  return { ...page, data: page.data.map(({ app, scopes, connected_at }) => ({ app, scopes, connected_at })) };
}
