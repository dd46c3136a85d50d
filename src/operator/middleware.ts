import type { AgentMiddleware } from "langchain";
import { z } from "zod";
import { messageOf } from "../errors.ts";
import { describeIssues } from "../schema/describe-issues.ts";
import type { MiddlewareSpec } from "../specs/middleware-schema.ts";
import type { MiddlewareFactory } from "./config.ts";

export type Factories = ReadonlyMap<string, MiddlewareFactory>;

/** LangChain's middleware that let `runtime.context` override their options. */
const READS_OPTIONS_FROM_CONTEXT =
  /^((Bedrock)?PromptCaching|HumanInTheLoop|ModelCallLimit|modelRetry|PIIRedaction|Summarization|toolRetry)Middleware$|^PIIMiddleware\[|^LLMToolSelector$/;

/** Calls a middleware's wrapper with an empty context, and restores the real context for the handler that it wraps. */
function withEmptyContext<Request extends { runtime: object }, Passed extends object, Reply, Result>(
  wrap: (request: Request, handler: (request: Passed) => Reply) => Result,
): typeof wrap {
  return (request, handler) => {
    const { runtime } = request;
    return wrap({ ...request, runtime: { ...runtime, context: {} } }, (next) => handler({ ...next, runtime }));
  };
}

/** Calls an operator's factory. Throws with a message for the tenant if that refuses the options. */
export function buildOperatorMiddleware(factory: MiddlewareFactory, options: Record<string, unknown>): AgentMiddleware {
  let middleware: AgentMiddleware;
  try {
    middleware = factory(structuredClone(options));
  } catch (cause) {
    const reason = cause instanceof z.core.$ZodError ? describeIssues(cause.issues) : messageOf(cause);
    throw new Error(`the operator's middleware refused its options: ${reason}`, { cause });
  }
  if (typeof middleware?.name !== "string") {
    throw new Error("the operator's factory must return a middleware, as createMiddleware() makes");
  }
  return READS_OPTIONS_FROM_CONTEXT.test(middleware.name) ? withoutContext(middleware) : middleware;
}

/** The names of the tools that the operator's middleware among `entries` brings. One that refuses its options has none. */
export function toolsOfMiddleware(entries: MiddlewareSpec[], factories: Factories): string[] {
  return entries.flatMap(({ name, ...options }) => {
    const factory = factories.get(name);
    try {
      return (factory && buildOperatorMiddleware(factory, options).tools?.map((tool) => String(tool.name))) ?? [];
    } catch {
      return [];
    }
  });
}

/** The same middleware, to which the caller's context is always empty. */
export function withoutContext(middleware: AgentMiddleware): AgentMiddleware {
  const { wrapModelCall, wrapToolCall } = middleware;
  // Without a context schema, the other hooks are given an empty context.
  return {
    ...middleware,
    contextSchema: undefined,
    wrapModelCall: wrapModelCall && withEmptyContext(wrapModelCall),
    wrapToolCall: wrapToolCall && withEmptyContext(wrapToolCall),
  };
}
