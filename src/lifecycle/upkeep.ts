import type { Host } from "../agent/host.ts";
import type { Database } from "../db/database.ts";
import { isPastTtl } from "../db/langgraph/threads.ts";
import { expireEvents, isThreadExpired, tryLockThread } from "../db/retention.ts";
import { findEndedTasks } from "../db/system/async-tasks.ts";
import {
  type DueThread,
  deleteOldIdempotencyKeys,
  findOldThreads,
  findThreadsToPrune,
  findThreadsWithOldEvents,
  findThreadsWithOverdueInterrupts,
} from "../db/system/due.ts";
import { findThreadsPastTtl } from "../db/system/schedules.ts";
import { deleteExpiredItems } from "../db/system/store.ts";
import { asSystemAtOnce, asTenant, type Tx } from "../db/transaction.ts";
import { DatabaseUnavailable } from "../errors.ts";
import { reportEndedTask } from "../runs/async-tasks.ts";
import { deleteThreads } from "../runs/delete-threads.ts";
import { deliverWebhooks } from "../runs/deliver-webhooks.ts";
import { expireInterrupts } from "../runs/expire-interrupts.ts";
import { repeat } from "../runs/repeat.ts";
import { pruneThread } from "./prune.ts";
import { stopSandboxes } from "./stop-sandboxes.ts";

const EXPIRY_PAUSE_MS = 500;
const RETENTION_PAUSE_MS = 2000;

/** Does one batch, and says whether that changed anything. */
type Chore = () => Promise<boolean>;
/** The same for one locked thread. */
type Act<Due = DueThread> = (tx: Tx, threadId: string, due: Due) => Promise<boolean>;

function deleteThreadIf(isDue: (tx: Tx, threadId: string) => Promise<boolean>): Act {
  return async function expireThread(tx, threadId) {
    const due = await isDue(tx, threadId);
    if (due) await deleteThreads(tx, [threadId]);
    return due;
  };
}

/** Starts what a worker does beside runs: webhooks, expiry and retention. Any number of workers may do so at once. */
export function startUpkeep(host: Host): { stop(): Promise<void> } {
  const { db, log } = host;
  const stopping = new AbortController();
  const { signal } = stopping;

  /** Each thread has a transaction of its own, so a lock is short and a failure holds up no other. */
  function forThreads<Due extends DueThread>(find: (db: Database) => Promise<Due[]>, act: Act<Due>): Chore {
    return async () => {
      let changed = false;
      for (const due of await find(db)) {
        if (signal.aborted) break;
        const acted = await asTenant(
          db,
          { tenantId: due.tenant_id },
          async (tx) => (await tryLockThread(tx, due.thread_id)) && act(tx, due.thread_id, due),
        ).catch((err) => {
          if (err instanceof DatabaseUnavailable) throw err;
          log.error({ err, ...(due as DueThread) }, `${act.name} failed`);
        });
        if (acted) changed = true;
      }
      return changed;
    };
  }

  /** The chores take turns on one connection, and pause once none has anything left. */
  function keepUp(name: string, pauseMs: number, chores: Chore[]): Promise<void> {
    async function catchUp(): Promise<void> {
      for (let changed = true; changed && !signal.aborted; ) {
        changed = false;
        for (const chore of chores) changed = (await chore()) || changed;
      }
    }
    return repeat(name, pauseMs, catchUp, signal, log);
  }

  const loops = [
    deliverWebhooks(host, signal),
    stopSandboxes(host, signal),
    keepUp("reporting async tasks", EXPIRY_PAUSE_MS, [forThreads(findEndedTasks, reportEndedTask)]),
    keepUp("expiring interrupts", EXPIRY_PAUSE_MS, [forThreads(findThreadsWithOverdueInterrupts, expireInterrupts)]),
    keepUp("retention", RETENTION_PAUSE_MS, [
      forThreads(findOldThreads, deleteThreadIf(isThreadExpired)),
      forThreads(findThreadsPastTtl, deleteThreadIf(isPastTtl)),
      forThreads(findThreadsWithOldEvents, expireEvents),
      forThreads(findThreadsToPrune, pruneThread),
      async () => (await asSystemAtOnce(db, deleteOldIdempotencyKeys)) > 0,
      async () => (await asSystemAtOnce(db, deleteExpiredItems)) > 0,
    ]),
  ];
  return {
    async stop() {
      stopping.abort();
      await Promise.all(loops);
    },
  };
}
