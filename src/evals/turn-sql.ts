// What a turn did. Its work includes its resumes, its async tasks, and the turns that their reports opened.

import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import type { TypedEvent } from "../events/data-schema.ts";
import type { Run } from "../threads/run-schema.ts";
import { SUMS } from "../usage/sql.ts";

/** SQL for the ids of thread `$1` and of its async tasks. */
const THREAD_AND_TASKS = "array(select thread_id from threads where parent_thread_id = $1) || $1::uuid";

export interface WorkRun extends Pick<Run, "thread_id" | "run_id" | "turn_id" | "status" | "updated_at"> {
  /** Whether retention has taken some of its events. */
  is_expired: boolean;
}

/** The runs of a turn's work, oldest first. */
export async function findWorkRuns(tx: Tx, threadId: string, turnId: string): Promise<WorkRun[]> {
  const { rows } = await tx.query<WorkRun>(
    `select thread_id, run_id, r.turn_id, r.status, r.updated_at, expired_seq > after_seq as is_expired
     from runs r join threads using (tenant_id, thread_id)
     where thread_id = any(${THREAD_AND_TASKS}) and $2 in (origin_turn_id, r.turn_id) order by r.created_at, after_seq`,
    [threadId, turnId],
  );
  return rows;
}

/** When a turn began: when it was sent, or if it had to wait, when the turn before it ended. */
export async function getTurnStart(tx: Tx, threadId: string, turnId: string): Promise<{ at: string }> {
  return onlyRow(
    await tx.query(
      `with first as (select created_at, after_seq from runs where thread_id = $1 and turn_id = $2 order by after_seq + 0 limit 1)
       select greatest(created_at, (
         select max(updated_at) from runs where thread_id = $1 and attempt > 0 and after_seq < first.after_seq)) as at
       from first`,
      [threadId, turnId],
    ),
  );
}

export type StepEvent = Pick<TypedEvent, "run_id" | "agent"> & { thread_id: string; ns: string } & {
    [Type in "updates" | "tools" | "warning"]: { type: Type; data: Extract<TypedEvent, { type: Type }>["data"] };
  }["updates" | "tools" | "warning"];

/** The steps, tool calls and warnings of a thread and its async tasks from a time on, in order. */
export async function findStepEvents(tx: Tx, threadId: string, since = "-infinity"): Promise<StepEvent[]> {
  const { rows } = await tx.query<StepEvent>(
    `select thread_id, run_id, agent, ns, type, data from events
     where thread_id = any(${THREAD_AND_TASKS}) and at >= $2 and type in ('updates', 'tools', 'warning')
     order by at, thread_id, seq`,
    [threadId, since],
  );
  return rows;
}

/** The runs of a thread and its async tasks that have records of model calls, or with `callId` the one that has that. */
export async function findCallingRuns(
  tx: Tx,
  threadId: string,
  callId?: string,
): Promise<Pick<Run, "thread_id" | "run_id">[]> {
  const { rows } = await tx.query<Run>(
    `select distinct thread_id, run_id from call_records
     where thread_id = any(${THREAD_AND_TASKS}) and ($2::uuid is null or call_id = $2)`,
    [threadId, callId],
  );
  return rows;
}

/** What the ledger holds for a thread and its async tasks. */
export async function getThreadCost(
  tx: Tx,
  threadId: string,
): Promise<{ cost_usd: number; unpriced_calls: number; unpriced: string[] }> {
  return onlyRow(
    await tx.query(
      `select ${SUMS.cost_usd} as cost_usd, ${SUMS.unpriced_calls} as unpriced_calls,
         coalesce(array_agg(distinct model) filter (where cost_usd is null), '{}') as unpriced
       from model_calls where thread_id = any(${THREAD_AND_TASKS})`,
      [threadId],
    ),
  );
}
