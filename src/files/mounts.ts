import type { FileScope, MountsSpec } from "./mounts-schema.ts";
import { comparePaths, INTERNAL_FOLDERS, PAST_ALL, toFolder } from "./paths.ts";
import type { PathRange, Space } from "./sql.ts";

export const MEMORY_FOLDER = "/memories/";
export const SKILLS_FOLDER = "/skills/";

/** A folder of the tree, and the space whose files it shows. */
export interface Mount extends Space {
  folder: string;
  readOnly: boolean;
  /**
   * True if the spec mounts a user's folder here and the thread has no user. The thread's own space is used instead.
   */
  lacksUser?: boolean;
  /** Whether the folder is shared, and not meant for end users. */
  keptFromUsers?: boolean;
  /** The real scope, if whoever opened the tree may not see this folder. The thread's own space is used instead. */
  hidden?: FileScope;
}

export interface Owners {
  threadId: string;
  /** A child thread works on its parent's files. */
  parentThreadId?: string | null;
  userId: string | null;
  /** The main agent's name. */
  agent: string;
}

const DEFAULT_MOUNTS: MountsSpec = {
  "/": { scope: "thread" },
  [MEMORY_FOLDER]: { scope: "user" },
  [SKILLS_FOLDER]: { scope: "tenant" },
};

/** Whether all of a tenant's users see the same files in this scope. */
export function isShared(scope: FileScope): boolean {
  return scope !== "thread" && scope !== "user";
}

/** A thread's mounts. The spec's replace the defaults, and nothing replaces the internal folders. */
export function threadMounts({ userId, agent, ...ids }: Owners, spec: MountsSpec): Mount[] {
  const threadId = ids.parentThreadId ?? ids.threadId;
  const owners = { thread: threadId, user: userId, agent, tenant: "", operator: "" };
  const internal = INTERNAL_FOLDERS.map((folder): [string, MountsSpec[string]] => [folder, { scope: "thread" }]);
  const mounts = new Map<string, Mount>();
  for (const [path, { scope, read_only, visible_to_users }] of [
    ...Object.entries(DEFAULT_MOUNTS),
    ...Object.entries(spec),
    ...internal,
  ]) {
    const [folder, owner] = [toFolder(path), owners[scope]];
    const space = owner === null ? { scope: "thread" as const, owner: threadId, lacksUser: true } : { scope, owner };
    const keptFromUsers = isShared(scope) && !visible_to_users;
    mounts.set(folder, { ...space, folder, readOnly: read_only ?? isShared(scope), keptFromUsers });
  }
  return [...mounts.values()];
}

/** A thread's mounts as a request has them. None leads to the operator's files, or to what is kept from an end user. */
export function callerMounts(mounts: Mount[], threadId: string, isEndUser: boolean): Mount[] {
  return mounts.map((mount) =>
    mount.scope === "operator" || (isEndUser && mount.keptFromUsers)
      ? { scope: "thread", owner: threadId, folder: mount.folder, readOnly: true, hidden: mount.scope }
      : mount,
  );
}

/** Mounts that show all of one space. They include the default folders, so that no file can take one of those names. */
export function spaceMounts(space: Space): Mount[] {
  return Object.keys(DEFAULT_MOUNTS).map((folder) => ({ ...space, folder, readOnly: false }));
}

/** The innermost mount around a path. */
export function mountOf(mounts: Mount[], path: string): Mount {
  return mounts
    .filter(({ folder }) => path.startsWith(folder))
    .reduce((a, b) => (a.folder.length > b.folder.length ? a : b));
}

/** The first text that sorts after `path`. */
export function justAfter(path: string): string {
  return `${path}\x01`;
}

/** The paths that start with `prefix` and come after `after`, as ordered ranges that each lie in one space. */
export function rangesOf(mounts: Mount[], prefix: string, after = ""): PathRange[] {
  const start = comparePaths(after, prefix) < 0 ? prefix : justAfter(after);
  const end = prefix + PAST_ALL;
  // "0" follows "/", so this is where a folder's paths end.
  const borders = mounts.flatMap(({ folder }) => [folder, `${folder.slice(0, -1)}0`]);
  const lows = [start, ...borders.filter((border) => comparePaths(start, border) < 0).sort(comparePaths)];
  const ranges: PathRange[] = [];
  for (const low of new Set(lows.filter((border) => comparePaths(border, end) < 0))) {
    const { scope, owner } = mountOf(mounts, low);
    const last = ranges.at(-1);
    if (last?.scope === scope) continue;
    if (last) last.high = low;
    ranges.push({ scope, owner, low, high: end });
  }
  return ranges;
}
