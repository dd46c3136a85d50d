// LangGraph's own server with a Deep Agent named `main`. It imports this file again for the graph, and so starts late.
import { fileURLToPath } from "node:url";
import { tool } from "@langchain/core/tools";
import { startServer } from "@langchain/langgraph-api/server";
import { ChatOpenAI } from "@langchain/openai";
import { createDeepAgent } from "deepagents";
import { z } from "zod";

const model = new ChatOpenAI({ model: "scripted", apiKey: "none", configuration: { baseURL: process.argv[2] } });
// The count would download a tokenizer.
model.getNumTokens = async () => 0;
const refund = tool(() => "refund succeeded", { name: "refund", schema: z.object({ item: z.string() }) });

export const main = createDeepAgent({ model, tools: [refund], interruptOn: { refund: true } });

process.on("disconnect", () => process.exit());
const graphs = { main: `${fileURLToPath(import.meta.url)}:main` };
startServer({ host: "127.0.0.1", port: 0, nWorkers: 1, cwd: process.cwd(), graphs }).then(({ host }) =>
  process.send(host),
);
