import { raceWithSignal } from "@langchain/core/runnables";
import { type AgentMiddleware, createMiddleware, ToolInvocationError, toolRetryMiddleware } from "langchain";
import { findCause, RunFailure } from "../../errors.ts";
import { stopsAttempt } from "../../run-control.ts";
import type { RunEnv } from "../../run-env.ts";
import type { ToolRetryOptions } from "../../specs/middleware-schema.ts";
import { DELEGATING_TOOLS } from "../../tools/names.ts";
import { NoEffect } from "../../tools/no-effect.ts";
import { isMarked } from "../approvals.ts";

/**
 * LangChain's tool retry, limited to faults of the tool itself, so it never retries a pause or a cancel. A call that
 * may have taken effect is sent again only if the tool is idempotent or listed in the options. The last error is
 * rethrown.
 */
export function toolRetry(options: ToolRetryOptions, { signal }: RunEnv): AgentMiddleware {
  const retryOn = (isSafe: (error: Error) => boolean): AgentMiddleware["wrapToolCall"] =>
    toolRetryMiddleware({
      maxRetries: options.max_retries,
      tools: options.tools,
      initialDelayMs: options.initial_delay_ms,
      backoffFactor: options.backoff_factor,
      maxDelayMs: options.max_delay_ms,
      jitter: options.jitter,
      onFailure: "error",
      retryOn: (error) =>
        isSafe(error) &&
        !stopsAttempt(error, signal) &&
        !findCause(error, RunFailure) &&
        !ToolInvocationError.isInstance(error),
    }).wrapToolCall as AgentMiddleware["wrapToolCall"];
  const [retryAny, retryUnsent] = [retryOn(() => true), retryOn((error) => findCause(error, NoEffect) !== undefined)];

  return createMiddleware({
    name: "tool_retry",
    wrapToolCall: (request, handler) => {
      const retry = options.tools || isMarked(request.tool, "idempotent") ? retryAny : retryUnsent;
      if (!retry || DELEGATING_TOOLS.has(request.toolCall.name)) return handler(request);
      const tries = retry(request, (next) => {
        signal.throwIfAborted();
        return handler(next);
      });
      // LangChain's pause between tries does not listen for a cancel.
      return raceWithSignal(Promise.resolve(tries), signal);
    },
  });
}
