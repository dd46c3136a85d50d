import type { Caller } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import type { Tx } from "../db/transaction.ts";
import { ignoreMissing } from "../errors.ts";
import { getAgent } from "../specs/catalog.ts";
import type { AgentSpec } from "../specs/spec-schema.ts";
import type { Thread } from "../threads/schema.ts";
import { getThread } from "../threads/sql.ts";
import { type Mount, threadMounts, userMounts } from "./mounts.ts";
import type { PermissionSpec } from "./mounts-schema.ts";

export type FileOwner = Pick<Thread, "thread_id" | "parent_thread_id" | "user_id" | "agent" | "agent_version">;

const DENY_ALL: PermissionSpec = { operations: ["read", "write"], paths: ["/**"], mode: "deny" };

/**
 * The mounts and permissions that apply to a request for a thread's files. They come from the thread's agent, even one
 * that can no longer run. If the agent was deleted, only a key with `manage` gets the default tree, since it could have
 * lifted the rules anyway. An async task's thread shares its parent's files, and so uses the parent's rules.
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
