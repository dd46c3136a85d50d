import type { ModelProfile } from "@langchain/core/language_models/profile";
import type { BaseMessage, ContentBlock, MessageContent } from "@langchain/core/messages";
import { Problem } from "../errors.ts";
import { type Requester, tryFileText } from "../files/file-text.ts";
import { headingOf, type Media, noteFor, readBlock } from "./media.ts";

/** A run sends the same message many times. Middleware may give it new content. */
const readMessages = new WeakMap<BaseMessage, { content: MessageContent; read: BaseMessage }>();

/** An inline attachment that is no image, sound or video, and so may hold text. */
export function mayHoldText(part: string | Media): part is Media & { data: string } {
  return typeof part !== "string" && part.data !== undefined && (part.kind === "pdf" || part.kind === "other");
}

/** An attachment's text, or a note with the reason why it has none, and then also the refusal itself. */
export async function attachedText(
  media: Media & { data: string },
  requester: Requester,
): Promise<{ text: string; refusal?: Problem }> {
  const read = await tryFileText(Buffer.from(media.data, "base64"), requester, media.charset);
  if (read instanceof Problem) return { text: noteFor(media, read.message), refusal: read };
  if (!read.text.trim()) return { text: "(The attached file has no text.)" };
  const isGuess = read.encoding && !read.encoding.startsWith("utf-") && !media.charset;
  return { text: isGuess ? `(Read as ${read.encoding}.)\n${read.text}` : read.text };
}

/** An attached file as a text block. A PDF stays a PDF, and carries its text for a model that takes none. */
async function readAttachment(block: ContentBlock, media: string | Media, requester: Requester): Promise<ContentBlock> {
  if (!mayHoldText(media) || (media.kind === "pdf" && media.text !== undefined)) return block;
  const { kind, mimeType, data, name } = media;
  const { text } = await attachedText(media, requester);
  if (kind === "pdf") return { type: "file", mimeType, data, metadata: { filename: name, text } };
  return { type: "text", text: headingOf(name) + text };
}

/** A copy with these blocks, or the message itself if they are its own. */
export function withBlocks(message: BaseMessage, blocks: ContentBlock[]): BaseMessage {
  if (blocks.every((block, index) => block === message.content[index])) return message;
  return Object.assign(Object.create(Object.getPrototypeOf(message)), message, { content: blocks });
}

async function readMessage(message: BaseMessage, requester: Requester): Promise<BaseMessage> {
  const { content } = message;
  const known = readMessages.get(message);
  if (known?.content === content) return known.read;
  const blocks: ContentBlock[] = [];
  for (const block of content as ContentBlock[]) blocks.push(await readAttachment(block, readBlock(block), requester));
  const read = withBlocks(message, blocks);
  readMessages.set(message, { content, read });
  return read;
}

/** The messages for a prompt, with the text of their attached files. The transcript keeps the files as they came. */
export async function readAttachments(messages: BaseMessage[], requester: Requester): Promise<BaseMessage[]> {
  const read: BaseMessage[] = [];
  for (const message of messages) {
    read.push(
      typeof message.content === "string" || message.type === "ai" ? message : await readMessage(message, requester),
    );
  }
  return read;
}

/** Puts a PDF's text, or else a note, in place of each attachment that the model is known not to take. */
export function fitAttachments(messages: BaseMessage[], model: { profile: ModelProfile }): BaseMessage[] {
  const fit = (block: ContentBlock, isResult: boolean): ContentBlock => {
    const part = readBlock(block);
    if (typeof part === "string" || part.kind === "other" || model.profile[`${part.kind}Inputs`] !== false)
      return block;
    return { type: "text", text: headingOf(isResult ? undefined : part.name) + noteFor(part) };
  };
  return messages.map((message) => {
    const { content, type } = message;
    if (typeof content === "string" || type === "ai") return message;
    return withBlocks(
      message,
      content.map((block) => fit(block, type === "tool")),
    );
  });
}
