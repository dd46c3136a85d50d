import { Problem } from "../errors.ts";
import { plainPunctuation } from "../text/characters.ts";
import { findEncoding, fromUtf8, toUtf8, UTF8 } from "./encoding.ts";
import { findFileType } from "./file-type.ts";
import type { FileTree } from "./tree.ts";
import { checkFileSize } from "./writing.ts";

const MAX_PLACES = 100_000;
const [CR, LF] = [13, 10];

export interface Edit {
  search: string;
  replacement: string;
  all: boolean;
}

/**
 * Where `search` occurs, without overlaps. With `anyEnding`, its LF also matches a CRLF. This is
 * Knuth-Morris-Pratt, because `indexOf` can take the product of the two lengths.
 */
function findPlaces(content: Buffer, search: Buffer, anyEnding: boolean): [start: number, end: number][] {
  const fallback = new Int32Array(search.length + 1);
  const advance = (matched: number, byte: number | undefined): number => {
    let length = matched;
    while (length > 0 && search[length] !== byte) length = fallback[length] ?? 0;
    return search[length] === byte ? length + 1 : 0;
  };
  for (let at = 1; at < search.length; at++) fallback[at + 1] = advance(fallback[at] ?? 0, search[at]);
  const isSkipped = (at: number): boolean => anyEnding && content[at] === CR && content[at + 1] === LF;

  const places: [number, number][] = [];
  for (let at = 0, matched = 0; at < content.length && places.length <= MAX_PLACES; at++) {
    if (isSkipped(at)) continue;
    matched = advance(matched, content[at]);
    if (matched < search.length) continue;
    let start = at + 1;
    for (; matched > 0; matched--) start -= isSkipped(start - 2) ? 2 : 1;
    places.push([start, at + 1]);
  }
  return places;
}

function checkPlaces(count: number, path: string, { all }: Edit): void {
  if (count === 0)
    throw new Problem("invalid", `old_string was not found in ${path}. Read the file, and copy the text exactly.`);
  if (count > MAX_PLACES) throw new Problem("invalid", `old_string occurs more than ${MAX_PLACES} times in ${path}.`);
  if (count > 1 && !all) {
    throw new Problem(
      "invalid",
      `old_string occurs ${count} times in ${path}. Add text around it, or set replace_all.`,
    );
  }
}

/** The same bytes with LF for each CR that ends a line alone. */
function withoutLoneCr(content: Buffer): Buffer {
  let copy: Buffer | undefined;
  for (let at = content.indexOf(CR); at >= 0; at = content.indexOf(CR, at + 1)) {
    if (content[at + 1] === LF) continue;
    copy ??= Buffer.from(content);
    copy[at] = LF;
  }
  return copy ?? content;
}

/**
 * The edit in the file's own spelling, where the search text differs from it only in look-alike quotes, dashes or
 * spaces. Models often cannot type those. What the edit leaves alone at its start and end keeps the file's spelling.
 */
function findRespelled(lines: Buffer, path: string, edit: Edit): Edit | undefined {
  const withLf = (text: string): string => text.replaceAll("\r\n", "\n");
  const [text, search, replacement] = [withLf(lines.toString()), withLf(edit.search), withLf(edit.replacement)];
  const units = (one: string): Buffer => Buffer.from(plainPunctuation(one), "utf16le");
  const places = findPlaces(units(text), units(search), false).filter(([start]) => start % 2 === 0);
  const [real, other] = new Set(places.map(([start, end]) => text.slice(start / 2, end / 2)));
  if (real === undefined) return undefined;
  if (other !== undefined) {
    const spellings = [real, other].map((one) => one.slice(0, 200)).join("\n");
    throw new Problem("invalid", `old_string was not found in ${path}. Copy one of these exactly:\n${spellings}`);
  }
  const shared = Math.min(search.length, replacement.length);
  let [head, tail] = [0, 0];
  while (head < shared && search[head] === replacement[head]) head++;
  while (head + tail < shared && search.at(-1 - tail) === replacement.at(-1 - tail)) tail++;
  const changed = replacement.slice(head, replacement.length - tail);
  return { ...edit, search: real, replacement: real.slice(0, head) + changed + real.slice(real.length - tail) };
}

interface Edited {
  content: Buffer;
  count: number;
}

/**
 * The replacement gets the line ending of the place where it lands, unless the search text spells out a carriage
 * return that the file really has.
 */
function replaceInUtf8(content: Buffer, path: string, edit: Edit): Edited {
  const lines = withoutLoneCr(content);
  const exact = edit.search.includes("\r") ? findPlaces(content, Buffer.from(edit.search), false) : [];
  const places = exact.length > 0 ? exact : findPlaces(lines, Buffer.from(edit.search.replaceAll("\r\n", "\n")), true);
  const respelled = places.length === 0 && findRespelled(lines, path, edit);
  if (respelled && respelled.search !== edit.search) return replaceInUtf8(content, path, respelled);
  checkPlaces(places.length, path, edit);

  const lastFeed = lines.lastIndexOf(LF);
  const [asGiven, withLf, withCrlf, withCr] = ["$&", "\n", "\r\n", "\r"].map((ending) =>
    Buffer.from(edit.replacement.replace(/\r?\n/g, ending)),
  ) as [Buffer, Buffer, Buffer, Buffer];
  const pieces: Buffer[] = [];
  let [copied, feed] = [0, -1];
  for (const [start, end] of places) {
    if (feed < start) feed = start > lastFeed ? lastFeed : lines.indexOf(LF, start);
    const fitted = content[feed] === CR ? withCr : content[feed - 1] === CR ? withCrlf : withLf;
    pieces.push(content.subarray(copied, start), exact.length > 0 || feed < 0 ? asGiven : fitted);
    copied = end;
  }
  pieces.push(content.subarray(copied));
  const size = pieces.reduce((sum, piece) => sum + piece.length, 0);
  checkFileSize(path, size);
  return { content: Buffer.concat(pieces, size), count: places.length };
}

/** Replaces text literally, in the file's own encoding, and leaves every other byte alone. */
export function replaceText(content: Buffer, path: string, edit: Edit): Edited {
  if (edit.search === "")
    throw new Problem("invalid", "old_string is empty. To fill or replace a whole file, use write_file.");
  if (content.length === 0) throw new Problem("invalid", `${path} is empty. To fill it, use write_file.`);
  const encoding = findFileType(content) ? undefined : findEncoding(content);
  if (!encoding) throw new Problem("invalid", `${path} is not a text file, so it cannot be edited.`);
  if (encoding === UTF8) return replaceInUtf8(content, path, edit);

  const refusal = (cause: string): Problem =>
    new Problem("invalid", `${path} is in the encoding ${encoding}, ${cause}. write_file saves a whole file as UTF-8.`);
  const before = toUtf8(content, encoding);
  if (!fromUtf8(before, encoding).equals(content)) throw refusal("and has bytes that an edit would change");
  const { content: after, count } = replaceInUtf8(before, path, edit);
  const saved = fromUtf8(after, encoding);
  if (!toUtf8(saved, encoding).equals(after)) throw refusal("which lacks a character of new_string");
  return { content: saved, count };
}

/** Applies an edit to the file as it is at that moment, so parallel edits all land. Returns how many places changed. */
export async function editFile(tree: FileTree, path: string, edit: Edit): Promise<number> {
  let count = 0;
  await tree.update(path, (content) => {
    const edited = replaceText(content, path, edit);
    count = edited.count;
    return edited.content;
  });
  return count;
}
