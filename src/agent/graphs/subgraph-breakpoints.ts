// LangGraph resumes all the subgraphs of a step, whichever of them was answered, and so passes their breakpoints. It
// also saves nothing about such a stop. So each is marked with an interrupt of ours, which LangGraph saves with every
// enclosing task, and the thread's agent is not run again until somebody has passed it.
import { isGraphInterrupt } from "@langchain/langgraph";
import { type CheckpointTuple, INTERRUPT } from "@langchain/langgraph-checkpoint";
import type { StoredInterrupt } from "../../interrupts/sql.ts";
import type { RunEnv } from "../../run-env.ts";
import { findTurnRuns, type RunState } from "../../threads/runs-sql.ts";
import { OUR_INTERRUPT } from "../tool-call-tracker.ts";
import type { Raised } from "./questions.ts";

const MARK = `${OUR_INTERRUPT}breakpoint:`;

/** Takes what operator code throws. A breakpoint is a `GraphInterrupt` without interrupts. */
export function markBreakpoint(error: unknown, runId: string): void {
  if (error && isGraphInterrupt(error) && error.interrupts.length === 0)
    error.interrupts.push({ id: MARK + runId, value: null });
}

/**
 * Whether a subgraph under the thread's `head` has stopped at a breakpoint since the last run that could pass one. That
 * is a resume without decisions of a turn that awaited input, which needs the scope `approve`.
 */
export async function awaitsPassing(
  { transact }: RunEnv,
  head: CheckpointTuple | undefined,
  run: RunState,
  interrupts: StoredInterrupt[],
): Promise<boolean> {
  const raised = (head?.pendingWrites ?? []).flatMap(([, channel, value]) => (channel === INTERRUPT ? value : []));
  const marks = new Set((raised as Raised[]).map(({ id }) => id).filter((id) => id?.startsWith(MARK)));
  if (marks.size === 0) return false;
  const all = await transact((tx) => findTurnRuns(tx, run.thread_id, run.turn_id), "readOnly");
  const runs = all.filter(({ after_seq }) => after_seq <= run.after_seq);
  const answering = new Set(interrupts.map(({ resume_run_id }) => resume_run_id));
  const lastPassing = runs.findLastIndex(
    ({ run_id }, at) => runs[at - 1]?.stop_reason === "awaiting_input" && !answering.has(run_id),
  );
  return runs.slice(Math.max(0, lastPassing)).some(({ run_id }) => marks.has(MARK + run_id));
}
