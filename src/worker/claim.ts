import { discardEvent } from "../agent/call-events.ts";
import { getHistoryBytes } from "../agent/checkpoints/sql.ts";
import type { TenantPolicy } from "../auth/caller.ts";
import { batch } from "../db/batch.ts";
import { deleteThreadJob, dequeueThreads, type ThreadJob } from "../db/queue.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { appendEvents, findOpenReplies, type NewEvent } from "../events/sql.ts";
import { getTenantPolicy } from "../tenants/sql.ts";
import { abandonTurn } from "../threads/abandon-turn.ts";
import { advanceThread } from "../threads/advance.ts";
import { findUnfinishedRuns, markPending, markRunning, type RunEnding, type RunState } from "../threads/runs-sql.ts";
import { findLockedThread, type ThreadState } from "../threads/sql.ts";
import { countUserLeases, grantLease, type Lease } from "./leases-sql.ts";

/** A run that this worker may now execute. */
export interface Claim {
  lease: Lease;
  thread: ThreadState;
  run: RunState;
  tenant: TenantPolicy;
  /** The most that the run will load of its thread. */
  historyBytes: number;
}

export interface ClaimTerms {
  /** Whether the worker has room for a run on its last try. */
  lastTry: boolean;
  /** Whether the transcript keeps the turn of a run that has no try left. */
  history: "keep" | "forget";
}

/** A run may be the reason why its workers die or its steps cannot be saved, so it does not get to try for ever. */
const MAX_TRIES = 5;

function givenUp(crashed: boolean): RunEnding {
  const [code, cause] = crashed
    ? ["worker_lost", "The run's worker was lost"]
    : ["storage_failed", "The database did not save the run's step"];
  return {
    status: "error",
    stop_reason: "failed",
    error: { code, detail: `${cause} on the last of ${MAX_TRIES} tries.` },
  };
}

async function mustWait(tx: Tx, thread: ThreadState, tenant: TenantPolicy & { suspended: boolean }): Promise<boolean> {
  const limit = tenant.limits.per_user.max_concurrent_runs;
  if (tenant.suspended || limit === null || thread.user_id === null) return tenant.suspended;
  return (await countUserLeases(tx, thread.user_id, thread.thread_id)) >= limit;
}

/** The events that open an attempt. After an earlier attempt, they discard the replies that it streamed and never saved. */
async function openingEvents(tx: Tx, run: RunState, crashed: boolean): Promise<NewEvent[]> {
  if (run.attempt === 1) return [{ type: "run", data: { event: "started" } }];
  const detail = crashed
    ? "The run's worker was lost, and another goes on from the last step."
    : "The run goes on from its last step.";
  return [...(await findOpenReplies(tx, run)).map(discardEvent), { type: "run", data: { event: "retrying", detail } }];
}

/** Turns a fetched job into a lease on its thread's next run, replacing any earlier one. Returns nothing if the run cannot start now. */
export async function claimRun(tx: Tx, job: ThreadJob, terms: ClaimTerms): Promise<Claim | "last_try" | undefined> {
  const thread = await findLockedThread(tx, job.data.thread_id);
  if (thread?.job_id !== job.id) {
    await deleteThreadJob(tx, job);
    return undefined;
  }
  if (thread.job_try !== null && thread.job_try > job.retryCount) return undefined;
  const { thread_id: threadId } = thread;
  const [tenant, [next], historyBytes] = await batch([
    () => getTenantPolicy(tx),
    () => findUnfinishedRuns(tx, threadId, thread.turn_id, 1),
    () => getHistoryBytes(tx, threadId),
  ]);
  if (!next || (await mustWait(tx, thread, tenant))) {
    await batch([() => dequeueThreads(tx, [thread]), () => markPending(tx, [threadId])]);
    if (!next) await advanceThread(tx, threadId, "idle");
    return undefined;
  }

  const leaseOf = ({ run_id, attempt }: RunState): Lease => ({
    tenantId: tx.tenantId,
    threadId,
    runId: run_id,
    attempt,
  });
  const crashed = thread.lease_run_id !== null;
  // An earlier try of this claim committed, and Postgres's answer was lost.
  if (crashed && thread.job_try === job.retryCount)
    return { lease: leaseOf(next), thread, run: next, tenant, historyBytes };
  const run = { ...next, attempt: next.attempt + 1, crashes: next.crashes + Number(crashed) };
  if (run.crashes >= MAX_TRIES) {
    await abandonTurn(tx, threadId, run.turn_id, givenUp(crashed), terms.history);
    await advanceThread(tx, threadId, "error");
    return undefined;
  }
  if (run.crashes === MAX_TRIES - 1 && !terms.lastTry) return "last_try";
  if (crashed) tx.signal(topics.lease(tx.tenantId, threadId));
  const lease = leaseOf(run);
  const events = await openingEvents(tx, run, crashed);
  await batch([
    () => grantLease(tx, lease, job.retryCount),
    () => markRunning(tx, run),
    () => appendEvents(tx, run, events),
  ]);
  return { lease, thread, run, tenant, historyBytes };
}
