import { ALL_AGENTS, type Caller } from "../auth/caller.ts";
import { repeat } from "../concurrency/repeat.ts";
import { withSlowChecks } from "../concurrency/slow-checks.ts";
import type { Host } from "../context.ts";
import { batch } from "../db/batch.ts";
import { asTenant, type Tx } from "../db/transaction.ts";
import { DatabaseUnavailable } from "../errors.ts";
import { submitRun } from "../protocols/langgraph/submit.ts";
import { getTenantPolicy } from "../tenants/sql.ts";
import { lockThreads } from "../threads/sql.ts";
import { nextRunOf, requestOf } from "./crons.ts";
import { lockCron, setNextRun, waitsBehindPause } from "./sql.ts";
import { type DueCron, findDueCrons } from "./system-sql.ts";

const CRON_PAUSE_MS = 1000;

/** Moves a due cron on to its next date. The run commits with that, so each date fires once whichever replicas see it. */
async function passDate(tx: Tx, host: Host, due: DueCron, fires: boolean): Promise<void> {
  // In the order in which deleting the thread takes them.
  if (due.thread_id) await lockThreads(tx, [due.thread_id]);
  const [cron, tenant] = await batch([() => lockCron(tx, due.cron_id), () => getTenantPolicy(tx)]);
  if (!cron?.next_run_date || cron.next_run_date > cron.now) return;
  await setNextRun(tx, cron.cron_id, nextRunOf(host, cron, cron.now));
  if (!fires || tenant.suspended) return;
  // An approval may wait for days, and a run for each date would fill the tenant's queue.
  if (cron.thread_id && (await waitsBehindPause(tx, cron))) return;
  const caller: Caller = {
    tenantId: tx.tenantId,
    tenant,
    keyId: "",
    scopes: ["run"],
    userId: null,
    agents: ALL_AGENTS,
    context: {},
    expiresAt: null,
  };
  await submitRun(tx, host, caller, cron.thread_id ?? undefined, requestOf(host, cron), { scheduled: true });
}

/** Starts firing crons. Any number of workers may do so at once. */
export function startSchedules(host: Host): { stop(): Promise<void> } {
  const { db, log } = host;
  const stopping = new AbortController();
  const { signal } = stopping;

  async function fireCrons(): Promise<void> {
    for (const due of await findDueCrons(db)) {
      if (signal.aborted) return;
      const pass = (fires: boolean): Promise<void> =>
        withSlowChecks(() => asTenant(db, { tenantId: due.tenant_id }, (tx) => passDate(tx, host, due, fires)));
      await pass(true).catch((err) => {
        if (err instanceof DatabaseUnavailable) throw err;
        log.warn({ err, ...due }, "a cron's run was refused, so this date is skipped");
        return pass(false).catch((cause) => log.error({ err: cause, ...due }, "a cron could not be moved on"));
      });
    }
  }

  const firing = repeat("firing crons", CRON_PAUSE_MS, fireCrons, signal, log);
  return {
    async stop() {
      stopping.abort();
      await firing;
    },
  };
}
