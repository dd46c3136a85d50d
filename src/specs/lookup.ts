// Which agent, and which version of it, a request, a thread or a run means.
import { isAdmin, type TenantPolicy } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { findSharedAgent, findUnversionedAgent } from "./shared-agents.ts";
import type { Agent } from "./spec-schema.ts";
import { findAgent, isPinShared } from "./sql.ts";

/** One version of one agent, as a run names it. */
export interface AgentRef {
  agent: string;
  agent_version: number;
  agent_shared: boolean;
}

/** What decides the agent of a thread's next turn. */
export interface AgentChoice {
  thread_id: string;
  user_id: string | null;
  agent: string;
  agent_version: number | null;
}

function orNotFound(agent: Agent | undefined, name: string, version?: number | null): Agent {
  if (agent) return agent;
  const what = typeof version === "number" ? `version ${version} of the agent` : "agent";
  throw new Problem("not_found", `There is no ${what} "${name}".`);
}

async function findVersion(
  tx: Tx,
  host: Host,
  tenant: TenantPolicy,
  name: string,
  version: number,
): Promise<Agent | undefined> {
  const own = await findAgent(tx, name, version);
  if (own || (await findAgent(tx, name))) return own;
  if (isAdmin(tx.scope)) return findSharedAgent(tx, host, tenant, name, version);
  const given = await findSharedAgent(tx, host, tenant, name);
  if (!given?.shared) return undefined;
  if (given.version === version) return given;
  throw new Problem(
    "forbidden",
    `This tenant has version ${given.version} of "${name}". Only the operator can choose another.`,
  );
}

/**
 * The agent that a request names: the tenant's own, by default its newest version, or else the operator's or the
 * built-in one. Version 0 passes over the tenant's own.
 */
export async function findNamedAgent(
  tx: Tx,
  host: Host,
  tenant: TenantPolicy,
  name: string,
  version?: number | null,
): Promise<Agent | undefined> {
  if (version) return findVersion(tx, host, tenant, name, version);
  return (version === 0 ? undefined : await findAgent(tx, name)) ?? findSharedAgent(tx, host, tenant, name);
}

export async function getAgent(
  tx: Tx,
  host: Host,
  tenant: TenantPolicy,
  name: string,
  version?: number | null,
): Promise<Agent> {
  return orNotFound(await findNamedAgent(tx, host, tenant, name, version), name, version);
}

/** The version that a run was given. It takes one round trip. */
export async function getRunAgent(tx: Tx, host: Host, tenant: TenantPolicy, run: AgentRef): Promise<Agent> {
  const { agent: name, agent_version: version } = run;
  if (version === 0) return orNotFound(findUnversionedAgent(host, tenant, name), name, version);
  const found = run.agent_shared ? findSharedAgent(tx, host, tenant, name, version) : findAgent(tx, name, version);
  return orNotFound(await found, name, version);
}

/** The version that a thread is pinned to, or else the one that the rollout gives it. */
export async function getThreadAgent(tx: Tx, host: Host, tenant: TenantPolicy, thread: AgentChoice): Promise<Agent> {
  const { thread_id, user_id, agent, agent_version } = thread;
  if (agent_version) {
    return getRunAgent(tx, host, tenant, { agent, agent_version, agent_shared: await isPinShared(tx, thread_id) });
  }
  const own = agent_version === 0 ? undefined : await findAgent(tx, agent, null, { subject: user_id ?? thread_id });
  return orNotFound(own ?? (await findSharedAgent(tx, host, tenant, agent)), agent, agent_version);
}
