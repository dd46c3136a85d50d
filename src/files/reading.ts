import { startPace } from "../concurrency/pace.ts";
import type { Transact } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Glob } from "./glob.ts";
import { type Mount, mountOf, rangesOf } from "./mounts.ts";
import { comparePaths, INTERNAL_FOLDERS, isInternal, PAST_ALL, toFolder, toPath } from "./paths.ts";
import type { Permission } from "./permissions.ts";
import type { FileInfo } from "./schema.ts";
import {
  findContents,
  findFileInfos,
  findPiece,
  type ListedFile,
  listFiles,
  listFilesByEnding,
  listFolder,
  type StoredFile,
} from "./sql.ts";

/** What the functions that read a tree need. */
export interface View {
  transact: Transact;
  mounts: Mount[];
  read: Permission;
}

/** A file, or a folder, whose path ends in a slash and whose size is null. */
export interface FolderEntry {
  path: string;
  size: number | null;
}

const FIRST_PAGE = 200;
const PAGE = 1000;
const BATCH_FILES = 250;
const BATCH_BYTES = 512 * 1024;
/** This much of a file comes with its row. The rest comes in pieces, each in a transaction of its own. */
export const HEAD_BYTES = 256 * 1024;
const PIECE_BYTES = 1024 * 1024;
const READ_TRIES = 3;

/**
 * A file of an internal folder can be read by whoever was told its path, which cannot be guessed. Listing
 * those folders follows the rules, so a subagent does not find there what the rules keep from it.
 */
export function readablePath(view: View, text: string): string {
  const path = toPath(text);
  const { hidden, folder } = mountOf(view.mounts, path);
  if (hidden) {
    throw new Problem("forbidden", `A token reaches ${folder} only if its mount says visible_to_users: true.`);
  }
  if (isInternal(path) || view.read.allows(path)) return path;
  throw new Problem("forbidden", `Permission denied: the agent's permissions do not allow reading ${path}.`);
}

export async function statFile(view: View, text: string): Promise<FileInfo | undefined> {
  const path = readablePath(view, text);
  const [info] = await view.transact((tx) => findFileInfos(tx, mountOf(view.mounts, path), [path]), "readOnly");
  return info;
}

/** Those of the files that exist, each with its first bytes. */
function readHeads(view: View, texts: string[], maxBytes: number): Promise<StoredFile[]> {
  const wanted = texts.map((text) => readablePath(view, text)).map((path) => ({ ...mountOf(view.mounts, path), path }));
  return view.transact((tx) => findContents(tx, wanted, Math.min(maxBytes, HEAD_BYTES)), "readOnly");
}

/** The file was replaced or deleted between two of its pieces. */
class FileChanged extends Problem {
  constructor() {
    super("conflict", "The file was changed while it was being read. Try again.");
  }
}

/** The content that `head` is the start of, up to `end`. Throws `FileChanged` in place of a piece of other content. */
export async function* readPieces(view: View, head: StoredFile, end = head.size): AsyncGenerator<Buffer> {
  const mount = mountOf(view.mounts, readablePath(view, head.path));
  yield head.content;
  for (let start = head.content.length; start < end; start += PIECE_BYTES) {
    const length = Math.min(PIECE_BYTES, end - start);
    const piece = await view.transact((tx) => findPiece(tx, mount, head, start, length), "readOnly");
    if (!piece) throw new FileChanged();
    yield piece;
  }
}

/** Reads the rest of a file, up to `maxBytes`. It starts again if the file is replaced meanwhile. */
async function complete(view: View, head: StoredFile, maxBytes: number, tries = 1): Promise<StoredFile | undefined> {
  const length = Math.min(head.size, maxBytes);
  if (head.content.length >= length) return head;
  const content = Buffer.allocUnsafe(length);
  let at = 0;
  try {
    for await (const piece of readPieces(view, head, length)) at += piece.copy(content, at);
    return { ...head, content };
  } catch (error) {
    if (!(error instanceof FileChanged) || tries === READ_TRIES) throw error;
    const [newer] = await readHeads(view, [head.path], maxBytes);
    return newer && complete(view, newer, maxBytes, tries + 1);
  }
}

/** A file with its content, or with the first `maxBytes` of it. */
export async function findFile(view: View, text: string, maxBytes = Infinity): Promise<StoredFile | undefined> {
  const [head] = await readHeads(view, [text], maxBytes);
  return head && complete(view, head, maxBytes);
}

