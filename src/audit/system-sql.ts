import type { Database } from "../db/database.ts";
import { systemQuery } from "../db/transaction.ts";

const DELETED_AT_ONCE = 2000;

/** Deletes some of the entries that are past their tenant's `audit_retention_days`, and says how many. */
export async function deleteOldEntries(db: Database): Promise<number> {
  const { rowCount } = await systemQuery(
    db,
    `delete from audit_entries where ctid = any(array(
       select old.ctid from tenants t, lateral (
         select ctid from audit_entries
         where tenant_id = t.tenant_id and at < now() - (limits ->> 'audit_retention_days')::float8 * interval '1 day'
         order by at limit $1 for update skip locked) old
       limit $1))`,
    [DELETED_AT_ONCE],
  );
  return rowCount ?? 0;
}
