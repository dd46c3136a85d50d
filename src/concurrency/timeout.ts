import { raceWithSignal } from "@langchain/core/runnables";

export class NoAnswer extends Error {}

/** Gives up on `work` at the deadline or the signal, for work that cannot be aborted or must go on for others. */
export function withTimeout<T>(ms: number, signal: AbortSignal | undefined, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new NoAnswer(`no answer within ${ms / 1000} s`)), ms).unref();
  });
  return raceWithSignal(Promise.race([work, expiry]), signal).finally(() => clearTimeout(timer));
}
