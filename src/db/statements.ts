import type pg from "pg";
import type { Statement } from "./pipelined-query.ts";

/** Enough for all our fixed statements. Past it, those built from callers' filters are planned each time. */
const MOST_PREPARED = 800;

const names = new Map<string, Map<string, string>>();
let count = 0;

/**
 * A statement under a name, so that a connection parses and plans it once. Postgres plans a statement with row
 * policies anew whenever the role changes, so each role has names of its own.
 */
export function prepared(role: string, text: string): Statement {
  const known = names.get(role) ?? new Map<string, string>();
  names.set(role, known);
  if (!known.has(text) && count < MOST_PREPARED) known.set(text, `deephost_${count++}`);
  return { text, name: known.get(text) };
}

/** Whether a connection is one session of Postgres. A pooler makes up the process id that it announces. */
export async function keepsSessions(pool: pg.Pool): Promise<boolean> {
  const client = await pool.connect();
  try {
    const { rows } = await client.query<{ pid: number }>("select pg_backend_pid() as pid");
    return rows[0]?.pid === Reflect.get(client, "processID");
  } finally {
    client.release();
  }
}
