// Each function deletes a bounded number of rows that no search reads any more, and says whether there were any.
import { batch } from "../db/batch.ts";
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { dropMembers } from "./documents-sql.ts";
import { lockIndexes, requestIndexing } from "./indexes-sql.ts";

const ROWS = 1000;
const DOCUMENTS = 200;

async function deleteSome(tx: Tx, table: string, condition: string, values: unknown[]): Promise<boolean> {
  const text = `delete from ${table} where ctid = any(array(select ctid from ${table} where ${condition} limit ${ROWS}))`;
  return Boolean((await tx.query(text, values)).rowCount);
}

async function idsOf<Id = number>(tx: Tx, select: string, values: unknown[] = []): Promise<Id[]> {
  return (await tx.query<{ id: Id }>(select, values)).rows.map(({ id }) => id);
}

async function deleteSegments(tx: Tx, ids: string[]): Promise<boolean> {
  if (ids.length === 0) return false;
  if (await deleteSome(tx, "search_postings", "segment_id = any($1)", [ids])) return true;
  await tx.query("delete from search_segments where segment_id = any($1)", [ids]);
  return true;
}

/** Segments that were replaced, or left unfinished by a worker that stopped. */
export async function deleteUnusedSegments(tx: Tx): Promise<boolean> {
  return deleteSegments(tx, await idsOf(tx, "select segment_id as id from search_segments where not live limit 20"));
}

async function deleteDocuments(tx: Tx, ids: number[]): Promise<boolean> {
  if (ids.length === 0) return false;
  if (await deleteSome(tx, "search_passages", "document_id = any($1)", [ids])) return true;
  await batch([
    // A thread's search may have made one a member just as it was removed.
    () => dropMembers(tx, ids),
    () => tx.query("delete from search_documents where document_id = any($1)", [ids]),
  ]);
  return true;
}

/** A removed document's row stays while a segment names it, since it tells searches to pass over those passages. */
export async function deleteRemovedDocuments(tx: Tx): Promise<boolean> {
  const ids = await idsOf(
    tx,
    `with removed as (
       select document_id, scope, owner from search_documents where status = 'removed'
       order by scope, owner, path limit ${DOCUMENTS})
     select document_id as id from removed
     except
     select unnest(document_ids) from (select distinct scope, owner from removed) spaces,
       lateral (select document_ids from search_segments where live and scope = spaces.scope and owner = spaces.owner) s`,
  );
  return deleteDocuments(tx, ids);
}

interface Member {
  document_id: number;
  index_id: number;
}

/** Deletes members with the vectors that no other needs, and removes the documents that are then in no index. */
async function deleteMembers(tx: Tx, members: Member[]): Promise<boolean> {
  if (members.length === 0) return false;
  const given = "json_to_recordset($1) as given (document_id bigint, index_id bigint)";
  const values = [JSON.stringify(members)];
  const { rows: unused } = await tx.query<{ model: string; digest: string }>(
    `delete from search_signs where ctid = any(array(
       select s.ctid from ${given} join search_indexes i using (index_id),
         lateral (select ctid from search_signs where model = i.model and document_id = given.document_id offset 0) s
       where not exists (
         select from search_members m join search_indexes other using (index_id)
         where m.document_id = given.document_id and other.model = i.model and other.status <> 'dropped'
           and m.status <> 'dropped' offset 0)
       limit ${ROWS}))
     returning model, digest::text`,
    values,
  );
  if (unused.length > 0) {
    await tx.query(
      `delete from search_vectors where ctid = any(array(
         select (select ctid from search_vectors where model = u.model and digest = u.digest)
         from json_to_recordset($1) as u (model text, digest bytea)
         where not exists (select from search_signs s where s.digest = u.digest and s.model || '' = u.model offset 0)))`,
      [JSON.stringify(unused)],
    );
    return true;
  }
  await batch([
    () =>
      tx.query(
        `delete from search_members where ctid = any(array(select (
           select ctid from search_members where document_id = given.document_id and index_id + 0 = given.index_id) from ${given}))`,
        values,
      ),
    () =>
      tx.query(
        `update search_documents d set status = 'removed', size = 0, reason = null
         where document_id = any($1) and not exists (select from search_members m where m.document_id = d.document_id offset 0)`,
        [members.map(({ document_id }) => document_id)],
      ),
  ]);
  return true;
}

/**
 * The members of removed documents and of dropped indexes. Their vectors may serve a document that is still to be
 * embedded, so while there is one they are kept for up to an hour.
 */
export async function deleteDroppedMembers(tx: Tx): Promise<boolean> {
  const { rows } = await tx.query<Member>(
    `with busy as (
       select exists (
         select from search_indexes i where status = 'new' or status = 'listed' and exists (
           select from search_members where index_id = i.index_id and status = 'pending' offset 0)) as embedding)
     select m.* from search_indexes i, busy, lateral (
       (select document_id, index_id from search_members where index_id = i.index_id and status = 'dropped'
          and (not embedding or i.model is null or at < now() - interval '1 hour') limit ${DOCUMENTS})
       union all
       (select document_id, index_id from search_members
        where index_id = i.index_id and status <> 'dropped' and i.status = 'dropped'
          and not exists (select from search_indexes where status = 'new') limit ${DOCUMENTS})) m
     limit ${DOCUMENTS}`,
  );
  return deleteMembers(tx, rows);
}

export async function deleteDroppedIndexes(tx: Tx): Promise<boolean> {
  const { rowCount } = await tx.query(
    `delete from search_indexes i
     where status = 'dropped' and not exists (select from search_members m where m.index_id = i.index_id offset 0)`,
  );
  return Boolean(rowCount);
}

/** When work comes due that no request will announce: a version expires, or something has waited for its time. */
export async function findNextUpkeep(tx: Tx): Promise<string | null> {
  const found = await tx.query<{ at: string | null }>(
    `select least(
       (select min(expires_at) from search_versions),
       (select now() + interval '15 seconds' from search_documents where status = 'waiting' limit 1),
       (select now() + interval '10 minutes' from search_indexes i
        where exists (select from search_members where index_id = i.index_id and status = 'dropped' offset 0) limit 1)) as at`,
  );
  return onlyRow(found).at;
}

/** One step of erasing what the index holds of a user, whose files and items are gone. Says whether to take another. */
export async function eraseUserIndex(tx: Tx, userId: string): Promise<boolean> {
  await lockIndexes(tx);
  const own = (columns: string, table: string, condition: string): string =>
    `select ${columns} from ${table} where user_id = $1 and ${condition} limit ${DOCUMENTS}`;
  const segments = await idsOf<string>(tx, own("segment_id as id", "search_segments", "true"), [userId]);
  if (segments.length > 0) {
    // The user may have new files already, which are packed again.
    const { rowCount } = await tx.query(
      `update search_documents set status = 'split', packed = 0 where user_id = $1 and packed > 0 and status <> 'removed'`,
      [userId],
    );
    if (rowCount) await requestIndexing(tx, "words");
    await tx.query("update search_segments set live = false where user_id = $1 and live", [userId]);
    return deleteSegments(tx, segments);
  }
  const members = await tx.query<Member>(own("document_id, index_id", "search_members", "status = 'dropped'"), [
    userId,
  ]);
  if (await deleteMembers(tx, members.rows)) return true;
  return deleteDocuments(
    tx,
    await idsOf(tx, own("document_id as id", "search_documents", "status = 'removed'"), [userId]),
  );
}
