import { onlyRow, type Tx } from "../db/transaction.ts";
import type { RunRef } from "../events/sql.ts";

/** A row of the ledger. */
export interface ModelCall {
  model: string;
  input_tokens: number;
  cached_input_tokens: number;
  output_tokens: number;
  completed: boolean;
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
         output_tokens, completed)
       select gen_random_uuid(), $1, $2, $3, $4, model, input_tokens, cached_input_tokens, output_tokens, completed
       from json_to_recordset($5) as call
         (model text, input_tokens bigint, cached_input_tokens bigint, output_tokens bigint, completed boolean)
       returning input_tokens + output_tokens as tokens
     )
     insert into monthly_tokens (user_id, month, shard, tokens)
     select payer, ${THIS_MONTH}, $6, (select sum(tokens) from recorded)
     from unnest(array['', $3]) payer where payer is not null
     on conflict (tenant_id, user_id, month, shard) do update set tokens = monthly_tokens.tokens + excluded.tokens`,
    [run.thread_id, run.run_id, userId, run.agent, JSON.stringify(calls), shard],
  );
}

export async function getTokensThisMonth(tx: Tx, userId: string | null): Promise<{ tenant: number; user: number }> {
  return onlyRow(
    await tx.tenantWide.query<{ tenant: number; user: number }>(
      `select coalesce(sum(tokens) filter (where user_id = ''), 0)::bigint as tenant,
              coalesce(sum(tokens) filter (where user_id <> ''), 0)::bigint as user
       from monthly_tokens where user_id in ('', $1) and month = ${THIS_MONTH}`,
      [userId],
    ),
  );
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
