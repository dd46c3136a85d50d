import { uuid5 } from "@langchain/langgraph-checkpoint";
import { ALL_AGENTS, agentRefusal, type Caller, mayStart } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import { batch } from "../db/batch.ts";
import { type Tx, widened } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { AssistantPatch, NewAssistant } from "../protocols/langgraph/schema/assistant.ts";
import type { Settings } from "../protocols/langgraph/schema/common.ts";
import { Id } from "../schema/common.ts";
import { getAgent, listAgents } from "../specs/catalog.ts";
import type { AgentSummary } from "../specs/schema.ts";
import { getThreadView } from "../threads/thread-views-sql.ts";
import { type Assistant, addAssistantVersion, findAssistant, lockAssistant } from "./sql.ts";

/** The namespace in which LangGraph's own server names a graph's assistant, so those ids carry over. */
const GRAPHS = "6ba7b821-9dad-11d1-80b4-00c04fd430c8";
const MAX_PRESET_BYTES = 64 * 1024;
const EPOCH = new Date(0).toISOString();

export const defaultAssistantId = (agent: string): string => uuid5(agent, GRAPHS);

const noSuchAssistant = (key: string): Problem => new Problem("not_found", `There is no assistant or agent "${key}".`);

function defaultAssistant({ name, description, updated_at: updatedAt }: AgentSummary): Assistant {
  return {
    assistant_id: defaultAssistantId(name),
    graph_id: name,
    version: 1,
    name,
    description,
    metadata: { created_by: "system" },
    sealed_context: null,
    created_at: updatedAt ?? EPOCH,
    updated_at: updatedAt ?? EPOCH,
  };
}

export async function listDefaultAssistants(tx: Tx, host: Host, caller: Caller): Promise<Assistant[]> {
  const { data } = await listAgents(tx, host, caller.tenant, { limit: 100_000 });
  // Postgres has left out the tenant's other agents, but does not know the operator's.
  return data.filter(({ name }) => mayStart(caller, name)).map(defaultAssistant);
}

/** By its id, or by the name of its agent. */
async function findAnyAssistant(tx: Tx, host: Host, caller: Caller, key: string): Promise<Assistant | undefined> {
  const id = Id.safeParse(key).data;
  const stored = id && (await findAssistant(tx, id));
  if (stored) return stored;
  return (await listDefaultAssistants(tx, host, caller)).find((one) => one.assistant_id === id || one.graph_id === key);
}

export async function getAssistant(tx: Tx, host: Host, caller: Caller, key: string): Promise<Assistant> {
  const assistant = await findAnyAssistant(tx, host, caller, key);
  if (!assistant) throw noSuchAssistant(key);
  return assistant;
}

/** Also one that the caller may not list, since a key may have given it to a thread of the caller's. */
export function findTenantAssistant(tx: Tx, host: Host, caller: Caller, key: string): Promise<Assistant | undefined> {
  return findAnyAssistant(widened(tx), host, { ...caller, agents: ALL_AGENTS }, key);
}

/** The assistant that `field` names for a locked thread: one that the caller may start, or the one that it has. */
export async function getAssistantFor(
  tx: Tx,
  host: Host,
  caller: Caller,
  threadId: string,
  key: string,
  field = "assistant_id",
): Promise<Assistant> {
  const assistant = await findTenantAssistant(tx, host, caller, key);
  if (!assistant) throw mayStart(caller, key) ? noSuchAssistant(key) : agentRefusal(field, key);
  if (mayStart(caller, assistant.graph_id)) return assistant;
  const { agent, agent_open, assistant_id } = await getThreadView(tx, threadId);
  const isGiven = assistant.sealed_context === null || assistant.assistant_id === assistant_id;
  if (!agent_open && assistant.graph_id === agent && isGiven) return assistant;
  throw agentRefusal(field, key);
}

/** An assistant that can be changed, and that nobody else changes until the transaction ends. */
export async function lockOwnAssistant(tx: Tx, host: Host, caller: Caller, key: string): Promise<Assistant> {
  const [, assistant] = await batch([
    () => lockAssistant(tx, key.toLowerCase()),
    () => getAssistant(tx, host, caller, key),
  ]);
  if (assistant.sealed_context !== null) return assistant;
  throw new Problem(
    "invalid",
    `Changing a default assistant is not supported. Create another one, or change /agents/${assistant.graph_id}.`,
  );
}

export function openSettings({ cipher }: Host, holder: { sealed_context: string | null }): Settings {
  return holder.sealed_context ? cipher.open("context", holder.sealed_context) : {};
}

async function saveVersion(
  tx: Tx,
  host: Host,
  caller: Caller,
  preset: Omit<Assistant, "sealed_context" | "version" | "created_at" | "updated_at"> & Settings,
): Promise<Assistant> {
  const { config, context, metadata } = preset;
  if (Buffer.byteLength(JSON.stringify([config, context, metadata])) > MAX_PRESET_BYTES) {
    throw new Problem("too_large", `config, context and metadata: larger than ${MAX_PRESET_BYTES / 1024} KiB in all.`);
  }
  await getAgent(tx, host, caller.tenant, preset.graph_id);
  await addAssistantVersion(tx, { ...preset, sealed_context: host.cipher.seal("context", { config, context }) });
  return getAssistant(tx, host, caller, preset.assistant_id);
}

export async function createAssistant(tx: Tx, host: Host, caller: Caller, request: NewAssistant): Promise<Assistant> {
  const { assistant_id = crypto.randomUUID(), name = request.graph_id, description = null, metadata = {} } = request;
  const [, taken] = await batch([
    () => lockAssistant(tx, assistant_id),
    () => findAnyAssistant(tx, host, caller, assistant_id),
  ]);
  if (!taken) return saveVersion(tx, host, caller, { ...request, assistant_id, name, description, metadata });
  if (request.if_exists === "do_nothing") return taken;
  throw new Problem("conflict", `assistant_id: ${assistant_id} is taken.`);
}

/** Makes a new version. Metadata is merged, and any other field replaced. */
export async function patchAssistant(
  tx: Tx,
  host: Host,
  caller: Caller,
  key: string,
  patch: AssistantPatch,
): Promise<Assistant> {
  const current = await lockOwnAssistant(tx, host, caller, key);
  const metadata = { ...current.metadata, ...patch.metadata };
  return saveVersion(tx, host, caller, { ...current, ...openSettings(host, current), ...patch, metadata });
}
