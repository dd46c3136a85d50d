import { batch } from "../db/batch.ts";
import { readTimeCursor, toPage } from "../db/paging.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import { type Search, search } from "../db/search.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Page } from "../schema/common.ts";
import type { RunTerms } from "../threads/run-options.ts";
import { jsonBytes, requireRoom } from "../usage/storage.ts";
import type { ScheduleQuery } from "./schema.ts";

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
  /** Its thread's user, or that of the threads that it makes. */
  user_id: string | null;
  /** When it fires, if only once. */
  at: string | null;
  by_agent: boolean;
}

export interface Cron extends CronFields {
  /** The database's clock, which is the one that all replicas share. */
  now: string;
  created_at: string;
  updated_at: string;
}

interface CronFilter extends Partial<Pick<Cron, "assistant_id" | "thread_id" | "enabled">> {
  metadata: Record<string, unknown>;
}

const FIELDS = `cron_id, assistant_id, thread_id, schedule, timezone, end_time, enabled, on_run_completed, metadata,
  payload, sealed_context, next_run_date, user_id, at, by_agent`;
const COLUMNS = `${FIELDS}, created_at, updated_at, now()`;

export function noSuchCron(cronId: string): Problem {
  return new Problem("not_found", `There is no schedule or cron ${cronId}.`);
}

/** A cron that does not grow is saved even by a tenant that is over its limit, so it can always be disabled. */
export async function saveCron(tx: Tx, cron: CronFields): Promise<Cron> {
  const bytesOf = (one?: CronFields): number => (one ? jsonBytes(one.metadata, one.payload, one.sealed_context) : 0);
  const growth = bytesOf(cron) - bytesOf(await lockCron(tx, cron.cron_id));
  await requireRoom(tx, { userId: cron.user_id }, "The cron", growth);
  const saved = await tx.query<Cron>(
    `insert into crons (${FIELDS}) values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
     on conflict (tenant_id, cron_id) do update
     set (schedule, timezone, end_time, enabled, on_run_completed, metadata, payload, sealed_context, next_run_date,
          at, updated_at) = ($4, $5, $6, $7, $8, $9, $10, $11, $12, $14, clock_timestamp())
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
      cron.user_id,
      cron.at,
      cron.by_agent,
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

export async function getCron(tx: Tx, cronId: string): Promise<Cron> {
  const { rows } = await tx.query<Cron>(`select ${COLUMNS} from crons where cron_id = $1`, [cronId]);
  if (!rows[0]) throw noSuchCron(cronId);
  return rows[0];
}

/** Newest first. */
export async function listCrons(tx: Tx, { user_id, thread_id, cursor, limit }: ScheduleQuery): Promise<Page<Cron>> {
  const [time, id] = readTimeCursor(cursor);
  const { rows } = await tx.query<Cron>(
    `select ${COLUMNS} from crons where ($1::text is null or user_id = $1) and ($2::uuid is null or thread_id = $2)
       and ($3::timestamptz is null or (created_at, cron_id) < ($3, $4::uuid))
     order by created_at desc, cron_id desc limit $5`,
    [user_id, thread_id, time, id, limit + 1],
  );
  return toPage(rows, limit, ({ created_at, cron_id }) => [created_at, cron_id]);
}

/** Those that count toward the tenant's limit: no agent's follow-ups, and none that has fired its once. */
export async function countCrons(tx: Tx): Promise<number> {
  const sql =
    "select count(*) from crons where not by_agent and (at is null or next_run_date is not null or not enabled)";
  return onlyRow(await tx.query<{ count: number }>(sql)).count;
}

/** The follow-ups that will fire for a user, or without one in a thread. No other is added until `tx` ends. */
export async function lockFollowUps(tx: Tx, userId: string | null, threadId: string): Promise<Cron[]> {
  const [, { rows }] = await batch([
    () => lockKey(tx, `follow-ups ${tx.tenantId} ${userId ?? threadId}`),
    () =>
      tx.query<Cron>(
        `select ${COLUMNS} from crons where by_agent and next_run_date is not null and (user_id = $1 or thread_id = $2)
         order by next_run_date`,
        [userId, threadId],
      ),
  ]);
  return rows;
}

export async function deleteUserCrons(tx: Tx, userId: string): Promise<void> {
  await tx.query("delete from crons where user_id = $1", [userId]);
}
