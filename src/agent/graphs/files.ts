import { isDeepStrictEqual } from "node:util";
import { ignoreMissing, Problem } from "../../errors.ts";
import type { FileTree } from "../../files/tree.ts";
import type { RunEnv } from "../../run-env.ts";
import { isJsonObject } from "../../schema/common.ts";

/** The bytes of a file in one of the forms that Deep Agents keep in their state. */
function contentOf(file: unknown): Uint8Array | string | undefined {
  const { content, encoding, modified_at } = Object(file);
  if (modified_at === undefined) return undefined;
  if (typeof content === "string") return encoding === "base64" ? Buffer.from(content, "base64") : content;
  return Array.isArray(content) ? content.join("\n") : content instanceof Uint8Array ? content : undefined;
}

/**
 * Makes the thread's files follow a change to the `files` of a graph's state. Folders that outlive the thread are left
 * alone, since the graph has not seen what they hold.
 */
export async function copyStateFiles(
  tree: FileTree,
  warn: RunEnv["warn"],
  before: unknown,
  after: unknown,
): Promise<void> {
  const [old = {}, now = {}] = [before, after].map((files) => (isJsonObject(files) ? files : undefined));
  for (const path of new Set([...Object.keys(old), ...Object.keys(now)])) {
    if (isDeepStrictEqual(old[path], now[path])) continue;
    const content = contentOf(now[path]);
    if (content === undefined && contentOf(old[path]) === undefined) continue;
    try {
      if (tree.describe(path).scope !== "thread")
        throw new Problem(
          "forbidden",
          "Its folder is not the thread's own. Give the graph threadBackend to write there.",
        );
      await (content === undefined ? tree.delete(path).catch(ignoreMissing) : tree.write(path, content));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      warn("file_not_copied", `${path} was changed only in the graph's state. ${error.message}`);
    }
  }
}
