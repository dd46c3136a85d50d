import type { ContentBlock, MessageContent, ToolMessage } from "@langchain/core/messages";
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

async function readBlock({ text, data, url, mimeType = "", metadata }: AdaptedBlock): Promise<ContentBlock[]> {
  // As a file block, a link would be fetched by the provider or refused by it.
  if (url !== undefined) return asBlocks(`Resource link: ${metadata?.name} (${url})`);
  const heading = metadata?.uri ? asBlocks(`Resource ${metadata.uri}:`) : [];
  if (!data) return [...heading, ...asBlocks(text ?? "")];
  const headers = { "content-type": mimeType.replace(/[^ -~]/g, "") };
  return [...heading, ...asBlocks(await readReply(new Response(Buffer.from(data, "base64"), { headers })))];
}

/** A tool's result as text and images, which every provider takes. Throws a result with `isError` as a refusal. */
export async function readResult({ content, artifact, status }: ToolMessage): Promise<MessageContent> {
  const read = await Promise.all((asBlocks(content) as AdaptedBlock[]).map(readBlock));
  const blocks = read.flat().filter(({ text }) => text !== "");
  const texts = blocks.flatMap(({ text }) => (typeof text === "string" ? text : []));
  if (status === "error") throw new ToolRefusal(texts.join("\n"));
  if (texts.length < blocks.length) return blocks;
  if (texts.length > 0) return texts.join("\n");
  const structured = (artifact as { type: string; data: unknown }[]).find(
    ({ type }) => type === "mcp_structured_content",
  );
  return structured ? JSON.stringify(structured.data) : "The tool returned nothing.";
}