/** Every file that the glob may match, found by its ending. Nothing if there are too many for that to help. */
async function findByEnding(view: View, glob: Glob): Promise<ListedFile[] | undefined> {
  if (glob.endings.includes("")) return undefined;
  const spaces = new Map(rangesOf(view.mounts, glob.prefix).map((range) => [range.scope, range]));
  const files = await view.transact(
    (tx) => listFilesByEnding(tx, [...spaces.values()], glob.endings, PAGE + 1),
    "readOnly",
  );
  if (files.length > PAGE) return undefined;
  const shown = files.filter((file) => mountOf(view.mounts, file.path).scope === file.scope);
  return [...new Map(shown.map((file) => [file.path, file])).values()].sort((a, b) => comparePaths(a.path, b.path));
}

/** Pages of files in path order, with every match among them. Each page is a transaction of its own. */
async function* candidates(view: View, glob: Glob, start: string): AsyncGenerator<ListedFile[]> {
  for (let after = start, limit = FIRST_PAGE; ; limit = PAGE) {
    const page = await view.transact(
      (tx) => listFiles(tx, rangesOf(view.mounts, glob.prefix, after), limit, glob.depth),
      "readOnly",
    );
    yield page;
    const last = page[limit - 1];
    if (!last) return;
    after = last.path;
    const rest = limit === FIRST_PAGE ? await findByEnding(view, glob) : undefined;
    if (rest) return yield rest.filter((file) => comparePaths(file.path, after) > 0);
  }
}

/** The readable files that match, in path order. */
export async function* findFiles(view: View, glob: Glob, after = ""): AsyncGenerator<FileInfo> {
  for await (const page of candidates(view, glob, after)) {
    const pace = startPace();
    for (const { scope: _, ...file } of page) {
      if (pace.due()) await pace.rest();
      if (glob.matches(file.path) && view.read.allows(file.path)) yield file;
    }
  }
}

export function walkFiles(view: View, prefix: string, after?: string): AsyncGenerator<FileInfo> {
  return findFiles(view, { prefix, endings: [""], depth: undefined, matches: () => true }, after);
}

/** The first `count` items. It asks for no more than that. */
export async function take<T>(items: AsyncIterable<T>, count: number): Promise<T[]> {
  const taken: T[] = [];
  for await (const item of items) if (taken.push(item) >= count) break;
  return taken;
}

/** Reads files in batches, and a large one only when its turn comes. One that has been deleted meanwhile is left out. */
export async function* loadFiles(
  view: View,
  files: AsyncIterable<FileInfo> | FileInfo[],
  maxBytes = Infinity,
): AsyncGenerator<StoredFile> {
  const paths: string[] = [];
  async function* readBatch(): AsyncGenerator<StoredFile> {
    for (const head of await readHeads(view, paths.splice(0), maxBytes)) {
      const file = await complete(view, head, maxBytes);
      if (file) yield file;
    }
  }
  let bytes = 0;
  for await (const { path, size } of files) {
    bytes += Math.min(size, maxBytes, HEAD_BYTES);
    if (paths.push(path) < BATCH_FILES && bytes < BATCH_BYTES) continue;
    yield* readBatch();
    bytes = 0;
  }
  if (paths.length > 0) yield* readBatch();
}

/** What lies directly in a folder, in path order. A folder shows if it is a readable mount or holds a readable file. */
export async function* listEntries(view: View, text: string): AsyncGenerator<FolderEntry> {
  const folder = toFolder(text);
  const mounted = view.mounts
    .filter((mount) => mount.folder.startsWith(folder) && mount.folder !== folder)
    .filter((mount) => !INTERNAL_FOLDERS.includes(mount.folder) && view.read.allows(mount.folder))
    .map((mount) => mount.folder.slice(0, mount.folder.indexOf("/", folder.length) + 1));
  const isShown = async ({ path, size }: FolderEntry): Promise<boolean> => {
    if (size !== null) return view.read.allows(path);
    if (view.read.unrestricted || mounted.includes(path)) return true;
    return !view.read.deniesAllIn(path) && (await take(walkFiles(view, path), 1)).length > 0;
  };

  for (let after = ""; ; ) {
    const stored = await view.transact(
      (tx) => listFolder(tx, folder, rangesOf(view.mounts, folder, after), PAGE),
      "readOnly",
    );
    const pending = mounted.filter((path) => comparePaths(path, after) > 0).map((path) => ({ path, size: null }));
    const entries = new Map([...stored, ...pending].map((entry) => [entry.path, entry]));
    const page = [...entries.values()].sort((a, b) => comparePaths(a.path, b.path)).slice(0, PAGE);
    const pace = startPace();
    for (const entry of page) {
      if (pace.due()) await pace.rest();
      if (await isShown(entry)) yield entry;
    }
    const last = page[PAGE - 1];
    if (!last) return;
    after = last.size === null ? last.path + PAST_ALL : last.path;
  }
}
