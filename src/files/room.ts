import type { Release } from "../concurrency/fair-queue.ts";
import { memory } from "../concurrency/memory.ts";
import { currentOwner } from "../concurrency/owner.ts";
import { HEAD_BYTES } from "./reading.ts";

/** Waits until the current owner may hold `bytes` of files in memory. Never call it in a transaction. */
export async function takeRoom(bytes: number, signal: AbortSignal | undefined): Promise<Release | undefined> {
  // Work on a file makes at least one copy of it.
  return bytes > HEAD_BYTES ? memory.files.take(currentOwner(), 2 * bytes, { signal }) : undefined;
}

/** Runs `work`, which holds `bytes` of files in memory, once there is room for them. */
export async function withRoom<T>(bytes: number, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  const release = await takeRoom(bytes, signal);
  return work().finally(release);
}
