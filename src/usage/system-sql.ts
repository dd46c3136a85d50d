import type { Database } from "../db/database.ts";
import { systemQuery } from "../db/transaction.ts";

const TOTALS_AT_ONCE = 1000;

/**
 * Joins the rows that connections have added to a storage total into one, and drops a total of zero. It skips rows that
 * a writer holds, and one worker at a time does it. Says whether there may be more to do.
 */
export async function foldStorageTotals(db: Database): Promise<boolean> {
  const { rowCount } = await systemQuery(
    db,
    `with due as materialized (
       select tenant_id, user_digest from storage_totals
       where slot <> 0 and (select pg_try_advisory_xact_lock(hashtextextended('deephost storage totals', 0)))
       limit ${TOTALS_AT_ONCE}
     ), parts as (
       delete from storage_totals where ctid = any(array(
         select ctid from storage_totals where (tenant_id, user_digest) in (select * from due) for update skip locked))
       returning *
     ), joined as (
       insert into storage_totals as totals
       select tenant_id, user_digest, 0, sum(bytes) from parts group by tenant_id, user_digest having sum(bytes) <> 0
       on conflict (tenant_id, user_digest, slot) do update set bytes = totals.bytes + excluded.bytes
     )
     select from parts where slot <> 0`,
  );
  return (rowCount ?? 0) >= TOTALS_AT_ONCE;
}
