import { ChatOpenRouter } from "@langchain/openrouter";
import { type Client, NO_KEY, type Target } from "../client.ts";
import { completionsClient } from "./openai.ts";

/** `ChatOpenRouter` knows the models, but can only use the global `fetch`. OpenAI's client makes the requests. */
export function openrouter(target: Target): Client {
  const effort = target.options.reasoning_effort;
  return {
    ...completionsClient(target, { body: effort ? { reasoning: { effort } } : {} }),
    model: new ChatOpenRouter({ model: target.model, apiKey: NO_KEY }),
  };
}
