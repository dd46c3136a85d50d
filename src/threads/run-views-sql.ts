import type { z } from "zod";
import { batch } from "../db/batch.ts";
import { onlyRow, type Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { CancelMany, RunOptions, RunQuery, RunStatus } from "../protocols/langgraph/schema/run.ts";
import type { Run } from "./run-schema.ts";

/** A run with what the LangGraph API keeps about it. */
export interface RunView
  extends Pick<
    Run,
    "run_id" | "turn_id" | "thread_id" | "agent" | "structured_response" | "error" | "created_at" | "updated_at"
  > {
  status: z.infer<typeof RunStatus>;
  after_seq: number;
  /** The seq before its turn's first event. */
  turn_seq: number;
  /** Null for a run that came through the native API. */
  options: RunOptions | null;
  cancel_reason: string | null;
}

/** To the SDK, a run that pauses has succeeded and its thread is interrupted. A run that is interrupted was cancelled. */
const STATUS = `case stop_reason when 'awaiting_input' then 'success' when 'budget_exhausted' then 'error'
  when 'cancelled' then 'interrupted' else status end`;
const VIEW = `select run_id, turn_id, thread_id, agent, structured_response, error, created_at, updated_at, after_seq,
    options, cancel_reason, ${STATUS} as status,
    (select min(after_seq + 0) from runs r where r.thread_id = runs.thread_id and r.turn_id = runs.turn_id) as turn_seq
  from runs`;

export async function findRunView(tx: Tx, threadId: string, runId: string): Promise<RunView | undefined> {
  const { rows } = await tx.query<RunView>(`${VIEW} where thread_id = $1 and run_id = $2`, [threadId, runId]);
  return rows[0];
}

export async function getRunView(tx: Tx, threadId: string, runId: string): Promise<RunView> {
  const run = await findRunView(tx, threadId, runId);
  if (!run) throw new Problem("not_found", `There is no run ${runId} in thread ${threadId}.`);
  return run;
}

/** Newest first. */
export async function listRunViews(tx: Tx, threadId: string, query: RunQuery): Promise<RunView[]> {
  const { rows } = await tx.query<RunView>(
    `${VIEW} where thread_id = $1 and ($2::text is null or ${STATUS} = $2) order by after_seq desc limit $3 offset $4`,
    [threadId, query.status, query.limit, query.offset],
  );
  return rows;
}

/** The latest run of a turn. */
export async function findLastRunView(tx: Tx, threadId: string, turnId: string): Promise<RunView | undefined> {
  const { rows } = await tx.query<RunView>(
    `${VIEW} where thread_id = $1 and turn_id = $2 order by after_seq + 0 desc limit 1`,
    [threadId, turnId],
  );
  return rows[0];
}

/** Sets those of the fields that are given. */
export async function annotateRun(
  tx: Tx,
  run: Pick<Run, "thread_id" | "run_id">,
  notes: { options?: RunOptions; cancel_reason?: string },
): Promise<void> {
  await tx.query(
    `update runs set options = coalesce($3, options), cancel_reason = coalesce($4, cancel_reason)
     where thread_id = $1 and run_id = $2`,
    [run.thread_id, run.run_id, notes.options, notes.cancel_reason],
  );
}

/** Some of the unfinished runs that match, the newest of a thread first so that none starts when another is cancelled. */
export async function findRunsToCancel(
  tx: Tx,
  { thread_id, run_ids, status = "all" }: CancelMany,
  before: string,
  limit: number,
): Promise<Pick<Run, "thread_id" | "run_id">[]> {
  const { rows } = await tx.query<Run>(
    `select thread_id, run_id from runs
     where status in ('pending', 'running') and $1 in (status, 'all') and ($2::uuid is null or thread_id = $2)
       and ($3::uuid[] is null or run_id = any($3)) and created_at <= $4
     order by thread_id, after_seq desc limit $5`,
    [status, thread_id, run_ids, before, limit],
  );
  return rows;
}

/** What the run added to the thread stays. Pruning finds turns by their runs, so the turn's messages are freed of it. */
export async function deleteRunRow(tx: Tx, run: RunView): Promise<void> {
  await batch([
    () =>
      tx.query(
        "update checkpoint_positions set turn_id = null where thread_id = $1 and checkpoint_ns = '' and turn_id = $2",
        [run.thread_id, run.run_id],
      ),
    () => tx.query("delete from runs where thread_id = $1 and run_id = $2", [run.thread_id, run.run_id]),
  ]);
}

/** Not the transaction's start, which may lie before what happened while it waited for a lock. */
export async function getNow(tx: Tx): Promise<string> {
  return onlyRow(await tx.query<{ now: string }>("select clock_timestamp() as now")).now;
}
