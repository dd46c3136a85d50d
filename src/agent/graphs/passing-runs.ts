// Which runs of a turn may pass a subgraph's breakpoint.
import { type CheckpointTuple, INTERRUPT } from "@langchain/langgraph-checkpoint";
import type { StoredInterrupt } from "../../interrupts/sql.ts";
import type { RunEnv } from "../../run-env.ts";
import type { Blueprint } from "../../specs/blueprint.ts";
import { agentsOf } from "../../specs/resolve.ts";
import { findTurnRuns, type RunState } from "../../threads/runs-sql.ts";
import type { Raised } from "./questions.ts";
import { MARK } from "./subgraph-breakpoints.ts";

/** Whether a spec names operator code. Only that has breakpoints in subgraphs. */
export function namesOperatorCode({ host }: RunEnv, blueprint: Blueprint): boolean {
  return (
    blueprint.operatorSubagents.length > 0 ||
    agentsOf(blueprint).some(
      ({ tools, middleware }) =>
        tools.some(({ kind }) => kind === "operator") ||
        middleware.some(({ name }) => host.operator.middleware.has(name)),
    )
  );
}

/** The turn's runs up to `run`, and the place of the last that could pass a breakpoint, or -1. */
async function findLastPassing(
  { transact }: RunEnv,
  run: RunState,
  interrupts: StoredInterrupt[],
): Promise<{ runIds: string[]; at: number }> {
  const all = await transact((tx) => findTurnRuns(tx, run.thread_id, run.turn_id), "readOnly");
  const runs = all.filter(({ after_seq }) => after_seq <= run.after_seq);
  const answering = new Set(interrupts.map(({ resume_run_id }) => resume_run_id));
  return {
    runIds: runs.map(({ run_id }) => run_id),
    at: runs.findLastIndex(
      ({ run_id }, at) => runs[at - 1]?.stop_reason === "awaiting_input" && !answering.has(run_id),
    ),
  };
}

/** Whether `run` is a resume without decisions of a turn that awaited input, which needs the scope `approve`. */
export async function isPassingRun(env: RunEnv, run: RunState, interrupts: StoredInterrupt[]): Promise<boolean> {
  const { runIds, at } = await findLastPassing(env, run, interrupts);
  return runIds[at] === run.run_id;
}

/** Whether a subgraph under the thread's `head` has stopped at a breakpoint since the last run that could pass one. */
export async function awaitsPassing(
  env: RunEnv,
  head: CheckpointTuple | undefined,
  run: RunState,
  interrupts: StoredInterrupt[],
): Promise<boolean> {
  const raised = (head?.pendingWrites ?? []).flatMap(([, channel, value]) => (channel === INTERRUPT ? value : []));
  const marks = new Set((raised as Raised[]).map(({ id }) => id).filter((id) => id?.startsWith(MARK)));
  if (marks.size === 0) return false;
  const { runIds, at } = await findLastPassing(env, run, interrupts);
  return runIds.slice(Math.max(0, at)).some((runId) => marks.has(MARK + runId));
}
