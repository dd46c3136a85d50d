import { onlyRow, type SystemTx } from "./transaction.ts";

/** The threads that have a job which no worker has claimed, and how long the oldest has waited. */
export async function getQueueHealth(tx: SystemTx): Promise<{ depth: number; age: number }> {
  return onlyRow(
    await tx.query<{ depth: number; age: number }>(
      `select count(*) as depth, coalesce(extract(epoch from clock_timestamp() - min(updated_at)), 0)::float8 as age
       from threads where job_round is not null`,
    ),
  );
}
