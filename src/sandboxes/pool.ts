import { createFairQueue, type FairQueue } from "../concurrency/fair-queue.ts";
import type { Owner } from "../concurrency/owner.ts";
import type { Machine } from "./machine.ts";

/** A machine made of processes on this host. It never keeps the server from exiting, and ends with it. */
export interface LocalMachine extends Machine {
  alive(): boolean;
  end(): void;
}

export interface LocalOptions {
  memoryMb: number;
  timeoutMs: number;
  /** Folders that exist although they may be empty. */
  folders: string[];
}

export interface Borrower extends Owner {
  start(): Promise<LocalMachine>;
}

/** For the files of a machine, in memory. */
export const DISK_BYTES = 256 * 2 ** 20;
/** For one step of copying files. */
export const COPY_TIMEOUT_MS = 60_000;
const IDLE_MS = 120_000;

const busy = new Set<Borrower>();
/** Oldest first. */
const idle = new Map<Borrower, { machine: LocalMachine; timer: NodeJS.Timeout }>();
/** By the size of the pool, which is a setting of each server in the process. */
const queues = new Map<number, FairQueue>();

function takeIdle(borrower: Borrower): LocalMachine | undefined {
  const kept = idle.get(borrower);
  idle.delete(borrower);
  clearTimeout(kept?.timer);
  return kept?.machine;
}

/**
 * Lends one of the `size` machines of this process, of which a tenant gets half at most. A machine serves only
 * the borrower that started it, so that nothing left in it reaches anyone else.
 */
export async function borrowMachine(borrower: Borrower, size: number, signal: AbortSignal): Promise<Machine> {
  const queue = queues.get(size) ?? createFairQueue("sandboxes", size);
  queues.set(size, queue);
  const release = await queue.take(borrower, 1, { signal });
  busy.add(borrower);
  const kept = takeIdle(borrower);
  for (const other of idle.keys()) if (busy.size + idle.size > size) takeIdle(other)?.end();
  const leave = (): void => {
    busy.delete(borrower);
    release();
  };
  try {
    const machine = kept?.alive() ? kept : await borrower.start();
    const close = (): void => {
      idle.set(borrower, { machine, timer: setTimeout(() => takeIdle(borrower)?.end(), IDLE_MS).unref() });
      leave();
    };
    return { ...machine, close };
  } catch (error) {
    leave();
    throw error;
  }
}
