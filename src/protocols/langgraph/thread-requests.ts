import { findTenantAssistant } from "../../assistants/assistants.ts";
import { changeAssistant } from "../../assistants/choose.ts";
import type { Caller } from "../../auth/caller.ts";
import type { Host } from "../../context.ts";
import type { Search } from "../../db/search.ts";
import type { Tx } from "../../db/transaction.ts";
import { checkpointNamedBy } from "../../threads/checkpoint-address.ts";
import { createUnassignedThread, patchThread } from "../../threads/thread-settings.ts";
import { markThread, searchThreads, type ThreadView } from "../../threads/thread-views-sql.ts";
import { type StateUpdate, updateState } from "../../threads/update-state.ts";
import type { NewSdkThread, SdkStateUpdate, SdkThreadPatch, ThreadFilter } from "./schema/thread.ts";

// To the SDK, `graph_id` and `assistant_id` are metadata. To the core, they are the thread's agent and assistant.

export function toStateUpdate(threadId: string, update: SdkStateUpdate): StateUpdate {
  const { values, checkpoint, checkpoint_id, as_node } = update;
  const { checkpoint_ns: ns, ...address } = checkpoint ?? {};
  return { updates: [{ values, asNode: as_node }], from: checkpointNamedBy(threadId, address, { checkpoint_id }), ns };
}

export async function changeThread(
  tx: Tx,
  host: Host,
  caller: Caller,
  threadId: string,
  patch: SdkThreadPatch,
): Promise<void> {
  const { graph_id, assistant_id, ...metadata } = patch.metadata ?? {};
  await changeAssistant(tx, host, caller, threadId, { graph_id, assistant_id }, "metadata");
  await patchThread(tx, host, caller, threadId, { metadata });
  if (patch.ttl) await markThread(tx, threadId, { ttl_minutes: patch.ttl.ttl });
}

/** Creates the thread that the SDK asks for, and returns its id. */
export async function openThread(tx: Tx, host: Host, caller: Caller, request: NewSdkThread): Promise<string> {
  const { thread_id = crypto.randomUUID(), user_id, if_exists, supersteps = [] } = request;
  if (!(await createUnassignedThread(tx, host, caller, { thread_id, user_id }, if_exists))) return thread_id;
  await changeThread(tx, host, caller, thread_id, request);
  for (const step of supersteps) {
    const updates = step.updates.map(({ values, as_node }) => ({ values, asNode: as_node }));
    if (updates.length > 0) await updateState(tx, host, caller, thread_id, { updates });
  }
  return thread_id;
}

export async function findThreads(
  tx: Tx,
  host: Host,
  caller: Caller,
  filter: ThreadFilter,
): Promise<Search<ThreadView>> {
  const { graph_id, assistant_id, ...metadata } = filter.metadata;
  const agents = graph_id ? [graph_id] : [];
  if (!assistant_id) return searchThreads(tx, { ...filter, metadata, agents });
  const assistant = await findTenantAssistant(tx, host, caller, assistant_id);
  const criteria =
    assistant?.sealed_context === null
      ? { agents: [...agents, assistant.graph_id], assistantId: null }
      : { agents, assistantId: assistant_id.toLowerCase() };
  return searchThreads(tx, { ...filter, metadata, ...criteria });
}
