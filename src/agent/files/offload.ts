import { createHash } from "node:crypto";
import type { ContentBlock, MessageContent } from "@langchain/core/messages";
import { orProblem, Problem } from "../../errors.ts";
import type { FileTree } from "../../files/tree.ts";
import { sliceWhole } from "../../text/characters.ts";

const PREVIEW_CHARS = 800;

function isText(block: ContentBlock): block is ContentBlock & { text: string } {
  return block.type === "text" && typeof block.text === "string";
}

export function textOf(content: MessageContent): string {
  if (typeof content === "string") return content;
  return content
    .filter(isText)
    .map((block) => block.text)
    .join("\n");
}

/** The content with `text` in place of its own. Images and files stay. */
export function withText(content: MessageContent, text: string): MessageContent {
  const others = typeof content === "string" ? [] : content.filter((block) => !isText(block));
  return others.length > 0 ? [{ type: "text", text }, ...others] : text;
}

/** A digest in letters alone, so that a `pii` detector of numbers leaves the path whole. */
function nameOf(text: string): string {
  const digest = createHash("sha256").update(text).digest("hex").slice(0, 24);
  return digest.replace(/\d/g, (digit) => "ghijklmnop".charAt(Number(digit)));
}

/**
 * Saves text that is too long for a prompt in an internal folder, and returns the note that the model gets instead. The
 * file is named by the text's digest, so saving the same text again changes nothing.
 */
export async function offload(
  tree: FileTree,
  folder: string,
  what: string,
  text: string,
  previewChars = PREVIEW_CHARS,
): Promise<string> {
  const path = `${folder}${nameOf(text)}.txt`;
  const saved = await orProblem(async () => (await tree.stat(path)) ?? tree.stash(path, text));
  const whereabouts =
    saved instanceof Problem
      ? `It could not be saved (${saved.message}), so this is all that you get.`
      : `It is saved at ${path} in full. Search that file with grep, or read it in pieces with read_file.`;
  return [
    `This ${what} is too large to show: ${text.length} characters. ${whereabouts}`,
    `It starts:\n${sliceWhole(text, 0, previewChars)}`,
    `It ends:\n${sliceWhole(text, text.length - previewChars)}`,
  ].join("\n\n");
}
