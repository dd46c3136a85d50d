import { isUtf8 } from "node:buffer";
import type { Caller } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import type { Tx } from "../db/transaction.ts";
import { ignoreMissing, Problem } from "../errors.ts";
import { isShared, justAfter, type Mount, mountOf } from "../files/mounts.ts";
import { isInternal, PAST_ALL, toPath } from "../files/paths.ts";
import { compilePermission } from "../files/permissions.ts";
import { findContents, listFiles } from "../files/sql.ts";
import { type FileOwner, rulesOf } from "../files/thread-rules.ts";
import { mountTree } from "../files/tree.ts";
import type { StateValues } from "./state-schema.ts";

// A thread's files as `values.files`. They are sent with every state, so only small text files are included.

const MAX_FILES = 1000;
const MAX_FILE_BYTES = 2 ** 20;
const MAX_TOTAL_BYTES = 4 * 2 ** 20;

/** A file in the form that Deep Agents keep in their state. */
interface StateFile {
  content: string;
  mimeType: string;
  created_at: string;
  modified_at: string;
}

/** The thread's own text files that its agent may read, by path. */
export async function readStateFiles(
  tx: Tx,
  host: Host,
  caller: Caller,
  thread: FileOwner,
): Promise<Record<string, StateFile>> {
  const space = { scope: "thread", owner: thread.parent_thread_id ?? thread.thread_id } as const;
  const listed = await listFiles(tx, [{ ...space, low: "/", high: PAST_ALL }], MAX_FILES);
  if (listed.length === 0) return {};
  const { mounts, permissions } = await rulesOf(tx, host, caller, thread);
  const readable = compilePermission(permissions, "read");
  let room = MAX_TOTAL_BYTES;
  const wanted = listed.filter(({ path, size }) => {
    const shown = !isInternal(path) && mountOf(mounts, path).scope === "thread" && readable.allows(path);
    if (!shown || size > Math.min(room, MAX_FILE_BYTES)) return false;
    room -= size;
    return true;
  });
  const files = await findContents(
    tx,
    wanted.map(({ path }) => ({ ...space, path })),
    MAX_FILE_BYTES,
  );
  const entries = files
    .filter(({ content, size }) => content.length === size && isUtf8(content))
    .map(({ path, content, updated_at }) => [
      path,
      { content: content.toString(), mimeType: "text/plain", created_at: updated_at, modified_at: updated_at },
    ]);
  return Object.fromEntries(entries);
}

/** Refuses a thread that holds a file which its agent would not have let the caller write. */
export async function requireWritableFiles(tx: Tx, host: Host, caller: Caller, thread: FileOwner): Promise<void> {
  const range = { scope: "thread", owner: thread.thread_id, high: PAST_ALL } as const;
  let listed = await listFiles(tx, [{ ...range, low: "/" }], MAX_FILES);
  if (listed.length === 0) return;
  const { mounts, permissions } = await rulesOf(tx, host, caller, thread);
  const writable = compilePermission(permissions, "write");
  while (listed.length > 0) {
    const denied = listed.find(({ path }) => mountOf(mounts, path).readOnly || !writable.allows(path));
    if (denied) {
      throw new Problem(
        "forbidden",
        `The agent "${thread.agent}" does not allow writing ${denied.path}. Delete it first.`,
      );
    }
    listed = await listFiles(tx, [{ ...range, low: justAfter(listed.at(-1)?.path ?? "") }], MAX_FILES);
  }
}

/** Writes files under the agent's permissions, and deletes those that are null. */
export async function writeStateFiles(
  tx: Tx,
  host: Host,
  caller: Caller,
  thread: FileOwner,
  files: StateValues["files"] = {},
): Promise<void> {
  if (Object.keys(files).length === 0) return;
  const { mounts, permissions } = await rulesOf(tx, host, caller, thread);
  const refusal = ({ scope, readOnly }: Mount): string | undefined =>
    isShared(scope) || readOnly ? "shared and read-only folders are written through the file routes" : undefined;
  const tree = mountTree((work) => work(tx), mounts, permissions, refusal);
  for (const [name, file] of Object.entries(files)) {
    const path = toPath(name, "files");
    if (file === null) {
      await tree.delete(path).catch(ignoreMissing);
      continue;
    }
    const text = typeof file === "string" ? file : [file.content].flat().join("\n");
    // A front end sends back every file that it was shown, those that it may not change too.
    const kept = tree.describe(path).writable ? undefined : await tree.read(path).catch(ignoreMissing);
    if (kept?.content.toString() !== text) await tree.write(path, text);
  }
}
