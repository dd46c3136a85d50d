import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type CompiledSubAgent, createSubAgentMiddleware } from "deepagents";
import { type AgentMiddleware, todoListMiddleware } from "langchain";

const TEXT = { type: "string" };

const objectOf = (properties: object): object => ({ type: "object", properties, required: Object.keys(properties) });

/** Replaces the schema of the middleware's tool with one that has no descriptions, to keep every request short. */
function withSchema(middleware: AgentMiddleware, schema: object): AgentMiddleware {
  for (const tool of middleware.tools ?? []) Object.assign(tool, { schema, verboseParsingErrors: true });
  return middleware;
}

/**
 * LangChain's `write_todos`, without its prompts, which add over a thousand tokens, and its hook, which adds a
 * checkpoint.
 */
export function todoMiddleware(): AgentMiddleware {
  const middleware = todoListMiddleware({
    toolDescription: "Replaces your whole to-do list.",
    systemPrompt:
      "For work of three or more steps, keep a list with `write_todos`, at most one call in a reply. Mark an item " +
      "in_progress when you begin it, and completed as soon as it is really done. Give your final answer after the " +
      "last update, in a reply of its own.",
  });
  const item = objectOf({ content: TEXT, status: { ...TEXT, enum: ["pending", "in_progress", "completed"] } });
  return withSchema({ ...middleware, afterModel: undefined }, objectOf({ todos: { type: "array", items: item } }));
}

/** Deep Agents' `task` in fewer words, or no such tool if there are no subagents. It replaces the library's by name. */
export function taskMiddleware(subagents: CompiledSubAgent[], defaultModel: BaseChatModel): AgentMiddleware {
  if (subagents.length === 0) return { name: "subAgentMiddleware" };
  const taskDescription = [
    "Runs a subagent, which sees only `description` and reports only to you. Calls may be parallel. Types:",
    ...subagents.map(({ name, description }) => `- ${name}: ${description}`),
  ].join("\n");
  const middleware = createSubAgentMiddleware({ defaultModel, subagents, generalPurposeAgent: false, taskDescription });
  return withSchema({ ...middleware, wrapModelCall: undefined }, objectOf({ subagent_type: TEXT, description: TEXT }));
}
