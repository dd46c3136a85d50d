import { getHistoryBytes } from "../../agent/checkpoints/sql.ts";
import type { Caller } from "../../auth/caller.ts";
import { overloaded, type Release } from "../../concurrency/fair-queue.ts";
import { memory, SMALL_BYTES } from "../../concurrency/memory.ts";
import type { Host } from "../../context.ts";
import { batch } from "../../db/batch.ts";
import { retryOnOutage } from "../../db/retry-on-outage.ts";
import { asTenant } from "../../db/transaction.ts";

/**
 * Takes more room if the state, which now has `bytes`, has doubled. Throws a 429 if there is none: a stream holds a page
 * of events meanwhile, and so must not wait.
 */
export type Grow = (bytes: number) => void;

/** Waits for the caller's share of memory for a thread's state, and holds it until the signal fires. */
export async function reserveState(host: Host, caller: Caller, threadId: string, signal: AbortSignal): Promise<Grow> {
  const [stored] = await retryOnOutage(() =>
    asTenant(host.db, caller, (tx, commit) => batch([() => getHistoryBytes(tx, threadId), commit])),
  );
  function keep(release: Release): void {
    if (signal.aborted) release();
    else signal.addEventListener("abort", release);
  }
  if (stored > SMALL_BYTES) keep(await memory.states.take(caller, stored, { signal }));
  let counted = Math.max(stored, SMALL_BYTES);
  return (bytes) => {
    if (bytes <= 2 * counted) return;
    const release = memory.states.tryTake(caller, bytes - counted);
    if (!release) throw overloaded("memory for streamed states");
    keep(release);
    counted = bytes;
  };
}
