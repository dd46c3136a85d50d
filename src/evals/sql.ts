import { readTimeCursor, toPage } from "../db/paging.ts";
import { onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Page } from "../schema/common.ts";
import type { AgentSpec } from "../specs/spec-schema.ts";
import type { Variables } from "../tenants/schema.ts";
import type { EvalQuery, EvalSummary } from "./schema.ts";

/** What an evaluation's trials run with. */
export interface EvalSettings extends Pick<EvalSummary, "agent" | "agent_version"> {
  agent_shared: boolean;
  spec: AgentSpec | null;
  judge_spec: AgentSpec | null;
  sealed_credentials: string | null;
  sealed_context: string | null;
  variables: Variables | null;
}

export type StoredEval = EvalSettings & Pick<EvalSummary, "eval_id" | "status">;

export interface EvalRequest {
  request_digest: string | null;
  sealed_request: string | null;
}

const STORED = `select eval_id, status, agent, agent_version, agent_shared, spec, judge_spec, sealed_credentials,
  sealed_context, variables from evals where eval_id = $1`;

const SUMMARY = `select eval_id, dataset, agent, agent_version, repeat, status, error, created_at, ended_at, counts.*
  from evals e, lateral (
    select count(*) as total, count(*) filter (where passed) as passed, count(*) filter (where not passed) as failed,
      coalesce(sum(cost_usd), 0)::float8 as cost_usd, coalesce(sum(unpriced_calls), 0) as unpriced_calls
    from eval_trials where eval_id = e.eval_id) counts`;

export const toJson = (value: unknown): string | null => (value === null ? null : JSON.stringify(value));

const noSuchEval = (evalId: string): Problem => new Problem("not_found", `There is no evaluation ${evalId}.`);

export async function insertEval(
  tx: Tx,
  row: EvalSettings & EvalRequest & Pick<EvalSummary, "dataset" | "repeat">,
): Promise<string> {
  tx.signal(topics.evals);
  const inserted = await tx.query<StoredEval>(
    `insert into evals (dataset, agent, agent_version, agent_shared, repeat, spec, judge_spec, variables,
       sealed_credentials, sealed_context, request_digest, sealed_request)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) returning eval_id`,
    [
      ...[row.dataset, row.agent, row.agent_version, row.agent_shared, row.repeat],
      ...[row.spec, row.judge_spec, row.variables].map(toJson),
      ...[row.sealed_credentials, row.sealed_context, row.request_digest, row.sealed_request],
    ],
  );
  return onlyRow(inserted).eval_id;
}

export async function findRequestedEval(
  tx: Tx,
  requestDigest: string,
): Promise<{ eval_id: string; sealed_request: string } | undefined> {
  const { rows } = await tx.query<{ eval_id: string; sealed_request: string }>(
    "select eval_id, sealed_request from evals where request_digest = $1 and created_at > now() - interval '24 hours'",
    [requestDigest],
  );
  return rows[0];
}

export async function countRunningEvals(tx: Tx): Promise<number> {
  return onlyRow(await tx.query<{ count: number }>("select count(*) from evals where status = 'running'")).count;
}

export async function findStoredEval(tx: Tx, evalId: string): Promise<StoredEval | undefined> {
  return (await tx.query<StoredEval>(STORED, [evalId])).rows[0];
}

/** Every change to an evaluation's trials starts here. Threads are locked next, and the trials' rows last. */
export async function lockEval(tx: Tx, evalId: string): Promise<StoredEval> {
  const { rows } = await tx.query<StoredEval>(`${STORED} for no key update`, [evalId]);
  if (!rows[0]) throw noSuchEval(evalId);
  return rows[0];
}

/** Says whether it is running and was free, so that replicas never wait for each other. */
export async function tryLockRunningEval(tx: Tx, evalId: string): Promise<boolean> {
  const text = "select from evals where eval_id = $1 and status = 'running' for no key update skip locked";
  return (await tx.query(text, [evalId])).rowCount === 1;
}

export async function getEvalSummary(tx: Tx, evalId: string): Promise<EvalSummary> {
  const { rows } = await tx.query<EvalSummary>(`${SUMMARY} where eval_id = $1`, [evalId]);
  if (!rows[0]) throw noSuchEval(evalId);
  return rows[0];
}

/** Newest first. */
export async function listEvals(tx: Tx, query: EvalQuery): Promise<Page<EvalSummary>> {
  const [time, id] = readTimeCursor(query.cursor);
  const { rows } = await tx.query<EvalSummary>(
    `${SUMMARY} where ($1::text is null or dataset = $1) and ($2::text is null or agent = $2)
       and ($3::timestamptz is null or (created_at, eval_id) < ($3, $4::uuid))
     order by created_at desc, eval_id desc limit $5`,
    [query.dataset, query.agent, time, id, query.limit + 1],
  );
  return toPage(rows, query.limit, (one) => [one.created_at, one.eval_id]);
}

export async function markEvalEnded(
  tx: Tx,
  evalId: string,
  status: "done" | "cancelled",
  error: EvalSummary["error"],
): Promise<void> {
  await tx.query(
    `update evals set status = $2, error = $3, ended_at = clock_timestamp(), spec = null, judge_spec = null,
       sealed_credentials = null, sealed_context = null, variables = null
     where eval_id = $1`,
    [evalId, status, toJson(error)],
  );
}

export async function deleteEvalRow(tx: Tx, evalId: string): Promise<void> {
  await tx.query("delete from evals where eval_id = $1", [evalId]);
}

/** Locks the evaluations that have trials of a user. */
export async function lockEvalsOfUser(tx: Tx, userId: string): Promise<void> {
  await tx.query(
    `select from evals where eval_id in (select eval_id from eval_trials where user_id = $1)
     order by eval_id for no key update`,
    [userId],
  );
}
