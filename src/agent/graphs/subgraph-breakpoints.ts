// LangGraph resumes all the subgraphs of a step, whichever of them was answered, and so passes their breakpoints. It
// also saves nothing about such a stop. So each is marked with an interrupt of ours, which LangGraph saves with every
// enclosing task, and the thread's agent is not run again until somebody has passed it. A crash or `Promise.all` can
// lose the mark, so a resumed subgraph also stops by itself, unless a pass is saved with its checkpoint.
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { RunnableConfig } from "@langchain/core/runnables";
import { GraphInterrupt, isGraphInterrupt, type StateSnapshot } from "@langchain/langgraph";
import { Pregel } from "@langchain/langgraph/pregel";
import type { Graph } from "../../operator/graphs.ts";
import { OUR_INTERRUPT } from "../tool-call-tracker.ts";
import { type Breakpoints, hasAny, stopsBetween } from "./breakpoints.ts";

/** The id of a mark is this, and then the id of the run that stopped. */
export const MARK = `${OUR_INTERRUPT}breakpoint:`;

/** The channel of a pending write that saves a pass. Its task is the turn, so that it holds for no other. */
const PASSED = "__deephost_passed";

const KEY = "__deephost_breakpoints";

interface Attempt {
  runId: string;
  turnId: string;
  /** Whether an earlier attempt of the run has saved steps. It may have run a part of the step behind a breakpoint. */
  isRetry: boolean;
  mayPass(): Promise<boolean>;
}

/** What is read of LangGraph's private `PregelLoop`, once that has loaded its checkpoint. */
interface Loop extends Breakpoints {
  config: RunnableConfig;
  checkpointConfig: RunnableConfig;
  prevCheckpointConfig: RunnableConfig | undefined;
  checkpointer: unknown;
  isNested: boolean;
  isResuming: boolean;
  checkpointPendingWrites: [task: string, channel: string, value: unknown][];
  putWrites(task: string, writes: [channel: string, value: unknown][]): void;
}

type RunLoop = (this: Graph, params: { loop: Loop }) => Promise<void>;

/** Takes what operator code throws. A breakpoint is a `GraphInterrupt` without interrupts. */
function markBreakpoint(error: unknown, runId: string): void {
  if (error && isGraphInterrupt(error) && error.interrupts.length === 0)
    error.interrupts.push({ id: MARK + runId, value: null });
}

async function standsAtBreakpoint(graph: Graph, loop: Loop): Promise<boolean> {
  async function tasksAt({ configurable }: RunnableConfig): Promise<StateSnapshot["tasks"]> {
    const { thread_id, checkpoint_ns, checkpoint_id } = configurable ?? {};
    const address = { thread_id, checkpoint_ns, checkpoint_id, __pregel_checkpointer: loop.checkpointer };
    return (await graph.getState({ configurable: address })).tasks;
  }
  // The checkpointer takes the checkpoint that it read last for the one from which the graph goes on.
  const ended = loop.prevCheckpointConfig ? await tasksAt(loop.prevCheckpointConfig) : [];
  return stopsBetween(loop, ended, await tasksAt(loop.checkpointConfig));
}

/** Stops a graph that is resumed at a breakpoint which this turn has not passed, or else saves the pass. */
async function passOrStop(graph: Graph, loop: Loop, { turnId, isRetry, mayPass }: Attempt): Promise<void> {
  const wasPassed = !isRetry && loop.checkpointPendingWrites.some(([task]) => task === turnId);
  if (!loop.isResuming || wasPassed || !(await standsAtBreakpoint(graph, loop))) return;
  if (isRetry || !(await mayPass())) throw new GraphInterrupt();
  loop.putWrites(turnId, [[PASSED, true]]);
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
    await passOrStop(this, loop, attempt);
    await libraryRunLoop.call(this, params);
  } catch (error) {
    markBreakpoint(error, attempt.runId);
    throw error;
  }
};

/** What to put in `configurable`, so that each graph beneath it marks its stops, and passes none unless the attempt may. */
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
