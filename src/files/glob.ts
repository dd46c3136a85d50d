import { RE2JS } from "re2js";
import { toPath } from "./paths.ts";

/** A compiled glob, with what is known of all its matches, so that an index can find them. */
export interface Glob {
  /** Takes time linear in the path. */
  matches(path: string): boolean;
  prefix: string;
  /** Every matching path ends in one of these. */
  endings: string[];
  /** How many segments each match has, where that is fixed. */
  depth: number | undefined;
}

/** A character, a wildcard as a regular expression, or the choices of `{a,b}`. */
type Part = string | { regex: string; crossesFolders?: boolean } | Part[][];

const TOKENS = /\\.|\[[!^]?\]?[^\]/]*\]|(?<=^|[/{,])\*\*+(?:\/|(?=$|[},]))|\*+|./gsu;
const MAX_ENDINGS = 16;

function quote(character: string): string {
  return `\\x{${character.codePointAt(0)?.toString(16)}}`;
}

/** `[a-z]` or `[!a-z]`. It also matches its own text, since folders such as `[id]` are common. */
function characterClass(token: string): string {
  const negated = /^\[[!^]./su.test(token.slice(0, -1));
  let members = "";
  for (const [, low = "", high = low] of token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)) {
    if ((low.codePointAt(0) ?? 0) > (high.codePointAt(0) ?? 0)) continue;
    members += low < "/" && high > "/" ? `${quote(low)}-.0-${quote(high)}` : `${quote(low)}-${quote(high)}`;
  }
  const literal = [...token].map(quote).join("");
  if (negated) return `(?:[^/${members}]|${literal})`;
  return members ? `(?:[${members}]|${literal})` : literal;
}

function partOf(token: string, startsName: boolean): Part[] {
  if (token.startsWith("**") && startsName) {
    return [{ regex: token.endsWith("/") ? "(?:.*/)?" : ".*", crossesFolders: true }];
  }
  if (token.startsWith("*")) return token.endsWith("/") ? [{ regex: "[^/]*" }, "/"] : [{ regex: "[^/]*" }];
  if (token === "?") return [{ regex: "[^/]" }];
  if (token.length > 1 && token.startsWith("[")) return [{ regex: characterClass(token) }];
  return [token.length > 1 && token.startsWith("\\") ? token.slice(1) : token];
}

/** Braces that are never closed, or that hold no comma, are plain text. */
function parse(pattern: string): Part[] {
  const open: { before: Part[]; choices: Part[][] }[] = [];
  let parts: Part[] = [];
  for (const { 0: token, index } of pattern.matchAll(TOKENS)) {
    const group = open.at(-1);
    if (token === "{") {
      open.push({ before: parts, choices: [] });
      parts = [];
    } else if (group && token === ",") {
      group.choices.push(parts);
      parts = [];
    } else if (group && token === "}") {
      open.pop();
      const closed = group.choices.length > 0 ? [[...group.choices, parts]] : ["{", ...parts, "}"];
      parts = [...group.before, ...closed];
    } else {
      const endsName = token.endsWith("/") || /^[},]?$/.test(pattern.charAt(index + token.length));
      parts.push(...partOf(token, endsName && (parts.length === 0 || pattern[index - 1] === "/")));
    }
  }
  return [...open.flatMap(({ before, choices }) => [...before, "{", ...choices.flatMap((c) => [...c, ","])]), ...parts];
}

function regexOf(parts: Part[]): string {
  const one = (part: Part): string =>
    typeof part === "string" ? quote(part) : Array.isArray(part) ? `(?:${part.map(regexOf).join("|")})` : part.regex;
  return parts.map(one).join("");
}

function isText(part: Part): part is string {
  return typeof part === "string";
}

function crossesFolders(part: Part): boolean {
  if (isText(part)) return false;
  if (!Array.isArray(part)) return part.crossesFolders === true;
  return part.some((choice) => choice.some((inner) => inner === "/" || crossesFolders(inner)));
}

function endingsOf(parts: Part[]): string[] {
  let endings = [""];
  for (const part of parts.toReversed()) {
    const choices = isText(part) ? [[part]] : part;
    if (!Array.isArray(choices) || !choices.flat().every(isText) || endings.length * choices.length > MAX_ENDINGS)
      break;
    endings = choices.flatMap((choice) => endings.map((ending) => choice.join("") + ending));
  }
  return endings;
}

function globOf(parts: Part[]): Glob {
  const wildcard = parts.findIndex((part) => !isText(part));
  const prefix = (wildcard < 0 ? parts : parts.slice(0, wildcard)).join("");
  let regex: RE2JS | undefined;
  return {
    matches(path) {
      if (!path.startsWith(prefix)) return false;
      regex ??= RE2JS.compile(regexOf(parts.slice([...prefix].length)), RE2JS.DOTALL);
      return regex.testExact(path.slice(prefix.length));
    },
    prefix,
    endings: endingsOf(parts),
    depth: parts.some(crossesFolders) ? undefined : parts.filter((part) => part === "/").length,
  };
}

/**
 * Compiles `*`, `**`, `?`, `[abc]` and `{a,b}`. The pattern is relative to `folder`, unless it spells that
 * folder out. Names that start with a dot are matched like any other.
 */
export function compileGlob(pattern: string, folder = "/"): Glob {
  const path = toPath(pattern, "pattern");
  const relative = path.slice(pattern.startsWith("/") && path.startsWith(folder) ? folder.length : 1);
  return globOf([...folder, ...parse(relative)]);
}

/** The glob of a permission. `/a/**`, `/a/` and `/a` all cover `/a` and everything below it. */
export function compileRule(pattern: string): Glob & { namesFolder: boolean } {
  const path = toPath(pattern);
  const stem = path.replace(/\/(\*\*)?$/, "");
  const namesFolder = stem !== path || pattern.endsWith("/") || !/[*?]/.test(path);
  const parts = namesFolder ? [...parse(stem), { regex: "(?:/.*)?", crossesFolders: true }] : parse(path);
  return { ...globOf(parts), namesFolder };
}
