import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { SPEC_FILES } from "./agent-folder.ts";
import { Failure } from "./failure.ts";

export interface Project {
  /** The operator's module, or a langgraph.json. */
  config: string | undefined;
  agentFolders: string[];
}

const CONFIGS = [...["ts", "mts", "js", "mjs"].map((ending) => `deephost.config.${ending}`), "langgraph.json"];

/** Whether a folder of this name holds what is not the project's source. */
export const isForeign = (name: string): boolean => /^(\..*|node_modules|__pycache__|venv)$/.test(name);

function agentFoldersIn(folder: string, depth: number): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  if (entries.some(({ name }) => SPEC_FILES.includes(name))) return [folder];
  // A build's output would give each agent twice.
  const below = entries.filter((entry) => entry.isDirectory() && !isForeign(entry.name) && entry.name !== "dist");
  return depth === 0 ? [] : below.flatMap(({ name }) => agentFoldersIn(join(folder, name), depth - 1));
}

/** A folder's config, and its agent folders up to two levels down. A file is a project's config alone. */
export function getProject(path: string, config?: string): Project {
  if (!existsSync(path)) throw new Failure("input", `There is no file or folder ${path}.`);
  if (!statSync(path).isDirectory()) return { config: path, agentFolders: [] };
  const project = {
    config: config ?? CONFIGS.map((name) => join(path, name)).find(existsSync),
    agentFolders: agentFoldersIn(path, 2),
  };
  if (project.config || project.agentFolders.length > 0) return project;
  throw new Failure("input", `${path} has no deephost.config.ts, langgraph.json or agent.yaml. See: deephost init`);
}
