import type { Database } from "../db/database.ts";
import { systemQuery } from "../db/transaction.ts";
import type { Cursor } from "./log-sql.ts";

/** Those of `cursors` whose thread has later events, or is gone. One statement for any number of them. */
export async function findStaleCursors(db: Database, cursors: Cursor[]): Promise<Cursor[]> {
  const { rows } = await systemQuery<{ place: number }>(
    db,
    `select place
     from unnest($1::uuid[], $2::uuid[], $3::timestamptz[], $4::bigint[])
       with ordinality as c (tenant_id, thread_id, created_at, after, place)
     left join threads t using (tenant_id, thread_id)
     where t.created_at is distinct from c.created_at or t.last_seq > c.after`,
    [
      cursors.map(({ tenantId }) => tenantId),
      cursors.map(({ threadId }) => threadId),
      cursors.map(({ createdAt }) => createdAt),
      cursors.map(({ after }) => after),
    ],
  );
  return rows.flatMap(({ place }) => cursors[place - 1] ?? []);
}
