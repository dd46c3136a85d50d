import type { Pace } from "../concurrency/pace.ts";
import { Problem } from "../errors.ts";
import type { FileText } from "../files/schema.ts";
import { lineAt, ROW_CHARS, rowsIn, sliceWhole } from "../text/characters.ts";
import { findHeaderRow, type Table, wideRowLast } from "./header-row.ts";
import type { ReadableText } from "./html-text.ts";

export interface Passage {
  page: number | null;
  /** Counted from 1, with a long line as several, as `read_file` does. */
  line: number;
  heading: string | null;
  text: string;
}

/** A part of a text that no passage reaches out of. */
interface Section extends Pick<Passage, "page" | "heading"> {
  start: number;
  end: number;
  table?: Table["kind"];
}

const MAX_PASSAGES = 50_000;
const MAX_HEADING_CHARS = 100;
/** The splitter gets this much at once, so that other work can run in between. */
const WINDOW_CHARS = 32 * 1024;
const HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.*)/;
const UNDERLINE = /^ {0,3}(?:(=){3,}|-{3,})\s*$/;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
/** In these files a line that starts with # is a comment. */
const HASH_COMMENTS = /\.(ya?ml|toml|ini|conf|cfg|properties|py|rb|r|pl|sh|bash|ps1|tf)$/i;
const TABLE_NAME = /\.(csv|tsv)$/i;
const WORKBOOK_NAME = /\.(xls[xmb]?|ods)$/i;
const HTML_NAME = /\.(html?|xhtml)$/i;
const HTML_START = /^\s*<(!doctype html|html)[\s>]/i;
const FRONT_MATTER = /^---\r?\n(?:[\w#].*\r?\n)(?:.*\r?\n){0,200}?---\r?\n/;

/** Text that Postgres can store, of the same length. */
export const storable = (text: string): string => text.replace(/[\0\p{Surrogate}]/gu, " ");

function startOfLine(text: string, start: number): string {
  return sliceWhole(text, start, Math.min(lineAt(text, start).end, start + MAX_HEADING_CHARS));
}

/** The heading at `start`, and where what follows it starts. One that is underlined must open its paragraph. */
function headingAt(
  text: string,
  start: number,
  opensParagraph: boolean,
): { level: number; title: string; next: number } | undefined {
  const [line, { next }] = [startOfLine(text, start), lineAt(text, start)];
  const [, marks, title] = HEADING.exec(line) ?? [];
  if (marks && title) return { level: marks.length, title: title.replace(/\s#+\s*$/, "").trim(), next };
  const underline = opensParagraph && /^ {0,3}[\p{L}\p{N}]/u.test(line) && UNDERLINE.exec(startOfLine(text, next));
  return underline ? { level: underline[1] ? 1 : 2, title: line.trim(), next: lineAt(text, next).next } : undefined;
}

/** Starts a section at each Markdown heading that follows some text. Word's headings are written in that form too. */
function* headedSections(text: string, headings?: Set<number>): Generator<Section | undefined> {
  const trail: string[] = [];
  let section: Section = { start: 0, end: text.length, page: null, heading: null };
  let [hasBody, opensParagraph, fence, lines] = [false, true, "", 0];
  const frontMatter = headings ? null : FRONT_MATTER.exec(text.slice(0, WINDOW_CHARS));
  for (let at = frontMatter?.[0].length ?? 0; at < text.length; ) {
    const line = startOfLine(text, at);
    const mark = FENCE.exec(line)?.[1];
    if (mark?.startsWith(fence)) fence = fence ? "" : mark;
    const mayBeHeading = headings ? headings.has(at) : !fence;
    const found: ReturnType<typeof headingAt> = mayBeHeading ? headingAt(text, at, opensParagraph) : undefined;
    if (found) {
      if (hasBody) yield { ...section, end: at };
      trail.length = found.level;
      trail[found.level - 1] = found.title;
      section = { ...section, start: hasBody ? at : section.start, heading: trail.filter(Boolean).join(" > ") };
      hasBody = false;
    } else hasBody ||= line.trim() !== "";
    opensParagraph = found !== undefined || line.trim() === "";
    // A chance for the caller to rest.
    if (++lines % 10_000 === 0) yield undefined;
    at = (found ?? lineAt(text, at)).next;
  }
  yield section;
}

/** Pages, slides and sheets, without the line that names each. */
function pagedSections({ text, sections }: FileText): Section[] {
  return sections.map(({ kind, name, start }, at) => ({
    start: lineAt(text, start).next,
    end: sections[at + 1]?.start ?? text.length,
    page: kind === "sheet" ? null : Number(name),
    heading: kind === "sheet" ? name : null,
    table: kind === "sheet" ? kind : undefined,
  }));
}

function sectionsOf(file: FileText, path: string, headings?: Set<number>): Iterable<Section | undefined> {
  if (file.sections.length > 0) return pagedSections(file);
  const whole = { start: 0, end: file.text.length, page: null, heading: null };
  if (TABLE_NAME.test(path)) return [{ ...whole, table: "csv" }];
  return HASH_COMMENTS.test(path) ? [whole] : headedSections(file.text, headings);
}

/** Gives the line of each of a rising series of positions. */
function lineCounter(text: string): (position: number) => number {
  let [start, before] = [0, 0];
  let line = lineAt(text, 0);
  return (position) => {
    while (line.next <= position && line.next < text.length) {
      before += rowsIn(line.end - start);
      start = line.next;
      line = lineAt(text, start);
    }
    return before + Math.floor((position - start) / ROW_CHARS) + 1;
  };
}

/** The text to split, and the file's line for each of a rising series of positions in it. */
async function readableText(file: FileText, path: string, pace: Pace): Promise<ReadableText> {
  const { text, encoding } = file;
  const lineOf = lineCounter(text);
  // A document's text and a store item's field have no encoding.
  const isHtml = encoding !== null && (HTML_NAME.test(path) || HTML_START.test(text.slice(0, WINDOW_CHARS)));
  return isHtml ? (await import("./html-text.ts")).htmlText(text, lineOf, pace) : { text, lineOf };
}

/** Splits a text along its pages and headings, and a long section further. Throws a `Problem` past the limit. */
export async function splitPassages(file: FileText, path: string, pace: Pace): Promise<Passage[]> {
  const { splitter } = await import("./splitter.ts");
  const { text, headings, lineOf } = await readableText(file, path, pace);
  const passages: Passage[] = [];
  for (const section of sectionsOf({ ...file, text }, path, headings)) {
    if (pace.due()) await pace.rest();
    if (!section) continue;
    const { page, end } = section;
    const heading = section.heading && storable(section.heading);
    const header = section.table && findHeaderRow(text, { kind: section.table, start: section.start, end });
    for (let start = section.start; start < end; ) {
      const window = sliceWhole(text, start, Math.min(end, start + WINDOW_CHARS));
      const pieces = await splitter.splitText(window);
      // The window's end is no place to cut, so its last piece is split again with what follows.
      const held = start + window.length < end && pieces.length > 1 ? pieces.pop() : undefined;
      let at = 0;
      for (const piece of pieces) {
        at = window.indexOf(piece, at);
        const shown = header && start + at >= header.end ? `${header.text}\n${piece}` : piece;
        passages.push({ page, line: lineOf(start + at), heading, text: storable(shown) });
        at += piece.length;
      }
      start += held ? at : window.length;
      if (passages.length > MAX_PASSAGES) throw new Problem("too_large", `It has over ${MAX_PASSAGES} passages.`);
      if (pace.due()) await pace.rest();
    }
  }
  return passages;
}

/** The text by which a passage is found: its own, after those of its headings that it does not hold. */
export function withHeadings({ heading, text }: Pick<Passage, "heading" | "text">): string {
  const missing = heading?.split(" > ").filter((title) => !text.includes(`# ${title}`)) ?? [];
  return [...missing, text].join("\n");
}

/** The text to embed. A model may read only its start, which a table's header must not fill. */
export function textToEmbed({ heading, text }: Pick<Passage, "heading" | "text">, path: string): string {
  return withHeadings({ heading, text: TABLE_NAME.test(path) || WORKBOOK_NAME.test(path) ? wideRowLast(text) : text });
}
