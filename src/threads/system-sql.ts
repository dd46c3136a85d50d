import type { Database } from "../db/database.ts";
import { onlyRow } from "../db/queryable.ts";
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

/** Threads with a delayed run whose time has come. The order alternates between tenants. */
export async function findThreadsWithDueRuns(db: Database): Promise<DueThread[]> {
  const { rows } = await systemQuery<DueThread>(
    db,
    `select tenant_id, thread_id from runs where status = 'pending' and not_before <= now()
       order by row_number() over (partition by tenant_id order by not_before) limit 200`,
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

/** How many threads have a job that no worker has claimed, and how many seconds the oldest has waited. */
export async function getQueueHealth(db: Database): Promise<{ depth: number; age: number }> {
  const text = `select count(*) as depth, coalesce(extract(epoch from clock_timestamp() - min(updated_at)), 0)::float8 as age
    from threads where job_round is not null`;
  return onlyRow(await systemQuery<{ depth: number; age: number }>(db, text));
}
