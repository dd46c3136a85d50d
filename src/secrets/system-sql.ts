import { quote, type Table } from "../db/catalog.ts";
import type { SystemTx } from "../db/transaction.ts";

export interface SealedColumn {
  table: Table;
  column: string;
}

export interface Ciphertext {
  /** The row's primary key, as text. */
  key: string[];
  sealed: string;
}

const keyOf = ({ primaryKey }: Table): string => primaryKey.map(quote).join(", ");
const keyParameters = ({ primaryKey }: Table): string => primaryKey.map((_, index) => `$${index + 2}`).join(", ");

/** Locks the next values that are not under `keyId`. It passes over rows that are being written, so no run waits for it long. */
export async function lockCiphertexts(
  tx: SystemTx,
  { table, column }: SealedColumn,
  keyId: string,
  after: string[] | undefined,
): Promise<Ciphertext[]> {
  const { rows } = await tx.query<Ciphertext>(
    `select array[${table.primaryKey.map((name) => `${quote(name)}::text`)}] as key, ${quote(column)} as sealed
     from ${quote(table.name)}
     where not starts_with(${quote(column)}, $1) ${after ? `and (${keyOf(table)}) > (${keyParameters(table)})` : ""}
     order by ${table.primaryKey.map((name) => `${quote(table.name)}.${quote(name)}`)} limit 50
     for no key update skip locked`,
    [`${keyId}.`, ...(after ?? [])],
  );
  return rows;
}

export async function replaceCiphertext(
  tx: SystemTx,
  { table, column }: SealedColumn,
  { key, sealed }: Ciphertext,
): Promise<void> {
  await tx.query(
    `update ${quote(table.name)} set ${quote(column)} = $1 where (${keyOf(table)}) = (${keyParameters(table)})`,
    [sealed, ...key],
  );
}

/** How many values are under each key other than `keyId`. */
export async function countCiphertexts(
  tx: SystemTx,
  columns: SealedColumn[],
  keyId: string,
): Promise<Record<string, number>> {
  const ids = columns.map(
    ({ table, column }) => `select split_part(left(${quote(column)}, 16), '.', 1) as id from ${quote(table.name)}`,
  );
  const { rows } = await tx.query<{ id: string; count: number }>(
    `select id, count(*) from (${ids.join(" union all ")}) ids where id <> $1 group by id`,
    [keyId],
  );
  return Object.fromEntries(rows.map(({ id, count }) => [id, count]));
}
