import type { AgentMiddleware } from "langchain";
import type { SandboxSpec } from "../../schema/sandbox-spec.ts";
import type { FileTree } from "../files/tree.ts";
import type { RunEnv } from "../run-env.ts";

export function sandboxMiddleware(spec: SandboxSpec, _tree: FileTree, _env: RunEnv): AgentMiddleware {
  return spec;
}
