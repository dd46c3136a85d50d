/** A longer line is read in rows of this many characters, each of which counts as a line. */
export const ROW_CHARS = 2000;

/** Straight quotes, hyphens and spaces in place of their look-alikes. The length stays the same. */
export function plainPunctuation(text: string): string {
  return text
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[\u2010-\u2014]/g, "-")
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, " ");
}

/** The nearest place at or before `index` that does not cut a character in two. */
function boundary(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

export function sliceWhole(text: string, start: number, end = text.length): string {
  return text.slice(boundary(text, Math.max(0, start)), boundary(text, end));
}

/** Where the line that starts at `start` ends, and where the next begins. */
export function lineAt(text: string, start: number): { end: number; next: number } {
  const feed = text.indexOf("\n", start);
  if (feed < 0) return { end: text.length, next: text.length };
  return { end: text[feed - 1] === "\r" ? feed - 1 : feed, next: feed + 1 };
}

export function rowsIn(lineLength: number): number {
  return Math.max(1, Math.ceil(lineLength / ROW_CHARS));
}

export interface Window {
  /** Exactly as in the file, with its line endings. */
  text: string;
  /** Its place in the whole text. */
  start: number;
  rows: number;
  totalRows: number;
  hasLongLines: boolean;
}

/** Up to `limit` rows from row `offset` on, and no more than fit in `maxChars`, but at least one. */
export function readWindow(text: string, offset: number, limit: number, maxChars: number): Window {
  let [from, to, rows, totalRows, hasLongLines] = [0, 0, 0, 0, false];
  for (let start = 0; start < text.length; ) {
    const { end, next } = lineAt(text, start);
    const count = rowsIn(end - start);
    hasLongLines ||= count > 1;
    for (let row = 0; row < count; row++, totalRows++) {
      if (totalRows !== offset + rows || rows >= limit) continue;
      if (rows === 0) from = start + row * ROW_CHARS;
      const rowEnd = row === count - 1 ? next : start + (row + 1) * ROW_CHARS;
      if (rows > 0 && rowEnd - from > maxChars) continue;
      to = rowEnd;
      rows++;
    }
    start = next;
  }
  return { text: sliceWhole(text, from, to), start: from, rows, totalRows, hasLongLines };
}
