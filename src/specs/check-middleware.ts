import type { z } from "zod";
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

/** Parses the options, and then applies `check` to them. Both throw on options that cannot work. */
function checking<Options extends z.ZodType>(
  shape: Options,
  check?: (options: z.output<Options>, checkModel: CheckModel) => void,
): Check {
  return (options, checkModel) => {
    const parsed = parseInput(shape, options);
    check?.(parsed, checkModel);
  };
}

const CHECKS = {
  tool_retry: checking(ToolRetryOptions, checkRetriedTools),
  model_fallback: checking(ModelFallbackOptions, checkFallbacks),
  tool_call_limit: checking(ToolCallLimitOptions),
  pii: checking(PiiOptions, checkPii),
  context_editing: checking(ContextEditingOptions),
};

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
