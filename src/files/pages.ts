import { readCursor, toPage } from "../db/paging.ts";
import type { Page, PageQuery } from "../schema/common.ts";
import { SpecPath } from "./mounts-schema.ts";
import { take } from "./reading.ts";
import type { FileInfo } from "./schema.ts";

/** One page of a list in path order. `list` gives the files after a path. */
export async function pageOfFiles(
  { limit, cursor }: PageQuery,
  list: (after: string | undefined) => AsyncIterable<FileInfo>,
): Promise<Page<FileInfo>> {
  return toPage(await take(list(readCursor(cursor, SpecPath)), limit + 1), limit, (file) => file.path);
}
