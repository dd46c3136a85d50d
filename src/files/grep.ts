import type { RE2JS } from "re2js";
import { type Pace, startSharedPace } from "../concurrency/pace.ts";
import { orProblem, Problem } from "../errors.ts";
import { lineAt, plainPunctuation, rowsIn, sliceWhole } from "../text/characters.ts";
import { compileLiteral, compileSearch, inlineLength, searchLine, searchLongLines } from "../text/line-search.ts";
import { placeOf, type Requester } from "./file-text.ts";
import { HEAD_BYTES } from "./reading.ts";
import type { FileInfo, FileText } from "./schema.ts";
import type { StoredFile } from "./sql.ts";
import { textParts } from "./text-parts.ts";
import type { FileTree } from "./tree.ts";

const MAX_SECONDS = 30;
const EXCERPT_CHARS = 400;
/** Up to this length, `includes` takes linear time. */
const MAX_LITERAL_CHARS = 250;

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
  /** Its page, slide or sheet. */
  place?: string;
  /** The line, or the part around the match if the line is long. */
  text: string;
}

interface Line {
  text: string;
  start: number;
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

/** One file's search, which goes on from each part of its text to the next. */
interface Scan {
  regex: RE2JS;
  literal: boolean | undefined;
  path: string;
  /** The number and the first row of the next line. */
  number: number;
  firstRow: number;
  pace: Pace;
  signal: AbortSignal;
}

async function searchText(scan: Scan, read: FileText, wanted: number): Promise<Match[]> {
  const { regex, path, pace, signal } = scan;
  const content = scan.literal ? plainPunctuation(read.text) : read.text;
  const longest = inlineLength(regex);
  const lines: Line[] = [];
  for (let start = 0, found = 0; start < content.length && found < wanted; scan.number++) {
    if (pace.due()) await pace.rest();
    const { end, next } = lineAt(content, start);
    const text = content.slice(start, end);
    const column = text.length > longest ? undefined : searchLine(regex, text);
    if (column !== -1) lines.push({ text, start, number: scan.number, firstRow: scan.firstRow, column });
    if (column !== -1 && column !== undefined) found++;
    scan.firstRow += rowsIn(text.length);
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
  return lines.flatMap(({ text, start, number, firstRow, column = -1 }) =>
    column < 0
      ? []
      : {
          path,
          line: number,
          offset: firstRow + rowsIn(Math.min(column + 1, text.length)) - 1,
          place: placeOf(read, start),
          text: excerpt(read.text.slice(start, start + text.length), column),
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

export interface Found {
  matches: Match[];
  /** How many files were searched. */
  searched: number;
  /** The files that have no text to search, or pages without any. */
  unsearched: { path: string; cause: string }[];
  /** Why there may be more matches. */
  stopped?: "count" | "time";
  /** The pattern matched nothing as an expression, so these are its matches as plain text. */
  literal?: boolean;
}

interface Options extends Requester {
  maxMatches: number;
  /** Caps the matches taken from one file. */
  perFile?: number;
}

function blankPages({ sections }: FileText): string | undefined {
  const pages = sections.filter(({ kind, empty }) => kind === "page" && empty).map(({ name }) => name);
  if (pages.length === 0) return undefined;
  return `These pages have no text, and may be scans: ${pages.slice(0, 20).join(", ")}${pages.length > 20 ? ", …" : "."}`;
}

/**
 * Searches the text of files line by line, in path order, up to `maxMatches`. A pattern such as `f(x)` or `1+1` that
 * matches nothing is searched for again as it stands, in the files that were seen to hold it. Then straight quotes,
 * hyphens and spaces also match their look-alikes.
 */
export async function grep(tree: FileTree, search: Search, options: Options): Promise<Found> {
  const { maxMatches, perFile = maxMatches + 1, tenantId, signal: cancel } = options;
  cancel.throwIfAborted();
  const { pattern } = search;
  const regex = compileSearch(pattern);
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, MAX_SECONDS * 1000);
  cancel.addEventListener("abort", abort);
  const found: Found = { matches: [], searched: 0, unsearched: [] };
  const { matches, unsearched } = found;
  const holders: FileInfo[] = [];
  const plain = plainPunctuation(pattern);
  const mayBeLiteral = pattern.length <= MAX_LITERAL_CHARS && /[()[\]{}+*?^$\\'" -]/.test(plain);
  const { signal } = stop;
  const pace = startSharedPace(signal);

  /** Returns why a part of the file was not searched, if one was not. */
  async function searchFile(head: StoredFile, regex: RE2JS): Promise<string | undefined> {
    const { content: _, ...file } = head;
    const scan = { regex, literal: found.literal, path: file.path, number: 1, firstRow: 0, pace, signal };
    const enough = Math.min(matches.length + perFile, maxMatches + 1);
    let cause: string | undefined;
    for await (const read of textParts(tree, head, { tenantId, signal })) {
      cause = blankPages(read);
      const wanted = enough - matches.length;
      matches.push(...(await searchText(scan, read, wanted)).slice(0, wanted));
      if (matches.length === enough) break;
      const mayHold = mayBeLiteral && matches.length === 0 && !found.literal && holders.at(-1) !== file;
      if (mayHold && plainPunctuation(read.text).includes(plain)) holders.push(file);
    }
    return cause;
  }

  async function searchFiles(files: AsyncIterable<FileInfo> | FileInfo[], expression: RE2JS): Promise<void> {
    for await (const head of tree.readEach(files, HEAD_BYTES)) {
      if (pace.due()) await pace.rest();
      signal.throwIfAborted();
      found.searched++;
      const outcome = await orProblem(() => searchFile(head, expression));
      const cause = outcome instanceof Problem ? outcome.message : outcome;
      if (cause && !found.literal) unsearched.push({ path: head.path, cause });
      if (matches.length > maxMatches) return;
    }
  }

  try {
    await searchFiles(await filesToSearch(tree, search), regex);
    found.literal = matches.length === 0 && holders.length > 0;
    if (found.literal) await searchFiles(holders, compileLiteral(plain));
    return matches.length > maxMatches ? { ...found, matches: matches.slice(0, maxMatches), stopped: "count" } : found;
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError" && !cancel.aborted) return { ...found, stopped: "time" };
    throw error;
  } finally {
    clearTimeout(timer);
    cancel.removeEventListener("abort", abort);
  }
}
