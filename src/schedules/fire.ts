import { findTargetGraph, lockRunTarget, startAssistantTurn } from "../assistants/runs.ts";
import { checkpointOf, contextOf } from "../assistants/settings.ts";
import type { Caller } from "../auth/caller.ts";
import { repeat } from "../concurrency/repeat.ts";
import type { Host } from "../context.ts";
import { batch } from "../db/batch.ts";
import { asTenant, type Tx } from "../db/transaction.ts";
import { DatabaseUnavailable } from "../errors.ts";
import { getTenantPolicy } from "../tenants/sql.ts";
import { checkpointNamedBy } from "../threads/checkpoint-address.ts";
import { runCommand } from "../threads/command.ts";
import { lockThreads } from "../threads/sql.ts";
import { inputOf, nextRunOf, runOf } from "./crons.ts";
import { type Cron, lockCron, setNextRun, waitsBehindPause } from "./sql.ts";
import { type DueCron, findDueCrons } from "./system-sql.ts";

const POLL_MS = 1000;

/** Moves a cron on to its next date. Finds nothing if it is no longer due, as when another replica has fired it. */
async function takeDueCron(tx: Tx, host: Host, { cron_id, thread_id }: DueCron): Promise<Cron | undefined> {
  // Deleting a thread locks it before its crons. The same order here prevents a deadlock.
  const [, cron] = await batch([() => thread_id && lockThreads(tx, [thread_id]), () => lockCron(tx, cron_id)]);
  if (!cron?.next_run_date || cron.next_run_date > cron.now) return undefined;
  await setNextRun(tx, cron_id, nextRunOf(host, cron, cron.now));
  return cron;
}

/** The run commits together with the cron's next date, so each date fires once however many replicas see it. */
async function startRun(tx: Tx, host: Host, caller: Caller, due: DueCron): Promise<void> {
  const cron = await takeDueCron(tx, host, due);
  // The policy is locked after the thread, as in a claim. A suspension then commits either first, or after the run.
  if (!cron || (await getTenantPolicy(tx)).suspended) return;
  // An approval may wait for days, and a run for each date would fill the tenant's queue.
  if (cron.thread_id && (await waitsBehindPause(tx, cron))) return;
  const run = runOf(host, cron);
  const thread = cron.thread_id ? { threadId: cron.thread_id } : { temporary: cron.on_run_completed === "delete" };
  const target = await lockRunTarget(tx, host, caller, thread, run);
  const from = checkpointNamedBy(target.thread.thread_id, checkpointOf(run));
  const values = inputOf(await findTargetGraph(tx, host, target), caller, cron);
  await startAssistantTurn(tx, host, caller, target, { from, values, context: contextOf(run) });
}

/** Fires one due cron. If its run is refused, the date is skipped. */
async function fire(host: Host, due: DueCron): Promise<void> {
  const { db, log } = host;
  const tenantId = due.tenant_id;
  try {
    await runCommand(host, { system: "schedule", tenantId }, (tx, caller) => startRun(tx, host, caller, due));
  } catch (err) {
    if (err instanceof DatabaseUnavailable) throw err;
    log.warn({ err, ...due }, "a cron's run was refused, so this date is skipped");
    await asTenant(db, { tenantId }, (tx) => takeDueCron(tx, host, due)).catch((cause) =>
      log.error({ err: cause, ...due }, "a cron could not be moved on"),
    );
  }
}

/** Starts firing crons. Any number of workers may do so at once. */
export function startSchedules(host: Host): { stop(): Promise<void> } {
  const { db, log } = host;
  const stopping = new AbortController();
  const { signal } = stopping;

  async function fireCrons(): Promise<void> {
    for (const due of await findDueCrons(db)) {
      if (signal.aborted) return;
      await fire(host, due);
    }
  }

  const firing = repeat("firing crons", POLL_MS, fireCrons, signal, log);
  return {
    async stop() {
      stopping.abort();
      await firing;
    },
  };
}
