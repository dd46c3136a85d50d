// A long line of an archive goes to Postgres in pieces, and is joined and parsed there, in temporary tables.
import { batch } from "../db/batch.ts";
import { quote, type Table } from "../db/catalog.ts";
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { type ArchivedRow, refuseBadRow, type TextRow } from "./tenant-rows-sql.ts";

/** Piece 0 begins a line. */
export async function stagePiece(tx: Tx, number: number, bytes: Buffer): Promise<void> {
  const setUp = [
    "create temp table line_pieces (number integer, bytes bytea) on commit drop",
    "create temp table line_fields (key text, value text) on commit drop",
    "alter table pg_temp.line_pieces alter bytes set storage external",
    "alter table pg_temp.line_fields alter value set storage external",
    // No other session can see it.
    "grant select on pg_temp.line_fields to public",
  ];
  await batch([
    ...(number === 0 ? setUp : []).map((statement) => () => tx.unscoped.query(statement)),
    () => tx.unscoped.query("insert into pg_temp.line_pieces values ($1, $2)", [number, bytes]),
  ]);
}

/** The staged row with only its ciphertext, which the server must encrypt anew. Its other values are given as null. */
export async function parseStagedRow(tx: Tx): Promise<ArchivedRow> {
  const result = await tx.unscoped.query<ArchivedRow>(
    `with line as materialized (
       select convert_from(string_agg(bytes, '' order by number), 'UTF8')::json as whole from pg_temp.line_pieces
     ), named as materialized (
       select whole ->> 'table' as name, whole -> 'row' as fields from line
     ), parsed as (
       insert into pg_temp.line_fields select key, value from named, json_each_text(fields)
       returning key, case when key ^@ 'sealed_' then value end as sealed
     )
     select (select name from named) as table, json_object_agg(key, sealed) as row from parsed`,
  );
  return onlyRow(result);
}

/** Inserts the staged row. Those values of `row` that are not null replace the staged ones. */
export async function insertStagedRow(tx: Tx, table: Table, row: TextRow): Promise<void> {
  const columns = table.columns.filter(({ name }) => row[name] !== undefined);
  const values = columns.map(({ type }, at) => {
    const text = `coalesce($${2 * at + 1}, (select value from pg_temp.line_fields where key = $${2 * at + 2}))`;
    return type === "bytea" ? `decode(${text}, 'base64')` : `${text}::${type}`;
  });
  await batch([
    () =>
      tx.query(
        `insert into ${quote(table.name)} (${columns.map(({ name }) => quote(name))}) values (${values})`,
        columns.flatMap(({ name }) => [row[name], name]),
      ),
    () => tx.unscoped.query("drop table pg_temp.line_pieces, pg_temp.line_fields"),
  ]).catch(refuseBadRow(table));
}
