import type { RE2JS } from "re2js";
import { Problem } from "../../errors.ts";
import { startPace } from "../../pace.ts";
import type { FileInfo } from "../../schema/file.ts";
import { compileSearch, inlineLength, searchLine, searchLongLines } from "./line-search.ts";
import { isBinary, lineAt, rowsIn, sliceWhole } from "./text.ts";
import type { FileTree } from "./tree.ts";

const MAX_SECONDS = 30;
const EXCERPT_CHARS = 400;

export interface Search {
  pattern: string;
  /** A folder or a file. */
  path: string;
  /** Without a slash, it is matched against the names of files at any depth. */
  glob?: string | null;
}

export interface Match {
  path: string;
  /** Counted from 1. */
  line: number;
  /** Where `readWindow` finds it. This differs from `line - 1` in and after a long line. */
  offset: number;
  /** The line, or the part around the match if the line is long. */
  text: string;
}

interface Line {
  text: string;
  number: number;
  firstRow: number;
  /** Where the match starts. Unknown until a worker has searched the line. */
  column?: number;
}

function excerpt(line: string, column: number): string {
  const start = Math.max(0, Math.min(column - EXCERPT_CHARS / 4, line.length - EXCERPT_CHARS));
  const end = start + EXCERPT_CHARS;
  // A copy, since a slice would keep the whole file in memory.
  return Buffer.from(
    `${start > 0 ? "…" : ""}${sliceWhole(line, start, end)}${end < line.length ? "…" : ""}`,
  ).toString();
}

async function searchText(
  regex: RE2JS,
  path: string,
  content: string,
  wanted: number,
  signal: AbortSignal,
): Promise<Match[]> {
  const [pace, longest] = [startPace(), inlineLength(regex)];
  const lines: Line[] = [];
  for (let start = 0, number = 1, firstRow = 0, found = 0; start < content.length && found < wanted; number++) {
    if (pace.due()) await pace.rest().then(() => signal.throwIfAborted());
    const { end, next } = lineAt(content, start);
    const text = content.slice(start, end);
    const column = text.length > longest ? undefined : searchLine(regex, text);
    if (column !== -1) lines.push({ text, number, firstRow, column });
    if (column !== -1 && column !== undefined) found++;
    firstRow += rowsIn(text.length);
    start = next;
  }
  const long = lines.filter((line) => line.column === undefined);
  const columns =
    long.length > 0
      ? await searchLongLines(
          regex,
          long.map((line) => line.text),
          signal,
        )
      : [];
  for (const [index, line] of long.entries()) line.column = columns[index];
  return lines.flatMap(({ text, number, firstRow, column = -1 }) =>
    column < 0
      ? []
      : {
          path,
          line: number,
          offset: firstRow + rowsIn(Math.min(column + 1, text.length)) - 1,
          text: excerpt(text, column),
        },
  );
}

async function filesToSearch(tree: FileTree, { path, glob }: Search): Promise<AsyncIterable<FileInfo> | FileInfo[]> {
  const file = await tree.stat(path).catch((error) => {
    // A folder may hold readable files although its own name may not be read.
    if (!(error instanceof Problem && error.code === "forbidden")) throw error;
  });
  if (file) return [file];
  return tree.glob(glob?.includes("/") ? glob : `**/${glob || "*"}`, path);
}

/**
 * Searches text files line by line, in path order, up to `maxMatches`. `perFile` caps the matches taken from one
 * file. `stopped` says why there may be more.
 */
export async function grep(
  tree: FileTree,
  search: Search,
  {
    maxMatches,
    perFile = maxMatches + 1,
    signal: cancel,
  }: { maxMatches: number; perFile?: number; signal?: AbortSignal },
): Promise<{ matches: Match[]; searched: number; stopped?: "count" | "time" }> {
  const regex = compileSearch(search.pattern);
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, MAX_SECONDS * 1000);
  cancel?.addEventListener("abort", abort);
  const matches: Match[] = [];
  const pace = startPace();
  let searched = 0;
  try {
    for await (const { path, content } of tree.readEach(await filesToSearch(tree, search))) {
      if (pace.due()) await pace.rest();
      stop.signal.throwIfAborted();
      searched++;
      if (isBinary(content)) continue;
      const wanted = Math.min(perFile, maxMatches + 1 - matches.length);
      const found = await searchText(regex, path, new TextDecoder().decode(content), wanted, stop.signal);
      matches.push(...found.slice(0, wanted));
      if (matches.length > maxMatches) return { matches: matches.slice(0, maxMatches), searched, stopped: "count" };
    }
    return { matches, searched };
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError" && !cancel?.aborted)
      return { matches, searched, stopped: "time" };
    throw error;
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", abort);
  }
}
