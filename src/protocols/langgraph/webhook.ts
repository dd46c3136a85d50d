import { findTurnEnds } from "../../agent/checkpoints/history-sql.ts";
import { getHistoryBytes } from "../../agent/checkpoints/sql.ts";
import { loadTuple, stateAt } from "../../threads/read-state.ts";
import { findRunView } from "../../threads/run-views-sql.ts";
import { getRun } from "../../threads/runs-sql.ts";
import type { DescribeRun } from "../../webhooks/deliver.ts";
import { toSdkRun } from "./run-view.ts";
import { toValues } from "./state.ts";

/** Many deliveries are under way at once, and each holds its body until the receiver answers. */
const MAX_HISTORY_BYTES = 4 * 2 ** 20;

/** What LangGraph's server posts to a run's webhook: the run, with the values that its turn has left. */
export const describeEndedRun: DescribeRun = async (tx, host, threadId, runId) => {
  const run = await findRunView(tx, threadId, runId);
  if (!run) return undefined;
  const { last } = await findTurnEnds(tx, threadId, run.turn_id);
  const fits = (await getHistoryBytes(tx, threadId)) <= MAX_HISTORY_BYTES;
  const tuple = last && fits ? await loadTuple(tx, threadId, last) : undefined;
  const state = tuple && (await stateAt(host, run.agent, tuple, true));
  const structuredResponse = fits ? (await getRun(tx, threadId, runId)).structured_response : null;
  return {
    ...toSdkRun(run),
    values: fits ? toValues({ ...state?.values, structuredResponse: structuredResponse ?? undefined }) : null,
    error: run.error?.detail,
    run_ended_at: run.updated_at,
    webhook_sent_at: new Date().toISOString(),
  };
};
