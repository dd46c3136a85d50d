import { z } from "zod";
import { readCursor, toPage } from "../db/paging.ts";
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { orProblem, Problem } from "../errors.ts";
import { isJsonObject, isStorable, MAX_BODY_BYTES, type Page, type PageQuery } from "../schema/common.ts";
import { requireRoom } from "../usage/storage.ts";
import { type Bind, filterConditions, indexedText, toComparable, UNPACKED_FIELDS } from "./filter-sql.ts";
import type { ItemAddress, ItemSearch, NamespaceSearch, NewItem, StoreItem } from "./schema.ts";
import { matchWords, toWords } from "./words-sql.ts";

// The store belongs to the tenant, and an end user's role has no rights to it: hence `tenantWide`.

const MAX_PAGE_BYTES = 4 * MAX_BODY_BYTES;
const IS_LIVE = "(expires_at is null or expires_at > now())";

const pathOf = (labels: string[]): string => labels.map((label) => `${label}.`).join("");

function parameters(): { values: unknown[]; bind: Bind } {
  const values: unknown[] = [];
  return { values, bind: (value) => `$${values.push(value)}` };
}

/** `/` is the character after the dot that ends every label, so this range holds whole labels only. */
function under(labels: string[], bind: Bind): string {
  return labels.length === 0 ? "true" : `path >= ${bind(pathOf(labels))} and path < ${bind(`${labels.join(".")}/`)}`;
}

/** Refuses an item of `size` bytes unless what it adds to the stored one fits. */
async function requireItemRoom(tx: Tx, { namespace, key }: ItemAddress, size: number): Promise<void> {
  async function check(): Promise<void> {
    const found = await tx.tenantWide.query<{ former: number | null; owner: string | null }>(
      "select (select size from store_items where path = $1 and key = $2) as former, store_owner($3) as owner",
      [pathOf(namespace), key, namespace],
    );
    const { former, owner } = onlyRow(found);
    await requireRoom(tx, { userId: owner }, "The item", size - (former ?? 0));
  }
  if (!((await orProblem(check)) instanceof Problem)) return;
  // The tenant cannot see expired items, so they must not count against its limit while they wait for deletion.
  await tx.tenantWide.query(
    `delete from store_items where ctid = any(array(
       select ctid from store_items where expires_at <= now() for update skip locked))`,
  );
  await check();
}

/** An item that does not grow is saved even by a tenant that is over its limit. */
export async function putItem(tx: Tx, { namespace, key, value, index, ttl }: NewItem): Promise<void> {
  const json = JSON.stringify(value);
  const path = pathOf(namespace);
  if (Buffer.byteLength(json) > MAX_BODY_BYTES) throw new Problem("too_large", "value: larger than the limit of 8 MiB");
  const size = Buffer.byteLength(path + key) + Buffer.byteLength(json);
  await requireItemRoom(tx, { namespace, key }, size);
  await tx.tenantWide.query(
    `insert into store_items as item (path, key, namespace, value, fields, words, size, ttl_minutes, expires_at, index_fields)
     values ($1, $2, $3, $4, $5, to_tsvector('english', $6), $7, $8, now() + $8::float8 * interval '1 minute', $9)
     on conflict (tenant_id, path, key) do update
     set value = excluded.value, fields = excluded.fields, words = excluded.words, size = excluded.size,
         index_fields = excluded.index_fields,
         ttl_minutes = excluded.ttl_minutes, expires_at = excluded.expires_at, updated_at = excluded.updated_at,
         created_at = case when item.expires_at <= now() then excluded.created_at else item.created_at end`,
    [
      path,
      key,
      namespace,
      json,
      toComparable(json),
      toWords(indexedText(value, index === false ? [] : (index ?? ["$"]))),
      size,
      ttl,
      index === false ? [] : index?.filter(isStorable),
    ],
  );
}

export async function deleteItem(tx: Tx, { namespace, key }: ItemAddress): Promise<void> {
  await tx.tenantWide.query("delete from store_items where path = $1 and key = $2", [pathOf(namespace), key]);
}

type ItemRow = StoreItem & { ttl_minutes: number | null };

/** Restarts the `ttl` of items that were just read. A locked one is being written or refreshed already. */
async function refreshItems(tx: Tx, rows: ItemRow[]): Promise<void> {
  const expiring = rows.filter(({ ttl_minutes }) => ttl_minutes !== null);
  if (expiring.length === 0) return;
  await tx.tenantWide.query(
    `update store_items set expires_at = now() + ttl_minutes * interval '1 minute'
     where (path, key) in (
       select path, key from store_items join unnest($1::text[], $2::text[]) as seen (path, key) using (path, key)
       for no key update of store_items skip locked)`,
    [expiring.map(({ namespace }) => pathOf(namespace)), expiring.map(({ key }) => key)],
  );
}

function toItem({ ttl_minutes: _, score, ...item }: ItemRow): StoreItem {
  return typeof score === "number" ? { ...item, score } : item;
}

export async function findItem(
  tx: Tx,
  { namespace, key }: ItemAddress,
  refresh = true,
): Promise<StoreItem | undefined> {
  const { rows } = await tx.tenantWide.query<ItemRow>(
    `select namespace, key, value, created_at, updated_at, ttl_minutes
     from store_items where path = $1 and key = $2 and ${IS_LIVE}`,
    [pathOf(namespace), key],
  );
  if (refresh) await refreshItems(tx, rows);
  return rows.map(toItem)[0];
}

function conditionsOf(search: ItemSearch, bind: Bind): { from: string; conditions: string[] } {
  const filter = isJsonObject(search.filter) ? filterConditions(search.filter, bind) : [];
  return {
    from: `store_items ${filter.length > 0 ? UNPACKED_FIELDS : ""}`,
    conditions: [IS_LIVE, under(search.namespace_prefix ?? [], bind), ...filter],
  };
}

