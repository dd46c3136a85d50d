import { batch } from "../db/batch.ts";
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { RunOptions } from "./run-options.ts";
import type { Run } from "./run-schema.ts";
import { lockThread } from "./sql.ts";

/** Why a run ended, or its status while it has not. */
export type RunStage = NonNullable<Run["stop_reason"]> | "pending" | "running";

/** A run with its options and the start of its turn, but without its results, as a stream keeps it while it is open. */
export interface RunView
  extends Pick<
    Run,
    "run_id" | "turn_id" | "thread_id" | "agent" | "agent_version" | "error" | "created_at" | "updated_at"
  > {
  stage: RunStage;
  after_seq: number;
  /** The seq before its turn's first event. */
  turn_seq: number;
  /** Null for a run that named no assistant. */
  options: RunOptions | null;
  cancel_reason: string | null;
  /** Its turn was cancelled, and the thread forgot it. */
  rolled_back: boolean;
}

/** Picks unfinished runs. A field that is left out picks all. */
export interface RunSelection {
  thread_id?: string;
  run_ids?: string[];
  status?: "pending" | "running" | "all";
}

const STAGE = "coalesce(stop_reason, status)";
const COLUMNS = `run_id, turn_id, thread_id, agent, agent_version, error, created_at,
    updated_at, after_seq, options, cancel_reason, rolled_back, ${STAGE} as stage,
    (select min(after_seq + 0) from runs r where r.thread_id = runs.thread_id and r.turn_id = runs.turn_id) as turn_seq`;
const VIEW = `select ${COLUMNS} from runs`;

export async function findRunView(tx: Tx, threadId: string, runId: string): Promise<RunView | undefined> {
  const { rows } = await tx.query<RunView>(`${VIEW} where thread_id = $1 and run_id = $2`, [threadId, runId]);
  return rows[0];
}

export async function getRunView(tx: Tx, threadId: string, runId: string): Promise<RunView> {
  const run = await findRunView(tx, threadId, runId);
  if (!run) throw new Problem("not_found", `There is no run ${runId} in thread ${threadId}.`);
  return run;
}

/** Newest first, without those that were rolled back. */
export async function listRunViews(
  tx: Tx,
  threadId: string,
  query: { stages?: RunStage[]; limit: number; offset: number },
): Promise<RunView[]> {
  const { rows } = await tx.query<RunView>(
    `${VIEW} where thread_id = $1 and not rolled_back and ($2::text[] is null or ${STAGE} = any($2))
     order by after_seq desc limit $3 offset $4`,
    [threadId, query.stages, query.limit, query.offset],
  );
  return rows;
}

export type LastRunView = RunView & Pick<Run, "structured_response">;

/** The latest run of a turn. */
export async function findLastRunView(tx: Tx, threadId: string, turnId: string): Promise<LastRunView | undefined> {
  const { rows } = await tx.query<LastRunView>(
    `select ${COLUMNS}, structured_response from runs
     where thread_id = $1 and turn_id = $2 order by after_seq + 0 desc limit 1`,
    [threadId, turnId],
  );
  return rows[0];
}

export async function findNewestRun(tx: Tx, threadId: string): Promise<RunView | undefined> {
  return (await tx.query<RunView>(`${VIEW} where thread_id = $1 order by after_seq desc limit 1`, [threadId])).rows[0];
}

/** The last run of the thread's open turn, or else of the turn that starts next, or else of the newest that has ended. */
export async function findLatestTurnRun(tx: Tx, threadId: string): Promise<RunView | undefined> {
  const { rows } = await tx.query<RunView>(
    `${VIEW} where thread_id = $1 and turn_id = coalesce(
       (select turn_id from threads where thread_id = $1),
       (select turn_id from runs where thread_id = $1 and status = 'pending' and coalesce(not_before <= now(), true)
        order by after_seq + 0 limit 1),
       (select turn_id from runs where thread_id = $1 and status <> 'pending' order by after_seq desc limit 1))
     order by after_seq + 0 desc limit 1`,
    [threadId],
  );
  return rows[0];
}

/** Sets those of the fields that are given. */
export async function annotateRun(
  tx: Tx,
  run: Pick<Run, "thread_id" | "run_id">,
  notes: { options?: RunOptions; cancel_reason?: string; traceparent?: string },
): Promise<void> {
  await tx.query(
    `update runs set options = coalesce($3, options), cancel_reason = coalesce($4, cancel_reason),
       traceparent = coalesce($5, traceparent)
     where thread_id = $1 and run_id = $2`,
    [run.thread_id, run.run_id, notes.options, notes.cancel_reason, notes.traceparent],
  );
}

/** Up to `limit` unfinished runs. A thread's newest comes first, so that cancelling one does not start the next. */
export async function findRunsToCancel(
  tx: Tx,
  { thread_id, run_ids, status = "all" }: RunSelection,
  before: string,
  limit: number,
): Promise<Pick<Run, "thread_id" | "run_id">[]> {
  const { rows } = await tx.query<Run>(
    `select thread_id, run_id from runs
     where status in ('pending', 'running') and $1 in (status, 'all') and ($2::uuid is null or thread_id = $2)
       and ($3::uuid[] is null or run_id = any($3)) and created_at <= $4 and eval_id is null
     order by thread_id, after_seq desc limit $5`,
    [status, thread_id, run_ids, before, limit],
  );
  return rows;
}

/** Deletes a finished run, and keeps what it added to the thread. */
export async function deleteRun(tx: Tx, { thread_id, run_id }: Pick<Run, "thread_id" | "run_id">): Promise<void> {
  const [thread, run] = await batch([() => lockThread(tx, thread_id), () => getRunView(tx, thread_id, run_id)]);
  if (run.stage === "pending" || run.turn_id === thread.turn_id) {
    throw new Problem("conflict", "The run's turn is unfinished. Cancel or answer it first.");
  }
  // Pruning finds a turn by its runs, so the messages must no longer name the turn.
  await batch([
    () =>
      tx.query(
        "update checkpoint_positions set turn_id = null where thread_id = $1 and checkpoint_ns = '' and turn_id = $2",
        [thread_id, run_id],
      ),
    () => tx.query("delete from runs where thread_id = $1 and run_id = $2", [thread_id, run_id]),
  ]);
}

/** The database's time now. SQL's `now()` is the transaction's start, which is stale after a wait for a lock. */
export async function getNow(tx: Tx): Promise<string> {
  return onlyRow(await tx.query<{ now: string }>("select clock_timestamp() as now")).now;
}

/** Where the run before the log position `seq` starts, if it is a cancelled one of a turn that had paused. */
export async function findCancelledPause(tx: Tx, threadId: string, seq: number): Promise<number | undefined> {
  const { rows } = await tx.query<Pick<RunView, "after_seq">>(
    `select after_seq from (
       select after_seq, status, resumed_from from runs where thread_id = $1 and after_seq < $2
       order by after_seq desc limit 1) previous
     where status = 'cancelled' and resumed_from is not null`,
    [threadId, seq],
  );
  return rows[0]?.after_seq;
}
