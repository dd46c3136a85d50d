import { batch } from "../db/batch.ts";
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import type { Scored } from "./bm25.ts";
import { requestIndexing } from "./indexes-sql.ts";
import type { PassageRef } from "./segment.ts";

export interface QueryVector {
  model: string;
  vector: number[];
}

/** One bit for each number: whether it is above the vector's mean. Near vectors differ in few of them. */
function signsOf(vector: number[]): string {
  const mean = vector.reduce((sum, number) => sum + number, 0) / vector.length;
  return vector.map((number) => (number > mean ? 1 : 0)).join("");
}

/** Postgres refuses a number that is too small for a `real`. */
const toArray = (vector: number[]): string => `{${vector.map((number) => Math.fround(number).toPrecision(9))}}`;

/** How many vectors of this length one search compares exactly. */
function comparedExactly(dimensions: number): number {
  return Math.min(Math.max(Math.round(1_500_000 / dimensions), 2000), 20_000);
}

/**
 * The nearest passages of the given documents, by cosine. Only their rows are read, so no other tenant's or user's can
 * crowd them out as in a shared approximate index. Where they are many, their signs choose which are compared exactly.
 * With `perDocument`, only the best of each document counts.
 */
export async function findNearest(
  tx: Tx,
  { model, vector }: QueryVector,
  documentIds: number[],
  limit: number,
  perDocument = false,
): Promise<Scored[]> {
  const { rows } = await tx.query<Scored>(
    `with candidates as (
       select document_id, ordinal, digest from search_signs
       where model = $1 and document_id = any((select $2::bigint[])::bigint[]) and length(signs) = length((select $3::varbit))
       order by bit_count(signs # (select $3::varbit)) limit $4),
     scored as materialized (
       select document_id, ordinal, (
         select cosine_similarity(embedding, (select $5::real[])) from search_vectors v where model = $1 and v.digest = c.digest) as score
       from candidates c)
     select document_id, ${perDocument ? "0 as ordinal, max(score) as score" : "ordinal, score"} from scored
     where score <> 'NaN' ${perDocument ? "group by document_id" : ""} order by score desc, document_id, ordinal limit $6`,
    [
      model,
      `{${documentIds}}`,
      signsOf(vector),
      Math.max(comparedExactly(vector.length), 4 * limit),
      toArray(vector),
      limit,
    ],
  );
  return rows;
}

/** The length of the model's vectors, if there are any. */
export async function findDimensions(tx: Tx, model: string): Promise<number | undefined> {
  const text = "select length(signs) as dimensions from search_signs where model = $1 order by document_id limit 1";
  return (await tx.query<{ dimensions: number }>(text, [model])).rows[0]?.dimensions;
}

/** Members whose documents are or will be split, and lack vectors. */
const PENDING = `search_members m, lateral (select * from search_documents where document_id = m.document_id offset 0) d
  where m.index_id = $1 and m.status = 'pending'`;

export async function countPendingMembers(tx: Tx, indexId: number, limit: number | null = null): Promise<number> {
  const text = `select count(*) from (select from ${PENDING} and d.status in ('new', 'split', 'indexed') limit $2) pending`;
  return onlyRow(await tx.query<{ count: number }>(text, [indexId, limit])).count;
}

export interface PendingMember {
  document_id: number;
  scope: string;
  path: string;
  user_id: string | null;
  passages: number;
  embedded: number;
}

/** Those that can be embedded now. The newest come first, so a file that was just uploaded passes a backlog. */
export async function listDueMembers(tx: Tx, indexId: number, limit: number): Promise<PendingMember[]> {
  const { rows } = await tx.query<PendingMember>(
    `select d.document_id, scope, path, d.user_id, passages, embedded from ${PENDING}
       and m.at <= now() and d.status in ('split', 'indexed', 'skipped')
     order by m.document_id desc limit $2`,
    [indexId, limit],
  );
  return rows;
}

/** Makes a user's members wait, while the others go on. */
export async function deferMembers(tx: Tx, indexId: number, userId: string, seconds: number): Promise<void> {
  await tx.query(
    `update search_members set at = now() + $3::float8 * interval '1 second'
     where user_id = $2 and index_id + 0 = $1 and status = 'pending'`,
    [indexId, userId, seconds],
  );
}

