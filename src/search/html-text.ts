// The text of an HTML file, with headings as in Markdown. It reads tags one by one and keeps no stack of them, so
// unclosed or deeply nested ones do no harm, and the time is linear.
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import type { Pace } from "../concurrency/pace.ts";

const UNSHOWN = /^(script|style|template|iframe|noembed|noframes)$/;
const PARAGRAPH = /^(p|h[1-6]|title|pre|table|[uod]l|blockquote|section|article|main|nav|aside|header|footer|hr)$/;
const LINE =
  /^(br|div|li|tr|d[dt]|caption|figure|figcaption|details|summary|address|form|fieldset|legend|option|center|dialog)$/;
const SPACED = /^(img|input|button|label|select|textarea|output|meter|progress|text|rt|q|td|th)$/;
/** Editors put these even in the middle of a number. Any other tag ends one. */
const STYLING = /^(span|font|b|i|u|em|strong|mark|wbr)$/;
const STRUCK = /^(del|s|strike)$/;
/** Raised text that is read as part of the word before it. */
const SUFFIX = /^(?:(?:st|nd|rd|th|er|re|e|ème)\b|[ºª®™©])/;
/** What may stand between two words, weakest first. */
const GAPS = ["", " ", "\n", "\n\n"];
const CHUNK_CHARS = 16 * 1024;

/** What keeps `word` from being misread as more of `last`, where only `tag` stands between them. */
function jointOf(last: string, tag: string, word: string): string {
  if (tag === "sup") return SUFFIX.test(word) ? "" : "^";
  if (!tag || !last) return "";
  if (tag === "/sup") return /^[\p{L}\p{N}]/u.test(word) ? " " : "";
  if (!/\p{N}/u.test(last.slice(-1))) return "";
  return tag === "sub" ? "_" : /^\p{N}/u.test(word) ? " " : "";
}

/** Callbacks that pass on each piece of the text, with the place in `html` that it comes from. */
function layOut(
  html: string,
  emit: (piece: string, source: number, opensHeading?: boolean) => void,
): TokenizerCallbacks {
  let [gap, marks, cells, isPre, opened, last, between] = [0, "", 0, false, "", "", ""];
  const unshown = { name: "", depth: 0 };
  // `blocks` counts those opened within struck text, and `isMarked` is whether a ~~ waits for its pair.
  const struck = { depth: 0, blocks: 0, isMarked: false };
  function endStrike(source: number): void {
    if (struck.isMarked) emit("~~", source);
    struck.isMarked = false;
  }
  function write(word: string, source: number, isStruck = false): void {
    // Each line has its own pair, since a passage may start at any.
    if (!isStruck || GAPS[gap]?.includes("\n")) endStrike(source);
    if (gap) emit(GAPS[gap] ?? "", source);
    const strike = isStruck && !struck.isMarked ? "~~" : "";
    emit(marks + jointOf(gap ? "" : last, between, word) + strike + word, source, marks !== "");
    [gap, marks, last, between, struck.isMarked] = [0, "", word, "", isStruck];
  }
  function widen(to: string): void {
    gap = Math.max(gap, GAPS.indexOf(to));
  }
  function onText(text: string, source: number): void {
    if (unshown.depth > 0) return;
    for (const { 0: word, index } of text.matchAll(/\s+|[^\s\u00ad]+/g)) {
      if (word.trim()) write(word, source + index, struck.depth > 0);
      else if (isPre) write(word, source + index);
      else widen(" ");
    }
  }
  /** Struck text that is never closed ends with the block that holds it. */
  function trackStrike(name: string, step: number): void {
    if (STRUCK.test(name)) struck.depth += step;
    else if ((PARAGRAPH.test(name) || LINE.test(name) || name === "td") && !/^[bh]r$/.test(name)) struck.blocks += step;
    if (struck.depth <= 0 || struck.blocks < 0) [struck.depth, struck.blocks] = [0, 0];
  }
  function onTag(name: string, closes: boolean, source: number): void {
    opened = closes ? "" : name;
    if (unshown.depth === 0) unshown.name = UNSHOWN.test(opened) ? name : "";
    if (name === unshown.name) unshown.depth += closes ? -1 : 1;
    if (unshown.depth > 0) return;
    trackStrike(name, closes ? -1 : 1);
    // Of several tags between two words, `sup` and `sub` say the most.
    if (/^su[bp]$/.test(name) || (!between && !STYLING.test(name))) between = closes ? `/${name}` : name;
    if (name === "pre" && isPre === closes) {
      widen(closes ? "\n" : "\n\n");
      [marks, isPre] = ["", !closes];
      write("```", source);
      widen(closes ? "\n\n" : "\n");
    } else if (/^t[dh]$/.test(name) && !closes && cells++ > 0) {
      widen(" ");
      write("|", source);
      widen(" ");
    } else {
      if (name === "tr") cells = 0;
      if (/^h[1-6]$/.test(name)) marks = closes ? "" : `${"#".repeat(Number(name[1]))} `;
      widen(PARAGRAPH.test(name) ? "\n\n" : LINE.test(name) ? "\n" : SPACED.test(name) ? " " : "");
    }
  }
  const ignore = (): void => {};
  return {
    ontext: (start, end) => onText(html.slice(start, end), start),
    ontextentity: (code, end) => onText(String.fromCodePoint(code), end - 1),
    onopentagname: (start, end) => onTag(html.slice(start, end).toLowerCase(), false, start),
    onclosetag: (start, end) => onTag(html.slice(start, end).toLowerCase(), true, start),
    onselfclosingtag: (end) => onTag(opened, true, end),
    onend: () => endStrike(html.length),
    onattribdata: ignore,
    onattribentity: ignore,
    onattribend: ignore,
    onattribname: ignore,
    oncdata: ignore,
    oncomment: ignore,
    ondeclaration: ignore,
    onopentagend: ignore,
    onprocessinginstruction: ignore,
  };
}

export interface ReadableText {
  text: string;
  /** Where the headings start, if the file marks them itself. Other text that looks like one is none. */
  headings?: Set<number>;
  lineOf(position: number): number;
}

/** Both `sourceLineOf` and the `lineOf` that is returned give the lines of `html` for a rising series of positions. */
export async function htmlText(
  html: string,
  sourceLineOf: (position: number) => number,
  pace: Pace,
): Promise<ReadableText> {
  // The text from `starts[n]` on comes from the line `lines[n]`.
  const [starts, lines, parts]: [number[], number[], string[]] = [[], [], []];
  let [text, length, at] = ["", 0, 0];
  const headings = new Set<number>();
  const callbacks = layOut(html, (piece, source, opensHeading) => {
    if (opensHeading) headings.add(length);
    const line = sourceLineOf(source);
    if (line !== lines.at(-1)) {
      starts.push(length);
      lines.push(line);
    }
    length += piece.length;
    parts.push(piece);
  });
  const tokenizer = new Tokenizer({ recognizeSelfClosing: true }, callbacks);
  for (let start = 0; start < html.length; start += CHUNK_CHARS) {
    tokenizer.write(html.slice(start, start + CHUNK_CHARS));
    text += parts.splice(0).join("");
    if (pace.due()) await pace.rest();
  }
  tokenizer.end();
  function lineOf(position: number): number {
    while ((starts[at + 1] ?? Infinity) <= position) at++;
    return lines[at] ?? 1;
  }
  return { text: text + parts.join(""), headings, lineOf };
}
