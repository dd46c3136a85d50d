import type { SystemTx } from "../transaction.ts";

export interface EndedTask {
  tenant_id: string;
  thread_id: string;
  parent_thread_id: string;
}

/** Async tasks that have ended without their parents having been told. */
export async function findEndedTasks(tx: SystemTx): Promise<EndedTask[]> {
  const { rows } = await tx.query<EndedTask>(
    `select tenant_id, thread_id, parent_thread_id from runs join threads using (tenant_id, thread_id)
     where report_due and runs.status in ('success', 'error', 'cancelled') order by runs.updated_at limit 200`,
  );
  return rows;
}
