import { messageOf } from "../errors.ts";
import type { ModelSpec } from "../models/schema.ts";
import { buildOperatorMiddleware, type Factories } from "../operator/middleware.ts";
import { checkDetector } from "../pii/pattern.ts";
import { PiiOptions } from "../pii/schema.ts";
import { createScrubber } from "../pii/scrubber.ts";
import { parseInput } from "../schema/describe-issues.ts";
import { DELEGATING_TOOLS } from "../tools/names.ts";
import {
  ContextEditingOptions,
  type MiddlewareSpec,
  ModelFallbackOptions,
  ToolCallLimitOptions,
  ToolRetryOptions,
} from "./middleware-schema.ts";

type CheckModel = (spec: ModelSpec) => string | undefined;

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

type Check = (options: unknown, checkModel: CheckModel) => void;

/** Each throws on options that cannot work. */
const CHECKS = {
  tool_retry: (options) => checkRetriedTools(parseInput(ToolRetryOptions, options)),
  model_fallback: (options, checkModel) => checkFallbacks(parseInput(ModelFallbackOptions, options), checkModel),
  tool_call_limit: (options) => parseInput(ToolCallLimitOptions, options),
  pii: (options) => checkPii(parseInput(PiiOptions, options)),
  context_editing: (options) => parseInput(ContextEditingOptions, options),
} satisfies Record<string, Check>;

export type BuiltInMiddleware = keyof typeof CHECKS;
export const BUILT_IN_MIDDLEWARE: ReadonlySet<string> = new Set(Object.keys(CHECKS));

/** Why an entry of a spec's `middleware` cannot work. An operator's factory is called, to let it refuse the options. */
export function checkMiddleware(
  { name, ...options }: MiddlewareSpec,
  factories: Factories,
  checkModel: CheckModel,
): string | undefined {
  try {
    const factory = factories.get(name);
    if (factory) buildOperatorMiddleware(factory, options);
    else CHECKS[name as BuiltInMiddleware](options, checkModel);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
