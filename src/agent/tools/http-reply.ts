import { isUtf8 } from "node:buffer";
import { MIMEType } from "node:util";
import type { MessageContent } from "@langchain/core/messages";

/** The formats that every provider with vision takes, by their first bytes: a mislabelled image fails the model call. */
const IMAGE_SIGNATURES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/gif": /^474946383[79]61/,
  "image/webp": /^52494646.{8}57454250/,
};

/** 5 MiB in base64, which is the most that Anthropic takes. */
const MAX_IMAGE_BYTES = 3.75 * 2 ** 20;

function labelOf(response: Response): { type: string; decoder: InstanceType<typeof TextDecoder> } {
  try {
    const { essence, params } = new MIMEType(response.headers.get("content-type") ?? "");
    return { type: essence, decoder: new TextDecoder(params.get("charset") ?? "utf-8") };
  } catch {
    return { type: "unknown type", decoder: new TextDecoder() };
  }
}

/** A reply's body as a tool result: text, an image, or a note on bytes that no model can read. */
export async function readReply(response: Response): Promise<MessageContent> {
  const bytes = Buffer.from(await response.arrayBuffer());
  if (bytes.length === 0) return `The reply was empty (HTTP ${response.status}).`;
  const { type, decoder } = labelOf(response);
  const head = bytes.toString("hex", 0, 12);
  const [mimeType] = Object.entries(IMAGE_SIGNATURES).find(([, signature]) => signature.test(head)) ?? [];
  if (mimeType && bytes.length <= MAX_IMAGE_BYTES) return [{ type: "image", mimeType, data: bytes.toString("base64") }];
  const isText = /^text\/|[/+](json|xml)$/.test(type) || (isUtf8(bytes) && !/zip|pdf|^image\//.test(type));
  return isText
    ? decoder.decode(bytes)
    : `The reply was ${bytes.length} bytes of binary data (${type}), which cannot be shown.`;
}
