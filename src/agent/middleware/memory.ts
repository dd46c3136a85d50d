import type { AgentMiddleware } from "langchain";
import { Problem } from "../../errors.ts";
import { fileText } from "../../files/file-text.ts";
import { findFileType } from "../../files/file-type.ts";
import { isShared } from "../../files/mounts.ts";
import { showPath, toPath } from "../../files/paths.ts";
import type { FileTree } from "../../files/tree.ts";
import type { RunEnv } from "../../run-env.ts";
import type { ResolvedAgent } from "../../specs/blueprint.ts";
import { promptShare } from "../files/middleware.ts";
import { promptSection } from "./prompt-section.ts";

/** For all memory files together. */
const MAX_MEMORY_BYTES = 64_000;

const INTRODUCTION =
  "## Memory\n\nThese files hold what you know from earlier conversations, as they were when this turn began. " +
  "What the user says now outranks them.";

const HOW_TO_UPDATE =
  "When you learn something that will matter again, such as a preference, a correction or a fact about the user's " +
  "work, save it before you answer: change the file with edit_file, or create it with write_file if it is missing " +
  "or empty. Keep entries short, and remove those that no longer hold. Never save passwords, keys or tokens.";

/** A file's text, or a note in its place. Nothing if the agent may not read it. */
async function loadText(tree: FileTree, path: string, maxBytes: number, env: RunEnv): Promise<string | undefined> {
  try {
    // Enough for `maxBytes` of text in any encoding. A document is of no use in part.
    const head = await tree.read(path, 4 * (maxBytes + 2));
    const { content } = head.size > head.content.length && findFileType(head.content) ? await tree.read(path) : head;
    const utf8 = Buffer.from((await fileText(content, env)).text.slice(0, maxBytes + 1));
    const isCut = utf8.length > maxBytes;
    const text = new TextDecoder()
      .decode(utf8.subarray(0, maxBytes), { stream: true })
      .replaceAll("\r\n", "\n")
      .trimEnd();
    if (!isCut) return text || "(empty)";
    env.warn("memory_truncated", `Only the first ${maxBytes} bytes of the text of ${path} are in the prompt.`);
    return `${text}\n(Cut short here. read_file has the rest. Make this file shorter if you can.)`;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.code === "not_found") return "(missing)";
    env.warn("memory_unusable", `The memory file ${path} is left out. ${error.message}`);
    return undefined;
  }
}

async function loadMemory(tree: FileTree, agent: ResolvedAgent, env: RunEnv): Promise<string> {
  const paths = [...new Set(agent.memory.map((path) => toPath(path)))];
  const maxBytes = Math.floor(promptShare(agent, 0.25, MAX_MEMORY_BYTES) / paths.length);
  const sections: string[] = [];
  let canUpdate = false;
  for (const path of paths) {
    const { lacksUser, writable, scope } = tree.describe(path);
    if (lacksUser) {
      env.warn(
        "memory_without_user",
        `The thread has no user_id, so the memory in ${path} lasts only as long as this thread.`,
      );
    }
    const text = await loadText(tree, path, maxBytes, env);
    if (text === undefined) continue;
    canUpdate ||= writable;
    const access = !writable
      ? " (read-only)"
      : isShared(scope)
        ? " (shared by all users: keep nothing personal here)"
        : "";
    sections.push(`${showPath(path)}${access}:\n<memory>\n${text.replace(/<(?=\/?memory>)/gi, "&lt;")}\n</memory>`);
  }
  return sections.length > 0 ? [INTRODUCTION, ...sections, ...(canUpdate ? [HOW_TO_UPDATE] : [])].join("\n\n") : "";
}

/** Puts the agent's memory files in the system prompt, and tells the model how to keep them. `redact` is for personal data. */
export function memoryMiddleware(
  tree: FileTree,
  agent: ResolvedAgent,
  env: RunEnv,
  redact: (text: string) => Promise<string>,
): AgentMiddleware {
  return promptSection("MemoryMiddleware", async () => redact(env.secrets.redact(await loadMemory(tree, agent, env))));
}
