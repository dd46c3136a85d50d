// Runs across threads. A list or a sum serves one tenant on a `Tx`, and all of them on a `SystemTx`.
import { z } from "zod";
import { batch } from "../db/batch.ts";
import { readCursor, toPage } from "../db/paging.ts";
import { planEachTime } from "../db/queryable.ts";
import type { SystemTx, Tx } from "../db/transaction.ts";
import type { RunRef } from "../events/sql.ts";
import { Id, Instant, type Page, StorableText } from "../schema/common.ts";
import { periodOf } from "../schema/period.ts";
import type { Feedback } from "../threads/run-schema.ts";
import { RUN_USAGE } from "../threads/runs-sql.ts";
import { TITLE } from "../threads/title.ts";
import { SUMS } from "../usage/sql.ts";
import type { AdminRunGroup, AdminRunQuery, AdminRunStatsQuery, TenantRun, TenantRunStats } from "./schema.ts";

const ITS_THREAD = "threads t where t.tenant_id = runs.tenant_id and t.thread_id = runs.thread_id";

/** The condition on `runs`, with its values `$1` to `$10`. */
function filterOf(query: AdminRunQuery): { where: string; values: unknown[] } {
  const { tenant_id, status, agent, agent_version, agent_shared, error_code, score, user_id } = query;
  const { start, end } = periodOf(query);
  // Postgres makes a join of `exists` only where it is not under an `or`.
  const ofUser = user_id === undefined ? "$8::text is null" : `exists (select from ${ITS_THREAD} and user_id = $8)`;
  return {
    where: `($1::uuid is null or tenant_id = $1) and ($2::text is null or status = $2) and ($3::text is null or agent = $3)
      and ($4::int is null or agent_version = $4) and ($5::boolean is null or agent_shared = $5)
      and ($6::name is null or error_code = $6) and ($7::smallint is null or score = $7) and ${ofUser}
      and created_at >= $9::timestamptz and created_at < $10::timestamptz and eval_id is null`,
    values: [tenant_id, status, agent, agent_version, agent_shared, error_code, score, user_id, start, end],
  };
}

/** Newest first. An imported tenant's runs have the ids of the original's, so the tenant is part of the order. */
export async function searchRuns(tx: Tx | SystemTx, query: AdminRunQuery): Promise<Page<TenantRun>> {
  const [time, runId, tenantId] = readCursor(query.cursor, z.tuple([Instant, Id, Id])) ?? [];
  const { where, values } = filterOf(query);
  const order = "order by created_at desc, run_id desc, tenant_id desc";
  const [, { rows }] = await batch([
    () => planEachTime(tx),
    () =>
      tx.query<TenantRun>(
        `select tenant_id, run_id, turn_id, resumed_from, thread_id, agent, agent_version, agent_shared, status, stop_reason,
           output, error, feedback, after_seq, active_ms, created_at, updated_at, ${RUN_USAGE} as usage, thread.*
         from (select * from runs where ${where}
                 and ($11::timestamptz is null or (created_at, run_id) <= ($11, $12::uuid)
                   and (created_at, run_id, tenant_id) < ($11, $12, $13::uuid))
               ${order} limit $14) runs,
         lateral (select user_id, ${TITLE} as thread_title from ${ITS_THREAD} limit 1) thread
         ${order}`,
        [...values, time, runId, tenantId, query.limit + 1],
      ),
  ]);
  return toPage(rows, query.limit, (run) => [run.created_at, run.run_id, run.tenant_id]);
}

/** A version's number means something only with its agent's name, and with whose agent that is. */
const GROUPS: Record<AdminRunGroup, Record<string, string>> = {
  agent: { agent: "agent" },
  agent_version: {
    agent: "agent",
    agent_shared: "agent_shared",
    tenant_id: "case when agent_version > 0 and not agent_shared then tenant_id end",
    agent_version: "agent_version",
  },
  status: { status: "status" },
  error_code: { error_code: "error_code::text" },
  user: { tenant_id: "tenant_id", user_id: `(select user_id from ${ITS_THREAD})` },
  day: { day: "to_char(created_at at time zone 'utc', 'YYYY-MM-DD')" },
  tenant: { tenant_id: "tenant_id" },
};

const percentile = (share: number): string =>
  `percentile_disc(${share}) within group (order by active_ms) filter (where status in ('success', 'interrupted', 'error'))`;

/** One row for each group that has runs, ordered by its key. Without groups, one row. */
export async function sumRuns(tx: Tx | SystemTx, query: AdminRunStatsQuery): Promise<Page<TenantRunStats>> {
  const after = readCursor(query.cursor, z.array(StorableText));
  const { where, values } = filterOf(query);
  const names = query.group_by ?? [];
  const fields: Record<string, string> = Object.assign({}, ...names.map((name) => GROUPS[name]));
  if (names.includes("tenant") || names.includes("user")) fields.tenant_id = "tenant_id";
  const keys = Object.keys(fields).map((field) =>
    field === "agent_version" ? "lpad(agent_version::text, 10, '0')" : `coalesce(${field}::text, '')`,
  );
  const [, { rows }] = await batch([
    () => planEachTime(tx),
    () =>
      tx.query<TenantRunStats & { position: string[] }>(
        `select * from (
           select ${Object.entries(fields)
             .map(([field, value]) => `${value} as ${field},`)
             .join(" ")}
             count(*) as runs, count(*) filter (where run_id = turn_id) as turns,
             count(*) filter (where status = 'error') as errors, count(*) filter (where status = 'cancelled') as cancelled,
             coalesce(sum(cost), 0)::float8 as cost_usd, coalesce(sum(unpriced), 0)::bigint as unpriced_calls,
             ${percentile(0.5)} as p50_ms, ${percentile(0.95)} as p95_ms,
             count(*) filter (where score = 1) as positive, count(*) filter (where score = -1) as negative
           from runs, lateral (
             select sum(cost_usd) as cost, ${SUMS.unpriced_calls} as unpriced from model_calls c
             where (c.tenant_id, c.thread_id, c.run_id) = (runs.tenant_id, runs.thread_id, runs.run_id)) calls
           where ${where} ${keys.length > 0 ? `group by ${keys.map((_, at) => at + 1)}` : ""}) sums,
         lateral (select array[${keys}]::text[] collate "C" as position) sorted
         where $11::text[] is null or position > $11 order by position limit $12`,
        [...values, after, query.limit + 1],
      ),
  ]);
  const page = toPage(rows, query.limit, (row) => row.position);
  return { ...page, data: page.data.map(({ position: _sortKey, ...row }) => row) };
}

/** It leaves `updated_at` alone, which is when the run ended. */
export async function saveFeedback(tx: Tx, run: RunRef, feedback: Feedback | null): Promise<void> {
  await tx.query("update runs set score = $3, feedback = $4 where thread_id = $1 and run_id = $2", [
    run.thread_id,
    run.run_id,
    feedback?.score,
    feedback && JSON.stringify(feedback),
  ]);
}
