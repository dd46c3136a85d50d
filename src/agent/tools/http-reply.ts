import { isUtf8 } from "node:buffer";
import { MIMEType } from "node:util";
import type { MessageContent } from "@langchain/core/messages";
import { MAX_IMAGE_BYTES, mediaTypeOf } from "../models/media.ts";

/** Whether a request that got this status may succeed if it is sent again. */
export function mayPass(status: number): boolean {
  return status >= 500 || status === 408 || status === 429;
}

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
  const mimeType = mediaTypeOf(bytes);
  if (mimeType?.startsWith("image/") && bytes.length <= MAX_IMAGE_BYTES) {
    return [{ type: "image", mimeType, data: bytes.toString("base64") }];
  }
  const isText = /^text\/|[/+](json|xml)$/.test(type) || (isUtf8(bytes) && !/zip|pdf|^image\//.test(type));
  return isText
    ? decoder.decode(bytes)
    : `The reply was ${bytes.length} bytes of binary data (${type}), which cannot be shown.`;
}
