// An operator's graph is built already, so no middleware of ours is in it. Its tool calls are met at the tools.
import type { ToolCall, ToolMessage } from "@langchain/core/messages";
import { type RunnableConfig, RunnableToolLike } from "@langchain/core/runnables";
import { StructuredTool } from "@langchain/core/tools";
import { getConfig, isCommand } from "@langchain/langgraph";
import type { Gate } from "../../specs/gates.ts";
import type { JournalEntry } from "../../threads/journal-sql.ts";
import type { Result } from "../../tools/results.ts";
import { encodeMessage } from "../checkpoints/message-codec.ts";
import { locate, provideCallKey } from "../run-scope.ts";
import { type CallSupport, sendOnce } from "../tool-calls.ts";

type Invoke = (input: unknown, config?: RunnableConfig) => Promise<Result>;
type Guard = (tool: { name: string }, call: ToolCall, config: RunnableConfig, invoke: Invoke) => Promise<Result>;

const KEY = "__deephost_tool_guard";

function isToolCall(input: unknown): input is ToolCall {
  return Object(input).type === "tool_call" && typeof Object(input).id === "string";
}

// LangChain's agent, LangGraph's ToolNode and hand-written nodes all give a model's call to the tool's `invoke`. The
// patch does nothing outside a graph that has the guard in its config.
for (const { prototype } of [StructuredTool, RunnableToolLike]) {
  const libraryInvoke = prototype.invoke as Invoke;
  Object.assign(prototype, {
    invoke(this: { name: string }, input: unknown, given?: RunnableConfig): Promise<Result> {
      const configurable = isToolCall(input) ? { ...getConfig()?.configurable, ...given?.configurable } : undefined;
      const guard: Guard | undefined = configurable?.[KEY];
      if (!guard) return libraryInvoke.call(this, input, given);
      return guard(this, input as ToolCall, { ...given, configurable }, libraryInvoke.bind(this));
    },
  });
}

/** Whether the graph task was made for this one call, as in LangChain's agent. A `ToolNode` runs a reply's calls in one. */
function hasOwnTask({ configurable }: RunnableConfig, call: ToolCall): boolean {
  return configurable?.__pregel_scratchpad?.currentTaskInput?.lg_tool_call?.id === call.id;
}

/** What to put in `configurable`, so that each tool call beneath it passes its gate and the journal. */
export function provideToolGuard(support: CallSupport, gates: ReadonlyMap<string, Gate>): Record<string, unknown> {
  const { tracker, record } = support;
  let entered = 0;
  const guard: Guard = async (tool, given, config, invoke) => {
    const call = { ...given, name: tool.name };
    const { task, taskNs, parentNs } = locate(config);
    const place = tracker.placeOf(parentNs);
    const alone = hasOwnTask(config, call);
    const entry: JournalEntry = {
      ...place,
      task: alone ? task : `${task}:${call.id}`,
      call: { tool_call_id: call.id ?? "", name: call.name },
      paused: false,
    };
    // The subagents of createDeepAgent are graphs, which go on from checkpoints of their own.
    const delegates = alone && call.name === "task" && typeof call.args.subagent_type === "string";
    const guarded = {
      entry,
      call,
      tool,
      gate: gates.get(call.name),
      order: [...tracker.orderOf(place), entered++],
      delegate: delegates ? { gate: undefined, resumes: true, ns: taskNs } : undefined,
      signal: config.signal,
      redact: async (result: Result) => result,
    };
    const configurable = { ...config.configurable, ...provideCallKey(taskNs, entry.task) };
    const result = await sendOnce(support, guarded, (args) => invoke({ ...call, args }, { ...config, configurable }));
    if (alone || isCommand(result)) return result;
    // The task saves nothing until all its calls are done. If it runs again, this call gives the same result.
    entry.call.result = JSON.parse(encodeMessage(result as ToolMessage).body);
    await record({ journaled: entry });
    return result;
  };
  return { [KEY]: guard };
}
