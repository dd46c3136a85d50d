import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import {
  dropCheckpoints,
  dropSubagentMessages,
  dropWorkingState,
  findTurnLinks,
  type Link,
  type Pruning,
} from "./pruning-sql.ts";
import { takeTurnsToPrune } from "./retention-sql.ts";

/**
 * Chooses among a finished turn's checkpoints, given oldest first. Editing its message starts from the first,
 * regenerating its reply from the second, where the message has joined the state, regenerating only its final
 * answer from the last but one, and the next turn from the last. One that a fork started from stays too.
 */
export function planPruning(links: Link[]): Pruning {
  const standIns = new Map<string | null, string | null>();
  const pruning: Pruning = { dropped: [], kept: [] };
  for (const [index, link] of links.entries()) {
    const parent = standIns.has(link.parent) ? (standIns.get(link.parent) ?? null) : link.parent;
    if (index < 2 || index >= links.length - 2 || link.continued) {
      pruning.kept.push({ id: link.id, parent });
    } else {
      pruning.dropped.push(link.id);
      standIns.set(link.id, parent);
    }
  }
  return pruning;
}

/** Deletes what nothing can resume from in some finished turns of a locked thread. Says whether any was due. */
export async function pruneThread(tx: Tx, threadId: string): Promise<boolean> {
  const turnIds = await takeTurnsToPrune(tx, threadId);
  for (const turnId of turnIds) {
    const pruning = planPruning(await findTurnLinks(tx, threadId, turnId));
    // Messages go last, as one is kept if a row that the first two steps leave refers to it.
    await batch([
      () => pruning.dropped.length > 0 && dropCheckpoints(tx, threadId, turnId, pruning),
      () => dropWorkingState(tx, threadId, turnId),
      () => dropSubagentMessages(tx, threadId, turnId),
    ]);
  }
  return turnIds.length > 0;
}
