import { z } from "zod";
import { Problem } from "../errors.ts";
import { Id, Instant, type Page } from "../schema/common.ts";

/** The sort key that a cursor holds, or nothing on the first page. `key` keeps a forged one away from the query. */
export function readCursor<Key extends z.ZodType>(cursor: string | undefined, key: Key): z.output<Key> | undefined {
  if (cursor === undefined) return undefined;
  try {
    return key.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
  } catch {
    throw new Problem("invalid", "cursor: not a next_cursor of this list");
  }
}

/** The cursor of a list that is ordered by a time and an id. Both are missing on the first page. */
export function readTimeCursor(cursor: string | undefined): [time?: string, id?: string] {
  return readCursor(cursor, z.tuple([Instant, Id])) ?? [];
}

export function writeCursor(key: unknown): string {
  return Buffer.from(JSON.stringify(key)).toString("base64url");
}

/** Makes a page of rows that were fetched with `limit + 1`. The extra row shows that there is more. */
export function toPage<Row>(rows: Row[], limit: number, keyOf: (row: Row) => unknown): Page<Row> {
  const data = rows.slice(0, limit);
  const last = data.at(-1);
  return { data, next_cursor: rows.length > limit && last ? writeCursor(keyOf(last)) : null };
}
