import { z } from "zod";
import { batch } from "../db/batch.ts";
import { readCursor, toPage } from "../db/paging.ts";
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { RunRef } from "../events/sql.ts";
import { findInterruptsById } from "../interrupts/sql.ts";
import type { Page, PageQuery } from "../schema/common.ts";
import type { AgentRef } from "../specs/lookup.ts";
import type { Variables } from "../tenants/schema.ts";
import { SUMS } from "../usage/sql.ts";
import type { Message } from "./message-schema.ts";
import type { RunOptions } from "./run-options.ts";
import type { Run } from "./run-schema.ts";

/** What a turn keeps from its start to its end: a version of an agent, and the tenant's values of its variables. */
export interface TurnAgent extends AgentRef {
  variables: Variables | null;
}

/** A run as the lifecycle sees it. */
export interface RunState extends RunRef, TurnAgent, Pick<Run, "status" | "stop_reason" | "after_seq"> {
  sealed_context: string | null;
  origin_turn_id: string;
  report_due: boolean;
  traceparent: string | null;
  created_at: string;
  attempt: number;
  crashes: number;
  options: RunOptions | null;
  /** Set while a delayed run waits for its time. */
  not_before: string | null;
  /** Its thread's. */
  eval_id: string | null;
}

export type RunEnding = Pick<Run, "status" | "stop_reason"> &
  Partial<Pick<Run, "output" | "structured_response" | "error">> & { interrupt_ids?: string[] };

export interface GraphCommand {
  /** The nodes to run next, each on the state or on an input of its own. */
  goto: (string | { node: string; input?: unknown })[];
}

/** What opens a turn. */
export interface TurnInput {
  /** Each has an id, and is in the form in which messages are stored. */
  messages: { id: string; type: string; content?: unknown; response_metadata?: Pick<Message, "task_report"> }[];
  todos?: unknown[];
  /** The other keys of the input of an operator's graph. */
  values?: Record<string, unknown>;
  /** The checkpoint to go on from, in place of the thread's head. */
  from?: string;
  /** The human message that the turn edits or sends again, and whether it is the thread's first. */
  replaces?: { id: string; isFirst: boolean };
  /** The turn changes the state, and runs no agent. */
  rest?: true;
  /** The turn only goes on from a checkpoint, for a caller who may pass a breakpoint there. */
  passes?: true;
  /** Makes `messages` and `values` a command's update of a graph's state, in place of its input. */
  command?: GraphCommand;
}

/** A stored input may be a single message, which stands for a turn with only that message. */
export function toTurnInput(input: Message | TurnInput): TurnInput {
  return "messages" in input ? input : { messages: [input] };
}

export interface NewRun extends RunRef, TurnAgent, Pick<Run, "resumed_from"> {
  input: Message | TurnInput | null;
  sealed_context: string | null;
  /** The run's own turn, unless given. */
  origin_turn_id?: string;
  report_due?: boolean;
  delaySeconds?: number;
}

const STATE_COLUMNS = `thread_id, run_id, turn_id, agent, agent_version, status, stop_reason, after_seq, sealed_context,
  origin_turn_id, report_due, traceparent, created_at, attempt, crashes, options, not_before, agent_shared, variables,
  eval_id`;

/** SQL for the `usage` of a row of `runs`. */
export const RUN_USAGE = `(select json_build_object(${Object.entries(SUMS).map(([name, sum]) => `'${name}', ${sum}`)})
  from model_calls c where c.tenant_id = runs.tenant_id and c.thread_id = runs.thread_id and c.run_id = runs.run_id)`;

const COLUMNS = `run_id, turn_id, resumed_from, thread_id, agent, agent_version, status, stop_reason, output,
  structured_response, interrupt_ids, error, feedback, after_seq, created_at, updated_at, ${RUN_USAGE} as usage`;

type Row = Omit<Run, "interrupts"> & { interrupt_ids: string[] };

const json = (value: unknown): string | null => (value === undefined || value === null ? null : JSON.stringify(value));

