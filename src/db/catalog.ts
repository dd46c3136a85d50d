import pg from "pg";
import type { Purpose } from "../secrets/cipher.ts";
import type { Queryable } from "./queryable.ts";

/** A table as Postgres describes it. Export, erasure and re-encryption use this, so they cover a new table without changes. */
export interface Table {
  name: string;
  hasTenant: boolean;
  /** Those that can be written, except `tenant_id`. */
  columns: { name: string; type: string }[];
  primaryKey: string[];
  /** The tables that its foreign keys lead to. */
  parents: string[];
}

export const quote = pg.escapeIdentifier;

/** A column of ciphertext is named `sealed_<purpose>`, except for a secret's `sealed_value`. */
export function findPurpose(column: string): Purpose | undefined {
  const [, purpose] = /^sealed_(.+)$/.exec(column) ?? [];
  return (purpose === "value" ? "secret" : purpose) as Purpose | undefined;
}

export async function listTables(tx: Queryable): Promise<Table[]> {
  const { rows } = await tx.query<Table>(
    `select relname as name,
       exists (select from pg_attribute where attrelid = c.oid and attname = 'tenant_id') as "hasTenant",
       (select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, null)) order by attnum)
        from pg_attribute
        where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' and attname <> 'tenant_id'
       ) as columns,
       array(select attname::text from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any(conkey)
             where conrelid = c.oid and contype = 'p' order by array_position(conkey, attnum)) as "primaryKey",
       array(select parent.relname::text from pg_constraint join pg_class parent on parent.oid = confrelid
             where conrelid = c.oid) as parents
     from pg_class c
     where relnamespace = 'deephost'::regnamespace and relkind = 'r'
     order by relname`,
  );
  return rows;
}

/** The tables with a `tenant_id`. Each comes after those that it refers to. */
export async function listTenantTables(tx: Queryable): Promise<Table[]> {
  const rows = (await listTables(tx)).filter(({ hasTenant }) => hasTenant);
  const ordered = new Map<string, Table>();
  while (ordered.size < rows.length) {
    const next = rows.find(
      ({ name, parents }) => !ordered.has(name) && parents.every((parent) => parent === name || ordered.has(parent)),
    );
    if (!next) throw new Error("The foreign keys of the tenant tables form a cycle, or lead to another kind of table.");
    ordered.set(next.name, next);
  }
  return [...ordered.values()];
}
