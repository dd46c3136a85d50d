import { startPace } from "../concurrency/pace.ts";
import { batch } from "../db/batch.ts";
import type { Transact, Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { asOperator } from "../tenants/as-operator.ts";
import type { Glob } from "./glob.ts";
import { type Mount, mountOf, rangesOf } from "./mounts.ts";
import { comparePaths, INTERNAL_FOLDERS, isInternal, PAST_ALL, toFolder, toPath } from "./paths.ts";
import type { Permission } from "./permissions.ts";
import type { FileInfo } from "./schema.ts";
import type { Overlay } from "./spec-files.ts";
import {
  findContents,
  findFileInfos,
  findPiece,
  type ListedFile,
  listFiles,
  listFilesByEnding,
  listFolder,
  type Space,
  type StoredFile,
} from "./sql.ts";

/** What the functions that read a tree need. */
export interface View {
  transact: Transact;
  mounts: Mount[];
  read: Permission;
  overlay: Overlay;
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

/** The transaction in which a space's rows can be read. */
const txFor = (tx: Tx, { scope }: Space): Tx => (scope === "operator" ? asOperator(tx) : tx);

const byPath = (a: { path: string }, b: { path: string }): number => comparePaths(a.path, b.path);

/** Runs a query over the tenant's spaces and the operator's, in one round trip. Rows of both are merged by path. */
async function queryEach<In extends Space, Row extends { path: string }>(
  { transact }: View,
  spaces: In[],
  query: (tx: Tx, spaces: In[]) => Promise<Row[]>,
): Promise<Row[]> {
  const own = spaces.filter(({ scope }) => scope !== "operator");
  if (own.length === spaces.length) return transact((tx) => query(tx, own), "readOnly");
  const operators = spaces.filter(({ scope }) => scope === "operator");
  const found = await transact(
    (tx) => batch([() => query(tx, own), () => query(asOperator(tx), operators)]),
    "readOnly",
  );
  return found.flat().sort(byPath);
}

/**
 * A file of an internal folder can be read by whoever was told its path, which cannot be guessed. Listing
 * those folders follows the rules, so a subagent does not find there what the rules keep from it.
 */
export function readablePath(view: View, text: string): string {
  const path = toPath(text);
  const { hidden, folder } = mountOf(view.mounts, path);
  if (hidden === "operator")
    throw new Problem("forbidden", `${folder} holds the operator's files, which only the agent reads.`);
  if (hidden) {
    throw new Problem("forbidden", `A token reaches ${folder} only if its mount says visible_to_users: true.`);
  }
  if (isInternal(path) || view.read.allows(path)) return path;
  throw new Problem("forbidden", `Permission denied: the agent's permissions do not allow reading ${path}.`);
}

export async function statFile(view: View, text: string): Promise<FileInfo | undefined> {
  const path = readablePath(view, text);
  const given = view.overlay.get(path);
  if (given) return given.info;
  const mount = mountOf(view.mounts, path);
  const [info] = await view.transact((tx) => findFileInfos(txFor(tx, mount), mount, [path]), "readOnly");
  return info;
}

/** Those of the files that exist, each with its first bytes. */
async function readHeads(view: View, texts: string[], maxBytes: number): Promise<StoredFile[]> {
  const paths = texts.map((text) => readablePath(view, text));
  const wanted = paths
    .filter((path) => !view.overlay.has(path))
    .map((path) => ({ ...mountOf(view.mounts, path), path }));
  const headBytes = Math.min(maxBytes, HEAD_BYTES);
  const stored =
    wanted.length > 0 ? await queryEach(view, wanted, (tx, some) => findContents(tx, some, headBytes)) : [];
  const heads = new Map(stored.map((file) => [file.path, file]));
  return paths.flatMap((path) => {
    const given = view.overlay.get(path);
    return given ? { ...given.info, content: given.content.subarray(0, headBytes) } : (heads.get(path) ?? []);
  });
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
  const given = view.overlay.get(head.path);
  if (given) return yield given.content.subarray(0, end);
  yield head.content;
  for (let start = head.content.length; start < end; start += PIECE_BYTES) {
    const length = Math.min(PIECE_BYTES, end - start);
    const piece = await view.transact((tx) => findPiece(txFor(tx, mount), mount, head, start, length), "readOnly");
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
  const files = await queryEach(view, [...spaces.values()], (tx, some) =>
    listFilesByEnding(tx, some, glob.endings, PAGE + 1),
  );
  if (files.length > PAGE) return undefined;
  const shown = files.filter((file) => mountOf(view.mounts, file.path).scope === file.scope);
  return [...new Map(shown.map((file) => [file.path, file])).values()].sort(byPath);
}

/** Pages of files in path order, with every match among them. Each page is a transaction of its own. */
async function* candidates(view: View, glob: Glob, start: string): AsyncGenerator<ListedFile[]> {
  for (let after = start, limit = FIRST_PAGE; ; limit = PAGE) {
    const ranges = rangesOf(view.mounts, glob.prefix, after);
    const page = (await queryEach(view, ranges, (tx, some) => listFiles(tx, some, limit, glob.depth))).slice(0, limit);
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
  const isWanted = ({ path }: FileInfo): boolean => glob.matches(path) && view.read.allows(path);
  const given = [...view.overlay.values()]
    .map(({ info }) => info)
    .filter((file) => file.path.startsWith(glob.prefix) && comparePaths(file.path, after) > 0 && isWanted(file));
  for await (const page of candidates(view, glob, after)) {
    const pace = startPace();
    for (const { scope: _, ...file } of page) {
      if (pace.due()) await pace.rest();
      while (given[0] && byPath(given[0], file) < 0) yield* given.splice(0, 1);
      if (!view.overlay.has(file.path) && isWanted(file)) yield file;
    }
  }
  yield* given;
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
  const given = [...view.overlay.values()]
    .filter(({ info }) => info.path.startsWith(folder))
    .map(({ info: { path, size } }): FolderEntry => {
      const slash = path.indexOf("/", folder.length);
      return slash < 0 ? { path, size } : { path: path.slice(0, slash + 1), size: null };
    });
  const unstored = [...mounted.map((path) => ({ path, size: null })), ...given];
  const isShown = async ({ path, size }: FolderEntry): Promise<boolean> => {
    if (size !== null) return view.read.allows(path);
    if (view.read.unrestricted || mounted.includes(path)) return true;
    return !view.read.deniesAllIn(path) && (await take(walkFiles(view, path), 1)).length > 0;
  };

  for (let after = ""; ; ) {
    const stored = await queryEach(view, rangesOf(view.mounts, folder, after), (tx, some) =>
      listFolder(tx, folder, some, PAGE),
    );
    const pending = unstored.filter(({ path }) => comparePaths(path, after) > 0);
    const entries = new Map([...stored, ...pending].map((entry) => [entry.path, entry]));
    const page = [...entries.values()].sort(byPath).slice(0, PAGE);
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
