import { FILE_TOOLS } from "../files/tool-names.ts";

/** The tools that an agent has without naming them. */
export const BUILT_IN_TOOLS: ReadonlySet<string> = new Set([...FILE_TOOLS, "write_todos", "task"]);

export const ASYNC_TOOLS = [
  "start_async_task",
  "check_async_task",
  "update_async_task",
  "cancel_async_task",
  "list_async_tasks",
];

/** The tools that come with `sandbox`, `planning` or an async subagent. */
export const FEATURE_TOOLS: ReadonlySet<string> = new Set(["execute", "run_plan", "read_plan", ...ASYNC_TOOLS]);

/** The tools by which a model finds others and gives its answer. They act on nothing, and take no gate. */
export const STEERING_TOOLS: ReadonlySet<string> = new Set(["search_tools", "final_answer"]);

const RESERVED = new Set([
  ...BUILT_IN_TOOLS,
  ...FEATURE_TOOLS,
  ...STEERING_TOOLS,
  // No JSON object could hold a gate for it.
  "__proto__",
]);

/** Why no tool of a tenant or the operator may have this name. */
export function checkToolName(name: string): string | undefined {
  if (RESERVED.has(name)) return `"${name}" is reserved for a built-in tool`;
  // LangChain's router takes a call to such a tool for a structured answer, and never runs it.
  if (name.startsWith("extract-")) return `"${name}" starts with "extract-", which is reserved; try "extract_"`;
  return undefined;
}
