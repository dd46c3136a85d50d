import { batch } from "../db/batch.ts";
import { readTimeCursor, toPage } from "../db/paging.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Page, PageQuery } from "../schema/common.ts";
import type { TriggerSettings } from "./schema.ts";

const MAX_TRIGGERS = 1000;
const COLUMNS = "trigger_id, settings, created_at";

export interface StoredTrigger {
  trigger_id: string;
  settings: TriggerSettings;
  created_at: string;
}

export async function insertTrigger(tx: Tx, id: string, settings: TriggerSettings): Promise<StoredTrigger> {
  const [, inserted, all] = await batch([
    () => lockKey(tx, `triggers ${tx.tenantId}`),
    () =>
      tx.query<StoredTrigger>(`insert into triggers (trigger_id, settings) values ($1, $2) returning ${COLUMNS}`, [
        id,
        JSON.stringify(settings),
      ]),
    () => tx.query<{ count: number }>("select count(*) from triggers"),
  ]);
  if (onlyRow(all).count > MAX_TRIGGERS)
    throw new Problem("quota_exceeded", `A tenant may have ${MAX_TRIGGERS} triggers. Delete one first.`);
  return onlyRow(inserted);
}

type Lock = "" | "for no key update";

export async function findTrigger(tx: Tx, id: string, lock: Lock = ""): Promise<StoredTrigger | undefined> {
  return (await tx.query<StoredTrigger>(`select ${COLUMNS} from triggers where trigger_id = $1 ${lock}`, [id])).rows[0];
}

export async function getTrigger(tx: Tx, id: string, lock: Lock = ""): Promise<StoredTrigger> {
  const found = await findTrigger(tx, id, lock);
  if (!found) throw new Problem("not_found", `There is no trigger ${id}.`);
  return found;
}

export async function updateTrigger(tx: Tx, { trigger_id, settings }: StoredTrigger): Promise<void> {
  await tx.query("update triggers set settings = $2 where trigger_id = $1", [trigger_id, JSON.stringify(settings)]);
}

/** Oldest first. */
export async function listTriggers(tx: Tx, { limit, cursor }: PageQuery): Promise<Page<StoredTrigger>> {
  const [time, id] = readTimeCursor(cursor);
  const { rows } = await tx.query<StoredTrigger>(
    `select ${COLUMNS} from triggers where $1::timestamptz is null or (created_at, trigger_id) > ($1, $2::uuid)
     order by created_at, trigger_id limit $3`,
    [time, id, limit + 1],
  );
  return toPage(rows, limit, ({ created_at, trigger_id }) => [created_at, trigger_id]);
}

export async function deleteTrigger(tx: Tx, id: string): Promise<void> {
  await batch([() => getTrigger(tx, id), () => tx.query("delete from triggers where trigger_id = $1", [id])]);
}
