import type { Entry } from "../agent/entry.ts";
import type { Database } from "../db/database.ts";
import { retryOnOutage } from "../db/retry-on-outage.ts";
import { asTenant, asTenantAtOnce, isSqlError, type Queryable, type Transact } from "../db/transaction.ts";
import { DatabaseUnavailable, LeaseLost } from "../errors.ts";
import type { Claim } from "./claim.ts";
import { writeEntries } from "./entries-sql.ts";
import type { GroupCommit } from "./group-commit.ts";
import { fenceBatch, hasCommitted, requireLease } from "./leases-sql.ts";

/** An attempt's only ways to the database. Each outlasts a short outage, and none writes once the lease is gone. */
export interface Fence {
  transact: Transact;
  /** Commits a recorder's batch in one round trip, exactly once. */
  commit(entries: Entry[], batch: number): Promise<void>;
  /** For reading checkpoints. */
  reader: Queryable;
}

/** `halt` is told of every failure after which the attempt cannot go on, whoever catches the error. */
export function openFence(
  db: Database,
  group: GroupCommit,
  { lease, run, thread }: Claim,
  halt: (reason: unknown) => void,
): Fence {
  const scope = { tenantId: lease.tenantId };
  const halting = (error: unknown): never => {
    halt(error);
    throw error;
  };
  const transact: Transact = (work, manner) => {
    const writes = manner !== "readOnly";
    // Once the commit is on its way, nobody knows whether the work is done.
    let committing = false;
    const once = (): Promise<never> =>
      (writes ? asTenant : asTenantAtOnce)(db, scope, async (tx) => {
        // A writer locks the lease first, and is rolled back without it. A reader looks last, so that rows which a
        // deletion or a rollback took away show as the lost lease that they are.
        const locked = writes ? requireLease(tx, lease) : undefined;
        const working = (async () => work(tx))();
        const [held, result] = await Promise.allSettled([locked ?? requireLease(tx, lease, { lock: false }), working]);
        if (held.status === "rejected") throw held.reason;
        if (result.status === "rejected") throw result.reason;
        committing = writes;
        return result.value as never;
      });
    // A refused statement is for `work`'s caller to judge.
    return retryOnOutage(once, (error) => !committing && !isSqlError(error)).catch((error) => {
      if (error instanceof LeaseLost || error instanceof DatabaseUnavailable) halt(error);
      throw error;
    });
  };
  return {
    transact,
    commit: (entries, batch) =>
      retryOnOutage(async (again) => {
        if (again && (await asTenant(db, scope, (tx) => hasCommitted(tx, lease, batch)))) return;
        const events = entries.flatMap((entry) => entry.events ?? []);
        const onlyEvents = entries.every((entry) => Object.keys(entry).join() === "events");
        if (!again && onlyEvents && (await group.append({ lease, batch, run, events }))) return;
        await asTenantAtOnce(db, scope, (tx) =>
          Promise.all([fenceBatch(tx, { lease, batch, run, events }), writeEntries(tx, run, thread.user_id, entries)]),
        );
      }).catch(halting),
    reader: { query: (text, values) => transact((tx) => tx.query<never>(text, values), "readOnly").catch(halting) },
  };
}