/** Cuts the pause after a failure short, unless that has just been done. */
export async function retrySoon(tx: Tx, indexId: number): Promise<void> {
  const text =
    "update search_indexes set retry_at = null, failures = 0 where index_id = $1 and retry_at > now() + interval '2 seconds' and failures > 1";
  if ((await tx.query(text, [indexId])).rowCount) await requestIndexing(tx, "vectors");
}

/** Those of the digests, in hex, that have a vector. */
export async function findEmbedded(tx: Tx, model: string, digests: string[]): Promise<Set<string>> {
  const { rows } = await tx.query<{ hex: string }>(
    `select hex from unnest($2::text[]) hex
     where exists (select from search_vectors where model = $1 and digest = decode(hex, 'hex') offset 0)`,
    [model, digests],
  );
  return new Set(rows.map(({ hex }) => hex));
}

export interface EmbeddedBatch {
  /** By digest, the vectors that are new. */
  vectors: Map<string, number[]>;
  passages: (PassageRef & { digest: string })[];
  /** How many passages of each member are now dealt with. */
  members: { document_id: number; embedded: number; is_done: boolean }[];
}

/** What a passage's vector counts toward `storage_bytes`, with its signs and their rows. */
export const vectorBytes = (dimensions: number): number => 300 + Math.ceil(4.125 * dimensions);

/** Saves what belongs to members that are still pending. Saves nothing if a vector to be used again is gone by now. */
export async function saveVectors(tx: Tx, indexId: number, model: string, embedded: EmbeddedBatch): Promise<void> {
  const [{ rows }, known, stored] = await batch([
    () =>
      tx.query<{ document_id: number }>(
        `select document_id from search_members
         where document_id = any($2) and index_id + 0 = $1 and status = 'pending' for no key update`,
        [indexId, embedded.members.map(({ document_id }) => document_id)],
      ),
    () =>
      findEmbedded(
        tx,
        model,
        embedded.passages.map(({ digest }) => digest),
      ),
    () => findDimensions(tx, model),
  ]);
  const pending = new Set(rows.map(({ document_id }) => document_id));
  const passages = embedded.passages.filter(({ document_id }) => pending.has(document_id));
  if (passages.some(({ digest }) => !known.has(digest) && !embedded.vectors.has(digest))) return;
  const fresh = [...embedded.vectors].filter(([digest]) => passages.some((passage) => passage.digest === digest));
  const bytes = vectorBytes(stored ?? fresh[0]?.[1].length ?? 0);
  const signs = new Map(fresh.map(([digest, vector]) => [digest, signsOf(vector)]));
  const members = embedded.members
    .filter(({ document_id }) => pending.has(document_id))
    .map((member) => ({
      ...member,
      bytes: bytes * passages.filter((one) => one.document_id === member.document_id).length,
    }));
  await batch([
    () =>
      tx.query(
        `insert into search_vectors (model, digest, embedding)
         select $1, decode(hex, 'hex'), embedding::real[] from unnest($2::text[], string_to_array($3, ' ')) v (hex, embedding)
         on conflict do nothing`,
        [model, fresh.map(([digest]) => digest), fresh.map(([, vector]) => toArray(vector)).join(" ")],
      ),
    () =>
      tx.query(
        `insert into search_signs (model, document_id, ordinal, digest, signs)
         select $1, document_id, ordinal, decode(p.digest, 'hex'), coalesce(p.signs, (
           select signs from search_signs s where s.digest = decode(p.digest, 'hex') and s.model || '' = $1 limit 1))
         from json_to_recordset($2) as p (document_id bigint, ordinal int, digest text, signs varbit)
         on conflict do nothing`,
        [model, JSON.stringify(passages.map((passage) => ({ ...passage, signs: signs.get(passage.digest) })))],
      ),
    () =>
      tx.query(
        `update search_members m set embedded = given.embedded, size = size + bytes,
           status = case when is_done then 'done' else 'pending' end
         from json_to_recordset($2) as given (document_id bigint, embedded int, is_done boolean, bytes int)
         where m.document_id = given.document_id and m.document_id = any($3) and index_id + 0 = $1`,
        [indexId, JSON.stringify(members), [...pending]],
      ),
  ]);
}
