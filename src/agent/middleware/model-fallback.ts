import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { findCause, messageOf, RunFailure } from "../../errors.ts";
import { isOverflow } from "../../models/faults.ts";
import type { ModelSpec } from "../../models/schema.ts";
import { PII_BLOCKED } from "../../pii/redaction.ts";
import { stopsAttempt } from "../../run-control.ts";
import type { RunEnv } from "../../run-env.ts";
import type { ModelFallbackOptions } from "../../specs/middleware-schema.ts";

export type OpenModel = (spec: ModelSpec) => Promise<BaseChatModel>;

/**
 * Whether another model might succeed. A prompt that is too long is not such a fault: summarization catches that error.
 */
function isModelFault(error: unknown, signal: AbortSignal): boolean {
  const failure = findCause(error, RunFailure);
  if (failure?.stopReason === "limit_reached" || failure?.code === PII_BLOCKED) return false;
  return !stopsAttempt(error, signal) && !isOverflow(error);
}

/**
 * Tries other models in order. LangChain's own would also answer a limit, a pause or a cancel with another model.
 * A fallback is opened when it is first needed, so a fault in one does not fail a run that never uses it.
 */
export function modelFallback({ models }: ModelFallbackOptions, env: RunEnv, open: OpenModel): AgentMiddleware {
  const opened = new Map<ModelSpec, BaseChatModel>();

  return createMiddleware({
    name: "model_fallback",
    wrapModelCall: (request, handler) => {
      const fallBack = async (error: unknown, spec: ModelSpec): Promise<Awaited<ReturnType<typeof handler>>> => {
        if (!isModelFault(error, env.signal)) throw error;
        const name = typeof spec === "string" ? spec : spec.name;
        env.warn("model_fallback", env.secrets.redact(`Falling back to ${name}. ${messageOf(error)}`));
        const model = opened.get(spec) ?? (await open(spec));
        opened.set(spec, model);
        return handler({ ...request, model });
      };
      return models.reduce(
        (reply, spec) => reply.catch((error) => fallBack(error, spec)),
        Promise.resolve(handler(request)),
      );
    },
  });
}
