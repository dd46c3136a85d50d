import { batch } from "../db/batch.ts";
import { allowLongStatements } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import type { Passage } from "./passages.ts";
import type { DocumentSpace, IndexRange } from "./ranges.ts";
import type { PassageRef } from "./segment.ts";
import type { SearchIndex, VersionRef } from "./settings.ts";

export interface Document extends DocumentSpace {
  document_id: number;
  path: string;
  user_id: string | null;
}

type Address = Pick<Document, "owner" | "path" | "user_id">;

/** The next files of a range, or items of the store. They are locked, so that none changes before it is a document. */
export async function lockSources(tx: Tx, range: IndexRange, after: string[], limit: number): Promise<Address[]> {
  const { scope, owner, low, high } = range;
  const { rows } = await (scope === "store"
    ? tx.query<Address>(
        `select i.path as owner, key as path, store_owner(namespace) as user_id from store_items i
         where (i.path, key) > ($1, $2) order by i.path, key limit $3 for share`,
        [...after, limit],
      )
    : tx.query<Address>(
        `select owner, path, case scope when 'user' then owner when 'thread' then thread_user(tenant_id, thread_id)
           collate "C" end as user_id
         from files
         where scope = $4 and path >= $5 and path < $6
           and ${owner === null ? "(owner, path) > ($1, $2)" : "owner = $1 and path > $2"}
         order by owner, path limit $3 for share`,
        [owner ?? after[0], after[1], limit, scope, low, high],
      ));
  return rows;
}

/** Makes documents of those that are none yet, and members of the index. Returns how many members are new. */
export async function addMembers(tx: Tx, index: SearchIndex, scope: string, sources: Address[]): Promise<number> {
  const given = "json_to_recordset($2) as given (owner text, path text, user_id text)";
  const values = [scope, JSON.stringify(sources)];
  const [, added] = await batch([
    () =>
      tx.query(
        `insert into search_documents (scope, owner, path, user_id) select $1, given.* from ${given} on conflict do nothing`,
        values,
      ),
    () =>
      tx.query(
        `insert into search_members (document_id, user_id, index_id, status)
         select d.*, $3, $4 from ${given}, lateral (
           select document_id, user_id from search_documents
           where scope = $1 and owner = given.owner and path = given.path and status <> 'removed' limit 1) d
         on conflict do nothing`,
        [...values, index.index_id, index.model ? "pending" : "done"],
      ),
  ]);
  return added.rowCount ?? 0;
}

/** The versions that have an index, or the indexes that a document is a member of. */
export async function findVersionOf(
  tx: Tx,
  of: { index_id: number } | { document_id: number },
): Promise<VersionRef | undefined> {
  const [indexes, id] =
    "index_id" in of
      ? ["$1", of.index_id]
      : ["select index_id from search_members where document_id = $1", of.document_id];
  const text = `select agent, shared, version from search_versions where index_id in (${indexes}) limit 1`;
  return (await tx.query<VersionRef>(text, [id])).rows[0];
}

/** In the reverse order of scopes, so that users' and threads' files come before a backlog of the tenant's. */
export async function listNewDocuments(tx: Tx, limit: number): Promise<Document[]> {
  const { rows } = await tx.query<Document>(
    `select document_id, scope, owner, path, user_id from search_documents where status = 'new'
     order by scope desc, owner desc, path desc limit $1`,
    [limit],
  );
  return rows;
}

/** What became of a new document. */
export interface Outcome {
  document_id: number;
  status: "split" | "indexed" | "skipped" | "waiting" | "removed";
  reason?: string;
  passages?: number;
  size?: number;
  wanted_size?: number;
}

/** A long document's passages take several calls, and its outcome goes with the last. Any call can be repeated. */
export async function saveSplit(tx: Tx, passages: (Passage & PassageRef)[], outcomes: Outcome[]): Promise<void> {
  await batch([
    () =>
      tx.query(
        `insert into search_passages (document_id, ordinal, page, line, heading, text)
         select p.* from json_to_recordset($1) as p (document_id bigint, ordinal int, page int, line int, heading text, text text)
         where (select status from search_documents d where d.document_id = p.document_id) = 'new'
         on conflict do nothing`,
        [JSON.stringify(passages)],
      ),
    () =>
      tx.query(
        `update search_documents d set status = o.status, reason = o.reason, passages = coalesce(o.passages, 0),
           size = coalesce(o.size, 0), wanted_size = o.wanted_size
         from json_to_recordset($1) as o (document_id bigint, status text, reason text, passages int, size int, wanted_size int)
         where d.document_id = o.document_id and d.document_id = any($2) and d.status || '' = 'new'`,
        [JSON.stringify(outcomes), outcomes.map(({ document_id }) => document_id)],
      ),
    () =>
      dropMembers(
        tx,
        outcomes.flatMap(({ document_id, status }) => (status === "removed" ? [document_id] : [])),
      ),
  ]);
}

export async function dropMembers(tx: Tx, documentIds: number[]): Promise<void> {
  if (documentIds.length === 0) return;
  const text = `update search_members set status = 'dropped', size = 0, at = now()
    where document_id = any($1) and status <> 'dropped'`;
  await tx.query(text, [documentIds]);
}

export async function removeStoreDocuments(tx: Tx): Promise<void> {
  await allowLongStatements(tx);
  const { rows } = await tx.query<{ document_id: number }>(
    "update search_documents set status = 'removed', size = 0 where scope = 'store' and status <> 'removed' returning document_id",
  );
  await dropMembers(
    tx,
    rows.map(({ document_id }) => document_id),
  );
}

/** The users, or null for the tenant, who have documents that wait for storage. */
export async function listWaitingOwners(tx: Tx): Promise<(string | null)[]> {
  const text = "select distinct user_id from search_documents where status = 'waiting' limit 100";
  return (await tx.query<{ user_id: string | null }>(text)).rows.map(({ user_id }) => user_id);
}

/** Gives as many of them another try as `bytes` have room for, and says whether there was one. */
export async function retryWaiting(tx: Tx, userId: string | null, bytes: number): Promise<boolean> {
  const { rowCount } = await tx.query(
    `update search_documents set status = 'new', reason = null where status = 'waiting' and document_id = any(array(
       select document_id from (
         select document_id, sum(wanted_size) over (order by wanted_size, document_id) as total
         from search_documents where status = 'waiting' and user_id is not distinct from $1) waiting
       where total <= $2::bigint limit 500))`,
    [userId, bytes],
  );
  return Boolean(rowCount);
}
