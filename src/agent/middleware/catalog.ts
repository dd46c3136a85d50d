import type { AgentMiddleware } from "langchain";
import { startPace } from "../../concurrency/pace.ts";
import { messageOf, RunFailure } from "../../errors.ts";
import { buildOperatorMiddleware } from "../../operator/middleware.ts";
import { PiiOptions } from "../../pii/schema.ts";
import type { RunEnv } from "../../run-env.ts";
import { parseInput } from "../../schema/describe-issues.ts";
import type { ResolvedAgent } from "../../specs/blueprint.ts";
import type { BuiltInMiddleware } from "../../specs/check-middleware.ts";
import {
  ContextEditingOptions,
  ModelFallbackOptions,
  ToolCallLimitOptions,
  ToolRetryOptions,
} from "../../specs/middleware-schema.ts";
import { contextEditing } from "./context-editing.ts";
import { modelFallback, type OpenModel } from "./model-fallback.ts";
import { pii } from "./pii.ts";
import { promptCaching } from "./prompt-caching.ts";
import { toolCallLimit } from "./tool-call-limit.ts";
import { toolRetry } from "./tool-retry.ts";

type Build = (options: unknown, env: RunEnv, open: OpenModel) => AgentMiddleware;

const BUILT_IN: Record<BuiltInMiddleware, Build> = {
  tool_retry: (options, env) => toolRetry(parseInput(ToolRetryOptions, options), env),
  model_fallback: (options, env, open) => modelFallback(parseInput(ModelFallbackOptions, options), env, open),
  tool_call_limit: (options) => toolCallLimit(parseInput(ToolCallLimitOptions, options)),
  pii: (options, env) => pii(parseInput(PiiOptions, options), env),
  context_editing: (options) => contextEditing(parseInput(ContextEditingOptions, options)),
};

/** An agent's `middleware`, the outermost first, and then its model's prompt caching. */
export async function namedMiddleware(agent: ResolvedAgent, env: RunEnv, open: OpenModel): Promise<AgentMiddleware[]> {
  const factories = env.host.operator.middleware;
  const named: AgentMiddleware[] = [];
  const pace = startPace();
  for (const [index, { name, ...options }] of agent.middleware.entries()) {
    if (pace.due()) await pace.rest();
    try {
      const factory = factories.get(name);
      // Resolving the spec has refused every name that is neither built in nor the operator's.
      const built = factory
        ? buildOperatorMiddleware(factory, options)
        : BUILT_IN[name as BuiltInMiddleware](options, env, open);
      // The name gets an index, or deepagents would let it replace any middleware of the same name, such as its file
      // tools.
      named.push({ ...built, name: `${name}[${index}]` });
    } catch (cause) {
      throw new RunFailure("invalid_agent", `middleware[${index}] of ${agent.name}: ${messageOf(cause)}`, { cause });
    }
  }
  return [...named, ...promptCaching(agent.model)];
}
