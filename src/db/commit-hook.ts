import { AsyncLocalStorage } from "node:async_hooks";

/**
 * Sends one statement just before a transaction commits, and resolves to whether the hook has done its job. It must
 * send it before its first `await`. `result` is what the transaction's work returned, unless that commits early.
 */
export type CommitHook<Tx> = (tx: Tx, result: unknown) => Promise<boolean>;

export interface PendingHook {
  hook: CommitHook<never> | undefined;
}

const pending = new AsyncLocalStorage<PendingHook>();

/** Gives `hook` to every tenant transaction that `work` opens, until one in which it did its job has committed. */
export function setCommitHook<T>(hook: CommitHook<never>, work: () => T): T {
  return pending.run({ hook }, work);
}

export function findCommitHook(): PendingHook | undefined {
  return pending.getStore();
}
