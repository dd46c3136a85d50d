import { findCheckpoints } from "../agent/checkpoints/history-sql.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { CheckpointAddress } from "./state-schema.ts";

export function checkOwnThread(threadId: string, checkpoint: { thread_id?: unknown } | undefined): void {
  if (String(checkpoint?.thread_id ?? threadId).toLowerCase() === threadId) return;
  throw new Problem("invalid", "thread_id: a checkpoint or config may name only the thread of the request.");
}

export function noSuchCheckpoint(id: string): Problem {
  return new Problem("not_found", `The thread has no checkpoint ${id}. Those within a finished turn are pruned.`);
}

export function subagentRefusal(): Problem {
  return new Problem("invalid", "checkpoint_ns: a run cannot start within a subgraph, nor can a subagent be updated.");
}

/** The one checkpoint of the main agent that the parts of a request name, if any. */
export function checkpointNamedBy(threadId: string, ...parts: (CheckpointAddress | undefined)[]): string | undefined {
  for (const part of parts) checkOwnThread(threadId, part);
  if (parts.some((part) => part?.checkpoint_ns)) throw subagentRefusal();
  const [id, other] = new Set(parts.flatMap((part) => part?.checkpoint_id ?? []));
  if (other) throw new Problem("invalid", "checkpoint_id: the request names two different checkpoints.");
  return id;
}

/** Whether a checkpoint is the thread's latest. Naming none means the latest. */
export async function isHead(tx: Tx, threadId: string, id: string | undefined): Promise<boolean> {
  return !id || (await findCheckpoints(tx, threadId))[0]?.id === id;
}

/** A decision applies only to the pause at which it was asked for, so an earlier checkpoint cannot be resumed. */
export async function requireResumable(tx: Tx, threadId: string, id: string | undefined): Promise<void> {
  if (await isHead(tx, threadId, id)) return;
  throw new Problem(
    "conflict",
    "checkpoint: only the latest can be resumed. Run from it without input to be asked again.",
  );
}
