import type { BaseLanguageModel } from "@langchain/core/language_models/base";
import { type AgentMiddleware, ClearToolUsesEdit, countTokensApproximately, createMiddleware } from "langchain";
import type { ContextEditingOptions } from "../../specs/middleware-schema.ts";

/**
 * Clears old tool results from the request with LangChain's edit. Its middleware would apply that to the saved
 * transcript itself, and count every message again for each result.
 */
export function contextEditing(options: ContextEditingOptions): AgentMiddleware {
  const edit = new ClearToolUsesEdit({
    trigger: { tokens: options.trigger_tokens },
    keep: { messages: options.keep },
    excludeTools: options.exclude_tools,
    clearToolInputs: options.clear_tool_inputs,
    placeholder: options.placeholder,
  });

  return createMiddleware({
    name: "context_editing",
    wrapModelCall: async (request, handler) => {
      const tokens = countTokensApproximately(request.messages);
      if (tokens < options.trigger_tokens) return handler(request);
      const messages = [...request.messages];
      await edit.apply({ messages, model: request.model as BaseLanguageModel, countTokens: () => tokens });
      return handler({ ...request, messages });
    },
  });
}
