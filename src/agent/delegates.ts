import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import type { CompiledSubAgent } from "deepagents";
import type { OperatorSubagent } from "../operator/config.ts";
import type { BuildContext, Subagent } from "./build-context.ts";
import { lastSaid, toReport } from "./empty-reply.ts";
import { copyStateFiles } from "./graphs/files.ts";
import { hostOperatorCode } from "./graphs/hosting.ts";
import { runScope } from "./run-scope.ts";

type Work = (input: { messages: BaseMessage[] }, config: LangGraphRunnableConfig) => Promise<string>;

/**
 * Wraps `work` as a subagent for deepagents' `task` tool. It receives the task and returns a report, and shares no
 * state.
 */
export function asSubagent({ name, description }: { name: string; description: string }, work: Work): CompiledSubAgent {
  const invoke = async (
    { messages }: { messages: BaseMessage[] },
    config: LangGraphRunnableConfig,
  ): Promise<object> => ({
    messages: [new AIMessage((await work({ messages }, config)).trim() || "The subagent ended without an answer.")],
  });
  return { name, description, runnable: { invoke } as CompiledSubAgent["runnable"] };
}

function reportOf(result: unknown): string {
  if (typeof result === "string") return result;
  const { structuredResponse, messages } = (result ?? {}) as { structuredResponse?: unknown; messages?: BaseMessage[] };
  if (structuredResponse === undefined && Array.isArray(messages)) return toReport(lastSaid(messages));
  return JSON.stringify(structuredResponse ?? result) ?? "";
}

/**
 * Whether this is a graph with checkpoints, or an agent that wraps one. Chains and lambdas also have `invoke`, but keep
 * none.
 */
function keepsCheckpoints(runnable: unknown): boolean {
  const { lg_is_pregel, checkpointer } = Object(Object(runnable).graph ?? runnable);
  return lg_is_pregel === true && checkpointer !== false;
}

/**
 * Wraps an operator's subagent. After a crash, a graph resumes from its checkpoints. Anything else is treated like a
 * tool that may not run twice.
 */
export function operatorSubagent(build: BuildContext, subagent: OperatorSubagent): Omit<Subagent, "gate"> {
  const graph =
    "runnable" in subagent ? (subagent.runnable as { invoke: (...args: unknown[]) => Promise<unknown> }) : undefined;
  const work: Work = async (input, config) => {
    // The main agent's recursion limit is far too high for a graph whose steps call no model.
    const { recursionLimit: _ours, ...inherited } = config;
    const result = await hostOperatorCode(build, { gates: build.blueprint.main.gates }, inherited, (hosted) =>
      "run" in subagent ? subagent.run(input.messages[0]?.text ?? "", hosted) : graph?.invoke(input, hosted),
    );
    await copyStateFiles(runScope(config).files, build.env.warn, undefined, Object(result).files);
    return reportOf(result);
  };
  return { ...asSubagent(subagent, work), resumes: keepsCheckpoints(graph) };
}
