import { type AgentMiddleware, anthropicPromptCachingMiddleware, bedrockPromptCachingMiddleware } from "langchain";
import { parseModel } from "../../models/providers.ts";
import type { ModelSpec } from "../../models/schema.ts";
import { withoutContext } from "../../operator/middleware.ts";

const OPTIONS = { unsupportedModelBehavior: "ignore", minMessagesToCache: 1 } as const;

const BY_PROVIDER: Record<string, AgentMiddleware[]> = {
  anthropic: [withoutContext(anthropicPromptCachingMiddleware(OPTIONS))],
  bedrock: [withoutContext(bedrockPromptCachingMiddleware(OPTIONS))],
};

/** Replaces, by name, the caching middleware that deepagents adds, which takes its options from the caller's context. */
export function promptCaching(model: ModelSpec): AgentMiddleware[] {
  return BY_PROVIDER[parseModel(model).providerName] ?? [];
}
