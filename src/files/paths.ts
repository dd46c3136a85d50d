import { Problem } from "../errors.ts";
import { isStorable, MAX_PATH_BYTES } from "../schema/common.ts";

/** The highest code point. No path contains it, so it serves as the upper bound of a range of paths. */
export const PAST_ALL = "\u{10FFFF}";

export const LARGE_RESULTS_FOLDER = "/large_tool_results/";
export const HISTORY_FOLDER = "/conversation_history/";

/** Where the server keeps what does not fit in the prompt. They always belong to the thread. */
export const INTERNAL_FOLDERS = [LARGE_RESULTS_FOLDER, HISTORY_FOLDER];

function normalize(text: string): string {
  const names = text.normalize("NFC").split("/");
  return `/${names.filter((name) => name !== "" && name !== ".").join("/")}`;
}

/** Why this text cannot be a path or a glob. */
export function pathFault(text: string): string | undefined {
  if (text.length > 4 * MAX_PATH_BYTES || Buffer.byteLength(normalize(text)) > MAX_PATH_BYTES) {
    return `must be at most ${MAX_PATH_BYTES} bytes long`;
  }
  if (!isStorable(text) || text.includes(PAST_ALL)) return "must not contain NUL, a lone surrogate or U+10FFFF";
  if (text.split("/").includes("..")) return 'must not contain a ".." segment';
  return undefined;
}

/** The one spelling of a path: absolute, in NFC, and without empty segments, "." or a final slash. */
export function toPath(text: string, field = "path"): string {
  const fault = pathFault(text);
  if (fault) throw new Problem("invalid", `${field}: ${fault}`);
  return normalize(text);
}

/** The same with a final slash, so that it is a prefix of exactly the paths in that folder. */
export function toFolder(text: string): string {
  const path = toPath(text);
  return path === "/" ? path : `${path}/`;
}

export function isInternal(path: string): boolean {
  return INTERNAL_FOLDERS.some((folder) => path.startsWith(folder));
}

/** The order in which Postgres keeps paths: by code point, which JavaScript's `<` is not. */
export function comparePaths(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

/** A path as one line of a prompt or a tool result. */
export function showPath(path: string): string {
  return /\p{Control}/u.test(path) ? JSON.stringify(path) : path;
}
