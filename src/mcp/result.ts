import { isDeepStrictEqual } from "node:util";
import type { ContentBlock, MessageContent, ToolMessage } from "@langchain/core/messages";
import type { Requester } from "../files/file-text.ts";
import { mayBeRounded } from "../json-schema/large-integers.ts";
import { readReply } from "../tools/http-reply.ts";
import { ToolRefusal } from "../tools/schema-tool.ts";

/** A block as the adapter makes it: text, bytes in base64, or a link. */
interface AdaptedBlock {
  type: string;
  text?: string;
  data?: string;
  url?: string;
  mimeType?: string;
  metadata?: { uri?: string; name?: string };
}

function asBlocks(content: MessageContent): ContentBlock[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

async function readBlock(
  { text, data, url, mimeType = "", metadata }: AdaptedBlock,
  requester: Requester,
): Promise<ContentBlock[]> {
  // As a file block, a link would be fetched by the provider or refused by it.
  if (url !== undefined) return asBlocks(`Resource link: ${metadata?.name} (${url})`);
  const heading = metadata?.uri ? asBlocks(`Resource ${metadata.uri}:`) : [];
  if (!data) return [...heading, ...asBlocks(text ?? "")];
  const headers = { "content-type": mimeType.replace(/[^ -~]/g, "") };
  return [...heading, ...asBlocks(await readReply(new Response(Buffer.from(data, "base64"), { headers }), requester))];
}

function isJsonOf(data: unknown, text: unknown): boolean {
  try {
    const value: unknown = JSON.parse(String(text));
    // Python's SDK puts a result that is no object under this key.
    return isDeepStrictEqual(value, data) || isDeepStrictEqual({ result: value }, data);
  } catch {
    return false;
  }
}

/** The result's `structuredContent` as text, unless one of its texts already says the same. */
function structuredText(artifact: unknown, blocks: ContentBlock[]): ContentBlock[] {
  const data = (artifact as { type: string; data: unknown }[]).find(
    ({ type }) => type === "mcp_structured_content",
  )?.data;
  const repeats = ({ text }: ContentBlock): boolean =>
    isJsonOf(data, text) || isDeepStrictEqual({ result: text }, data);
  if (data === undefined || blocks.some(repeats)) return [];
  // The protocol's client has parsed the reply, and a rounded id would be another thing's.
  const marked = (_key: string, value: unknown): unknown =>
    mayBeRounded(value) ? `about ${Number(value).toExponential(3)}: too large to be read exactly` : value;
  return asBlocks(JSON.stringify(data, marked));
}

/** A tool's result as text and images, which every provider takes. Throws a result with `isError` as a refusal. */
export async function readResult(
  { content, artifact, status }: ToolMessage,
  requester: Requester,
): Promise<MessageContent> {
  const read = await Promise.all((asBlocks(content) as AdaptedBlock[]).map((block) => readBlock(block, requester)));
  const given = read.flat().filter(({ text }) => text !== "");
  const blocks = [...given, ...structuredText(artifact ?? [], given)];
  const texts = blocks.flatMap(({ text }) => (typeof text === "string" ? text : []));
  if (status === "error") throw new ToolRefusal(texts.join("\n"));
  if (texts.length < blocks.length) return blocks;
  return texts.join("\n") || "The tool returned nothing.";
}
