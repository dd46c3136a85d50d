// The only file that uses pg-boss. Where its API falls short we use its job table, which is not public:
// test/db/queue.test.ts fails if an upgrade changes the parts of it that we rely on.
import type pg from "pg";
import { type Db, type Job, PgBoss } from "pg-boss";
import type { Logger } from "pino";
import { batch } from "./batch.ts";
import type { Database } from "./database.ts";
import { lockKey, onlyRow, type Queryable } from "./queryable.ts";
import { topics } from "./signals.ts";
import { asSystem, controlQuery, type SystemTx, systemQuery, type Tx } from "./transaction.ts";

const SCHEMA = "deephost_queue";
const JOBS = `${SCHEMA}.job`;
/** Holds all our jobs. A row is found there by its `ctid`, for which no stale plan can walk an index. */
const SHARED_PARTITION = `${SCHEMA}.job_common`;

/** At most one job for each thread: "carry this thread's turn on". */
const RUNS = "runs";

export type ThreadJob = Pick<
  Job<{ tenant_id: string; thread_id: string; background?: true }>,
  "id" | "data" | "retryCount"
>;

/** An evaluation's jobs come after all others. They are in a group of their own, so they take none of a tenant's slots. */
const BACKGROUND_PRIORITY = -(2 ** 31 - 1);
const backgroundGroup = (tenantId: string): string => `${tenantId} background`;
/** How many of a tenant's background jobs run at once, unless its `max_concurrent_runs` is lower. */
export const BACKGROUND_RUNS = 4;

const WAITING = `name = '${RUNS}' and state < 'active'`;

/** No migration can add this index, as pg-boss makes the table later. Replicas that start together take turns. */
const INDEX_BY_TENANT = `do $$ begin
  perform pg_advisory_xact_lock(hashtextextended('deephost queue index', 0));
  if not exists (select from pg_indexes where schemaname = '${SCHEMA}' and indexname = 'runs_by_tenant') then
    create index runs_by_tenant on ${JOBS} (group_id, priority desc, created_on) where ${WAITING};
  end if;
end $$`;

/** One job for each row of `webhook_deliveries`, under its id. */
const DELIVERIES = "deliveries";

export type DeliveryJob = Job<{ tenant_id: string }>;

/** How long a webhook's receiver has to answer: the least that Standard Webhooks recommends. */
export const DELIVERY_MS = 15_000;

/** The pg-boss of each pool. It is kept out of `Database`, so that no other file can reach it. */
const bosses = new WeakMap<pg.Pool, PgBoss>();
const bossOf = ({ pool }: Database): PgBoss => bosses.get(pool) as PgBoss;

function forBoss(connection: Queryable): Db {
  return { executeSql: (text, values) => connection.query(text, values) };
}

/** Starts the queue, and returns the function that stops it. */
export async function startQueue(pool: pg.Pool, embedded: boolean, log: Logger): Promise<() => Promise<void>> {
  const boss = new PgBoss({
    db: forBoss(pool),
    schema: SCHEMA,
    backend: embedded ? "pglite" : "postgres",
    schedule: false,
    // `freeOverdueJobs` asks for maintenance, and pg-boss runs it at most this often.
    monitorIntervalSeconds: 1,
    // A backlog is ordinary, and its warning would come every second.
    warningQueueSize: Number.MAX_SAFE_INTEGER,
    openTelemetry: { enabled: false },
  });
  boss.on("error", (err) => log.warn({ err }, "queue maintenance failed"));
  // A warning's `data` may hold a query's values, so it stays out of the log.
  boss.on("warning", ({ message }) => log.warn({ reason: message }, "the queue needs attention"));
  await boss.start();
  await pool.query(INDEX_BY_TENANT);
  // The worker limits a run's crashes and its time, so these limits are set too high to be reached.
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
  bosses.set(pool, boss);
  return () => boss.stop({ graceful: false });
}

/**
 * Gives a thread its job. Jobs are served in numbered rounds. This one goes in the round after its tenant's last waiting
 * job, or in the current round if none waits. So a backlog delays only its own tenant, and no tenant starves.
 */
