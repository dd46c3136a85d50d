import pg from "pg";
import { batch } from "../db/batch.ts";
import { listTenantTables, quote, type Table } from "../db/catalog.ts";
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";

/** Each value is Postgres's own text for it, and bytes are base64. As text, a `json` column keeps its escapes. */
export type TextRow = Record<string, string | null>;

/** A line of an archive. */
export interface ArchivedRow {
  table: string;
  row: TextRow;
}

/** Credentials stay where they were issued, and the counters and indexes are made anew. */
const UNEXPORTED_TABLES = new Set([
  "api_keys",
  "token_revocations",
  "identity_providers",
  "user_origins",
  "request_windows",
  "storage_totals",
  "webhook_deliveries",
  "remote_sandboxes",
  "thread_words",
]);
const UNEXPORTED_COLUMNS: Record<string, RegExp> = {
  // These tie a thread to this database's queue, workers and index.
  threads: /^(job|lease|indexed)_/,
  // A sign-in that is under way stays with the original.
  connection_links: /^(step|created_at)/,
};
/** The search index is built anew from the files. */
const SEARCH_TABLES = "search_";

const PIECE_BYTES = 32 * 1024;
const PIECES_PER_FETCH = 128;
/** An insert has this many rows or one. Each other count would be one more statement that connections keep prepared. */
const ROWS_PER_INSERT = 25;

/** The tables and columns that an archive holds, parents first. */
export async function listExportedTables(tx: Tx): Promise<Table[]> {
  return (await listTenantTables(tx))
    .filter(({ name }) => !UNEXPORTED_TABLES.has(name) && !name.startsWith(SEARCH_TABLES))
    .map((table) => ({
      ...table,
      columns: table.columns.filter(({ name }) => !UNEXPORTED_COLUMNS[table.name]?.test(name)),
    }));
}

/** Lengthens the idle timeout, for a transaction that waits for the disk and holds no lock that a run needs. */
export async function allowPauses(tx: Tx): Promise<void> {
  if (!tx.db.embedded) await tx.query("set local idle_in_transaction_session_timeout = '2min'");
}

function selectLines({ name, columns, parents }: Table): string {
  const values = columns.map(({ name, type }) =>
    type === "bytea"
      ? `replace(encode(${quote(name)}, 'base64'), E'\\n', '') as ${quote(name)}`
      : `${quote(name)}::text`,
  );
  // Where rows refer to rows of the same table, the older must be imported first.
  const order = parents.includes(name) ? "order by source.created_at" : "";
  const opening = pg.escapeLiteral(`{"table":${JSON.stringify(name)},"row":`);
  return `select convert_to(${opening} || row_to_json(fields.*)::text || E'}\\n', 'UTF8') as line
          from (select ${values.join(", ")} from ${quote(name)} source ${order}) fields`;
}

/**
 * The tenant's rows as lines of `{table, row}`, a few megabytes at a time. They come from one statement, and so from
 * one snapshot. Postgres cuts the lines into pieces, so the size of a row does not matter here.
 */
export async function* readTenantRows(tx: Tx): AsyncGenerator<Buffer> {
  const lines = (await listExportedTables(tx)).map(selectLines).join(" union all ");
  await tx.query(
    `declare tenant_rows no scroll cursor for
     select substring(line from generate_series(1, length(line), ${PIECE_BYTES}) for ${PIECE_BYTES}) as piece
     from (${lines} offset 0) lines`,
  );
  for (;;) {
    const { rows } = await tx.query<{ piece: Buffer }>(`fetch ${PIECES_PER_FETCH} from tenant_rows`);
    if (rows.length === 0) return;
    yield Buffer.concat(rows.map(({ piece }) => piece));
  }
}

function insertGroup(tx: Tx, table: Table, rows: TextRow[]): Promise<unknown> {
  const columns = table.columns.filter(({ name }) => rows[0]?.[name] !== undefined);
  const values = rows.flatMap((row) =>
    columns.map(({ name, type }) => {
      const text = row[name];
      return type === "bytea" && typeof text === "string" ? Buffer.from(text, "base64") : text;
    }),
  );
  const tuples = rows.map((_, row) => `(${columns.map((_, column) => `$${row * columns.length + column + 1}`)})`);
  // No tenant may insert a tenant. Every other row passes the policies.
  const writer = table.name === "tenants" ? tx.unscoped : tx;
  return writer.query(
    `insert into ${quote(table.name)} (${columns.map(({ name }) => quote(name))}) values ${tuples}`,
    values,
  );
}

/** Inserts rows that have the same columns. Whatever they hold, they land in the tenant that `tx` names. */
export async function insertTenantRows(tx: Tx, table: Table, rows: TextRow[]): Promise<void> {
  const groups: TextRow[][] = [];
  for (let at = 0; at < rows.length; ) {
    const size = rows.length - at >= ROWS_PER_INSERT ? ROWS_PER_INSERT : 1;
    groups.push(rows.slice(at, at + size));
    at += size;
  }
  await batch(groups.map((group) => () => insertGroup(tx, table, group))).catch(refuseBadRow(table));
}

/** For `.catch` on an insert. */
export function refuseBadRow(table: Table): (error: unknown) => never {
  return (error) => {
    const isBadData = error instanceof pg.DatabaseError && /^2[23]/.test(error.code ?? "");
    throw isBadData
      ? new Problem("invalid", `A row of ${table.name} does not fit this database: ${error.message}`)
      : error;
  };
}

/** A run that was executing when its rows were copied has no worker here. */
export async function resetRunningRuns(tx: Tx): Promise<void> {
  await tx.query("update runs set status = 'pending' where status = 'running'");
}

/** Those of `tables` that hold rows of the tenant. */
export async function findTablesInUse(tx: Tx, tables: Table[]): Promise<Table[]> {
  const tests = tables.map(({ name }) => `exists (select from ${quote(name)} where tenant_id = $1)`);
  const result = await tx.unscoped.query<{ used: boolean[] }>(`select array[${tests}] as used`, [tx.tenantId]);
  return tables.filter((_, at) => onlyRow(result).used[at]);
}

/** Deletes up to `limit` of the tenant's rows in a table, and says how many. */
export async function deleteSomeRows(tx: Tx, table: Table, limit: number): Promise<number> {
  const name = quote(table.name);
  const { rowCount } = await tx.unscoped.query(
    `delete from ${name} where ctid = any(array(select ctid from ${name} where tenant_id = $1 limit $2))`,
    [tx.tenantId, limit],
  );
  return rowCount ?? 0;
}

/** Whether something would run without anyone asking: a run, a task's report, an approval's expiry, an evaluation or a cron. */
export async function hasUnfinishedWork(tx: Tx): Promise<boolean> {
  const { rowCount } = await tx.query(
    `select where exists (select from runs where status in ('pending', 'running'))
       or exists (select from runs where report_due and status in ('success', 'error', 'cancelled'))
       or exists (select from interrupts where status = 'open' and expires_at is not null)
       or exists (select from evals where status = 'running')
       or exists (select from crons where next_run_date is not null)`,
  );
  return rowCount === 1;
}
