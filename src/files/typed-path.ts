// Paths as models type them: in Windows' form, or with plain characters where the real name has look-alikes.
import { posix } from "node:path";
import type { ToolCall } from "@langchain/core/messages";
import { orProblem, Problem } from "../errors.ts";
import { plainPunctuation } from "../text/characters.ts";
import { showPath, toPath } from "./paths.ts";
import { take } from "./reading.ts";
import { WRITING_FILE_TOOLS } from "./tool-names.ts";
import type { FileTree } from "./tree.ts";

/** Of each folder on the way. */
const MAX_NAMES_COMPARED = 5000;
const DRIVE = /^[a-z]:(?=[\\/])/i;

/** The path with slashes and without a drive letter, unless a file or folder really has this name. */
export async function fromWindows(tree: FileTree, text: string): Promise<string> {
  if (!text.includes("\\") && !DRIVE.test(text)) return text;
  const exists = (await take(tree.walk(text), 1)).length > 0;
  return exists ? text : text.replace(DRIVE, "").replaceAll("\\", "/");
}

/** A call that changes a file, with slashes in its path, so that an approver sees which file it is. */
export async function withSlashes(tree: FileTree, call: ToolCall): Promise<ToolCall> {
  const { file_path } = call.args;
  if (!WRITING_FILE_TOOLS.includes(call.name) || typeof file_path !== "string") return call;
  const path = await orProblem(() => fromWindows(tree, file_path));
  // The tool says what is wrong with the path.
  return path instanceof Problem ? call : { ...call, args: { ...call.args, file_path: path } };
}

const plain = (name: string): string => plainPunctuation(name.normalize("NFKC"));

/** The one file or folder whose path differs from `path` only in look-alike characters or in case. */
async function findLookalike(tree: FileTree, path: string): Promise<string | undefined> {
  let found = "/";
  for (const name of path.slice(1).split("/")) {
    const names = (await take(tree.ls(found), MAX_NAMES_COMPARED)).map((entry) => posix.basename(entry.path));
    const [alike, other] = names.includes(name)
      ? [name]
      : names.filter((real) => plain(real).toLowerCase() === plain(name).toLowerCase());
    if (alike === undefined || other !== undefined) return undefined;
    found = posix.join(found, alike);
  }
  return found === path ? undefined : found;
}

/**
 * Calls `use` with the path that `text` means. If nothing is there, a path that only looks the same is used in its
 * place. One that differs in case is only suggested, and with `exactOnly` so is every other.
 */
export async function atTypedPath<T>(
  tree: FileTree,
  text: string,
  use: (path: string) => Promise<T>,
  { exactOnly = false } = {},
): Promise<T> {
  const path = toPath(await fromWindows(tree, text));
  try {
    return await use(path);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "not_found")) throw error;
    const alike = await findLookalike(tree, path);
    if (!alike) throw error;
    if (!exactOnly && plain(alike) === plain(path)) return use(alike);
    throw new Problem("not_found", `${error.message}. Did you mean ${showPath(alike)}?`);
  }
}

/** The file or folder in which a search is meant to start. Where there is none, the search finds nothing. */
export async function findRoot(tree: FileTree, text: string | null | undefined): Promise<string> {
  const path = toPath(await fromWindows(tree, text ?? "/"));
  if (path === "/" || (await take(tree.walk(path), 1)).length > 0) return path;
  const alike = await findLookalike(tree, path);
  return alike && plain(alike) === plain(path) ? alike : path;
}
