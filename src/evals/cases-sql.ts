import { batch } from "../db/batch.ts";
import { readCursor, toPage } from "../db/paging.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { Id, Name, type Page, type PageQuery } from "../schema/common.ts";
import { type Case, CaseName, type CaseSummary, type Dataset, type Definition, MAX_CASES } from "./case-schema.ts";

const MAX_DATASETS = 200;

export interface StoredCase {
  name: string;
  summary: Pick<CaseSummary, "preview" | "checks">;
  definition: Definition;
  sealed_context: string | null;
}

/** What a trial needs to know of its case before it starts. */
export interface CaseRef {
  case_id: string;
  name: string;
  user_id: string | null;
}

type CaseRow = Pick<Case, "dataset" | "name" | "updated_at" | "etag"> & { definition: Definition };
type RemovedCase = Pick<StoredCase, "sealed_context"> & Pick<Case, "etag">;

/** Each save makes a new row. */
const ETAG = `'"' || case_id || '"' as etag`;

const toCase = ({ definition, ...row }: CaseRow): Case => ({ ...row, ...definition });

export function noSuchDataset(dataset: string): Problem {
  return new Problem("not_found", `There is no dataset "${dataset}".`);
}

/** Cases are changed, given to an evaluation and cleared away by one transaction of a tenant at a time. */
export function lockCases(tx: Tx): Promise<void> {
  return lockKey(tx, `cases ${tx.tenantId}`);
}

/** Deletes the cases that are in no dataset, and that no trial still needs. */
export async function deleteUnusedCases(tx: Tx): Promise<void> {
  // Each subquery runs once. As joins, they are run for every row while the statistics still say that there are few.
  await tx.query(
    `delete from eval_cases where case_id = any(array(
       select case_id from eval_cases where dataset is null and case_id not in (
         select case_id from eval_trials where case_id is not null and status in ('waiting', 'running', 'judging'))
       for update skip locked))`,
  );
}

/** Takes one case out of a dataset, or all. Returns the context and the `etag` of each. */
export async function removeCases(tx: Tx, dataset: string, name?: string): Promise<RemovedCase[]> {
  const [, { rows }] = await batch([
    () => lockCases(tx),
    () =>
      tx.query<RemovedCase>(
        `update eval_cases set dataset = null where dataset = $1 and ($2::text is null or name = $2)
         returning sealed_context, ${ETAG}`,
        [dataset, name],
      ),
    () => deleteUnusedCases(tx),
  ]);
  return rows;
}

export async function requireCaseRoom(tx: Tx, dataset: string): Promise<void> {
  const { cases, datasets } = onlyRow(
    await tx.query<{ cases: number; datasets: number }>(
      "select count(*) filter (where dataset = $1) as cases, count(distinct dataset) as datasets from eval_cases",
      [dataset],
    ),
  );
  if (cases >= MAX_CASES) throw new Problem("quota_exceeded", `A dataset has at most ${MAX_CASES} cases.`);
  if (cases === 0 && datasets >= MAX_DATASETS)
    throw new Problem("quota_exceeded", `A tenant has at most ${MAX_DATASETS} datasets.`);
}

export async function insertCase(
  tx: Tx,
  dataset: string | null,
  { name, summary, definition, sealed_context }: StoredCase,
): Promise<CaseRef & Pick<Case, "updated_at" | "etag">> {
  return onlyRow(
    await tx.query(
      `insert into eval_cases (dataset, name, user_id, summary, definition, sealed_context)
       values ($1, $2, $3, $4, $5, $6) returning case_id, name, user_id, updated_at, ${ETAG}`,
      [dataset, name, definition.user_id, JSON.stringify(summary), JSON.stringify(definition), sealed_context],
    ),
  );
}

export function noSuchCase(dataset: string, name: string): Problem {
  return new Problem("not_found", `There is no case "${name}" in the dataset "${dataset}".`);
}

export async function getCase(tx: Tx, dataset: string, name: string): Promise<Case> {
  const { rows } = await tx.query<CaseRow>(
    `select dataset, name, definition, updated_at, ${ETAG} from eval_cases where dataset = $1 and name = $2`,
    [dataset, name],
  );
  if (!rows[0]) throw noSuchCase(dataset, name);
  return toCase(rows[0]);
}

export async function findCaseById(tx: Tx, caseId: string | null): Promise<StoredCase | undefined> {
  const text = "select name, summary, definition, sealed_context from eval_cases where case_id = $1";
  return (await tx.query<StoredCase>(text, [caseId])).rows[0];
}

export async function findCaseRefs(tx: Tx, dataset: string): Promise<CaseRef[]> {
  const text = "select case_id, name, user_id from eval_cases where dataset = $1 order by name";
  return (await tx.query<CaseRef>(text, [dataset])).rows;
}

export async function listCases(tx: Tx, dataset: string, { cursor, limit }: PageQuery): Promise<Page<CaseSummary>> {
  const { rows } = await tx.query<Omit<CaseSummary, "preview" | "checks"> & Pick<StoredCase, "summary">>(
    `select dataset, name, user_id, summary, updated_at from eval_cases where dataset = $1 and name > $2
     order by name limit $3`,
    [dataset, readCursor(cursor, CaseName) ?? "", limit + 1],
  );
  if (rows.length === 0 && cursor === undefined) throw noSuchDataset(dataset);
  const cases = rows.map(({ summary, ...row }) => ({ ...row, ...summary }));
  return toPage(cases, limit, ({ name }) => name);
}

export async function listDatasets(tx: Tx, { cursor, limit }: PageQuery): Promise<Page<Dataset>> {
  const { rows } = await tx.query<Dataset>(
    `select dataset as name, count(*) as cases, max(updated_at) as updated_at from eval_cases where dataset > $1
     group by dataset order by dataset limit $2`,
    [readCursor(cursor, Name) ?? "", limit + 1],
  );
  return toPage(rows, limit, ({ name }) => name);
}

export async function listUserCases(tx: Tx, userId: string, { cursor, limit }: PageQuery): Promise<Page<Case>> {
  const { rows } = await tx.query<CaseRow & { case_id: string }>(
    `select case_id, dataset, name, definition, updated_at, ${ETAG} from eval_cases
     where user_id = $1 and ($2::uuid is null or case_id > $2) order by case_id limit $3`,
    [userId, readCursor(cursor, Id), limit + 1],
  );
  const page = toPage(rows, limit, ({ case_id }) => case_id);
  return { ...page, data: page.data.map(({ case_id: _, ...row }) => toCase(row)) };
}

export async function deleteUserCases(tx: Tx, userId: string): Promise<void> {
  await batch([() => lockCases(tx), () => tx.query("delete from eval_cases where user_id = $1", [userId])]);
}
