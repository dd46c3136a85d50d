// An assistant is an agent with stored context. Each agent also has a default assistant, which is not stored.
import { uuid5 } from "@langchain/langgraph-checkpoint";
import { ALL_AGENTS, type Caller, mayStart, requireScope } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import { batch } from "../db/batch.ts";
import type { Search } from "../db/search.ts";
import { type Tx, widened } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { Id } from "../schema/common.ts";
import { listAgents } from "../specs/catalog.ts";
import { getAgent } from "../specs/lookup.ts";
import type { AgentSummary } from "../specs/schema.ts";
import { runCommand } from "../threads/command.ts";
import { deleteThreads } from "../threads/delete-threads.ts";
import { searchThreads } from "../threads/thread-views-sql.ts";
import { openSettings, type RunSettings, sealSettings } from "./settings.ts";
import {
  type Assistant,
  type AssistantFilter,
  addAssistantVersion,
  deleteAssistant,
  findAssistant,
  listAssistantVersions,
  lockAssistant,
  searchAssistants,
  setAssistantVersion,
  type VersionQuery,
} from "./sql.ts";

type AssistantPatch = RunSettings & Partial<Pick<Assistant, "graph_id" | "name" | "description" | "metadata">>;

interface NewAssistant extends AssistantPatch {
  graph_id: string;
  assistant_id?: string;
  if_exists?: "raise" | "do_nothing";
}

/** The namespace in which LangGraph's own server names a graph's assistant, so those ids carry over. */
const ID_NAMESPACE = "6ba7b821-9dad-11d1-80b4-00c04fd430c8";
const MAX_PRESET_BYTES = 64 * 1024;
const OLDEST = { limit: 100, offset: 0, sort_by: "created_at", sort_order: "asc" } as const;
const EPOCH = new Date(0).toISOString();

export const defaultAssistantId = (agent: string): string => uuid5(agent, ID_NAMESPACE);

export const noSuchAssistant = (key: string): Problem =>
  new Problem("not_found", `No assistant found for "${key}". There is no assistant or agent with that id or name.`);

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

async function listDefaultAssistants(tx: Tx, host: Host, caller: Caller): Promise<Assistant[]> {
  const { data } = await listAgents(tx, host, caller.tenant, { limit: 100_000 });
  // Postgres has left out the tenant's other agents, but does not know the operator's.
  return data.filter(({ name }) => mayStart(caller, name)).map(defaultAssistant);
}

/** Finds an assistant by its id, or an agent's default assistant by the agent's name. */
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

/** Finds an assistant even if the caller may not list it, since a key may have given it to the caller's thread. */
export function findTenantAssistant(tx: Tx, host: Host, caller: Caller, key: string): Promise<Assistant | undefined> {
  return findAnyAssistant(widened(tx), host, { ...caller, agents: ALL_AGENTS }, key);
}

/** Locks an assistant in order to change it. Refuses a default assistant, which has no row. */
async function lockOwnAssistant(tx: Tx, host: Host, caller: Caller, key: string): Promise<Assistant> {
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

async function saveVersion(
  tx: Tx,
  host: Host,
  caller: Caller,
  preset: Omit<Assistant, "sealed_context" | "version" | "created_at" | "updated_at"> & RunSettings,
): Promise<Assistant> {
  const { config, context, metadata } = preset;
  if (Buffer.byteLength(JSON.stringify([config, context, metadata])) > MAX_PRESET_BYTES) {
    throw new Problem("too_large", `config, context and metadata: larger than ${MAX_PRESET_BYTES / 1024} KiB in all.`);
  }
  await getAgent(tx, host, caller.tenant, preset.graph_id);
  await addAssistantVersion(tx, { ...preset, sealed_context: sealSettings(host, preset) });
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

/** Searches the stored assistants and the default ones that the caller may list. */
export async function findAssistants(
  tx: Tx,
  host: Host,
  caller: Caller,
  filter: AssistantFilter,
): Promise<Search<Assistant>> {
  return searchAssistants(tx, await listDefaultAssistants(tx, host, caller), filter);
}

/** Newest first. A default assistant is its own only version. */
export function listVersions(tx: Tx, assistant: Assistant, query: VersionQuery): Promise<Assistant[]> {
  if (assistant.sealed_context) return listAssistantVersions(tx, assistant.assistant_id, query);
  return searchAssistants(tx, [assistant], { ...query, ids: [assistant.assistant_id] }).slice({ ...OLDEST, ...query });
}

/** Makes an existing version the one that runs use. */
export async function chooseVersion(
  tx: Tx,
  host: Host,
  caller: Caller,
  key: string,
  version: number,
): Promise<Assistant> {
  const { assistant_id: id } = await lockOwnAssistant(tx, host, caller, key);
  if (await setAssistantVersion(tx, id, version)) return getAssistant(tx, host, caller, id);
  throw new Problem("not_found", `The assistant has no version ${version}.`);
}

/** Deletes an assistant and its crons. Any threads go first, a few at a time, so a failed request can be repeated. */
export async function removeAssistant(host: Host, caller: Caller, key: string, withThreads: boolean): Promise<void> {
  if (withThreads) requireScope(caller, ["run"], "delete_threads");
  for (let more = true; more; ) {
    more = await runCommand(host, caller, async (tx) => {
      const { assistant_id: assistantId } = await lockOwnAssistant(tx, host, caller, key);
      const search = searchThreads(tx, { assistantId, agents: [], metadata: {} });
      const ids = withThreads ? (await search.slice(OLDEST)).map(({ thread_id }) => thread_id) : [];
      await (ids.length > 0 ? deleteThreads(tx, ids) : deleteAssistant(tx, assistantId));
      return ids.length > 0;
    });
  }
}
