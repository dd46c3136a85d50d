import type { Caller } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { getAgent } from "../specs/catalog.ts";
import type { AgentSpec } from "../specs/spec-schema.ts";
import type { Thread } from "../threads/schema.ts";
import { getThread } from "../threads/sql.ts";
import { type Mount, threadMounts, userMounts } from "./mounts.ts";
import type { PermissionSpec } from "./mounts-schema.ts";

export type FileOwner = Pick<Thread, "thread_id" | "parent_thread_id" | "user_id" | "agent" | "agent_version">;

const DENY_ALL: PermissionSpec = { operations: ["read", "write"], paths: ["/**"], mode: "deny" };

export function ignoreMissing(error: unknown): undefined {
  if (!(error instanceof Problem && error.code === "not_found")) throw error;
}

/**
 * What binds a request to a thread's files. An agent that can no longer run keeps its rules. One that is gone took
 * them along, so the default tree is open only to a key with `manage`, which could have lifted them anyway.
 * An async task's thread has its parent's files, and so its parent's rules, not those of the version it began with.
 */
export async function rulesOf(
  tx: Tx,
  host: Host,
  { tenant, scopes, userId: endUser }: Caller,
  thread: FileOwner,
): Promise<{ spec: AgentSpec; mounts: Mount[]; permissions: PermissionSpec[][] }> {
  const { thread_id: threadId, parent_thread_id: parentThreadId, user_id: userId } = thread;
  const { agent, agent_version: version } = parentThreadId ? await getThread(tx, parentThreadId) : thread;
  const found = await getAgent(tx, host, tenant, agent, version).catch(ignoreMissing);
  const spec = found?.spec ?? (scopes.includes("manage") ? {} : { permissions: [DENY_ALL] });
  const mounts = threadMounts({ threadId, parentThreadId, userId, agent }, spec.mounts ?? {});
  return {
    spec,
    mounts: endUser === null ? mounts : userMounts(mounts, parentThreadId ?? threadId),
    permissions: [spec.permissions ?? []],
  };
}
