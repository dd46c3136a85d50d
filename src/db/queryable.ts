import type pg from "pg";
import type { Result } from "./pipelined-query.ts";

export interface Queryable {
  /** Sends one statement. To send several in one round trip, use `batch`. */
  query<Row extends pg.QueryResultRow = pg.QueryResultRow>(text: string, values?: unknown[]): Promise<Result<Row>>;
}

/** Lifts the time limit for the transaction's remaining statements. */
export async function allowLongStatements(tx: Queryable): Promise<void> {
  await tx.query("set local statement_timeout = 0");
}

/** Has the transaction's remaining statements planned for their values. No one plan suits every mix of optional filters. */
export async function planEachTime(tx: Queryable): Promise<void> {
  await tx.query("set local plan_cache_mode = force_custom_plan");
}

/** Makes other transactions that name `key` wait until this one ends. */
export async function lockKey(tx: Queryable, key: string): Promise<void> {
  await tx.query("select pg_advisory_xact_lock(hashtextextended($1, 0))", [`deephost ${key}`]);
}

/** The row of a query that always has one. */
export function onlyRow<Row extends pg.QueryResultRow>({ rows: [row] }: Result<Row>): Row {
  if (!row) throw new Error("The query returned no row.");
  return row;
}
