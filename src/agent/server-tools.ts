import type { StructuredToolInterface } from "@langchain/core/tools";
import { MissingConnection } from "../accounts/app.ts";
import type { ListedTool } from "../mcp/listing.ts";
import { nameTool, type ToolNames } from "../mcp/names.ts";
import { callTool, findListing, prepareCall } from "../mcp/server-access.ts";
import { loadOperations } from "../openapi-tools/spec-apis.ts";
import type { RunEnv } from "../run-env.ts";
import { isOperators, type McpSource, type ResolvedAgent, type ToolServer } from "../specs/blueprint.ts";
import { stricter } from "../specs/gates.ts";
import { possibleServers } from "../specs/resolve-tools.ts";
import { FEATURE_TOOLS } from "../tools/names.ts";
import { schemaTool } from "../tools/schema-tool.ts";
import { buildApiTool } from "./build-tools.ts";

const FAULTS_SHOWN = 5;
const CONNECT_TOOL = "connect_account";

const titleOf = (source: ToolServer): string => `the ${"api" in source ? "API" : "MCP server"} "${source.name}"`;

function isWanted({ only }: ToolServer, { aliases }: ToolNames): boolean {
  return only === undefined || aliases.some((alias) => only.includes(alias));
}

/**
 * An MCP tool can be named in several ways. This copies a gate on any of them to the name that the model sees. The
 * operator's gate wins.
 */
function carryGate(agent: ResolvedAgent, { final, aliases }: ToolNames, env: RunEnv): void {
  const gated = aliases.filter((alias) => agent.gates.has(alias));
  const written = gated.find((alias) => env.host.operator.gates.has(alias)) ?? gated[0];
  const gate = written === undefined ? undefined : agent.gates.get(written);
  if (gate) agent.gates.set(final, gate);
}

function buildTool(source: McpSource, tool: ListedTool, names: ToolNames, env: RunEnv): StructuredToolInterface {
  // Only the spec can mark a tool idempotent. A wrong hint from the server would let a call run twice.
  const { idempotent: marked = false } = source.server.spec;
  const idempotent = Array.isArray(marked)
    ? [tool.name, ...names.aliases].some((name) => marked.includes(name))
    : marked;
  const fields = { name: names.final, description: tool.description, schema: tool.schema, metadata: { idempotent } };
  return schemaTool(fields, (args) => callTool(source, tool, args, env));
}

/**
 * The tool by which the model asks the user to sign in to a server that lists nothing before that. The attempt that goes
 * on afterwards has the server's real tools, and this one only to finish the call.
 */
function connectTool(source: McpSource, name: string, isListed: boolean, env: RunEnv): StructuredToolInterface {
  const description = isListed
    ? `The user has connected ${source.name}, so there is no need to call this.`
    : `Asks the user to connect their ${source.name} account. Its tools appear once they have. Call it when a task needs ${source.name}.`;
  const fields = { name, description, schema: { type: "object", properties: {} }, metadata: { idempotent: true } };
  return schemaTool(fields, async () => {
    await prepareCall(source, env);
    const when = isListed ? "You now have its tools." : "Its tools will be there with their next message.";
    return `The user has connected ${source.name}. ${when}`;
  });
}

function warnOfLeftOut(source: ToolServer, faults: string[], env: RunEnv): void {
  if (faults.length === 0) return;
  const shown = faults.slice(0, FAULTS_SHOWN).map((fault) => env.secrets.redact(fault).slice(0, 500));
  const more = faults.length > FAULTS_SHOWN ? `; and ${faults.length - FAULTS_SHOWN} more` : "";
  env.warn("mcp_tool_left_out", `Tools of ${titleOf(source)} are left out: ${shown.join("; ")}${more}`);
}

/** The other tools and servers of the spec. A gate on one of them must not be mistaken for a misspelt MCP tool. */
export type OtherNames = () => { names: Set<string>; servers: Set<string> };

interface Loaded {
  source: ToolServer;
  /** The names, as the model sees them, of the tools that the agent gets from this server. */
  tools: string[];
}

/** The connected servers whose prefix `name` has, if it names none of their tools and nothing else in the spec. */
function serversLacking(name: string, loaded: Loaded[], known: Set<string>, others: OtherNames): Loaded[] {
  const candidates = known.has(name) ? [] : loaded.filter(({ source }) => name.startsWith(`${source.name}_`));
  if (candidates.length === 0 || FEATURE_TOOLS.has(name)) return [];
  const { names, servers } = others();
  const likeliest = possibleServers(name).findLast((server) => servers.has(server));
  return !names.has(name) && candidates.some(({ source }) => source.name === likeliest) ? candidates : [];
}

