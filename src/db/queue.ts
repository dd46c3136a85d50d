import type pg from "pg";
import { type Db, PgBoss } from "pg-boss";
import type { Logger } from "pino";
import { batch } from "./batch.ts";
import { topics } from "./signals.ts";
import { onlyRow, type Queryable, type SystemTx, type Tx } from "./transaction.ts";

const SCHEMA = "deephost_queue";

/** At most one job for each thread: "carry this thread's turn on". */
export const RUNS = "runs";

export interface ThreadJob {
  tenant_id: string;
  thread_id: string;
}

/** One job for each row of `webhook_deliveries`, under its id. This is also the signal that there is a new one. */
export const DELIVERIES = "deliveries";

export interface DeliveryJob {
  tenant_id: string;
}

/** How long a webhook's receiver has to answer: the least that Standard Webhooks recommends. */
export const DELIVERY_MS = 15_000;

export function forBoss(connection: Queryable): Db {
  return { executeSql: (text, values) => connection.query(text, values) };
}

export async function startQueue(pool: pg.Pool, embedded: boolean, log: Logger): Promise<PgBoss> {
  const boss = new PgBoss({
    db: forBoss(pool),
    schema: SCHEMA,
    backend: embedded ? "pglite" : "postgres",
    schedule: false,
    // Workers ask for a pass when a job is overdue, and the queue grants one each second.
    monitorIntervalSeconds: 1,
    // A backlog is ordinary, and its warning would come every second.
    warningQueueSize: Number.MAX_SAFE_INTEGER,
    openTelemetry: { enabled: false },
  });
  boss.on("error", (err) => log.warn({ err }, "queue maintenance failed"));
  // A warning's `data` may hold a query's values, so it stays out of the log.
  boss.on("warning", ({ message }) => log.warn({ reason: message }, "the queue needs attention"));
  await boss.start();
  // A run counts its own crashes and its own time, so the queue gives up on nothing.
  await boss.createQueue(RUNS, {
    heartbeatSeconds: 10,
    expireInSeconds: 86_399,
    retryLimit: 1_000_000,
    retentionSeconds: 10 * 365 * 86_400,
  });
  // A delivery that outlasts its deadline has lost its worker. The sender counts the tries, and logs the last.
  await boss.createQueue(DELIVERIES, {
    expireInSeconds: DELIVERY_MS / 1000 + 3,
    retryLimit: 1_000_000,
    retryDelay: 1,
    retryBackoff: true,
    retryDelayMax: 3600,
    retentionSeconds: 10 * 365 * 86_400,
  });
  return boss;
}

/**
 * Gives a thread its job. Tenants take turns: a tenant's job goes one round behind its own last waiting job, and
 * one with none joins the round being served. A backlog therefore delays only its owner, and is never passed for good.
 */
export async function enqueueThread(tx: Tx, threadId: string, turnId: string): Promise<void> {
  const { round, tier } = onlyRow(
    await tx.unscoped.query<{ round: number; tier: string }>(
      `select limits ->> 'max_concurrent_runs' as tier, greatest(
         0,
         (select job_round + 1 from threads where tenant_id = $1 and job_round is not null order by job_round desc limit 1),
         (select -priority from ${SCHEMA}.job where name = '${RUNS}' and state < 'active' and not blocked
          order by priority desc limit 1)) as round
       from tenants where tenant_id = $1`,
      [tx.tenantId],
    ),
  );
  const id = crypto.randomUUID();
  const job: ThreadJob = { tenant_id: tx.tenantId, thread_id: threadId };
  await batch([
    () =>
      tx.db.boss.send(RUNS, job, { id, priority: -round, group: { id: tx.tenantId, tier }, db: forBoss(tx.unscoped) }),
    () =>
      tx.query(
        `update threads set status = 'busy', turn_id = $2, job_id = $3, job_round = $4, job_try = null,
         updated_at = clock_timestamp()
       where thread_id = $1`,
        [threadId, turnId, id, round],
      ),
  ]);
  tx.signal(topics.work);
}

/** Takes threads out of the queue and ends their leases, so that whoever runs them can write nothing more. */
export async function dequeueThreads(tx: Tx, threads: { thread_id: string; job_id: string | null }[]): Promise<void> {
  const dequeuing = threads.map(({ thread_id, job_id }) => () => {
    if (job_id === null) return undefined;
    tx.signal(topics.lease(tx.tenantId, thread_id));
    tx.signal(topics.work);
    return tx.unscoped.query(
      `with dropped as (delete from ${SCHEMA}.job where name = '${RUNS}' and id = $3)
       update threads set job_id = null, job_round = null, job_try = null, lease_run_id = null, lease_attempt = null
       where tenant_id = $1 and thread_id = $2`,
      [tx.tenantId, thread_id, job_id],
    );
  });
  await batch(dequeuing);
}

/** A job's tier is its tenant's `max_concurrent_runs`. This brings the waiting ones up to date. */
export async function retierTenantJobs(tx: Tx): Promise<void> {
  await tx.unscoped.query(
    `update ${SCHEMA}.job set group_tier = limits ->> 'max_concurrent_runs' from tenants
     where tenant_id = $1::uuid and job.name = '${RUNS}' and group_id = $1::text
       and group_tier <> limits ->> 'max_concurrent_runs'`,
    [tx.tenantId],
  );
  tx.signal(topics.work);
}

export async function enqueueDeliveries(tx: Tx, deliveryIds: string[]): Promise<void> {
  const data: DeliveryJob = { tenant_id: tx.tenantId };
  const jobs = deliveryIds.map((id) => ({ id, data, group: { id: tx.tenantId } }));
  await tx.db.boss.insert(DELIVERIES, jobs, { db: forBoss(tx.unscoped) });
  tx.signal(DELIVERIES);
}

export async function dequeueDelivery(tx: Tx, deliveryId: string): Promise<void> {
  await tx.unscoped.query(`delete from ${SCHEMA}.job where name = '${DELIVERIES}' and id = $1`, [deliveryId]);
}

/** Removes a tenant's jobs from every queue. Each is in its tenant's group. */
export async function deleteTenantJobs(tx: Tx | SystemTx, tenantId: string): Promise<void> {
  await tx.unscoped.query(`delete from ${SCHEMA}.job where group_id = $1`, [tenantId]);
}