/** The search index's document for a row of `store_items`. */
const DOCUMENT = `(select document_id from search_documents d
  where d.scope = 'store' and d.owner = store_items.path and d.path = store_items.key and d.status <> 'removed')`;

/** The documents of the items that a search's namespace and filter admit. */
export async function listItemDocuments(tx: Tx, search: ItemSearch): Promise<number[]> {
  const { values, bind } = parameters();
  const { from, conditions } = conditionsOf(search, bind);
  const text = `select json_agg(${DOCUMENT}) as ids from ${from} where ${conditions.join(" and ")}`;
  const { ids } = onlyRow(await tx.tenantWide.query<{ ids: (number | null)[] | null }>(text, values));
  return ids?.filter((id) => id !== null) ?? [];
}

/** The scores of the nearest items by their documents, and the model that gave them. */
export interface Nearest {
  model: string;
  scores: Record<number, number>;
}

/** An item that has no vector yet is found by its words, and has no score. */
function matchMeaning({ model, scores }: Nearest, byWords: string, bind: Bind): { condition: string; score: string } {
  const score = `((select ${bind(JSON.stringify(scores))}::jsonb) ->> ${DOCUMENT}::text)::float8`;
  const hasVector = `exists (select from search_signs where model = ${bind(model)} and document_id = ${DOCUMENT} offset 0)`;
  return { score, condition: `(${score} is not null or case when ${byWords} then not ${hasVector} else false end)` };
}

/** Oldest first, so that neither a new item nor a changed one moves the pages before it. With a `query`, best first. */
export async function searchItems(tx: Tx, search: ItemSearch, nearest?: Nearest): Promise<StoreItem[]> {
  const { values, bind } = parameters();
  const { from, conditions } = conditionsOf(search, bind);
  const words = search.query?.trim() ? matchWords(search.query, bind) : undefined;
  const match = words && nearest ? matchMeaning(nearest, words.condition, bind) : words;
  if (match) conditions.push(match.condition);
  const order = `${match ? "score desc nulls last," : ""} age, path, key`;

  const { rows } = await tx.tenantWide.query<ItemRow>(
    `select namespace, key, age as created_at, updated_at, ttl_minutes, ${match ? "score," : ""}
            case when sum(size) over () <= ${bind(MAX_PAGE_BYTES)} then value end as value
     from (
       select namespace, path, key, value, size, created_at as age, updated_at, ttl_minutes
              ${match ? `, ${match.score} as score` : ""}
       from ${from} where ${conditions.join(" and ")}
       order by ${order} limit ${bind(search.limit)} offset ${bind(search.offset)}) page
     order by ${order}`,
    values,
  );
  // A shortened page would pass for the last one, since the SDK's shape has no cursor.
  if (rows[0]?.value === null)
    throw new Problem("too_large", "limit: these items come to more than 32 MiB; ask for fewer");
  if (search.refresh_ttl !== false) await refreshItems(tx, rows);
  return rows.map(toItem);
}

export async function listNamespaces(tx: Tx, search: NamespaceSearch): Promise<string[][]> {
  const { values, bind } = parameters();
  const [prefix, suffix] = [search.prefix ?? [], search.suffix ?? []];
  const labelIs = (place: string, label: string): string[] =>
    label === "*" ? [] : [`namespace[${place}] = ${bind(label)}`];
  const conditions = [
    IS_LIVE,
    under(prefix.includes("*") ? prefix.slice(0, prefix.indexOf("*")) : prefix, bind),
    `cardinality(namespace) >= ${bind(Math.max(prefix.length, suffix.length))}`,
    ...prefix.flatMap((label, at) => labelIs(`${at + 1}`, label)),
    ...suffix.toReversed().flatMap((label, at) => labelIs(`cardinality(namespace) - ${at}`, label)),
  ];
  const { rows } = await tx.tenantWide.query<{ labels: string[] }>(
    `select distinct namespace[:coalesce(${bind(search.max_depth)}, cardinality(namespace))] as labels
     from store_items where ${conditions.join(" and ")}
     order by labels limit ${bind(search.limit)} offset ${bind(search.offset)}`,
    values,
  );
  return rows.map(({ labels }) => labels);
}

/** Makes Postgres hide other users' items from the rest of the transaction, and refuse writes to them. */
export async function keepToUser(tx: Tx, userId: string): Promise<void> {
  await tx.query("select set_config('deephost.store_user_id', $1, true)", [userId]);
}

/** A page of a user's items, which renews no `ttl`. */
export async function listUserItems(tx: Tx, userId: string, { limit, cursor }: PageQuery): Promise<Page<StoreItem>> {
  const [path = "users.", key = ""] = readCursor(cursor, z.array(z.string())) ?? [];
  const { rows } = await tx.query<ItemRow>(
    `select namespace, key, value, created_at, updated_at, ttl_minutes from store_items
     where (path, key) > ($2, $3) and path < 'users/' and store_owner(namespace) = $1 and ${IS_LIVE}
     order by path, key limit $4`,
    [userId, path, key, limit + 1],
  );
  const page = toPage(rows, limit, (row) => [pathOf(row.namespace), row.key]);
  return { ...page, data: page.data.map(toItem) };
}

/** Deletes up to `limit` of a user's items, and says how many. */
export async function deleteUserItems(tx: Tx, userId: string, limit: number): Promise<number> {
  const { rowCount } = await tx.query(
    `delete from store_items where (path, key) in (
       select path, key from store_items where path >= 'users.' and path < 'users/' and store_owner(namespace) = $1 limit $2)`,
    [userId, limit],
  );
  return rowCount ?? 0;
}