export async function enqueueThread(tx: Tx, threadId: string, turnId: string, background = false): Promise<void> {
  const { round, tier } = onlyRow(
    await tx.unscoped.query<{ round: number; tier: string }>(
      `select limits ->> 'max_concurrent_runs' as tier, greatest(
         0,
         (select job_round + 1 from threads where tenant_id = $1 and job_round is not null order by job_round desc limit 1),
         (select -priority from ${JOBS} where name = '${RUNS}' and state < 'active' and not blocked
            and priority > ${BACKGROUND_PRIORITY}
          order by priority desc limit 1)) as round
       from tenants where tenant_id = $1`,
      [tx.tenantId],
    ),
  );
  const id = crypto.randomUUID();
  const job: ThreadJob["data"] = { tenant_id: tx.tenantId, thread_id: threadId, ...(background && { background }) };
  const place = background
    ? {
        priority: BACKGROUND_PRIORITY,
        group: { id: backgroundGroup(tx.tenantId), tier: String(Math.min(Number(tier), BACKGROUND_RUNS)) },
      }
    : { priority: -round, group: { id: tx.tenantId, tier } };
  await batch([
    () => bossOf(tx.db).send(RUNS, job, { id, ...place, db: forBoss(tx.unscoped) }),
    () =>
      tx.query(
        `update threads set status = 'busy', turn_id = $2, job_id = $3, job_round = $4, job_try = null,
         updated_at = clock_timestamp()
       where thread_id = $1`,
        [threadId, turnId, id, background ? null : round],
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
      `with dropped as (delete from ${JOBS} where name = '${RUNS}' and id = $3)
       update threads set job_id = null, job_round = null, job_try = null, lease_run_id = null, lease_attempt = null
       where tenant_id = $1 and thread_id = $2`,
      [tx.tenantId, thread_id, job_id],
    );
  });
  await batch(dequeuing);
}

/** Deletes a fetched job that its thread no longer names. */
export async function deleteThreadJob(tx: Tx, job: ThreadJob): Promise<void> {
  await bossOf(tx.db).deleteJob(RUNS, job.id, { db: forBoss(tx.unscoped) });
}

/**
 * Takes jobs of other tenants than `except`, within each one's limit. pg-boss's own fetch reads through the whole backlog
 * of a tenant that is at its limit. This reads each tenant's first job, and then more of only those that are next.
 * Fetches that overlapped would each count the same free slots, hence the lock. At most `background` of the
 * jobs are evaluations'.
 */
export async function fetchThreadJobs(
  db: Database,
  count: number,
  except: string[],
  background = count,
): Promise<ThreadJob[]> {
  const firstJob = (condition: string): string =>
    `select group_id, group_tier, priority, created_on from ${JOBS} where ${WAITING} and ${condition}
     order by group_id, priority desc, created_on limit 1`;
  const text = `with recursive firsts as (
       (${firstJob("group_id is not null")})
       union all
       select later.* from firsts, lateral (${firstJob("group_id > firsts.group_id")}) later
     ), with_room as (
       select group_id, room from (select * from firsts where group_id <> all($2) order by priority desc, created_on) f,
         lateral (select f.group_tier::bigint - count(*) as room from ${JOBS}
                  where name = '${RUNS}' and state = 'active' and group_id = f.group_id) free
       where room > 0 order by priority desc, created_on limit $1
     ), taken as (
       select place, priority from with_room, lateral (
         select ctid as place, priority, created_on from ${SHARED_PARTITION}
         where ${WAITING} and group_id = with_room.group_id and start_after <= now()
         order by priority desc, created_on limit least(room, $1) for update skip locked) waiting
       order by priority desc, created_on limit $1
     )
     update ${SHARED_PARTITION} set state = 'active', started_on = now(), heartbeat_on = now(),
       retry_count = retry_count + (started_on is not null)::int
     where ctid = any(array(
       select place from taken where priority > ${BACKGROUND_PRIORITY}
       union all (select place from taken where priority = ${BACKGROUND_PRIORITY} limit $3)))
     returning id, data, retry_count as "retryCount"`;
  const [, , { rows }] = await asSystem(db, (tx, commit) =>
    batch([
      () => lockKey(tx, "fetch"),
      // With stale statistics the planner would sort a backlog to find its first job.
      () => tx.query("set local enable_sort = off"),
      () => tx.query<ThreadJob>(text, [count, [...except, ...except.map(backgroundGroup)], background]),
      commit,
    ]),
  );
  return rows;
}

