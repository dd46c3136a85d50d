import { findTurnEnds } from "../../agent/checkpoints/history-sql.ts";
import { loadTuple, stateAt } from "../../threads/read-state.ts";
import { findRunView } from "../../threads/run-views-sql.ts";
import type { DescribeRun } from "../../webhooks/deliver.ts";
import { toSdkRun } from "./run-view.ts";
import { toValues } from "./state.ts";

/** What LangGraph's server posts to a run's webhook: the run, with the values that its turn has left. */
export const describeEndedRun: DescribeRun = async (tx, host, threadId, runId) => {
  const run = await findRunView(tx, threadId, runId);
  if (!run) return undefined;
  const { last } = await findTurnEnds(tx, threadId, run.turn_id);
  const tuple = last ? await loadTuple(tx, threadId, last) : undefined;
  const state = tuple && (await stateAt(host, run.agent, tuple, true));
  return {
    ...toSdkRun(run),
    values: toValues({ ...state?.values, structuredResponse: run.structured_response ?? undefined }),
    error: run.error?.detail,
    run_ended_at: run.updated_at,
    webhook_sent_at: new Date().toISOString(),
  };
};
