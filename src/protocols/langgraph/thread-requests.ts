import { copyCheckpoints, findCheckpoints, keepOnlyCheckpoint } from "../../agent/checkpoints/history-sql.ts";
import { defaultAssistantId, findTenantAssistant, getAssistantFor } from "../../assistants/assistants.ts";
import type { Assistant } from "../../assistants/sql.ts";
import { agentRefusal, type Caller, mayStart } from "../../auth/caller.ts";
import type { Host } from "../../context.ts";
import { batch } from "../../db/batch.ts";
import type { Search } from "../../db/search.ts";
import type { Tx } from "../../db/transaction.ts";
import { Problem } from "../../errors.ts";
import { parseInput } from "../../schema/describe-issues.ts";
import { deleteThreads } from "../../threads/delete-threads.ts";
import { NewThread } from "../../threads/schema.ts";
import { insertThread, lockThread, lockThreads } from "../../threads/sql.ts";
import { requireWritableFiles } from "../../threads/state-files.ts";
import { createThread, patchThread } from "../../threads/thread-settings.ts";
import {
  copyThreadFiles,
  getThreadView,
  markThread,
  noteStateUpdate,
  searchThreads,
  setAssistant,
  type ThreadView,
} from "../../threads/thread-views-sql.ts";
import { updateState } from "../../threads/update-state.ts";
import type { NewSdkThread, SdkThreadPatch, ThreadFilter, ThreadMetadata } from "./schema/thread.ts";

// To the SDK, `graph_id` and `assistant_id` are metadata. Here they are the thread's agent and its preset.

/** Makes `assistant` the thread's. The thread must be locked. */
export async function chooseAssistant(
  tx: Tx,
  host: Host,
  caller: Caller,
  thread: ThreadView,
  assistant: Assistant,
): Promise<void> {
  const presetId = assistant.sealed_context === null ? null : assistant.assistant_id;
  if (!thread.agent_open && assistant.graph_id !== thread.agent) {
    // The agent decides the gates, so an end user must not swap the one that the thread was given.
    if (caller.userId !== null) {
      throw new Problem("forbidden", `assistant_id: a token cannot change the thread's agent, "${thread.agent}".`);
    }
    if (thread.parent_thread_id) throw new Problem("invalid", "assistant_id: an async task's thread keeps its agent.");
  }
  // Files written before the choice were under none of this agent's permissions.
  if (thread.agent_open && caller.userId !== null && assistant.graph_id !== thread.agent) {
    await requireWritableFiles(tx, host, caller, { ...thread, agent: assistant.graph_id });
  }
  if (thread.agent_open || assistant.graph_id !== thread.agent || presetId !== thread.assistant_id) {
    await setAssistant(tx, thread.thread_id, assistant.graph_id, presetId);
  }
}

/** The metadata that names the thread's agent and assistant, once they are chosen. */
export function choiceOf({ agent, agent_open, assistant_id }: ThreadView): ThreadMetadata {
  return agent_open ? {} : { graph_id: agent, assistant_id: assistant_id ?? defaultAssistantId(agent) };
}

/** Sets the agent that `metadata` names, if it does, and returns the rest. */
async function takeAssistant(
  tx: Tx,
  host: Host,
  caller: Caller,
  threadId: string,
  { graph_id, assistant_id, ...metadata }: ThreadMetadata = {},
): Promise<Record<string, unknown>> {
  const named = assistant_id ?? graph_id;
  if (!named) return metadata;
  const [, thread] = await batch([() => lockThread(tx, threadId), () => getThreadView(tx, threadId)]);
  // Clients send back all the metadata that they read, also when its agent or assistant has been deleted since.
  const chosen = choiceOf(thread);
  const keepsAgent = !graph_id || graph_id === chosen.graph_id;
  if (keepsAgent && (!assistant_id || assistant_id === chosen.assistant_id)) return metadata;
  const assistant = await getAssistantFor(
    tx,
    host,
    caller,
    threadId,
    named,
    assistant_id ? "metadata.assistant_id" : "metadata.graph_id",
  );
  if ((graph_id ?? assistant.graph_id) !== assistant.graph_id) {
    throw new Problem("invalid", `metadata.graph_id: must be the assistant's, "${assistant.graph_id}".`);
  }
  await chooseAssistant(tx, host, caller, thread, assistant);
  return metadata;
}

export async function changeThread(
  tx: Tx,
  host: Host,
  caller: Caller,
  threadId: string,
  patch: SdkThreadPatch,
): Promise<ThreadView> {
  await patchThread(tx, host, caller, threadId, {
    metadata: await takeAssistant(tx, host, caller, threadId, patch.metadata),
  });
  if (patch.ttl) await markThread(tx, threadId, { ttl_minutes: patch.ttl.ttl });
  return getThreadView(tx, threadId);
}

export async function openThread(tx: Tx, host: Host, caller: Caller, request: NewSdkThread): Promise<ThreadView> {
  const { thread_id = crypto.randomUUID(), user_id, if_exists, supersteps = [] } = request;
  try {
    await createThread(tx, host, caller, parseInput(NewThread, { thread_id, user_id }), "later");
  } catch (error) {
    if (if_exists === "do_nothing" && error instanceof Problem && error.code === "conflict") {
      return getThreadView(tx, thread_id);
    }
    throw error;
  }
  await markThread(tx, thread_id, { agent_open: true });
  const thread = await changeThread(tx, host, caller, thread_id, request);
  for (const update of supersteps.flatMap(({ updates }) => updates)) {
    await updateState(tx, host, caller, thread_id, update);
  }
  return thread;
}

/** Copies the history and the files. Runs, interrupts and their decisions stay with the original. */
export async function copyThread(tx: Tx, caller: Caller, threadId: string): Promise<ThreadView> {
  const [{ writer_clock }, source] = await batch([() => lockThread(tx, threadId), () => getThreadView(tx, threadId)]);
  if (source.parent_thread_id) throw new Problem("invalid", "Copying an async task's thread is not supported.");
  if (!source.agent_open && !mayStart(caller, source.agent)) throw agentRefusal("agent", source.agent);
  const { thread_id: copyId } = await insertThread(tx, { ...source, thread_id: crypto.randomUUID() });
  const { storage_bytes } = caller.tenant.limits;
  const [fits] = await batch([
    () => copyThreadFiles(tx, threadId, copyId, storage_bytes),
    () => copyCheckpoints(tx, threadId, copyId),
    () => setAssistant(tx, copyId, source.agent, source.assistant_id),
    () =>
      markThread(tx, copyId, {
        agent_open: source.agent_open,
        ttl_minutes: source.temporary ? null : source.ttl_minutes,
      }),
    () => noteStateUpdate(tx, copyId, writer_clock),
  ]);
  if (fits) return getThreadView(tx, copyId);
  throw new Problem("storage_exhausted", `The thread's files do not fit in storage_bytes (${storage_bytes}) twice.`);
}

/** Returns how many threads were pruned. `keep_latest` passes over those with an unfinished turn. */
export async function pruneThreads(tx: Tx, threadIds: string[], strategy: "delete" | "keep_latest"): Promise<number> {
  const threads = await lockThreads(tx, threadIds);
  const ids = threads.filter(({ turn_id }) => strategy === "delete" || !turn_id).map(({ thread_id }) => thread_id);
  if (strategy === "delete") await deleteThreads(tx, ids);
  else {
    for (const id of ids) for (const head of await findCheckpoints(tx, id)) await keepOnlyCheckpoint(tx, id, head.id);
  }
  return ids.length;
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
