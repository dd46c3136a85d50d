import type { Database } from "../db/database.ts";
import { systemQuery } from "../db/transaction.ts";
import type { DueThread } from "../lifecycle/system-sql.ts";
import { PAST_TTL } from "./thread-views-sql.ts";

/** `thread_id` is the parent's. */
export interface EndedTask extends DueThread {
  task_id: string;
}

/** Async tasks that have ended without their parents having been told. The order alternates between tenants. */
export async function findEndedTasks(db: Database): Promise<EndedTask[]> {
  const { rows } = await systemQuery<EndedTask>(
    db,
    `select tenant_id, thread_id as task_id, parent_thread_id as thread_id from runs join threads using (tenant_id, thread_id)
       where report_due and runs.status in ('success', 'error', 'cancelled')
       order by row_number() over (partition by tenant_id order by runs.updated_at) limit 200`,
  );
  return rows;
}

export async function findThreadsPastTtl(db: Database): Promise<DueThread[]> {
  const { rows } = await systemQuery<DueThread>(
    db,
    `select tenant_id, thread_id from threads t where ${PAST_TTL} limit 1000`,
  );
  return rows;
}
