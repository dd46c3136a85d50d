import type { QueryResultRow } from "pg";
import { quote } from "./catalog.ts";
import { onlyRow } from "./queryable.ts";
import type { Tx } from "./transaction.ts";

/** The part of a sorted list that a search asks for. */
export interface Slice {
  limit: number;
  offset: number;
  sort_by: string;
  sort_order: "asc" | "desc";
}

/** The rows that pass a filter. Nothing is read until one of its methods is called. */
export interface Search<Row> {
  count(): Promise<number>;
  slice(slice: Slice): Promise<Row[]>;
}

/** `key` is the column that orders rows which are otherwise equal. */
export function search<Row extends QueryResultRow>(
  tx: Tx,
  select: string,
  values: unknown[],
  key: string,
): Search<Row> {
  return {
    count: async () =>
      onlyRow(await tx.query<{ count: number }>(`select count(*) from (${select}) found`, values)).count,
    async slice({ sort_by, sort_order, limit, offset }) {
      const { rows } = await tx.query<Row>(
        `select * from (${select}) found order by ${quote(sort_by)} ${sort_order}, ${key} ${sort_order}
         limit $${values.length + 1} offset $${values.length + 2}`,
        [...values, limit, offset],
      );
      return rows;
    },
  };
}
