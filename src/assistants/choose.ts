// Choosing a thread's assistant, and with it the thread's agent.
import { agentRefusal, type Caller, mayStart } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { lockThread } from "../threads/sql.ts";
import { requireWritableFiles } from "../threads/state-files.ts";
import { getThreadView, setAssistant, type ThreadView } from "../threads/thread-views-sql.ts";
import { defaultAssistantId, findTenantAssistant, noSuchAssistant } from "./assistants.ts";
import type { Assistant } from "./sql.ts";

/** Names a thread's agent, its assistant, or both. */
interface Choice {
  graph_id?: string | null;
  assistant_id?: string | null;
}

/** The thread's agent and assistant, or neither while its first run may still choose them. */
export function choiceOf({ agent, agent_open, assistant_id }: ThreadView): Choice {
  return agent_open ? {} : { graph_id: agent, assistant_id: assistant_id ?? defaultAssistantId(agent) };
}

/** Finds an assistant for a locked thread. The caller must be allowed to start it, unless the thread has it already. */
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
  // Files written before the choice were not checked against this agent's permissions.
  if (thread.agent_open && caller.userId !== null && assistant.graph_id !== thread.agent) {
    await requireWritableFiles(tx, host, caller, { ...thread, agent: assistant.graph_id });
  }
  if (thread.agent_open || assistant.graph_id !== thread.agent || presetId !== thread.assistant_id) {
    await setAssistant(tx, thread.thread_id, assistant.graph_id, presetId);
  }
}

/** Gives a thread the assistant or agent that `choice` names, if any. `field` is the choice's place in the request. */
export async function changeAssistant(
  tx: Tx,
  host: Host,
  caller: Caller,
  threadId: string,
  { graph_id, assistant_id }: Choice,
  field: string,
): Promise<void> {
  const key = assistant_id ?? graph_id;
  if (!key) return;
  const [, thread] = await batch([() => lockThread(tx, threadId), () => getThreadView(tx, threadId)]);
  // Clients send back the choice that they read, also when its agent or assistant has been deleted since.
  const chosen = choiceOf(thread);
  const keepsAgent = !graph_id || graph_id === chosen.graph_id;
  if (keepsAgent && (!assistant_id || assistant_id === chosen.assistant_id)) return;
  const keyField = `${field}.${assistant_id ? "assistant_id" : "graph_id"}`;
  const assistant = await getAssistantFor(tx, host, caller, threadId, key, keyField);
  if ((graph_id ?? assistant.graph_id) !== assistant.graph_id) {
    throw new Problem("invalid", `${field}.graph_id: must be the assistant's, "${assistant.graph_id}".`);
  }
  await chooseAssistant(tx, host, caller, thread, assistant);
}
