import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import type { RunRef } from "../events/sql.ts";
import type { Price } from "./prices-schema.ts";

/** A row of the ledger. */
export interface ModelCall {
  /** The id that the call's record has, if there is one. */
  call_id?: string;
  model: string;
  input_tokens: number;
  cached_input_tokens: number;
  cache_write_tokens: number;
  output_tokens: number;
  completed: boolean;
  /** The catalogue's price for it. The operator's own, if there is one, wins. */
  list_price?: Price | undefined;
}

/** Budgets run by the calendar month in UTC. */
const THIS_MONTH = "to_char(now() at time zone 'utc', 'YYYY-MM')";

export async function recordModelCalls(
  tx: Tx,
  run: Pick<RunRef, "agent"> & { thread_id: string | null; run_id: string | null },
  userId: string | null,
  calls: ModelCall[],
): Promise<void> {
  const shard = Number.parseInt(run.thread_id?.slice(-1) ?? "0", 16);
  await tx.query(
    `with recorded as (
       insert into model_calls (call_id, thread_id, run_id, user_id, agent, model, input_tokens, cached_input_tokens,
         cache_write_tokens, output_tokens, completed, cost_usd)
       select coalesce(call_id, gen_random_uuid()), $1, $2, $3, $4, model, input_tokens, cached_input_tokens, cache_write_tokens,
         output_tokens, completed, trim_scale(0.000001 * (
           greatest(0, input_tokens - cached_input_tokens - cache_write_tokens) * input + output_tokens * output
           + cached_input_tokens * coalesce(cached_input, input) + cache_write_tokens * coalesce(cache_write, input)))
       from json_to_recordset($5) as call (call_id uuid, model text, input_tokens bigint, cached_input_tokens bigint,
         cache_write_tokens bigint, output_tokens bigint, completed boolean, list_price json)
       left join lateral (
         select 1 as rank, input, output, cached_input, cache_write from operator_price(call.model)
         union all
         select 2, * from json_to_record(list_price) as listed (input numeric, output numeric, cached_input numeric, cache_write numeric)
         order by rank limit 1) price on true
       returning input_tokens + output_tokens as tokens, cost_usd
     )
     insert into monthly_tokens (user_id, month, shard, tokens, usd)
     select payer, ${THIS_MONTH}, $6, (select sum(tokens) from recorded), (select coalesce(sum(cost_usd), 0) from recorded)
     from unnest(array['', $3]) payer where payer is not null
     on conflict (tenant_id, user_id, month, shard)
     do update set tokens = monthly_tokens.tokens + excluded.tokens, usd = monthly_tokens.usd + excluded.usd`,
    [run.thread_id, run.run_id, userId, run.agent, JSON.stringify(calls), shard],
  );
}

/** By the name of the budget that it counts against. */
type Spending = Record<"monthly_tokens" | "monthly_usd", number>;

export async function getMonthlySpending(tx: Tx, userId: string | null): Promise<Record<"tenant" | "user", Spending>> {
  const { rows } = await tx.tenantWide.query<Spending & { user_id: string }>(
    `select user_id, sum(tokens)::bigint as monthly_tokens, sum(usd)::float8 as monthly_usd
     from monthly_tokens where user_id in ('', $1) and month = ${THIS_MONTH} group by user_id`,
    [userId],
  );
  const of = (payer: string | null): Spending =>
    rows.find(({ user_id }) => user_id === payer) ?? { monthly_tokens: 0, monthly_usd: 0 };
  return { tenant: of(""), user: of(userId) };
}

export interface Threshold {
  limit: keyof Spending;
  percent: number;
  user_id: string | null;
}

/** Notes that thresholds are announced for this month, and returns those that had not been. */
export async function claimThresholds(tx: Tx, thresholds: Threshold[]): Promise<Threshold[]> {
  const { rows } = await tx.query<Threshold>(
    `insert into budget_thresholds (user_id, month, budget, percent)
     select coalesce(user_id, ''), ${THIS_MONTH}, "limit", percent
     from json_to_recordset($1) as reached ("limit" text, percent smallint, user_id text)
     on conflict do nothing returning budget as "limit", percent, nullif(user_id, '') as user_id`,
    [JSON.stringify(thresholds)],
  );
  return rows;
}

/** What a turn has used of its limits. */
export interface TurnSpending {
  model_calls: number;
  active_ms: number;
}

export async function getTurnSpending(tx: Tx, run: RunRef): Promise<TurnSpending> {
  return onlyRow(
    await tx.query<TurnSpending>(
      `select coalesce(sum(active_ms), 0)::bigint as active_ms, coalesce(sum(
         (select count(*) from model_calls c where c.thread_id = $1 and c.run_id = runs.run_id and completed)
       ), 0)::bigint as model_calls
       from runs where thread_id = $1 and turn_id = $2`,
      [run.thread_id, run.turn_id],
    ),
  );
}
