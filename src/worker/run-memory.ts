import type { Entry } from "../agent/entry.ts";
import type { Release } from "../concurrency/fair-queue.ts";
import { memory, SMALL_BYTES } from "../concurrency/memory.ts";
import type { Owner } from "../concurrency/owner.ts";

/** The room that an attempt holds for its thread's messages. */
export interface RunMemory {
  /** Waits for room for the messages that the thread has. Call it before they are loaded. */
  reserve(bytes: number): Promise<void>;
  /** Counts the messages that a commit adds. False if there was no room, and so the run should wait in the queue. */
  grow(entries: Entry[]): boolean;
  release: Release;
}

export function openRunMemory(owner: Owner, signal: AbortSignal): RunMemory {
  const held: Release[] = [];
  let uncounted = 0;

  return {
    async reserve(bytes) {
      if (bytes <= SMALL_BYTES) uncounted = bytes;
      else held.push(await memory.runs.take(owner, bytes, { signal }));
    },
    grow(entries) {
      const messages = entries.flatMap((entry) => entry.checkpoint?.messages ?? []);
      uncounted += messages.reduce((sum, [, , body]) => sum + body.length, 0);
      if (uncounted <= SMALL_BYTES) return true;
      const room = memory.runs.tryTake(owner, uncounted);
      held.push(room ?? memory.runs.force(owner, uncounted));
      uncounted = 0;
      return room !== undefined;
    },
    release() {
      for (const release of held.splice(0)) release();
    },
  };
}
