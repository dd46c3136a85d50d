// The text of an HTML file, with headings as in Markdown. It reads tags one by one and builds no tree, so tags that
// are unclosed or badly nested do no harm. The XML parser that reads Office files refuses such pages.
import { createRequire } from "node:module";
import iconv from "iconv-lite";
import type { Pace } from "../concurrency/pace.ts";

const { HTML_ENTITIES } = createRequire(import.meta.url)("@xmldom/xmldom/lib/entities.js") as {
  HTML_ENTITIES: Record<string, string>;
};

/** No part can fail after a long search, since what is never closed reaches to the end. So the time is linear. */
const TOKEN = new RegExp(
  [
    /<!--[\s\S]*?(?:-->|$)|<[!?][^>]*>?/,
    /<(\/?)([a-z][^\s/>]*)(?:[^>=]+|=\s*(?:"[^"]*"?|'[^']*'?)?){0,1000}>?/,
    /&(#\d{1,7}|#x[\da-f]{1,6}|[a-z\d]{1,32});/,
    /(\s+|[^\s<&]{1,200}|[<&])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);
const UNSHOWN = /^(script|style|template)$/;
const PARAGRAPH = /^(p|h[1-6]|title|pre|table|[uod]l|blockquote|section|article|main|nav|aside|header|footer|hr)$/;
const LINE = /^(br|div|li|tr|d[dt]|caption|figure|figcaption|details|summary|address|form|fieldset|legend|option)$/;
const SPACED = /^(img|input|button|label|select|textarea|text)$/;
/** What may stand between two words, weakest first. */
const GAPS = ["", " ", "\n", "\n\n"];
const PARTS_PER_JOIN = 10_000;

function decodeEntity(name: string): string {
  if (!name.startsWith("#")) return (Object.hasOwn(HTML_ENTITIES, name) && HTML_ENTITIES[name]) || `&${name};`;
  const code = Number(`0${name.slice(1)}`);
  // HTML reads these numbers as in Windows-1252.
  if (code >= 0x80 && code < 0xa0) return iconv.decode(Buffer.of(code), "windows-1252");
  return code <= 0x10ffff ? String.fromCodePoint(code) : "\ufffd";
}

/** Yields each piece of the text, with the place in `html` that it comes from. */
function* piecesOf(html: string): Generator<[piece: string, source: number]> {
  const tokens = new RegExp(TOKEN);
  let [gap, marks, cells, isPre] = [0, "", 0, false];
  function spaced(word: string): string {
    const piece = GAPS[gap] + marks + word;
    [gap, marks] = [0, ""];
    return piece;
  }
  function widen(to: string): void {
    gap = Math.max(gap, GAPS.indexOf(to));
  }
  for (let token = tokens.exec(html); token; token = tokens.exec(html)) {
    const [whole, closes, tag = "", entity, plain = ""] = token;
    const name = tag.toLowerCase();
    const word = (entity ? decodeEntity(entity) : plain).replaceAll("\u00ad", "");
    let piece = "";
    if (word) {
      if (isPre || word.trim()) piece = spaced(word);
      else widen(" ");
    } else if (UNSHOWN.test(name) && !closes && !whole.endsWith("/>")) {
      const end = new RegExp(`</${name}[\\s/>]`, "gi");
      end.lastIndex = tokens.lastIndex;
      tokens.lastIndex = end.exec(html)?.index ?? html.length;
    } else if (name === "pre" && isPre === Boolean(closes)) {
      // In a fence, a line that starts with # is no heading.
      widen(closes ? "\n" : "\n\n");
      [marks, isPre] = ["", !closes];
      piece = spaced("```");
      widen(closes ? "\n\n" : "\n");
    } else if (/^t[dh]$/.test(name) && !closes && cells++ > 0) {
      widen(" ");
      piece = spaced("|");
      widen(" ");
    } else {
      if (name === "tr") cells = 0;
      if (/^h[1-6]$/.test(name)) marks = closes ? "" : `${"#".repeat(Number(name[1]))} `;
      widen(PARAGRAPH.test(name) ? "\n\n" : LINE.test(name) ? "\n" : SPACED.test(name) ? " " : "");
    }
    // An empty piece is a chance for the caller to rest.
    yield [piece, token.index];
  }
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
  for (const [piece, source] of piecesOf(html)) {
    if (pace.due()) await pace.rest();
    if (!piece) continue;
    const line = sourceLineOf(source);
    if (line !== lines.at(-1)) {
      starts.push(length);
      lines.push(line);
    }
    length += piece.length;
    if (parts.push(piece) === PARTS_PER_JOIN) text += parts.splice(0).join("");
  }
  function lineOf(position: number): number {
    while ((starts[at + 1] ?? Infinity) <= position) at++;
    return lines[at] ?? 1;
  }
  return { text: text + parts.join(""), lineOf };
}
