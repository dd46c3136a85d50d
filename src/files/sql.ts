import pg from "pg";
import { batch } from "../db/batch.ts";
import { findBytes } from "../db/binary.ts";
import { onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { requireRoom } from "../usage/storage.ts";
import type { FileScope } from "./mounts-schema.ts";
import { PAST_ALL } from "./paths.ts";
import type { FileInfo } from "./schema.ts";

/** The files of one thread, user or agent, or the tenant's own, whose owner is empty. */
export interface Space {
  scope: FileScope;
  owner: string;
}

/** The paths of a space from `low` up to, but without, `high`. */
export interface PathRange extends Space {
  low: string;
  high: string;
}

export interface StoredFile extends FileInfo {
  content: Buffer;
}

export interface ListedFile extends FileInfo {
  scope: FileScope;
}

const INFO = "path, size, etag, updated_at";

/** Hides a list's length from the planner, which would otherwise plan the statement again for each length. */
const unsized = (parameter: string): string => `(select ${parameter}::text[])`;
const RANGES = "unnest($1::text[], $2::text[], $3::text[], $4::text[]) r (scope, owner, low, high)";
const IN_SPACE = "files.scope = r.scope and files.owner = r.owner";
const FOREIGN_KEY_VIOLATION = "23503";

/** The four arrays that SQL unnests. */
export function columnsOf(ranges: Record<keyof PathRange, string>[]): string[][] {
  return (["scope", "owner", "low", "high"] as const).map((key) => ranges.map((range) => range[key]));
}

function reversed(text: string): string {
  return [...text].reverse().join("");
}

/** Makes the other writers of this space wait until the transaction ends. */
export async function lockSpace(tx: Tx, { scope, owner }: Space): Promise<void> {
  await tx.query("select pg_advisory_xact_lock(hashtextextended($1, 0))", [`files ${tx.tenantId} ${scope} ${owner}`]);
}

/** Those of `paths` that are files. */
export async function findFileInfos(tx: Tx, { scope, owner }: Space, paths: string[]): Promise<FileInfo[]> {
  const { rows } = await tx.query<FileInfo>(
    `select f.* from unnest(${unsized("$3")}) wanted,
       lateral (select ${INFO} from files where scope = $1 and owner = $2 and path = wanted limit 1) f`,
    [scope, owner, paths],
  );
  return rows;
}

/** A digest of the file at `path`, or of all that is under it, and when the newest of them was written. */
export async function getDigest(
  tx: Tx,
  { scope, owner }: Space,
  path: string,
): Promise<{ digest: string; updated_at: string | null }> {
  const folder = path === "/" ? path : `${path}/`;
  const result = await tx.query<{ digest: string; updated_at: string | null }>(
    `select encode(sha256(convert_to(coalesce(string_agg(path || etag, '' order by path), ''), 'UTF8')), 'base64') as digest,
       max(updated_at) as updated_at
     from files where scope = $1 and owner = $2 and (path = $3 or path >= $4 and path < $5)`,
    [scope, owner, path, folder, folder + PAST_ALL],
  );
  return onlyRow(result);
}

/** Those of `wanted` that exist, in order, each with the first `maxBytes` of its content. */
export async function findContents(
  tx: Tx,
  wanted: (Space & { path: string })[],
  maxBytes: number,
): Promise<StoredFile[]> {
  const { rows } = await tx.query<StoredFile>(
    `select f.* from unnest(${["$1", "$2", "$3"].map(unsized)}) r (scope, owner, path), lateral (
       select ${INFO}, substring(content for $4::int) as content from files
       where ${IN_SPACE} and files.path = r.path limit 1
     ) f`,
    [...(["scope", "owner", "path"] as const).map((key) => wanted.map((file) => file[key])), maxBytes],
  );
  return rows;
}

/** `length` bytes of a file from `start` on, unless it has been replaced or deleted. Postgres reads only those. */
export function findPiece(
  tx: Tx,
  { scope, owner }: Space,
  { path, etag }: FileInfo,
  start: number,
  length: number,
): Promise<Buffer | undefined> {
  return findBytes(
    tx,
    `select substring(content from $5::int + 1 for $6::int) from files
     where scope = $1 and owner = $2 and path = $3 and etag = $4`,
    [scope, owner, path, etag, start, length],
  );
}

/**
 * Walks the index that is ordered by `key`. If it were allowed to sort, the planner might read a whole range for one
 * page.
 */
async function scan(tx: Tx, ranges: PathRange[], limit: number, key: string, condition: string): Promise<ListedFile[]> {
  const [, { rows }] = await batch([
    () => tx.query("set local enable_sort = off"),
    () =>
      tx.query<ListedFile>(
        `select f.* from ${RANGES}, lateral (
         select scope, ${INFO} from files
         where ${IN_SPACE} and ${key} >= r.low and ${key} < r.high and ${condition}
         order by ${key} limit $5
       ) f limit $5`,
        [...columnsOf(ranges), limit],
      ),
    () => tx.query("set local enable_sort to default"),
  ]);
  return rows;
}

/** The first files of the ranges, in order. With `depth`, only paths of that many segments. */
export function listFiles(tx: Tx, ranges: PathRange[], limit: number, depth?: number): Promise<ListedFile[]> {
  return scan(tx, ranges, limit, "path", depth ? `depth = ${depth}` : "true");
}

/** Files whose paths end in one of `endings`, in no useful order. */
export function listFilesByEnding(tx: Tx, spaces: Space[], endings: string[], limit: number): Promise<ListedFile[]> {
  const starts = endings.map(reversed);
  const ranges = spaces.flatMap(({ scope, owner }) =>
    starts.map((low) => ({ scope, owner, low, high: low + PAST_ALL })),
  );
  return scan(tx, ranges, limit, "reversed_path", "reversed_path <> ''");
}

/**
 * What lies directly in `folder`, up to `limit` entries of each range: its files, and its folders with a final
 * slash and no size. Each step jumps over a whole subfolder, so the cost follows the entries alone.
 */
export async function listFolder(
  tx: Tx,
  folder: string,
  ranges: PathRange[],
  limit: number,
): Promise<{ path: string; size: number | null }[]> {
  const { rows } = await tx.query<{ path: string; size: number | null }>(
    `with recursive entries (scope, owner, low, high, path, size, step) as (
       select scope, owner, low collate "C", high, null::text collate "C", null::int, 0 from ${RANGES}
       union all
       select r.scope, r.owner, entry.path || case when slash > 0 then $7 else chr(1) end, r.high,
              entry.path, case when slash = 0 then f.size end, step + 1
       from entries r,
         lateral (
           select path, size, strpos(substr(path, length($5::text) + 1), '/') as slash from files
           where ${IN_SPACE} and path >= r.low and path < r.high order by path limit 1
         ) f,
         lateral (select case when slash > 0 then left(f.path, length($5) + slash) else f.path end as path) entry
       where step < $6
     )
     select path, size from entries where step > 0`,
    [...columnsOf(ranges), folder, limit, PAST_ALL],
  );
  return rows;
}

/** Whether any file lies below `folder`. */
export async function holdsFiles(tx: Tx, { scope, owner }: Space, folder: string): Promise<boolean> {
  const { rowCount } = await tx.query(
    "select from files where scope = $1 and owner = $2 and path > $3 and path < $4 order by path limit 1",
    [scope, owner, folder, folder + PAST_ALL],
  );
  return rowCount === 1;
}

/** Creates or replaces a file. One that is new or grows must fit in `storage_bytes`. */
export async function saveFile(
  tx: Tx,
  { scope, owner }: Space,
  { path, content, etag }: Pick<StoredFile, "path" | "content" | "etag">,
  formerSize: number | undefined,
): Promise<FileInfo> {
  const threadId = scope === "thread" ? owner : null;
  // The path is stored twice, once reversed.
  const growth = formerSize === undefined ? content.length + 2 * Buffer.byteLength(path) : content.length - formerSize;
  await requireRoom(tx, { threadId, userId: scope === "user" ? owner : null }, path, growth);
  if (scope === "tenant") tx.signal(topics.list(tx.tenantId, "skills"));
  const saved = await tx
    .query<FileInfo>(
      `insert into files (scope, owner, path, thread_id, depth, reversed_path, size, etag, content)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
       on conflict (tenant_id, scope, owner, path) do update
       set size = excluded.size, etag = excluded.etag, content = excluded.content,
         updated_at = case when files.etag = excluded.etag then files.updated_at else excluded.updated_at end
       returning ${INFO}`,
      [scope, owner, path, threadId, path.split("/").length - 1, reversed(path), content.length, etag, content],
    )
    .catch((error) => {
      const ownerGone = error instanceof pg.DatabaseError && error.code === FOREIGN_KEY_VIOLATION;
      throw ownerGone ? new Problem("not_found", `The ${scope} has been deleted.`) : error;
    });
  return onlyRow(saved);
}

/** Returns how many files went. */
export async function deleteFiles(tx: Tx, { scope, owner, low, high }: PathRange): Promise<number> {
  if (scope === "tenant") tx.signal(topics.list(tx.tenantId, "skills"));
  const { rowCount } = await tx.query(
    "delete from files where scope = $1 and owner = $2 and path >= $3 and path < $4",
    [scope, owner, low, high],
  );
  return rowCount ?? 0;
}

/** Erases a user's folders. Call it after deleting their threads, which is the order in which writers take locks. */
export async function deleteUserFiles(tx: Tx, userId: string): Promise<void> {
  await deleteFiles(tx, { scope: "user", owner: userId, low: "/", high: PAST_ALL });
}
