import { batch } from "../db/batch.ts";
import { readCursor, toPage } from "../db/paging.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { Name, type Page, type PageQuery } from "../schema/common.ts";
import { asOperator } from "../tenants/as-operator.ts";
import type { AppKey } from "./app.ts";

/** Those that were registered for MCP servers count too. */
const MAX_APPS = 1000;

export interface AppRow {
  name: string;
  sealed_secret: string;
  updated_at: string;
  etag: string;
}

const COLUMNS = `name, sealed_secret, updated_at, '"' || extract(epoch from updated_at) || '"' as etag`;

/** An end user's transaction reads it too, and must not show it to them. */
export async function findAppRow(tx: Tx, { app_key, of_operator }: AppKey): Promise<AppRow | undefined> {
  const { tenantWide } = of_operator ? asOperator(tx) : tx;
  return (await tenantWide.query<AppRow>(`select ${COLUMNS} from oauth_apps where name = $1`, [app_key])).rows[0];
}

/** The tenant's app of this name, which no other transaction can save until this one ends. */
export async function lockAppRow(tx: Tx, name: string): Promise<AppRow | undefined> {
  const key = { app_key: name, of_operator: false };
  return (await batch([() => lockKey(tx, `oauth_apps ${tx.tenantId}`), () => findAppRow(tx, key)]))[1];
}

export async function putAppRow(tx: Tx, name: string, sealed: string): Promise<AppRow> {
  tx.signal(topics.list(tx.tenantId, "oauth_apps"));
  const [saved, all] = await batch([
    () =>
      tx.query<AppRow>(
        `insert into oauth_apps (name, sealed_secret) values ($1, $2)
         on conflict (tenant_id, name) do update set sealed_secret = $2, updated_at = default returning ${COLUMNS}`,
        [name, sealed],
      ),
    () => tx.query<{ count: number }>("select count(*) from oauth_apps"),
  ]);
  if (onlyRow(all).count > MAX_APPS) throw new Problem("quota_exceeded", `A tenant may keep ${MAX_APPS} OAuth apps.`);
  return onlyRow(saved);
}

export async function listAppRows(tx: Tx, { limit, cursor }: PageQuery): Promise<Page<AppRow>> {
  const { rows } = await tx.query<AppRow>(
    `select ${COLUMNS} from oauth_apps where name > $1 and not name ^@ 'mcp ' order by name limit $2`,
    [readCursor(cursor, Name) ?? "", limit + 1],
  );
  return toPage(rows, limit, ({ name }) => name);
}

/** Deletes an app with its users' connections, which for the operator's are in every tenant. Says whether it was there. */
export async function deleteApp(tx: Tx, name: string, ofOperator: boolean): Promise<boolean> {
  tx.signal(topics.list(tx.tenantId, "oauth_apps"));
  const [{ rowCount }] = await batch([
    () => tx.tenantWide.query("delete from oauth_apps where name = $1", [name]),
    () =>
      (ofOperator ? tx.unscoped : tx.tenantWide).query(
        "delete from connections where app_key = $1 and of_operator = $2",
        [name, ofOperator],
      ),
  ]);
  return rowCount === 1;
}
