// Specs as editors save them, and as people paste them from chats, web pages and word processors.
import { isUtf8 } from "node:buffer";
import { CST, Lexer } from "yaml";
import { Problem } from "../errors.ts";
import { decodeText, UTF8 } from "../files/encoding.ts";

const FENCE = /^(`{3,}|~{3,})[^\r\n`]*$/gm;
/** Spaces that YAML does not take for spaces. */
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const ZERO_WIDTH = /[\u200b\u2060\ufeff]/g;
/** An unquoted value shows that they stand where YAML needs a space or nothing. */
const MISREAD = /(^|\n[ \t]*|^-|:)[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]|[\u00a0\u200b]$/;
/** A line's indentation, its list marks and its key, or the spaces at its end. */
const LAYOUT = /^(?:[^\S\n]|[\u200b\u2060]|-(?=\s))*(?:[^\s:]+:[^\S\n]+)?|(?<![^\S\n]|\u200b)(?:[^\S\n]|\u200b)+$/gm;
const CURLY_QUOTED = /^(?:“([^“”]*)”|‘([^‘]*)’)$/;
const CURLY_UNCLOSED = /^(“[^”]*|‘[^’]*)$/;

/** Without a Markdown fence around it. The lines keep their numbers. */
function unfenced(given: string): string {
  // A block that is copied from a list comes indented as a whole.
  const indent = /^[ \t]+(?=```|~~~)/.exec(given.replace(/^[\r\n]+/, ""))?.[0];
  const text = indent ? `\n${given}`.replaceAll(`\n${indent}`, "\n").slice(1) : given;
  const fences = [...text.matchAll(FENCE)];
  const [open, close] = [fences[0], fences.at(-1)];
  if (!open || !close) return text;
  const around = text.slice(0, open.index) + text.slice(close.index + close[0].length);
  if (fences.length === 2 && around.trim() === "") return text.replace(FENCE, "");
  throw new Problem("unparsable", "The spec has a Markdown code fence and text outside it. Send only what is inside.");
}

/** A spec's bytes as text. An older encoding can only be guessed, and a wrong guess would be saved for good. */
export function specText(bytes: Buffer): string {
  const decoded = decodeText(bytes);
  if (!decoded?.encoding.startsWith("utf-") || (decoded.encoding === UTF8 && !isUtf8(bytes))) {
    throw new Problem("unparsable", "The body is not UTF-8 or UTF-16. Save the file in the encoding UTF-8.");
  }
  return unfenced(decoded.text);
}

/** The text with `change` applied to each value or key that has no quotes and is no block of text. */
function mapPlainScalars(text: string, change: (source: string, offset: number) => string): string {
  let [result, offset, inScalar, inBlock] = ["", 0, false, false];
  for (const token of new Lexer().lex(text)) {
    if (!inScalar && [CST.SCALAR, CST.DOCUMENT, CST.FLOW_END].includes(token)) {
      inScalar = token === CST.SCALAR;
      continue;
    }
    result += inScalar && !inBlock ? change(token, offset) : token;
    offset += token.length;
    inBlock = !inScalar && (inBlock || CST.tokenType(token) === "block-scalar-header");
    inScalar = false;
  }
  return result;
}

/**
 * Makes no-break spaces in the layout plain, and curly quotes around a whole value straight. YAML would take both for
 * part of a key or value, so that a gate or a permission could silently match nothing.
 */
export function repairPastedYaml(given: string): string {
  if (!/[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff“‘]/.test(given)) return given;
  let isMisread = false;
  mapPlainScalars(given, (source) => {
    isMisread ||= MISREAD.test(source);
    return source;
  });
  const plain = (layout: string): string => layout.replace(ODD_SPACES, " ").replace(ZERO_WIDTH, "");
  const text = isMisread ? given.replace(LAYOUT, plain) : given;
  return mapPlainScalars(text, (scalar, offset) => {
    const source = isMisread ? scalar.trim() : scalar;
    const [quoted, double, single] = CURLY_QUOTED.exec(source) ?? [];
    if (quoted) return `'${(double ?? single ?? "").replaceAll("'", "''")}'`;
    if (!CURLY_UNCLOSED.test(source)) return source;
    const line = text.slice(0, offset).split("\n").length;
    throw new Problem(
      "unparsable",
      `The YAML is not valid at line ${line}: a value starts with a curly quote. Use straight quotes.`,
    );
  });
}
