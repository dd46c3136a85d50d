import type { StructuredToolInterface } from "@langchain/core/tools";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { Problem } from "../../errors.ts";
import type { FileTree } from "../../files/tree.ts";
import type { Precondition } from "../../files/writing.ts";
import type { RunEnv } from "../../run-env.ts";
import { REMOTE_ROOT, timeoutOf } from "../../sandboxes/machine.ts";
import { openSandbox } from "../../sandboxes/open.ts";
import type { Execute } from "../../sandboxes/sandbox.ts";
import type { SandboxSpec } from "../../sandboxes/schema.ts";
import { schemaTool, ToolRefusal } from "../../tools/schema-tool.ts";

/** An agent's files as operator tools get them: with `execute` if the agent itself has it. */
export type SandboxedTree = FileTree & { execute?: Execute };

const AT_ROOT = "Commands start in /, and a path means the same as in the file tools.";

const PLACES: Partial<Record<SandboxSpec["provider"], string>> = {
  virtual:
    `${AT_ROOT} The shell is an emulated bash with the usual text tools, jq, sqlite3, python3 (standard library ` +
    "only) and js-exec in place of node (ES modules). There is no git, compiler or package manager.",
  bubblewrap: `${AT_ROOT} /usr, /proc, /dev and /run are the system's, so name a folder when you search.`,
};

const REMOTE_PLACE =
  `Commands start in ${REMOTE_ROOT}, which is the / of the file tools: their /data/a.txt is data/a.txt here. ` +
  "Use relative paths, as nothing outside that folder is saved.";

function describe(spec: SandboxSpec): string {
  return [
    "Runs a shell command on your files, and saves what it changes.",
    PLACES[spec.provider] ?? REMOTE_PLACE,
    "Each command has a new shell. Only files are kept, not links, modes or empty folders.",
    spec.network ? "curl reaches the network." : "There is no network.",
    `A command is stopped after ${timeoutOf(spec)} s, or if it prints more than 1 MiB.`,
  ].join(" ");
}

export function executeTool(spec: SandboxSpec, execute: Execute, guard?: Precondition): StructuredToolInterface {
  const schema = { type: "object", properties: { command: { type: "string" } }, required: ["command"] };
  return schemaTool({ name: "execute", description: describe(spec), schema }, async (args, { signal }) => {
    try {
      return (await execute(String(args.command), signal, guard)).output;
    } catch (error) {
      throw error instanceof Problem ? new ToolRefusal(error.message) : error;
    }
  });
}

/** Brings `execute`, both as a tool and as a method of `tree`. */
export function sandboxMiddleware(spec: SandboxSpec, tree: SandboxedTree, env: RunEnv): AgentMiddleware {
  tree.execute = openSandbox(spec, tree, env);
  return createMiddleware({ name: "Sandbox", tools: [executeTool(spec, tree.execute)] });
}
