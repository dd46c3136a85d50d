// The text of an HTML file, with headings as in Markdown. It reads tags one by one and keeps no stack of them, so
// unclosed or deeply nested ones do no harm, and the time is linear.
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import type { Pace } from "../concurrency/pace.ts";

const UNSHOWN = /^(script|style|template)$/;
const PARAGRAPH = /^(p|h[1-6]|title|pre|table|[uod]l|blockquote|section|article|main|nav|aside|header|footer|hr)$/;
const LINE = /^(br|div|li|tr|d[dt]|caption|figure|figcaption|details|summary|address|form|fieldset|legend|option)$/;
const SPACED = /^(img|input|button|label|select|textarea|text)$/;
/** What may stand between two words, weakest first. */
const GAPS = ["", " ", "\n", "\n\n"];
const CHUNK_CHARS = 16 * 1024;

/** Callbacks that pass on each piece of the text, with the place in `html` that it comes from. */
function layOut(html: string, emit: (piece: string, source: number) => void): TokenizerCallbacks {
  let [gap, marks, cells, isPre, opened, unshown] = [0, "", 0, false, "", ""];
  function write(word: string, source: number): void {
    emit(GAPS[gap] + marks + word, source);
    [gap, marks] = [0, ""];
  }
  function widen(to: string): void {
    gap = Math.max(gap, GAPS.indexOf(to));
  }
  function onText(text: string, source: number): void {
    if (unshown) return;
    for (const { 0: word, index } of text.matchAll(/\s+|[^\s\u00ad]+/g)) {
      if (isPre || word.trim()) write(word, source + index);
      else widen(" ");
    }
  }
  function onTag(name: string, closes: boolean, source: number): void {
    opened = closes ? "" : name;
    if (unshown) {
      if (closes && name === unshown) unshown = "";
    } else if (UNSHOWN.test(name)) {
      unshown = opened;
    } else if (name === "pre" && isPre === closes) {
      // In a fence, a line that starts with # is no heading.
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
    onselfclosingtag() {
      if (opened === unshown) unshown = "";
    },
    onattribdata: ignore,
    onattribentity: ignore,
    onattribend: ignore,
    onattribname: ignore,
    oncdata: ignore,
    oncomment: ignore,
    ondeclaration: ignore,
    onend: ignore,
    onopentagend: ignore,
    onprocessinginstruction: ignore,
  };
}

/** Both `sourceLineOf` and the `lineOf` that is returned give the lines of `html` for a rising series of positions. */
export async function htmlText(
  html: string,
  sourceLineOf: (position: number) => number,
  pace: Pace,
): Promise<{ text: string; lineOf(position: number): number }> {
  // The text from `starts[n]` on comes from the line `lines[n]`.
  const [starts, lines, parts]: [number[], number[], string[]] = [[], [], []];
  let [text, length, at] = ["", 0, 0];
  const callbacks = layOut(html, (piece, source) => {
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
  return { text: text + parts.join(""), lineOf };
}
