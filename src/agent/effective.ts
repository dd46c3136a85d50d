import type { TenantPolicy } from "../caller.ts";
import type { AgentReply, EffectiveRole } from "../schema/agent.ts";
import type { Agent, AgentSpec, SubagentSpec } from "../schema/agent-spec.ts";
import type { Blueprint, Role } from "./blueprint.ts";
import { FILE_TOOLS, WRITING_FILE_TOOLS } from "./files/tool-names.ts";
import type { Host } from "./host.ts";
import { type Factories, toolsOfMiddleware } from "./middleware/operator-middleware.ts";
import { searchesTools } from "./middleware/tool-search.ts";
import { keyEntries } from "./models/credentials.ts";
import { featureTools, gatableIn, resolveBlueprint, rolesOf, sectionsOf } from "./resolve.ts";
import { nameOfTool } from "./resolve-tools.ts";
import { SpecFault } from "./spec-fault.ts";
import { hasPlaceholder } from "./templates.ts";
import { ANSWER_TOOL, BUILT_IN_TOOLS, SEARCH_TOOL } from "./tools/names.ts";

const NOTHING: EffectiveRole = {
  tools: [],
  interrupt_on: {},
  permissions: [],
  skills: [],
  read_only: false,
  warnings: [],
};

const CREDENTIAL_HEADER = /authorization|api-?key|token|secret|cookie/i;

function toolNames(blueprint: Blueprint, role: Role, factories: Factories): string[] {
  const withheld = new Set<string>(role.readOnly ? WRITING_FILE_TOOLS : []);
  const own = new Set(role.tools.map(nameOfTool));
  for (const { name, only = [`${name}_*`] } of role.mcp) for (const tool of only) own.add(tool);
  return [
    ...[...FILE_TOOLS].filter((name) => !withheld.has(name)),
    ...(role.todos ? ["write_todos"] : []),
    ...(role === blueprint.main ? ["task"] : []),
    ...featureTools(blueprint, role),
    ...(searchesTools(role, own.size) ? [SEARCH_TOOL] : []),
    ...(role.responseFormat ? [ANSWER_TOOL] : []),
    ...own,
    ...toolsOfMiddleware(role.middleware, factories),
  ];
}

function literalCredentials(section: AgentSpec | SubagentSpec): string[] {
  const endpoints = [...(section.tools ?? []), ...Object.values(section.mcp_servers ?? {})].flatMap((entry) =>
    typeof entry === "object" ? ["url" in entry ? entry : entry.http] : [],
  );
  const model = typeof section.model === "object" ? section.model : undefined;
  const headers = [...endpoints, model].flatMap((endpoint) => Object.entries<string>(endpoint?.headers ?? {}));
  return [...headers.filter(([name]) => CREDENTIAL_HEADER.test(name)), ...(model ? keyEntries(model) : [])]
    .filter(([, value]) => value && !hasPlaceholder(value))
    .map(
      ([name]) =>
        `${name} is written out, so it is stored and shown as plain text. Save it as a secret and use \${secret.NAME}.`,
    );
}

function specWarnings(section: AgentSpec | SubagentSpec, role: Role, tools: string[]): string[] {
  const builtIn = (section.tools ?? [])
    .filter((tool) => typeof tool === "string")
    .filter((name) => BUILT_IN_TOOLS.has(name) || name === "execute");
  return [
    ...Object.entries(section.interrupt_on ?? {})
      .filter(([name, gate]) => gate === false && role.gates.has(name))
      .map(([name]) => `The gate on ${name} is the operator's, and cannot be lifted.`),
    ...builtIn.filter((name) => !tools.includes(name)).map((name) => `${role.name} names ${name}, but cannot have it.`),
    ...(builtIn.length > 0
      ? ["Naming built-in tools does not take the others away. Use read_only or permissions for that."]
      : []),
    ...(hasPlaceholder(role.systemPrompt)
      ? ["Placeholders in system_prompt are not filled in: the model sees them as written."]
      : []),
    ...literalCredentials(section),
  ];
}

function effectiveOf(spec: AgentSpec, blueprint: Blueprint, factories: Factories): AgentReply["effective"] {
  const { main, operatorSubagents } = blueprint;
  const isGatable = gatableIn(blueprint, factories);
  const sections = sectionsOf(spec).map(({ section }) => section);
  const roles = rolesOf(blueprint).map((role): [string, EffectiveRole] => {
    const tools = toolNames(blueprint, role, factories);
    const own = sections.filter((section) => ("name" in section ? section.name : main.name) === role.name);
    const warnings = own.flatMap((section) => specWarnings(section, role, tools));
    return [
      role.name,
      {
        tools,
        // The operator's gates on what this spec does not use are none of the tenant's business.
        interrupt_on: Object.fromEntries([...role.gates].filter(([name]) => isGatable(name))),
        permissions: role.permissions.flat(),
        skills: role.skills,
        read_only: role.readOnly,
        warnings: [...new Set(warnings)],
      },
    ];
  });
  const opaque = operatorSubagents.map(({ subagent: { name }, gate }): [string, EffectiveRole] => {
    const warning = `${name} is the operator's code, so gates on tools do not reach inside it. It can be gated only as a whole, by its name or by task.`;
    return [
      name,
      {
        ...NOTHING,
        interrupt_on: gate ? { [name]: gate } : {},
        permissions: main.permissions.flat(),
        warnings: [warning],
      },
    ];
  });
  return Object.fromEntries([...roles, ...opaque]);
}

/** An agent with what really applies to it. One that names what the operator has withdrawn stays readable. */
export function describeAgent(
  agent: Agent,
  host: Pick<Host, "operator" | "settings">,
  tenant: TenantPolicy,
): AgentReply {
  try {
    return {
      ...agent,
      effective: effectiveOf(agent.spec, resolveBlueprint(agent, host, tenant), host.operator.middleware),
    };
  } catch (error) {
    if (!(error instanceof SpecFault)) throw error;
    return {
      ...agent,
      effective: { [agent.name]: { ...NOTHING, warnings: [`The agent cannot run. ${error.message}`] } },
    };
  }
}