/**
 * The heartbeat of fetched jobs. Unlike pg-boss's own, it waits for no locked row, and takes back a job that was
 * freed during an outage and that nobody has fetched since.
 */
export async function keepJobs(db: Database, jobs: ThreadJob[]): Promise<void> {
  await controlQuery(
    db,
    `update ${JOBS} set state = 'active', heartbeat_on = now()
       where name = '${RUNS}' and id = any(array(
         select id from ${JOBS} join unnest($1::uuid[], $2::int[]) held (id, retry_count) using (id, retry_count)
         where name = '${RUNS}' and state in ('active', 'retry') for update of job skip locked))`,
    [jobs.map(({ id }) => id), jobs.map(({ retryCount }) => retryCount)],
  );
}

/**
 * Frees the jobs of dead workers, about 12 s after their last heartbeat. pg-boss's maintenance plans a dozen large
 * statements, so it is asked for only when it has something to do.
 */
export async function freeOverdueJobs(db: Database): Promise<void> {
  const { rowCount } = await systemQuery(
    db,
    `select from ${JOBS} where state = 'active' and now() > least(
         heartbeat_on + heartbeat_seconds * interval '1s', started_on + expire_seconds * interval '1s') limit 1`,
  );
  if (rowCount) await bossOf(db).supervise();
}

/** A job's tier is its tenant's `max_concurrent_runs`. This brings the waiting ones up to date. */
export async function retierTenantJobs(tx: Tx): Promise<void> {
  await tx.unscoped.query(
    `update ${JOBS} set group_tier = limits ->> 'max_concurrent_runs' from tenants
     where tenant_id = $1::uuid and job.name = '${RUNS}' and group_id = $1::text
       and group_tier <> limits ->> 'max_concurrent_runs'`,
    [tx.tenantId],
  );
  tx.signal(topics.work);
}

export async function enqueueDeliveries(tx: Tx, deliveryIds: string[], tenantId = tx.tenantId): Promise<void> {
  const data: DeliveryJob["data"] = { tenant_id: tenantId };
  const jobs = deliveryIds.map((id) => ({ id, data, group: { id: tenantId } }));
  await bossOf(tx.db).insert(DELIVERIES, jobs, { db: forBoss(tx.unscoped) });
  tx.signal(topics.deliveries);
}

/** Takes up to `count` due deliveries of other tenants than `except`. A tenant has at most `perTenant` under way. */
export function fetchDeliveryJobs(
  db: Database,
  count: number,
  perTenant: number,
  except: string[],
): Promise<DeliveryJob[]> {
  return bossOf(db).fetch(DELIVERIES, { batchSize: count, groupConcurrency: perTenant, ignoreGroups: except });
}

/** Gives a failed delivery back to the queue. Its next try comes after the queue's backoff, or `waitMs` if longer. */
export async function retryDelivery(tx: Tx, job: DeliveryJob, waitMs: number): Promise<void> {
  await bossOf(tx.db).fail(DELIVERIES, job, undefined, { db: forBoss(tx.unscoped) });
  await tx.unscoped.query(
    `update ${JOBS} set start_after = greatest(start_after, now() + make_interval(secs => $2))
     where name = '${DELIVERIES}' and id = $1`,
    [job.id, waitMs / 1000],
  );
}

export async function hurryDelivery(tx: Tx, deliveryId: string): Promise<void> {
  await tx.unscoped.query(`update ${JOBS} set start_after = now() where name = '${DELIVERIES}' and id = $1`, [
    deliveryId,
  ]);
  tx.signal(topics.deliveries);
}

export async function dequeueDelivery(tx: Tx, deliveryId: string): Promise<void> {
  await tx.unscoped.query(`delete from ${JOBS} where name = '${DELIVERIES}' and id = $1`, [deliveryId]);
}

/** Removes a tenant's jobs from every queue. Each is in its tenant's group. */
export async function deleteTenantJobs(tx: Tx | SystemTx, tenantId: string): Promise<void> {
  await tx.unscoped.query(`delete from ${JOBS} where group_id in ($1, $2)`, [tenantId, backgroundGroup(tenantId)]);
}

/** The first time after `from` that a cron expression names, if there is one. Throws if the expression is invalid. */
export function findNextCronTime(db: Database, expression: string, timezone: string, from: Date): Date | undefined {
  return bossOf(db).previewSchedule(expression, { tz: timezone, from, count: 1 })[0];
}
