// A transaction never waits for slow work, such as that of a child process: it would keep a connection, and others
// would queue at its locks. It is rolled back instead, and runs again from the start once the result is there.
import { createHash } from "node:crypto";

interface Kept {
  digest: string;
  result: unknown;
}

/** Ends a transaction that needs the result of slow work. */
export class SlowCheck extends Error {
  readonly digest: string;
  readonly work: () => Promise<unknown>;

  /** `input` is all that the result depends on, as JSON. */
  constructor(input: unknown, work: () => Promise<unknown>) {
    super("A slow check came up in a transaction that is not under withSlowChecks.");
    this.digest = digestOf(input);
    this.work = work;
  }
}

/** The results for transactions that are being tried again. */
const kept = new Set<Kept>();

function digestOf(input: unknown): string {
  return createHash("sha256").update(JSON.stringify(input)).digest("base64");
}

/** The result of the `SlowCheck` with this input, if a transaction that is being tried again has one. */
export function findKeptResult<T>(input: unknown): T | undefined {
  if (kept.size === 0) return undefined;
  const digest = digestOf(input);
  return [...kept].find((one) => one.digest === digest)?.result as T | undefined;
}

/** Runs a transaction. If a slow check rolls it back, waits for the result and runs it again. */
export async function withSlowChecks<T>(transaction: () => Promise<T>): Promise<T> {
  try {
    return await transaction();
  } catch (error) {
    if (!(error instanceof SlowCheck)) throw error;
    const one = { digest: error.digest, result: await error.work() };
    kept.add(one);
    return withSlowChecks(transaction).finally(() => kept.delete(one));
  }
}
