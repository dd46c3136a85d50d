import { topics } from "../db/signals.ts";
import type { SystemTx } from "../db/transaction.ts";
import { type Receipt, toAppended } from "../events/appended.ts";
import { eventColumns, toEventRows } from "../events/sql.ts";
import type { EventBatch } from "./leases-sql.ts";

/**
 * Appends the batches of many runs in one statement, each only if its lease holds, and says which were written. It
 * skips locked threads, so one that has stalled delays no other. An attempt whose batch was skipped sends it alone.
 */
export async function appendEventBatches(tx: SystemTx, batches: EventBatch[]): Promise<boolean[]> {
  const owners = batches.map(({ lease: { tenantId, threadId, runId, attempt }, batch, run, events }, owner) => ({
    owner,
    tenant: tenantId,
    thread: threadId,
    run: runId,
    turn: run.turn_id,
    attempt,
    batch,
    count: events.length,
  }));
  const eventRows = batches.map(({ run, events }) => toEventRows(run, events));
  const { rows } = await tx.query<Receipt & { owner: number }>(
    `with held as (
       select o.*, t.*, clock_timestamp()::timestamptz(3) as at from json_to_recordset($1)
         as o (owner int, tenant uuid, thread uuid, run uuid, turn uuid, attempt int, batch int, count int),
       lateral (select created_at, last_seq as before from threads
                where tenant_id = tenant and thread_id = thread
                  and lease_run_id = run and lease_attempt = attempt and lease_batch = batch - 1
                for no key update skip locked) t
     ), counted as (
       update threads set last_seq = before + count, lease_batch = batch
       from held where tenant_id = tenant and thread_id = thread
     ), appended as (
       insert into events (tenant_id, thread_id, seq, at, run_id, turn_id, type, ns, agent, data, reply_id, reply_ends)
       select tenant, thread, before + n, at, run, turn, type, ns, agent, data::json, reply_id, reply_ends
       from held join unnest($2::int[], $3::int[], $4::text[], $5::text[], $6::text[], $7::text[], $8::text[], $9::boolean[])
         as e (owner, n, type, ns, agent, data, reply_id, reply_ends) using (owner)
     )
     select owner, created_at, before, at from held`,
    [
      JSON.stringify(owners),
      batches.flatMap(({ events }, owner) => events.map(() => owner)),
      batches.flatMap(({ events }) => events.map((_, at) => at + 1)),
      ...eventColumns(eventRows.flat()),
    ],
  );
  const receipts = new Map(rows.map(({ owner, ...receipt }) => [owner, receipt]));
  return batches.map(({ lease, run }, owner) => {
    const receipt = receipts.get(owner);
    if (receipt)
      tx.signal(topics.thread(lease.tenantId, lease.threadId), toAppended(run, eventRows[owner] ?? [], receipt));
    return receipt !== undefined;
  });
}
