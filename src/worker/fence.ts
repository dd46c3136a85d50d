import { type CheckpointReader, withHistoryCache } from "../agent/checkpoints/history-cache.ts";
import type { Entry } from "../agent/entry.ts";
import { ownerOfRun } from "../concurrency/owner.ts";
import { sizeFor } from "../db/admission.ts";
import { batch } from "../db/batch.ts";
import type { Database } from "../db/database.ts";
import type { Queryable } from "../db/queryable.ts";
import { retryOnOutage } from "../db/retry-on-outage.ts";
import { asTenant, isSqlError, type TenantScope, type Transact } from "../db/transaction.ts";
import { DatabaseUnavailable, LeaseLost } from "../errors.ts";
import type { Claim } from "./claim.ts";
import { writeEntries } from "./entries-sql.ts";
import type { GroupCommit } from "./group-commit.ts";
import { fenceBatch, hasCommitted, requireLease } from "./leases-sql.ts";

/** All of an attempt's database access. Each function retries through a short outage, and none writes once the lease is lost. */
export interface Fence {
  transact: Transact;
  /** `transact` for reading the turn's input or the thread's history. */
  load: Transact;
  /** Commits a recorder's batch in one round trip, exactly once. */
  commit(entries: Entry[], batch: number): Promise<void>;
  /** For reading checkpoints. */
  reader: CheckpointReader;
}

/** `halt` is told of every failure after which the attempt cannot go on, whoever catches the error. */
export function openFence(
  db: Database,
  group: GroupCommit,
  { lease, run, thread, historyBytes }: Claim,
  halt: (reason: unknown) => void,
): Fence {
  const scope: TenantScope = { tenantId: lease.tenantId, owner: ownerOfRun(lease.tenantId, thread.user_id) };
  const halting = (error: unknown): never => {
    halt(error);
    throw error;
  };
  const transactAs =
    (terms: TenantScope): Transact =>
    (work, mode) => {
      const writes = mode !== "readOnly";
      // Once the commit is on its way, nobody knows whether the work is done.
      let committing = false;
      const once = (): ReturnType<typeof work> =>
        asTenant(db, { ...terms, size: terms.size ?? (mode && "read") }, async (tx, commit) => {
          let working!: ReturnType<typeof work>;
          // The work's own error is thrown below, so that a lost lease comes first.
          const start = (): Promise<unknown> => {
            working = (async () => work(tx))();
            return working.catch(() => {});
          };
          // A writer locks the lease first, and is rolled back without it. A reader checks it last, so that rows which
          // a deletion or a rollback took away are reported as a lost lease.
          if (writes) await batch([() => requireLease(tx, lease), start]);
          else await batch([start, () => requireLease(tx, lease, { lock: false }), commit]);
          const result = await working;
          committing = writes;
          return result;
        });
      // A statement that Postgres refused is not tried again, and `work`'s caller gets the error.
      return retryOnOutage(once, (error) => !committing && !isSqlError(error)).catch((error) => {
        if (error instanceof LeaseLost || error instanceof DatabaseUnavailable) halt(error);
        throw error;
      });
    };
  const load = transactAs({ ...scope, size: sizeFor(historyBytes) });
  const reader: Queryable = {
    query: (text, values) => load((tx) => tx.query<never>(text, values), "readOnly").catch(halting),
  };
  return {
    transact: transactAs(scope),
    load,
    commit: (entries, number) =>
      retryOnOutage(async (again) => {
        if (again && (await asTenant(db, scope, (tx) => hasCommitted(tx, lease, number)))) return;
        const events = entries.flatMap((entry) => entry.events ?? []);
        const fenced = { lease, batch: number, run, events };
        const onlyEvents = entries.every((entry) => Object.keys(entry).join() === "events");
        if (!again && onlyEvents && (await group.append(fenced))) return;
        await asTenant(db, scope, (tx, commit) =>
          batch([() => fenceBatch(tx, fenced), () => writeEntries(tx, run, thread, entries), commit]),
        );
      }).catch(halting),
    reader: withHistoryCache(reader, lease.tenantId, lease.threadId, historyBytes),
  };
}
