import { ChatOpenAI } from "@langchain/openai";
import { createDeepAgent, StoreBackend } from "deepagents";
import { todoListMiddleware } from "langchain";

/** One agent for all threads, with the libraries' defaults. */
export function createBaselineAgent(storage = {}) {
  const configuration = { baseURL: `${process.env.MODEL_URL}/v1` };
  return createDeepAgent({
    model: new ChatOpenAI({ model: "scripted", apiKey: "none", configuration }),
    middleware: [todoListMiddleware()],
    backend: new StoreBackend(),
    ...storage,
  });
}

/** For LangGraph's development server, which brings its own storage. */
export const graph = createBaselineAgent().graph;
