import { type Search, search } from "../db/search.ts";
import { onlyRow, type Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { RunTerms } from "../threads/run-options.ts";
import { jsonBytes, requireRoom } from "../usage/storage.ts";

/** What each of a cron's runs is started with. Other keys are stored and shown, but have no effect. */
export interface CronPayload extends Omit<RunTerms, "metadata" | "after_seconds"> {
  /** `StateValues` as the caller wrote them. */
  input?: Record<string, unknown>;
}

/** The columns that a caller's request decides. */
export interface CronFields {
  cron_id: string;
  assistant_id: string;
  thread_id: string | null;
  schedule: string;
  timezone: string | null;
  end_time: string | null;
  enabled: boolean;
  on_run_completed: "delete" | "keep";
  metadata: Record<string, unknown>;
  payload: CronPayload;
  sealed_context: string;
  next_run_date: string | null;
}

export interface Cron extends CronFields {
  user_id: string | null;
  /** The database's clock, which is the one that all replicas share. */
  now: string;
  created_at: string;
  updated_at: string;
}

interface CronFilter extends Partial<Pick<Cron, "assistant_id" | "thread_id" | "enabled">> {
  metadata: Record<string, unknown>;
}

const FIELDS = `cron_id, assistant_id, thread_id, schedule, timezone, end_time, enabled, on_run_completed, metadata,
  payload, sealed_context, next_run_date`;
const COLUMNS = `${FIELDS}, created_at, updated_at, now(),
  (select user_id from threads t where t.thread_id = crons.thread_id) as user_id`;

export function noSuchCron(cronId: string): Problem {
  return new Problem("not_found", `There is no cron ${cronId}.`);
}

/** A cron that does not grow is saved even by a tenant that is over its limit, so it can always be disabled. */
export async function saveCron(tx: Tx, cron: CronFields): Promise<Cron> {
  const bytesOf = (one?: CronFields): number => (one ? jsonBytes(one.metadata, one.payload, one.sealed_context) : 0);
  const growth = bytesOf(cron) - bytesOf(await lockCron(tx, cron.cron_id));
  await requireRoom(tx, { threadId: cron.thread_id }, "The cron", growth);
  const saved = await tx.query<Cron>(
    `insert into crons (${FIELDS}) values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
     on conflict (tenant_id, cron_id) do update
     set (schedule, timezone, end_time, enabled, on_run_completed, metadata, payload, sealed_context, next_run_date,
          updated_at) = ($4, $5, $6, $7, $8, $9, $10, $11, $12, clock_timestamp())
     returning ${COLUMNS}`,
    [
      cron.cron_id,
      cron.assistant_id,
      cron.thread_id,
      cron.schedule,
      cron.timezone,
      cron.end_time,
      cron.enabled,
      cron.on_run_completed,
      JSON.stringify(cron.metadata),
      JSON.stringify(cron.payload),
      cron.sealed_context,
      cron.next_run_date,
    ],
  );
  return onlyRow(saved);
}

export async function lockCron(tx: Tx, cronId: string): Promise<Cron | undefined> {
  return (await tx.query<Cron>(`select ${COLUMNS} from crons where cron_id = $1 for update`, [cronId])).rows[0];
}

export async function setNextRun(tx: Tx, cronId: string, date: string | null): Promise<void> {
  await tx.query("update crons set next_run_date = $2 where cron_id = $1", [cronId, date]);
}

export async function deleteCron(tx: Tx, cronId: string): Promise<void> {
  const { rowCount } = await tx.query("delete from crons where cron_id = $1", [cronId]);
  if (rowCount !== 1) throw noSuchCron(cronId);
}

export function searchCrons(tx: Tx, filter: CronFilter): Search<Cron> {
  return search(
    tx,
    `select ${COLUMNS} from crons
     where ($1::uuid is null or assistant_id = $1) and ($2::uuid is null or thread_id = $2)
       and ($3::boolean is null or enabled = $3) and metadata @> $4`,
    [filter.assistant_id, filter.thread_id, filter.enabled, JSON.stringify(filter.metadata)],
    "cron_id",
  );
}

/** Whether a run of the cron waits behind a paused turn of its thread. */
export async function waitsBehindPause(tx: Tx, { cron_id, thread_id }: CronFields): Promise<boolean> {
  const { rowCount } = await tx.query(
    `select from runs join threads t using (tenant_id, thread_id)
     where thread_id = $2 and t.status = 'interrupted' and runs.status = 'pending'
       and options -> 'metadata' ->> 'cron_id' = $1 limit 1`,
    [cron_id, thread_id],
  );
  return rowCount === 1;
}
