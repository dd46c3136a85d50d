import type { Database } from "../db/database.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import { asSystem, isSqlError, type SystemTx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";

const IS_READY = "select to_regprocedure('deephost.cosine_similarity(real[], real[])') is not null as is_ready";
const SCHEMA = "select extnamespace::regnamespace::text as schema from pg_extension where extname = 'vector'";

/**
 * Only this function names pgvector. Its body is resolved when it is created, so tenants' roles need no right to the
 * extension's schema, and it follows the extension to another.
 */
async function createSimilarity(tx: SystemTx): Promise<string | undefined> {
  if (onlyRow(await tx.query(IS_READY)).is_ready) return undefined;
  await lockKey(tx, "pgvector");
  if (!(await tx.query(SCHEMA)).rowCount) {
    if (!(await tx.query("select from pg_available_extensions where name = 'vector'")).rowCount)
      return "is not installed on this Postgres server. The operator can install it; no restart of deephost is needed";
    // Other programs that share the database expect it where the host keeps extensions, or else in public.
    const usual =
      "select coalesce(to_regnamespace('extensions'), to_regnamespace('public'), 'deephost')::text as schema";
    await tx.query(`create extension vector schema ${onlyRow(await tx.query(usual)).schema}`);
  }
  const { schema } = onlyRow(await tx.query<{ schema: string }>(SCHEMA));
  await tx.query(
    `create or replace function deephost.cosine_similarity(a real[], b real[]) returns float8
     language sql immutable parallel safe return 1 - ${schema}.cosine_distance(a::${schema}.vector, b::${schema}.vector)`,
  );
  return undefined;
}

/** Sets pgvector up if that is still to do, or says why that cannot be done. */
export async function checkPgvector(db: Database): Promise<string | undefined> {
  const cause = await asSystem(db, createSimilarity).catch((error: unknown) => {
    if (!isSqlError(error)) throw error;
    const step =
      "A superuser can run CREATE EXTENSION vector in this database, and grant the login USAGE on its schema";
    return `this database's login cannot set up (${error.message}). ${step}`;
  });
  return cause && `A search by meaning needs the extension pgvector, which ${cause}.`;
}

/** Throws the 422, or else a `Refusal`, that says why `what` cannot work on this Postgres. */
export async function requirePgvector(
  db: Database,
  what: string,
  Refusal?: new (message: string) => Error,
): Promise<void> {
  const cause = await checkPgvector(db);
  if (cause) throw Refusal ? new Refusal(`${what}: ${cause}`) : new Problem("invalid", `${what}: ${cause}`);
}
