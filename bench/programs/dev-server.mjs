// LangGraph's development server. It keeps everything in memory, and writes that to a file now and then.
import { fileURLToPath } from "node:url";
import { startServer } from "@langchain/langgraph-api/server";

const graphs = { main: `${fileURLToPath(new URL("baseline-agent.mjs", import.meta.url))}:graph` };
await startServer({ host: "127.0.0.1", port: Number(process.env.PORT), nWorkers: 10, cwd: process.cwd(), graphs });
