import type { Transact } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { compileGlob } from "./glob.ts";
import { type Mount, mountOf, type Owners, threadMounts } from "./mounts.ts";
import type { MountsSpec, PermissionSpec } from "./mounts-schema.ts";
import { isInternal, toFolder, toPath } from "./paths.ts";
import { compilePermission } from "./permissions.ts";
import {
  type FolderEntry,
  findFile,
  findFiles,
  listEntries,
  loadFiles,
  readPieces,
  statFile,
  walkFiles,
} from "./reading.ts";
import type { FileInfo } from "./schema.ts";
import { type Overlay, overlayOf, type SpecFiles } from "./spec-files.ts";
import type { StoredFile } from "./sql.ts";
import { noSuchFile, type Precondition, removePath, updateFile, type WritableView, writeFile } from "./writing.ts";

/**
 * The files that one agent sees, under its permissions. Lists are in path order, are fetched as they are
 * consumed, and leave out what may not be read. A refusal is a `Problem` whose message names the cause.
 */
export interface FileTree {
  stat(path: string): Promise<FileInfo | undefined>;
  /** With `maxBytes`, `content` is only the start of the file. */
  read(path: string, maxBytes?: number): Promise<StoredFile>;
  /** The whole content of a file whose start has been read, a piece at a time. Throws if the file changes meanwhile. */
  pieces(head: StoredFile): AsyncIterable<Buffer>;
  /** Reads the files of a list in batches, so that they are never all in memory. */
  readEach(files: AsyncIterable<FileInfo> | FileInfo[], maxBytes?: number): AsyncIterable<StoredFile>;
  /** Creates or replaces a file. Text is saved as UTF-8. */
  write(
    path: string,
    content: Uint8Array | string,
    precondition?: Precondition,
  ): Promise<FileInfo & { created: boolean }>;
  /** Replaces a file with what `change` makes of it. No other write comes between. */
  update(path: string, change: (content: Buffer) => Buffer): Promise<FileInfo>;
  /** Deletes a file, or a folder whole or not at all. Returns how many files went. */
  delete(path: string, precondition?: Precondition): Promise<number>;
  /** The files and folders directly in a folder. */
  ls(folder?: string): AsyncIterable<FolderEntry>;
  /** The files whose paths start with `prefix`, at any depth. */
  walk(prefix?: string, after?: string): AsyncIterable<FileInfo>;
  glob(pattern: string, folder?: string, after?: string): AsyncIterable<FileInfo>;
  /** Whose folder a path lies in, and whether `write` may change it. */
  describe(path: string): Mount & { writable: boolean };
  /** A write by the server to an internal folder, which skips the permissions. Never pass it a path from the model. */
  stash(path: string, content: Uint8Array | string): Promise<FileInfo>;
}

export interface TreeOptions extends Owners {
  transact: Transact;
  mounts: MountsSpec;
  files?: SpecFiles;
  /** Lists of rules. Each is read up to its first match, and each must allow. */
  permissions: PermissionSpec[][];
  readOnly: boolean;
}

/** A tree of the given mounts. `refusal` says why a mount may not be changed, if it may not. */
export function mountTree(
  transact: Transact,
  mounts: Mount[],
  permissions: PermissionSpec[][],
  refusal: WritableView["refusal"],
  overlay: Overlay = new Map(),
): FileTree {
  const [read, write] = [compilePermission(permissions, "read"), compilePermission(permissions, "write")];
  const view = { transact, mounts, read, write, refusal, overlay };
  return {
    stat: (path) => statFile(view, path),
    async read(path, maxBytes) {
      const file = await findFile(view, path, maxBytes);
      if (file) return file;
      throw noSuchFile(toPath(path));
    },
    pieces: (head) => readPieces(view, head),
    readEach: (files, maxBytes) => loadFiles(view, files, maxBytes),
    write: (path, content, precondition) => writeFile(view, path, content, precondition),
    update: (path, change) => updateFile(view, path, change),
    delete: (path, precondition) => removePath(view, path, precondition),
    ls: (folder = "/") => listEntries(view, folder),
    walk(prefix = "/", after) {
      // The last name may be cut short, so "/." is the start of "/.env" and not a spelling of "/".
      const start = toPath(`${prefix}_`, "prefix").slice(0, -1);
      return walkFiles(view, start, after);
    },
    glob: (pattern, folder = "/", after) => findFiles(view, compileGlob(pattern, toFolder(folder)), after),
    describe(text) {
      const path = text.endsWith("/") ? toFolder(text) : toPath(text);
      const mount = mountOf(mounts, path);
      if (overlay.has(path)) return { ...mount, lacksUser: false, readOnly: true, writable: false };
      return { ...mount, writable: !refusal(mount) && write.allows(path) };
    },
    async stash(path, content) {
      if (!isInternal(toPath(path))) throw new Problem("forbidden", `${path} is not in an internal folder.`);
      return writeFile({ ...view, write: compilePermission([], "write"), refusal: () => undefined }, path, content);
    },
  };
}

/** The tree of one agent or subagent on a thread. Opening it costs no query. */
export function openTree(options: TreeOptions): FileTree {
  return mountTree(
    options.transact,
    threadMounts(options, options.mounts),
    options.permissions,
    (mount) => {
      if (options.readOnly) return "this agent is read-only";
      return mount.readOnly ? `${mount.folder} is read-only` : undefined;
    },
    overlayOf(options.files),
  );
}
