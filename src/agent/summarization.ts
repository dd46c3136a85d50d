import { createSummarizationMiddleware } from "deepagents";
import type { AgentMiddleware } from "langchain";
import type { Role } from "./blueprint.ts";
import { createBackend } from "./files/backend.ts";
import type { FileTree } from "./files/tree.ts";
import type { RunEnv } from "./run-env.ts";

export function summarizationMiddleware(tree: FileTree, _role: Role, _env: RunEnv): AgentMiddleware {
  return createSummarizationMiddleware({ backend: createBackend(tree) });
}
