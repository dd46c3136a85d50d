import type { StructuredToolInterface } from "@langchain/core/tools";
import type { McpSource, Role } from "../blueprint.ts";
import type { RunEnv } from "../run-env.ts";
import { schemaTool } from "../tools/schema-tool.ts";
import type { ListedTool } from "./listing.ts";
import { nameTool, type ToolNames } from "./names.ts";
import { callTool, findListing } from "./server-access.ts";

const FAULTS_SHOWN = 5;

function isWanted({ only }: McpSource, { aliases }: ToolNames): boolean {
  return only === undefined || aliases.some((alias) => only.includes(alias));
}

/** Gives a tool's final name the gate that was written for any of its names. The operator's gate wins. */
function carryGate(role: Role, { final, aliases }: ToolNames, env: RunEnv): void {
  const gated = aliases.filter((alias) => role.gates.has(alias));
  const written = gated.find((alias) => env.host.operator.gates.has(alias)) ?? gated[0];
  const gate = written === undefined ? undefined : role.gates.get(written);
  if (gate) role.gates.set(final, gate);
}

function buildTool(source: McpSource, tool: ListedTool, names: ToolNames, env: RunEnv): StructuredToolInterface {
  // The server's own hints are not believed: a wrong one would have a call run twice.
  const { idempotent: marked = false } = source.server.spec;
  const idempotent = Array.isArray(marked)
    ? [tool.name, ...names.aliases].some((name) => marked.includes(name))
    : marked;
  const fields = { name: names.final, description: tool.description, schema: tool.schema, metadata: { idempotent } };
  return schemaTool(fields, (args) => callTool(source, tool, args, env));
}

function warnOfLeftOut(source: McpSource, faults: string[], env: RunEnv): void {
  if (faults.length === 0) return;
  const shown = faults.slice(0, FAULTS_SHOWN).map((fault) => env.secrets.redact(fault).slice(0, 500));
  const more = faults.length > FAULTS_SHOWN ? `; and ${faults.length - FAULTS_SHOWN} more` : "";
  env.warn("mcp_tool_left_out", `Tools of the MCP server "${source.name}" are left out: ${shown.join("; ")}${more}`);
}

/** Warns of gates and picked tools that only a server could own, where that server answered and has no such tool. */
function warnOfUnknownNames(role: Role, known: Set<string>, down: McpSource[], env: RunEnv): void {
  const ownerOf = (name: string, sources: McpSource[]): McpSource | undefined =>
    sources.find((source) => name.startsWith(`${source.name}_`));
  const check = (code: string, what: string, names: Iterable<string>): void => {
    for (const name of names) {
      const owner = known.has(name) || ownerOf(name, down) ? undefined : ownerOf(name, role.mcp);
      if (owner) env.warn(code, `${what} "${name}" of ${role.name} names no tool of the MCP server "${owner.name}".`);
    }
  };
  check("gate_unmatched", "The gate", role.gates.keys());
  check(
    "mcp_tool_missing",
    "The tool",
    role.mcp.flatMap(({ only }) => only ?? []),
  );
}

/**
 * The tools of a role's MCP servers, which are asked side by side. One that fails costs a warning.
 * Adds an entry to `role.gates` for each gated tool that had to be renamed, so read the gates after this call.
 */
export async function loadMcpTools(
  role: Role,
  env: RunEnv,
  takenNames: Set<string>,
): Promise<StructuredToolInterface[]> {
  const listings = await Promise.all(role.mcp.map((source) => findListing(source, env)));
  const servers = role.mcp.map(({ name }) => name);
  const known = new Set(takenNames);
  const tools = new Map<string, StructuredToolInterface>();

  for (const [index, source] of role.mcp.entries()) {
    const listing = listings[index];
    if (!listing) continue;
    const faults: string[] = [];
    for (const [name, tool] of [...listing.tools, ...listing.leftOut]) {
      const names = nameTool(source.name, name, servers, takenNames);
      for (const alias of names.aliases) known.add(alias);
      if (!isWanted(source, names)) continue;
      if (typeof tool === "string") {
        faults.push(`${name}: ${tool}`);
      } else if (tools.has(names.final) || takenNames.has(names.final)) {
        faults.push(`${name}: another tool is named ${names.final}`);
      } else {
        carryGate(role, names, env);
        tools.set(names.final, buildTool(source, tool, names, env));
      }
    }
    warnOfLeftOut(source, faults, env);
  }

  warnOfUnknownNames(
    role,
    known,
    role.mcp.filter((_, index) => !listings[index]),
    env,
  );
  return [...tools.values()];
}
