import { AIMessage, type BaseMessage, type ContentBlock, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { HISTORY_FOLDER, LARGE_RESULTS_FOLDER } from "../../files/paths.ts";
import type { FileTree } from "../../files/tree.ts";
import { estimateContent, estimateMessage, estimateMessages, estimateText } from "../../models/estimate.ts";
import { headingOf, readBlock } from "../../models/media.ts";
import { sliceWhole } from "../../text/characters.ts";
import { offload } from "../files/offload.ts";

/** The tokens that a replacement note needs, apart from the excerpts in it. */
const NOTE_TOKENS = 80;
const CUT = "\n[…]\n";
const NO_ROOM = { type: "text", text: "[The attachments were left out, because they do not fit in the prompt.]" };

/** How many characters of the start of `text`, and as many of its end, make at most `tokens`. */
function excerptChars(text: string, tokens: number): number {
  let chars = Math.min(2 * tokens, text.length >> 1);
  while (chars > 0 && estimateText(text.slice(0, chars) + text.slice(-chars)) > tokens) chars = Math.floor(chars * 0.8);
  return Math.max(0, chars);
}

/** The whole text if it fits, or else its start and end. */
export function clip(text: string, tokens: number): string {
  if (estimateText(text) <= tokens) return text;
  const chars = excerptChars(text, Math.floor(tokens) - estimateText(CUT));
  return sliceWhole(text, 0, chars) + CUT + sliceWhole(text, text.length - chars);
}

/** The largest cap such that `sizes`, each limited to it, add up to at most `total`. */
function fairShare(sizes: number[], total: number): number {
  let left = total;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return Number.POSITIVE_INFINITY;
}

/** All that the model reads as text, and the attachments. With `pdfsAsText`, a PDF that carries its text counts as text. */
export function splitContent(
  { content }: BaseMessage,
  pdfsAsText = false,
): { text: string; attachments: ContentBlock[] } {
  if (typeof content === "string") return { text: content, attachments: [] };
  const parts = content
    .map(readBlock)
    .map((part) => (pdfsAsText && typeof part !== "string" && part.text ? headingOf(part.name) + part.text : part));
  return {
    text: parts.filter((part) => typeof part === "string").join("\n"),
    attachments: content.filter((_, index) => typeof parts[index] !== "string"),
  };
}

/**
 * Cuts the middle out of a reply's long tool arguments. The calls have already run, so the model no longer needs them
 * whole.
 */
function shortenReply(reply: AIMessage, tokens: number): AIMessage {
  const { id, text, tool_calls = [], additional_kwargs, response_metadata } = reply;
  const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
  const values = [text, ...tool_calls.flatMap(({ args }) => Object.values(args).map(asText))];
  const sizes = values.map(estimateText);
  // Names, ids and JSON escapes also count against the limit.
  const kept = sizes.reduce((sum, size) => sum + size, 0) / estimateMessage(reply);
  const share = Math.max(NOTE_TOKENS, fairShare(sizes, tokens * kept * 0.8));
  const cut = (value: unknown): unknown => (estimateText(asText(value)) > share ? clip(asText(value), share) : value);
  return new AIMessage({
    id,
    additional_kwargs,
    response_metadata,
    content: clip(text, share),
    tool_calls: tool_calls.map((call) => ({
      ...call,
      args: Object.fromEntries(Object.entries(call.args).map(([key, value]) => [key, cut(value)])),
    })),
  });
}

/** A shortened copy of the message, for use in a prompt only. Without `tokens`, its text becomes a short note. */
export async function shortenMessage(tree: FileTree, message: BaseMessage, tokens?: number): Promise<BaseMessage> {
  if (tokens !== undefined && estimateMessage(message) <= Math.max(tokens, NOTE_TOKENS)) return message;
  if (AIMessage.isInstance(message)) return shortenReply(message, tokens ?? 0);
  const lacksRoom = tokens !== undefined && estimateContent(splitContent(message).attachments) > tokens;
  const { text, attachments } = splitContent(message, lacksRoom);
  const kept = tokens === undefined || estimateContent(attachments) <= tokens ? attachments : [NO_ROOM];
  const left = tokens === undefined ? undefined : Math.max(0, tokens - estimateContent(kept) - NOTE_TOKENS);
  const [folder, what] = message.type === "tool" ? [LARGE_RESULTS_FOLDER, "result"] : [HISTORY_FOLDER, "message"];
  const fits = left !== undefined && estimateText(text) <= left + NOTE_TOKENS / 2;
  const note = fits ? text : await offload(tree, folder, what, text, left && excerptChars(text, left));
  const { id, name, additional_kwargs } = message;
  const fields = { id, name, additional_kwargs, content: kept.length ? [{ type: "text", text: note }, ...kept] : note };
  if (!ToolMessage.isInstance(message)) return new HumanMessage(fields);
  return new ToolMessage({ ...fields, tool_call_id: message.tool_call_id, status: message.status });
}

/** Cuts the longest messages down until all fit in `room`. The one at `favoured` may take half of it. */
export async function squeeze(
  tree: FileTree,
  messages: BaseMessage[],
  favoured: number,
  room: number,
): Promise<BaseMessage[]> {
  if (estimateMessages(messages) <= room) return messages;
  const sizes = messages.map(estimateMessage);
  const others = sizes.filter((_, index) => index !== favoured);
  const own = Math.min(sizes[favoured] ?? 0, Math.max(room / 2, room - others.reduce((sum, size) => sum + size, 0)));
  const share = fairShare(others, room - own);
  const squeezed: BaseMessage[] = [];
  for (const [index, message] of messages.entries()) {
    squeezed.push(await shortenMessage(tree, message, Math.floor(index === favoured ? own : share)));
  }
  return squeezed;
}
