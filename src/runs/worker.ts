import { setTimeout as sleep } from "node:timers/promises";
import type { Job } from "pg-boss";
import type { Host } from "../agent/host.ts";
import type { Lease } from "../db/leases.ts";
import { RUNS, type ThreadJob } from "../db/queue.ts";
import { topics } from "../db/signals.ts";
import { fetchThreadJobs, findLostLeases, findParkedOwners, findTiers } from "../db/system/dispatch.ts";
import { asTenant } from "../db/transaction.ts";
import { LeaseLost } from "../errors.ts";
import { type Attempt, Shutdown, startAttempt } from "./attempt.ts";
import { createBell } from "./bell.ts";
import { claimRun } from "./claim.ts";
import { unparkThreads } from "./park.ts";
import { persist } from "./persist.ts";
import { repeat } from "./repeat.ts";

export interface Worker {
  /** The runs that this process is executing. */
  running(): number;
  /** Takes no more work, lets running steps finish for a while, and gives unfinished runs back to the queue. */
  stop(): Promise<void>;
}

const POLL_MS = 1000;
/** The queue frees a job after 10 s without one. */
const HEARTBEAT_MS = 2500;
/** A burst is claimed a few runs at a time, so that the first do not wait for the last to start. */
const FETCHED_AT_ONCE = 8;

/** Fetches jobs whenever there is work and room, and keeps them alive while their runs execute. */
export function startWorker(host: Host): Worker {
  const { db, log, settings } = host;
  const jobs = new Set<Job<ThreadJob>>();
  const attempts = new Map<Lease, Attempt>();
  const finishing = new Set<Promise<void>>();
  const bell = createBell();
  const [draining, stopped] = [new AbortController(), new AbortController()];
  let tiers: Record<string, number> = {};

  async function haltIfLost(leases: Lease[]): Promise<void> {
    const held = leases.filter((lease) => attempts.has(lease));
    for (const lease of held.length > 0 ? await findLostLeases(db, held) : []) {
      attempts.get(lease)?.halt(new LeaseLost("The run is no longer this worker's."));
    }
  }

  /** Resolves once the run is claimed. It then executes in the background. */
  async function take(job: Job<ThreadJob>): Promise<void> {
    jobs.add(job);
    const claiming = (): ReturnType<typeof claimRun> =>
      asTenant(db, { tenantId: job.data.tenant_id }, (tx) => claimRun(tx, job));
    const claim = await persist(claiming, () => !draining.signal.aborted).catch((err) =>
      log.error({ err, ...job.data }, "a job could not be claimed, so it will be fetched again"),
    );
    if (!claim) return void jobs.delete(job);
    const { lease } = claim;
    const attempt = startAttempt(host, claim);
    attempts.set(lease, attempt);
    // The signal may be about an earlier run of the thread, so the database has the last word.
    const unsubscribe = db.signals.on(topics.lease(lease.tenantId, lease.threadId), () => {
      if (!attempt.isOver()) haltIfLost([lease]).catch(() => {});
    });
    const finished = attempt.done.then(() => {
      unsubscribe();
      jobs.delete(job);
      attempts.delete(lease);
      finishing.delete(finished);
      if (jobs.size + 1 >= settings.concurrency) bell.ring();
    });
    finishing.add(finished);
  }

  // Runs start from this loop and never from the code that rang, whose async context may be another tenant's run.
  async function dispatch(): Promise<void> {
    while (!draining.signal.aborted) {
      const room = Math.min(settings.concurrency - jobs.size, FETCHED_AT_ONCE);
      const fetched =
        room > 0 ? await fetchThreadJobs(db, room, tiers).catch((err) => log.warn({ err }, "cannot fetch jobs")) : [];
      if (fetched?.length) await Promise.all(fetched.map(take));
      else await bell.wait(POLL_MS, draining.signal);
    }
  }

  async function heartbeat(): Promise<void> {
    if (jobs.size > 0) await Promise.all([db.boss.touch(RUNS, [...jobs]), haltIfLost([...attempts.keys()])]);
  }

  async function followLimits(): Promise<void> {
    tiers = await findTiers(db);
    for (const { tenant_id, user_id } of await findParkedOwners(db)) {
      await asTenant(db, { tenantId: tenant_id }, (tx) => unparkThreads(tx, user_id ?? undefined));
    }
  }

  const unsubscribe = db.signals.on(topics.work, bell.ring);
  const dispatching = dispatch();
  const chores = [
    repeat("heartbeat", HEARTBEAT_MS, heartbeat, stopped.signal, log),
    repeat("following limits", POLL_MS, followLimits, draining.signal, log),
  ];

  return {
    running: () => attempts.size,
    async stop() {
      draining.abort();
      unsubscribe();
      for (const attempt of attempts.values()) attempt.drain();
      await dispatching;
      for (const attempt of attempts.values()) attempt.drain();
      const overdue = sleep(settings.drainMs, undefined, { signal: stopped.signal }).catch(() => {});
      await Promise.race([Promise.all(finishing), overdue]);
      for (const attempt of attempts.values()) attempt.halt(new Shutdown("The server is stopping."));
      await Promise.all(finishing);
      stopped.abort();
      await Promise.all(chores);
    },
  };
}