/**
 * Deals with names in the spec that match no tool of their server. A misspelt gate is applied to all of that server's
 * tools, since we cannot tell which one was meant.
 */
function handleUnknownNames(
  agent: ResolvedAgent,
  loaded: Loaded[],
  known: Set<string>,
  others: OtherNames,
  env: RunEnv,
): void {
  for (const [name, gate] of [...agent.gates]) {
    for (const { source, tools } of serversLacking(name, loaded, known, others)) {
      // The operator's gates apply to every agent, also one whose own server only happens to share their prefix.
      if (!isOperators(source) && env.host.operator.gates.has(name)) continue;
      for (const tool of tools) agent.gates.set(tool, stricter(agent.gates.get(tool) ?? gate, gate));
      const cause = `The gate "${name}" of ${agent.name} names no tool of ${titleOf(source)}`;
      env.warn("gate_unmatched", `${cause}, so all of its tools wait for approval until the name is right.`);
    }
  }
  for (const name of agent.servers.flatMap(({ only }) => only ?? [])) {
    for (const { source } of serversLacking(name, loaded, known, others)) {
      env.warn("mcp_tool_missing", `The tool "${name}" of ${agent.name} names no tool of ${titleOf(source)}.`);
    }
  }
}

/** What a server offers, by its own names: how to build each tool, or why it cannot be used. */
type Offered = [name: string, build: ((names: ToolNames) => StructuredToolInterface) | string][];

async function findOffer(source: ToolServer, env: RunEnv, isWaiting: boolean): Promise<Offered | undefined> {
  if ("api" in source) {
    const operations = await loadOperations(source, env);
    return operations.map((one) => [one.name, ({ final }) => buildApiTool(source, one, final, env)]);
  }
  const listing = await findListing(source, env);
  if (!listing) return undefined;
  const connect = (isListed: boolean): Offered => [
    [CONNECT_TOOL, ({ final }) => connectTool(source, final, isListed, env)],
  ];
  if (listing instanceof MissingConnection) return connect(false);
  const own: Offered = [...listing.tools].map(([name, tool]) => [name, (names) => buildTool(source, tool, names, env)]);
  return [...(isWaiting && !listing.tools.has(CONNECT_TOOL) ? connect(true) : []), ...own, ...listing.leftOut];
}

/**
 * Lists the tools of an agent's MCP servers and OpenAPI documents, in parallel. A server that fails is left out, with a
 * warning and a `note` for the model. This adds entries to `agent.gates`, so read the gates after the call. `waiting`
 * are the tools whose calls have asked for a connection.
 */
export async function loadServerTools(
  agent: ResolvedAgent,
  env: RunEnv,
  takenNames: Set<string>,
  others: OtherNames,
  waiting: (string | null)[],
): Promise<{ tools: StructuredToolInterface[]; note?: string }> {
  const servers = agent.servers.map(({ name }) => name);
  const connectNameOf = ({ name }: ToolServer): string => nameTool(name, CONNECT_TOOL, servers, takenNames).final;
  const offers = await Promise.all(
    agent.servers.map((source) => findOffer(source, env, waiting.includes(connectNameOf(source)))),
  );
  const known = new Set(takenNames);
  const tools = new Map<string, StructuredToolInterface>();
  const loaded: Loaded[] = [];

  for (const [index, source] of agent.servers.entries()) {
    const offer = offers[index];
    if (!offer) continue;
    const faults: string[] = [];
    const before = tools.size;
    for (const [name, tool] of offer) {
      const names = nameTool(source.name, name, servers, takenNames);
      for (const alias of names.aliases) known.add(alias);
      if ((name !== CONNECT_TOOL || "api" in source) && !isWanted(source, names)) continue;
      if (typeof tool === "string") {
        faults.push(`${name}: ${tool}`);
      } else if (tools.has(names.final) || takenNames.has(names.final)) {
        faults.push(`${name}: another tool is named ${names.final}`);
      } else {
        carryGate(agent, names, env);
        tools.set(names.final, tool(names));
      }
    }
    // Until the user has signed in, nobody knows which names the server has.
    if ("api" in source || offer.length !== 1 || offer[0]?.[0] !== CONNECT_TOOL)
      loaded.push({ source, tools: [...tools.keys()].slice(before) });
    warnOfLeftOut(source, faults, env);
  }

  handleUnknownNames(agent, loaded, known, others, env);
  const down = servers.filter((_, index) => !offers[index]).join(", ");
  const note =
    down && `The tools of ${down} are unavailable for now. If a request needs them, say so and do not guess.`;
  return { tools: [...tools.values()], note };
}