async function withInterrupts(tx: Tx, threadId: string, rows: Row[]): Promise<Run[]> {
  const ids = rows.flatMap((row) => row.interrupt_ids);
  const found = ids.length > 0 ? await findInterruptsById(tx, threadId, ids) : [];
  const byId = new Map(found.map((interrupt) => [interrupt.interrupt_id, interrupt]));
  return rows.map(({ interrupt_ids, ...run }) => ({
    ...run,
    interrupts: interrupt_ids.flatMap((id) => byId.get(id) ?? []),
  }));
}

/** The run's events begin after those that the thread has now. */
export async function insertRun(tx: Tx, run: NewRun): Promise<Run> {
  const result = await tx.query<Row>(
    `insert into runs (thread_id, run_id, turn_id, resumed_from, agent, agent_version, input, sealed_context, after_seq,
       origin_turn_id, report_due, not_before, agent_shared, variables, eval_id)
     values ($1, $2, $3, $4, $5, $6, $7, $8, (select last_seq from threads where thread_id = $1), $9, $10,
       clock_timestamp() + make_interval(secs => $11), $12, $13, (select eval_id from threads where thread_id = $1))
     returning ${COLUMNS}`,
    [
      run.thread_id,
      run.run_id,
      run.turn_id,
      run.resumed_from,
      run.agent,
      run.agent_version,
      json(run.input),
      run.sealed_context,
      run.origin_turn_id ?? run.turn_id,
      run.report_due ?? false,
      run.delaySeconds || null,
      run.agent_shared,
      json(run.variables),
    ],
  );
  const { interrupt_ids: _none, ...inserted } = onlyRow(result);
  return { ...inserted, interrupts: [] };
}

export async function getRun(tx: Tx, threadId: string, runId: string): Promise<Run> {
  const { rows } = await tx.query<Row>(`select ${COLUMNS} from runs where thread_id = $1 and run_id = $2`, [
    threadId,
    runId,
  ]);
  const [run] = await withInterrupts(tx, threadId, rows);
  if (!run) throw new Problem("not_found", `There is no run ${runId} in thread ${threadId}.`);
  return run;
}

/** Oldest first. */
export async function listRuns(tx: Tx, threadId: string, query: PageQuery): Promise<Page<Run>> {
  const { rows } = await tx.query<Row>(
    `select ${COLUMNS} from runs where thread_id = $1 and after_seq > $2 order by after_seq limit $3`,
    [threadId, readCursor(query.cursor, z.int()) ?? -1, query.limit + 1],
  );
  return toPage(await withInterrupts(tx, threadId, rows), query.limit, (run) => run.after_seq);
}

/** The pending and running runs, oldest first: of one turn, or with null of the whole thread. */
export async function findUnfinishedRuns(
  tx: Tx,
  threadId: string,
  turnId: string | null,
  limit: number | null = null,
): Promise<RunState[]> {
  const { rows } = await tx.query<RunState>(
    `select ${STATE_COLUMNS} from runs
     where thread_id = $1 and status in ('pending', 'running') and ($2::uuid is null or turn_id = $2)
     order by after_seq limit $3`,
    [threadId, turnId, limit],
  );
  return rows;
}

/** Whether the thread has an open turn, or a delayed one. */
export async function hasUnfinishedTurn(
  tx: Tx,
  thread: { thread_id: string; turn_id: string | null },
): Promise<boolean> {
  return thread.turn_id !== null || (await findUnfinishedRuns(tx, thread.thread_id, null, 1)).length > 0;
}

/** The turn to run next. If a turn is open, it is that one or none. Otherwise it is the oldest queued turn. */
export async function findNextTurn(tx: Tx, threadId: string): Promise<string | undefined> {
  const { rows } = await tx.query<{ turn_id: string }>(
    `select turn_id from runs where thread_id = $1 and status in ('pending', 'running') and not_before is null
       and turn_id = coalesce((select turn_id from threads where thread_id = $1), turn_id)
     order by after_seq limit 1`,
    [threadId],
  );
  return rows[0]?.turn_id;
}

/** Lets the thread's delayed runs whose time has come join its queue, and says whether there were any. */
export async function releaseDueRuns(tx: Tx, threadId: string): Promise<boolean> {
  const { rowCount } = await tx.query(
    "update runs set not_before = null where thread_id = $1 and status = 'pending' and not_before <= now()",
    [threadId],
  );
  return Boolean(rowCount);
}

