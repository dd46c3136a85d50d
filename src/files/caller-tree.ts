import type { Caller } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import { asTenant, type Transact } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { sourceFolder } from "../skills/skill-file.ts";
import { listAgents } from "../specs/catalog.ts";
import { getAgent } from "../specs/lookup.ts";
import { sectionsOf } from "../specs/resolve.ts";
import type { Agent } from "../specs/spec-schema.ts";
import { isOperator } from "../tenants/operator-tenant.ts";
import { getThread } from "../threads/sql.ts";
import { callerMounts, isShared, MEMORY_FOLDER, type Mount, mountOf, spaceMounts, threadMounts } from "./mounts.ts";
import { toPath } from "./paths.ts";
import type { OwnerQuery } from "./schema.ts";
import { rulesOf } from "./thread-rules.ts";
import { type FileTree, mountTree } from "./tree.ts";

/** The files that a request reaches. */
export interface CallerTree {
  tree: FileTree;
  /** Folders of the thread itself that its agents take skills from. */
  skillFolders: string[];
}

const MAX_AGENTS_SEARCHED = 1000;

/**
 * Transactions as the caller. For an end user's token, Postgres shows only the shared folders that are among `mounts`.
 */
function transactAs(host: Host, caller: Caller, mounts: Mount[] = []): Transact {
  const folders = mounts
    .filter(({ scope }) => isShared(scope))
    .map(({ scope, owner, folder }) => `${scope}:${owner}${folder}`);
  // A refusal in the middle of a download would cut it off.
  return (work, mode) => asTenant(host.db, { ...caller, folders, ...(mode && { refusable: false }) }, work);
}

/**
 * Why the caller's scopes forbid changing a mount. `read_only` binds only agents, so a key with `manage` may write
 * there.
 */
function scopeRefusal({ scopes }: Caller, mount: Mount): string | undefined {
  if (mount.hidden === "operator") return "the operator's folders are read-only";
  if (isShared(mount.scope) || mount.readOnly) {
    const kind = isShared(mount.scope) ? `${mount.scope}'s` : "read-only";
    return scopes.includes("manage") ? undefined : `writing the ${kind} folders needs the scope manage`;
  }
  const allowed = scopes.includes("run") || (mount.scope === "user" && scopes.includes("manage"));
  return allowed ? undefined : `writing the ${mount.scope}'s files needs the scope run`;
}

/** The tree that the thread's agent sees, under its permissions and the caller's scopes. */
export async function openThreadFiles(host: Host, caller: Caller, threadId: string): Promise<CallerTree> {
  return asTenant(host.db, caller, async (tx) => {
    const { spec, mounts, permissions, overlay } = await rulesOf(tx, host, caller, await getThread(tx, threadId));
    const tree = mountTree(
      transactAs(host, caller, mounts),
      mounts,
      permissions,
      (mount) => scopeRefusal(caller, mount),
      overlay,
    );
    return {
      tree,
      skillFolders: sectionsOf(spec)
        .flatMap(({ section }) => section.skills ?? [])
        .map(sourceFolder),
    };
  });
}

/** The mounts of a thread that does not exist, so that its own folders are empty. */
function mountsWithoutThread({ name, spec }: Agent, userId: string): Mount[] {
  return threadMounts({ threadId: "", userId, agent: name }, spec.mounts ?? {});
}

async function lastingMounts(host: Host, caller: Caller, { user_id, agent }: OwnerQuery): Promise<Mount[]> {
  if (isOperator(caller)) return spaceMounts({ scope: "operator", owner: "" });
  if (caller.userId !== null) {
    if (user_id !== undefined && user_id !== caller.userId)
      throw new Problem("not_found", "user_id: there is no such user.");
    if (agent !== undefined) throw new Problem("forbidden", "agent: a token reaches only its user's folders.");
    return spaceMounts({ scope: "user", owner: caller.userId });
  }
  if (agent === undefined)
    return spaceMounts(user_id ? { scope: "user", owner: user_id } : { scope: "tenant", owner: "" });
  if (user_id === undefined) return spaceMounts({ scope: "agent", owner: agent });
  const found = await asTenant(host.db, caller, (tx) => getAgent(tx, host, caller.tenant, agent));
  return callerMounts(mountsWithoutThread(found, user_id), "", false);
}

/**
 * The folders that outlive threads: the tenant's, one user's or one agent's. With both a user and an agent, the
 * agent's mounts say whose each folder is. A token has its user's, and here may change only its memories.
 */
export async function openLastingFiles(host: Host, caller: Caller, owner: OwnerQuery): Promise<CallerTree> {
  const tree = mountTree(transactAs(host, caller), await lastingMounts(host, caller, owner), [], (mount) => {
    if (mount.scope === "thread" && !mount.hidden) return "this agent keeps it in a thread, so use the thread's route";
    if (caller.userId !== null && mount.folder !== MEMORY_FOLDER) return `a token writes only ${MEMORY_FOLDER} here`;
    return scopeRefusal(caller, mount);
  });
  return { tree, skillFolders: [] };
}

/**
 * Refuses a memory that is saved without `user_id`. It would go to the tenant's folders, where agents do not usually
 * look.
 */
export async function refuseStrayMemory(host: Host, caller: Caller, tree: FileTree, text: string): Promise<void> {
  const path = toPath(text);
  const { scope, writable } = tree.describe(path);
  if (!path.startsWith(MEMORY_FOLDER) || scope !== "tenant" || !writable) return;
  await asTenant(host.db, caller, async (tx) => {
    const { data } = await listAgents(tx, host, caller.tenant, { limit: MAX_AGENTS_SEARCHED });
    for (const { name } of data) {
      const agent = await getAgent(tx, host, caller.tenant, name);
      if (mountOf(mountsWithoutThread(agent, ""), path).scope === "tenant") return;
    }
    throw new Problem("invalid", `user_id: is required, since no agent mounts ${MEMORY_FOLDER} with the scope tenant`);
  });
}
