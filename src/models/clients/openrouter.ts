import { ChatOpenRouter } from "@langchain/openrouter";
import type { Adjustments } from "../adjustments.ts";
import { type Client, type ModelRequest, NO_KEY, type Target } from "../client.ts";
import { findClaude } from "./claude.ts";
import { completionsClient } from "./openai.ts";

function marked(message: { content?: string | object[] }): object {
  const { content = [] } = message;
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
  return { ...message, content: [...blocks.slice(0, -1), { ...blocks.at(-1), cache_control: { type: "ephemeral" } }] };
}

/**
 * Claude caches a prompt only up to a marker, so the first and the last message get one. A call without tools, such as
 * that for a summary, is not continued, and would only pay for the write.
 */
function markForCache(history: object[], { tools }: ModelRequest, adjustments: Adjustments): object[] {
  if (tools.length === 0 || !adjustments.allows("cacheMarkers")) return history;
  return history.map((message, index) => (index === 0 || index === history.length - 1 ? marked(message) : message));
}

/** `ChatOpenRouter` knows the models, but can only use the global `fetch`. OpenAI's client makes the requests. */
export function openrouter(target: Target): Client {
  const effort = target.options.reasoning_effort;
  return {
    ...completionsClient(target, {
      body: effort ? { reasoning: { effort } } : {},
      rewrite: findClaude(target.model) && markForCache,
    }),
    model: new ChatOpenRouter({ model: target.model, apiKey: NO_KEY }),
  };
}