export async function markRolledBack(tx: Tx, run: RunRef): Promise<void> {
  await tx.query("update runs set rolled_back = true where thread_id = $1 and turn_id = $2", [
    run.thread_id,
    run.turn_id,
  ]);
}

/** The turns at the end of the thread that the provider refused, back to the last one that it accepted. */
export async function findRefusedTurns(tx: Tx, threadId: string): Promise<(RunRef & { after_seq: number })[]> {
  const { rows } = await tx.query<RunState & Pick<Run, "error">>(
    `select thread_id, run_id, turn_id, agent, error,
       (select min(after_seq) from runs first where thread_id = $1 and turn_id = runs.turn_id) as after_seq
     from runs where thread_id = $1 and status <> 'interrupted' and not_before is null
     order by runs.after_seq desc limit 100`,
    [threadId],
  );
  const accepted = rows.findIndex(({ error }) => error?.code !== "model_rejected");
  return accepted < 0 ? rows : rows.slice(0, accepted);
}

/** A turn's runs, oldest first. */
export async function findTurnRuns(tx: Tx, threadId: string, turnId: string): Promise<RunState[]> {
  const { rows } = await tx.query<RunState>(
    `select ${STATE_COLUMNS} from runs where thread_id = $1 and turn_id = $2 order by after_seq`,
    [threadId, turnId],
  );
  return rows;
}

/** What opens a turn, if no checkpoint holds it yet. */
export async function findUnsavedInput(tx: Tx, run: RunRef): Promise<TurnInput | undefined> {
  const { rows } = await tx.query<{ input: Message | TurnInput }>(
    "select input from runs where thread_id = $1 and turn_id = $2 and input is not null",
    [run.thread_id, run.turn_id],
  );
  return rows[0] && toTurnInput(rows[0].input);
}

export async function clearInput(tx: Tx, run: RunRef): Promise<void> {
  await tx.query("update runs set input = null where thread_id = $1 and turn_id = $2 and input is not null", [
    run.thread_id,
    run.turn_id,
  ]);
}

export async function countPendingRuns(tx: Tx): Promise<number> {
  const result = await tx.tenantWide.query<{ count: number }>(
    "select count(*) from runs where status = 'pending' and eval_id is null",
  );
  return onlyRow(result).count;
}

export async function markRunning(tx: Tx, run: RunState): Promise<void> {
  await tx.query(
    `update runs set status = 'running', attempt = $3, crashes = $4, updated_at = clock_timestamp()
     where thread_id = $1 and run_id = $2`,
    [run.thread_id, run.run_id, run.attempt, run.crashes],
  );
}

/** Puts the running runs of these threads back to pending. */
export async function markPending(tx: Tx, threadIds: string[]): Promise<void> {
  await tx.query(
    `update runs set status = 'pending', updated_at = clock_timestamp()
     where thread_id = any($1::uuid[]) and status = 'running'`,
    [threadIds],
  );
}

export async function addActiveTime(tx: Tx, run: RunRef, ms: number): Promise<void> {
  await tx.query("update runs set active_ms = active_ms + $3 where thread_id = $1 and run_id = $2", [
    run.thread_id,
    run.run_id,
    Math.round(ms),
  ]);
}

/** Only a paused run keeps its context, for the run that resumes it. */
export async function markEnded(tx: Tx, run: RunRef, ending: RunEnding): Promise<Run> {
  const [, , ended] = await batch([
    () =>
      tx.query(
        `update runs set status = $3, stop_reason = $4, output = $5, structured_response = $6, error = $7,
           interrupt_ids = $8, updated_at = clock_timestamp()
         where thread_id = $1 and run_id = $2`,
        [
          run.thread_id,
          run.run_id,
          ending.status,
          ending.stop_reason,
          json(ending.output),
          json(ending.structured_response),
          json(ending.error),
          ending.interrupt_ids ?? [],
        ],
      ),
    () =>
      ending.status !== "interrupted" &&
      tx.query(
        `update runs set sealed_context = null, input = null
         where thread_id = $1 and turn_id = $2 and (sealed_context is not null or input is not null)`,
        [run.thread_id, run.turn_id],
      ),
    () => getRun(tx, run.thread_id, run.run_id),
  ]);
  return ended;
}
