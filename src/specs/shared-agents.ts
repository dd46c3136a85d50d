// The operator's agents as a tenant gets them. They are the reserved tenant's own agents, stored once.
import type { TenantPolicy } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import type { Tx } from "../db/transaction.ts";
import { asOperator } from "../tenants/as-operator.ts";
import type { AgentSummary } from "./schema.ts";
import type { Agent, AgentSpec } from "./spec-schema.ts";
import { findAgent, listOwnAgents } from "./sql.ts";

export const ASSISTANT: AgentSpec = {
  system_prompt:
    "You are a helpful assistant. For work of several steps, keep a todo list, save results in files and delegate what stands alone. Ask when a request is unclear.",
};

const allows = ({ operator_allow }: TenantPolicy, name: string): boolean => operator_allow?.includes(name) ?? true;

/** Version 0: the built-in agent, a graph, or a spec of the module in a turn that began before specs had versions. */
export function findUnversionedAgent({ operator }: Host, tenant: TenantPolicy, name: string): Agent | undefined {
  const spec = (allows(tenant, name) && operator.agents.get(name)) || (name === "assistant" && ASSISTANT);
  return spec ? { name, version: 0, spec } : undefined;
}

/** A version of the operator's agent, by default the one that its rollout gives this tenant. */
export async function findSharedAgent(
  tx: Tx,
  host: Host,
  tenant: TenantPolicy,
  name: string,
  version?: number,
): Promise<Agent | undefined> {
  const { agents, graphs, versions } = host.operator;
  const audience = { subject: tx.tenantId, newest: versions };
  const isStored = allows(tenant, name) && !graphs.has(name);
  const stored = isStored ? await findAgent(asOperator(tx), name, version, audience) : undefined;
  const inModule = agents.get(name);
  if (!stored || (stored.from_module && !inModule))
    return version ? undefined : findUnversionedAgent(host, tenant, name);
  // The module's own copy may hold what JSON cannot, such as a function among a middleware's options.
  if (inModule && stored.version === versions.get(name))
    return { name, version: stored.version, spec: inModule, shared: true };
  return { ...stored, shared: true };
}

/** The operator's agents whose names follow `after`: the first `count` at least, in no order. */
export async function listSharedAgents(
  tx: Tx,
  host: Host,
  tenant: TenantPolicy,
  after: string,
  count: number,
): Promise<AgentSummary[]> {
  const { graphs, versions } = host.operator;
  const offer = { subject: tx.tenantId, newest: versions, only: tenant.operator_allow };
  const stored = await listOwnAgents(asOperator(tx), after, count, offer);
  const unversioned = ["assistant", ...graphs.keys()]
    .flatMap((name) => (name > after && findUnversionedAgent(host, tenant, name)) || [])
    .filter(({ name, spec }) => spec === ASSISTANT || graphs.has(name))
    .map(({ name, spec }): AgentSummary => {
      const source = spec === ASSISTANT ? "built_in" : "operator";
      return { name, version: 0, description: spec.description ?? null, source, updated_at: null };
    });
  const byName = new Map(unversioned.map((agent) => [agent.name, agent]));
  for (const agent of stored) if (!graphs.has(agent.name)) byName.set(agent.name, agent);
  return [...byName.values()];
}
