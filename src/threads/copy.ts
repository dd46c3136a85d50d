import { copyCheckpoints } from "../agent/checkpoints/history-sql.ts";
import { agentRefusal, type Caller, mayStart } from "../auth/caller.ts";
import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { insertThread, lockThread } from "./sql.ts";
import { copyThreadFiles, getThreadView, markThread, noteStateUpdate, setAssistant } from "./thread-views-sql.ts";

/** Copies a thread's history and files, but not its runs or interrupts. Returns the copy's id. */
export async function copyThread(tx: Tx, caller: Caller, threadId: string): Promise<string> {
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
  if (fits) return copyId;
  throw new Problem("storage_exhausted", `The thread's files do not fit in storage_bytes (${storage_bytes}) twice.`);
}
