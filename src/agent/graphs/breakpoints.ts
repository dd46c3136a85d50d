import type { LangGraphRunnableConfig, StateSnapshot } from "@langchain/langgraph";
import { Pregel } from "@langchain/langgraph/pregel";
import { findSubgraph, type Graph } from "../../operator/graphs.ts";
import type { Nodes, RunOptions } from "../../threads/run-options.ts";

export interface Breakpoints {
  interruptBefore?: Nodes;
  interruptAfter?: Nodes;
}

/** What a run asks of its thread's own graph, and of no subagent. */
export interface Stepping {
  options: RunOptions | null;
  /** Whether an earlier attempt of this run has saved steps. */
  isRetry: boolean;
}

/** LangGraph's own, for a graph that sets none. */
const DEFAULT_RECURSION_LIMIT = 25;

/** A stored cron may have an empty value of any type in place of a list. */
function union(own: Nodes = [], asked: Nodes = []): Nodes {
  return own === "*" || asked === "*" ? "*" : [...own, ...Array.from(asked)];
}

/** A run's breakpoints add to the graph's. LangGraph would let them replace those, which may be its approvals. */
export function breakpointsOf(graph: Graph | undefined, options: RunOptions | null): Breakpoints {
  const own: Breakpoints = Object(graph);
  return {
    interruptBefore: union(own.interruptBefore, options?.interrupt_before),
    interruptAfter: union(own.interruptAfter, options?.interrupt_after),
  };
}

type Tasks = readonly { name: string }[];

/** Whether a graph stops between the tasks that have `ended` and the `next`. */
export function stopsBetween({ interruptBefore, interruptAfter }: Breakpoints, ended: Tasks, next: Tasks): boolean {
  const lists = (nodes: Nodes | undefined, tasks: Tasks): boolean =>
    tasks.some(({ name }) => (nodes === "*" ? name !== "__start__" : nodes?.includes(name)));
  return lists(interruptBefore, next) || lists(interruptAfter, ended);
}

export function hasAny({ interruptBefore, interruptAfter }: Breakpoints): boolean {
  return Boolean(interruptBefore?.length || interruptAfter?.length);
}

/** A subgraph from our copy of LangGraph stops by itself at a takeover, and marks the stop. */
function unguardedBreakpointsOf(subgraph: Graph | undefined): Breakpoints {
  return subgraph instanceof Pregel ? {} : breakpointsOf(subgraph, null);
}

/** Whether the graph, or a subgraph from another copy of LangGraph, stands at a breakpoint. */
async function isAtBreakpoint(graph: Graph, breakpoints: Breakpoints, threadId: string): Promise<boolean> {
  const subgraphs = [...graph.getSubgraphs(undefined, true)].map(([, subgraph]) => unguardedBreakpointsOf(subgraph));
  if (![breakpoints, ...subgraphs].some(hasAny)) return false;
  async function stops({ config, tasks, parentConfig }: StateSnapshot): Promise<boolean> {
    const ns = config.configurable?.checkpoint_ns;
    const own = ns ? unguardedBreakpointsOf(findSubgraph(graph, ns)) : breakpoints;
    const ended = parentConfig && own.interruptAfter?.length ? (await graph.getState(parentConfig)).tasks : [];
    if (stopsBetween(own, ended, tasks)) return true;
    for (const { state } of tasks) if (state && "tasks" in state && (await stops(state))) return true;
    return false;
  }
  return stops(await graph.getState({ configurable: { thread_id: threadId } }, { subgraphs: true }));
}

/** Runs a thread's own graph to its end, or to a breakpoint or the limit of its steps. */
export async function invokeStepping(
  graph: Graph,
  input: unknown,
  config: LangGraphRunnableConfig,
  { options, isRetry }: Stepping,
): Promise<unknown> {
  const breakpoints = breakpointsOf(graph, options);
  // LangGraph takes a start without new input as leave to pass a breakpoint, which a takeover is not.
  if (isRetry && (await isAtBreakpoint(graph, breakpoints, config.configurable?.thread_id))) {
    return { __interrupt__: [] };
  }
  const limit = options?.recursion_limit ?? graph.config?.recursionLimit ?? DEFAULT_RECURSION_LIMIT;
  const recursionLimit = Math.min(limit, options?.token_recursion_limit ?? limit);
  return graph.invoke(input, { ...config, ...breakpoints, recursionLimit });
}
