import { setTimeout as delay } from "node:timers/promises";

/** Polls until `look` gives something truthy, and returns that. An error from `look` ends the wait at once. */
export async function until<T>(what: string, look: () => T | Promise<T>, timeoutMs = 30_000) {
  const deadline = performance.now() + timeoutMs;
  for (let pause = 5; ; pause = Math.min(pause * 2, 100)) {
    const value = await look();
    if (value) return value as Exclude<NonNullable<T>, false>;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what} after ${timeoutMs} ms.`);
    await delay(pause);
  }
}

export type Signal<T = void> = Promise<T> & { fire(value: T): void };

/** A promise that the test settles: `await done` on one side, `done.fire()` on the other. */
export function signal<T = void>(): Signal<T> {
  let fire!: (value: T) => void;
  const fired = new Promise<T>((resolve) => {
    fire = resolve;
  });
  return Object.assign(fired, { fire });
}

/** For a model or tool that never answers. */
export const forever = (): Promise<never> => new Promise(() => {});
