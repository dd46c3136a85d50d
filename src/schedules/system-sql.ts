import type { Database } from "../db/database.ts";
import { systemQuery } from "../db/transaction.ts";

export interface DueCron {
  tenant_id: string;
  cron_id: string;
  thread_id: string | null;
}

/** The order alternates between tenants, so that one with many crons delays only its own. */
export async function findDueCrons(db: Database): Promise<DueCron[]> {
  const { rows } = await systemQuery<DueCron>(
    db,
    `select tenant_id, cron_id, thread_id from crons where next_run_date <= now()
       order by row_number() over (partition by tenant_id order by next_run_date) limit 1000`,
  );
  return rows;
}
