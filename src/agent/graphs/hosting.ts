import { mergeConfigs } from "@langchain/core/runnables";
import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import type { Gate } from "../../specs/gates.ts";
import type { BuildContext } from "../build-context.ts";
import { OperatorModelWatch, provideWatches, type Refusals } from "./model-watch.ts";
import { NO_NODE_CACHE } from "./node-cache.ts";
import { BreakpointWatch } from "./subgraph-breakpoints.ts";
import { provideToolGuard } from "./tool-guard.ts";

/**
 * Runs operator code, whether it is a thread's graph or a subagent. Beneath the config that `work` gets, model calls
 * are streamed, metered and limited, tool calls are gated and journaled, and no node is cached.
 */
export async function hostOperatorCode<Config extends LangGraphRunnableConfig, T>(
  build: BuildContext,
  { gates, refusals = new Map() }: { gates: ReadonlyMap<string, Gate>; refusals?: Refusals },
  config: Config,
  work: (config: Config) => Promise<T> | T,
): Promise<T> {
  const watch = new OperatorModelWatch(build, refusals);
  const watches = [watch, new BreakpointWatch(build.env.runId)];
  try {
    return await work({
      ...config,
      callbacks: mergeConfigs({ callbacks: config.callbacks }, { callbacks: watches }).callbacks,
      configurable: {
        ...config.configurable,
        ...provideWatches(watches),
        ...provideToolGuard(build, gates),
        ...NO_NODE_CACHE,
      },
    });
  } finally {
    watch.close();
  }
}
