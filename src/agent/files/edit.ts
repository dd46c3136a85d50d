import { Problem } from "../../errors.ts";
import { isBinary } from "./text.ts";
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

/**
 * Replaces text literally, and leaves every other byte alone. The replacement gets the line ending of the place
 * where it lands, unless the search text spells out a carriage return that the file really has.
 */
export function replaceText(content: Buffer, path: string, edit: Edit): { content: Buffer; count: number } {
  if (edit.search === "")
    throw new Problem("invalid", "old_string is empty. To fill or replace a whole file, use write_file.");
  if (content.length === 0) throw new Problem("invalid", `${path} is empty. To fill it, use write_file.`);
  if (isBinary(content)) throw new Problem("invalid", `${path} is not UTF-8 text, so it cannot be edited.`);
  const exact = edit.search.includes("\r") ? findPlaces(content, Buffer.from(edit.search), false) : [];
  const places =
    exact.length > 0 ? exact : findPlaces(content, Buffer.from(edit.search.replaceAll("\r\n", "\n")), true);
  checkPlaces(places.length, path, edit);

  const lastFeed = content.lastIndexOf(LF);
  const [asGiven, withLf, withCrlf] = ["$&", "\n", "\r\n"].map((ending) =>
    Buffer.from(edit.replacement.replace(/\r?\n/g, ending)),
  ) as [Buffer, Buffer, Buffer];
  const pieces: Buffer[] = [];
  let [copied, feed] = [0, -1];
  for (const [start, end] of places) {
    if (feed < start) feed = start > lastFeed ? lastFeed : content.indexOf(LF, start);
    const fitted = content[feed - 1] === CR ? withCrlf : withLf;
    pieces.push(content.subarray(copied, start), exact.length > 0 || feed < 0 ? asGiven : fitted);
    copied = end;
  }
  pieces.push(content.subarray(copied));
  const size = pieces.reduce((sum, piece) => sum + piece.length, 0);
  checkFileSize(path, size);
  return { content: Buffer.concat(pieces, size), count: places.length };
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
