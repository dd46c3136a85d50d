// A transaction never waits for the child process: it would keep a connection, and others would queue at its locks.
import { createHash } from "node:crypto";
import { judgeAside } from "./aside.ts";
import type { Job, Ruling } from "./judge.ts";

interface Kept {
  digest: string;
  ruling: Ruling;
}

/** Ends a transaction that needs a ruling from the child process. */
export class SlowCheck extends Error {
  readonly job: Job;

  constructor(job: Job) {
    super("A slow schema check came up in a transaction that is not under withSlowChecks.");
    this.job = job;
  }
}

/** The rulings for transactions that are being tried again. */
const kept = new Set<Kept>();

function digestOf(job: Job): string {
  return createHash("sha256").update(JSON.stringify(job)).digest("base64");
}

export function findKeptRuling(job: Job): Ruling | undefined {
  if (kept.size === 0) return undefined;
  const digest = digestOf(job);
  return [...kept].find((one) => one.digest === digest)?.ruling;
}

/** Runs a transaction. If a slow check rolls it back, waits for the ruling and runs it again from the start. */
export async function withSlowChecks<T>(transaction: () => Promise<T>): Promise<T> {
  try {
    return await transaction();
  } catch (error) {
    if (!(error instanceof SlowCheck)) throw error;
    const one = { digest: digestOf(error.job), ruling: await judgeAside(error.job) };
    kept.add(one);
    return withSlowChecks(transaction).finally(() => kept.delete(one));
  }
}
