import { readTimeCursor, toPage } from "../db/paging.ts";
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Page, PageQuery } from "../schema/common.ts";
import type { Run } from "../threads/run-schema.ts";
import type { Health, Occurrence } from "./schema.ts";

export type Source = { cron_id: string } | { trigger_id: string };
export type Outcome = { thread_id: string; run_id: string } | { error: NonNullable<Occurrence["error"]> };

/** SQL for the last run of the turn that occurrence `o` started. */
const LAST_RUN = `select status, stop_reason, output, error from runs where thread_id = o.thread_id and turn_id = o.run_id
  order by after_seq + 0 desc limit 1`;

const VIEW = `select occurrence_id, o.at, o.thread_id, o.run_id, r.stop_reason, r.output,
    coalesce(o.error, r.error) as error,
    case when o.run_id is null then 'skipped' else coalesce(r.status, 'deleted') end as status
  from occurrences o left join lateral (${LAST_RUN}) r on true`;

/** Only a `Problem` is worded for the tenant. */
export function refusalOf(error: unknown): Outcome {
  const { code, message } = error instanceof Problem ? error : { code: "internal", message: "The server failed." };
  return { error: { code, detail: message } };
}

/** A later try of an occurrence that started nothing takes its place. */
export async function recordOccurrence(tx: Tx, id: string, source: Source, outcome: Outcome): Promise<void> {
  const { cron_id, trigger_id, thread_id, run_id, error } = Object.assign(Object({ ...source }), outcome);
  await tx.query(
    `insert into occurrences (occurrence_id, cron_id, trigger_id, source_id, thread_id, run_id, error)
     values ($1, $2, $3, coalesce($2::uuid, $3::uuid), $4, $5, $6)
     on conflict (tenant_id, occurrence_id) do update set at = clock_timestamp(), thread_id = $4, run_id = $5, error = $6
     where occurrences.run_id is null`,
    [id, cron_id, trigger_id, thread_id, run_id, error && JSON.stringify(error)],
  );
}

export async function findOccurrence(tx: Tx, id: string): Promise<Occurrence | undefined> {
  return (await tx.query<Occurrence>(`${VIEW} where occurrence_id = $1`, [id])).rows[0];
}

/** Newest first. */
export async function listOccurrences(
  tx: Tx,
  sourceId: string,
  { cursor, limit }: PageQuery,
): Promise<Page<Occurrence>> {
  const [time, id] = readTimeCursor(cursor);
  const { rows } = await tx.query<Occurrence>(
    `${VIEW} where source_id = $1 and ($2::timestamptz is null or (o.at, occurrence_id) < ($2, $3::uuid))
     order by o.at desc, occurrence_id desc limit $4`,
    [sourceId, time, id, limit + 1],
  );
  return toPage(rows, limit, ({ at, occurrence_id }) => [at, occurrence_id]);
}

export type UnfinishedTurn = Pick<Run, "thread_id" | "stop_reason">;

/** The last turn that a schedule started, if it is still queued, running or paused. */
export async function findUnfinishedTurn(tx: Tx, cronId: string): Promise<UnfinishedTurn | undefined> {
  const { rows } = await tx.query<UnfinishedTurn>(
    `select o.thread_id, stop_reason from (
       select thread_id, run_id from occurrences where cron_id = $1 and run_id is not null order by at desc limit 1) o,
       lateral (${LAST_RUN}) r
     where status in ('pending', 'running', 'interrupted')`,
    [cronId],
  );
  return rows[0];
}

/** One whose run is under way counts neither way. */
export async function findHealth(tx: Tx, sourceId: string): Promise<Health> {
  return onlyRow(
    await tx.tenantWide.query<Health>(
      `select count(*) as failures, (array_agg(error order by at desc))[1] as last_error from (
         select at, error, bool_and(error is not null) over (order by at desc) as in_a_row
         from (${VIEW} where source_id = $1 order by o.at desc limit 20) latest
         where status not in ('pending', 'running', 'interrupted')) ended
       where in_a_row`,
      [sourceId],
    ),
  );
}
