import type { AgentMiddleware } from "langchain";
import type { z } from "zod";
import { startPace } from "../../concurrency/pace.ts";
import { messageOf, RunFailure } from "../../errors.ts";
import type { ModelSpec } from "../../models/schema.ts";
import { buildOperatorMiddleware, type Factories } from "../../operator/middleware.ts";
import { checkDetector } from "../../pii/pattern.ts";
import { createScrubber } from "../../pii/scrubber.ts";
import type { RunEnv } from "../../run-env.ts";
import { parseInput } from "../../schema/describe-issues.ts";
import type { ResolvedAgent } from "../../specs/blueprint.ts";
import {
  ContextEditingOptions,
  type MiddlewareSpec,
  ModelFallbackOptions,
  PiiOptions,
  ToolCallLimitOptions,
  ToolRetryOptions,
} from "../../specs/middleware-schema.ts";
import { contextEditing } from "./context-editing.ts";
import { modelFallback, type OpenModel } from "./model-fallback.ts";
import { pii } from "./pii.ts";
import { promptCaching } from "./prompt-caching.ts";
import { toolCallLimit } from "./tool-call-limit.ts";
import { DELEGATING_TOOLS, toolRetry } from "./tool-retry.ts";

type CheckModel = (spec: ModelSpec) => string | undefined;

/** Both functions throw on options that cannot work. */
interface BuiltIn {
  check(options: unknown, checkModel: CheckModel): void;
  build(options: unknown, env: RunEnv, open: OpenModel): AgentMiddleware;
}

function builtIn<Options extends z.ZodType>(
  shape: Options,
  build: (options: z.output<Options>, env: RunEnv, open: OpenModel) => AgentMiddleware,
  check?: (options: z.output<Options>, checkModel: CheckModel) => void,
): BuiltIn {
  return {
    check(options, checkModel) {
      const parsed = parseInput(shape, options);
      check?.(parsed, checkModel);
    },
    build: (options, env, open) => build(parseInput(shape, options), env, open),
  };
}

function checkRetriedTools({ tools }: ToolRetryOptions): void {
  const name = tools?.find((tool) => DELEGATING_TOOLS.has(tool));
  if (name) throw new Error(`tools: ${name} is never retried, as its subagent would repeat every call`);
}

function checkFallbacks({ models }: ModelFallbackOptions, checkModel: CheckModel): void {
  for (const [index, model] of models.entries()) {
    const fault = checkModel(model);
    if (fault) throw new Error(`models[${index}]: ${fault}`);
  }
}

function checkPii(options: PiiOptions): void {
  if (options.detector !== undefined) checkDetector(options.detector);
  createScrubber(options);
}

export const BUILT_IN_MIDDLEWARE: ReadonlyMap<string, BuiltIn> = new Map([
  ["tool_retry", builtIn(ToolRetryOptions, toolRetry, checkRetriedTools)],
  ["model_fallback", builtIn(ModelFallbackOptions, modelFallback, checkFallbacks)],
  ["tool_call_limit", builtIn(ToolCallLimitOptions, toolCallLimit)],
  ["pii", builtIn(PiiOptions, pii, checkPii)],
  ["context_editing", builtIn(ContextEditingOptions, contextEditing)],
]);

/** Resolving the spec has refused every name that is neither built in nor the operator's. */
function getBuiltIn(name: string): BuiltIn {
  return BUILT_IN_MIDDLEWARE.get(name) as BuiltIn;
}

/** Why an entry of a spec's `middleware` cannot work. An operator's factory is called, to let it refuse the options. */
export function checkMiddleware(
  { name, ...options }: MiddlewareSpec,
  factories: Factories,
  checkModel: CheckModel,
): string | undefined {
  try {
    const factory = factories.get(name);
    if (factory) buildOperatorMiddleware(factory, options);
    else getBuiltIn(name).check(options, checkModel);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** A role's `middleware`, the outermost first, and then its model's prompt caching. */
export async function namedMiddleware(role: ResolvedAgent, env: RunEnv, open: OpenModel): Promise<AgentMiddleware[]> {
  const factories = env.host.operator.middleware;
  const named: AgentMiddleware[] = [];
  const pace = startPace();
  for (const [index, { name, ...options }] of role.middleware.entries()) {
    if (pace.due()) await pace.rest();
    try {
      const factory = factories.get(name);
      const built = factory ? buildOperatorMiddleware(factory, options) : getBuiltIn(name).build(options, env, open);
      // deepagents lets a middleware replace any other of its name, its own file and summary middleware included.
      named.push({ ...built, name: `${name}[${index}]` });
    } catch (cause) {
      throw new RunFailure("invalid_agent", `middleware[${index}] of ${role.name}: ${messageOf(cause)}`, { cause });
    }
  }
  return [...named, ...promptCaching(role.model)];
}
