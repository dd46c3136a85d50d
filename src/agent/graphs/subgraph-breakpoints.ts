// LangGraph resumes all the subgraphs of a step, whichever of them was answered, and so passes their breakpoints. It
// also saves nothing about such a stop. So each is marked with an interrupt of ours, which LangGraph saves with every
// enclosing task, and the thread's agent is not run again until somebody has passed it.
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { RunnableConfig } from "@langchain/core/runnables";
import { GraphInterrupt, isGraphInterrupt, type StateSnapshot } from "@langchain/langgraph";
import { Pregel } from "@langchain/langgraph/pregel";
import { type CheckpointTuple, INTERRUPT } from "@langchain/langgraph-checkpoint";
import type { StoredInterrupt } from "../../interrupts/sql.ts";
import type { Graph } from "../../operator/graphs.ts";
import type { RunEnv } from "../../run-env.ts";
import type { Blueprint } from "../../specs/blueprint.ts";
import { agentsOf } from "../../specs/resolve.ts";
import { findTurnRuns, type RunState } from "../../threads/runs-sql.ts";
import { OUR_INTERRUPT } from "../tool-call-tracker.ts";
import { type Breakpoints, hasAny, stopsBetween } from "./breakpoints.ts";
import type { Raised } from "./questions.ts";

const MARK = `${OUR_INTERRUPT}breakpoint:`;

const KEY = "__deephost_breakpoints";

interface Attempt {
  runId: string;
  /** Whether an earlier attempt of the run has saved steps. It may have stopped at a breakpoint and saved no mark. */
  isRetry: boolean;
}

/** What is read of LangGraph's private `PregelLoop`, once that has loaded its checkpoint. */
interface Loop extends Breakpoints {
  config: RunnableConfig;
  checkpointConfig: RunnableConfig;
  prevCheckpointConfig: RunnableConfig | undefined;
  checkpointer: unknown;
  isNested: boolean;
  isResuming: boolean;
}

type RunLoop = (this: Graph, params: { loop: Loop }) => Promise<void>;

/** Takes what operator code throws. A breakpoint is a `GraphInterrupt` without interrupts. */
function markBreakpoint(error: unknown, runId: string): void {
  if (error && isGraphInterrupt(error) && error.interrupts.length === 0)
    error.interrupts.push({ id: MARK + runId, value: null });
}

async function resumesAtBreakpoint(graph: Graph, loop: Loop): Promise<boolean> {
  if (!loop.isResuming) return false;
  async function tasksAt({ configurable }: RunnableConfig): Promise<StateSnapshot["tasks"]> {
    const { thread_id, checkpoint_ns, checkpoint_id } = configurable ?? {};
    const address = { thread_id, checkpoint_ns, checkpoint_id, __pregel_checkpointer: loop.checkpointer };
    return (await graph.getState({ configurable: address })).tasks;
  }
  // The checkpointer takes the checkpoint that it read last for the one from which the graph goes on.
  const ended = loop.prevCheckpointConfig ? await tasksAt(loop.prevCheckpointConfig) : [];
  return stopsBetween(loop, ended, await tasksAt(loop.checkpointConfig));
}

// A graph that a node, a tool or a middleware calls is known only once it runs. The patch does nothing outside a graph
// that has the key in its config.
const prototype = Pregel.prototype as unknown as { _runLoop: RunLoop };
const libraryRunLoop = prototype._runLoop;
prototype._runLoop = async function (params) {
  const { loop } = params;
  const attempt: Attempt | undefined = loop.config.configurable?.[KEY];
  if (!attempt || !loop.isNested || !hasAny(loop)) return libraryRunLoop.call(this, params);
  try {
    if (attempt.isRetry && (await resumesAtBreakpoint(this, loop))) throw new GraphInterrupt();
    await libraryRunLoop.call(this, params);
  } catch (error) {
    markBreakpoint(error, attempt.runId);
    throw error;
  }
};

/** What to put in `configurable`, so that each graph beneath it marks its stops, and a takeover passes none. */
export function provideBreakpointGuard(attempt: Attempt): Record<string, unknown> {
  return { [KEY]: attempt };
}

/** Marks the stops of graphs from another copy of LangGraph, which lacks the patch. */
export class BreakpointWatch extends BaseCallbackHandler {
  readonly name = "deephost_breakpoints";
  readonly #runId: string;

  constructor(runId: string) {
    super({ _awaitHandler: true, raiseError: true });
    this.#runId = runId;
  }

  override handleChainError(error: unknown): void {
    markBreakpoint(error, this.#runId);
  }
}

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
