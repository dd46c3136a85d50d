import { MIMEType } from "node:util";
import type { MessageContent } from "@langchain/core/messages";
import { Problem } from "../errors.ts";
import { type Requester, tryFileText } from "../files/file-text.ts";
import { findFileType } from "../files/file-type.ts";
import { MAX_IMAGE_BYTES } from "../models/media.ts";

/** Whether a request that got this status may succeed if it is sent again. */
export function mayPass(status: number): boolean {
  return status >= 500 || status === 408 || status === 429;
}

function labelOf(response: Response): { type: string; charset?: string } {
  try {
    const { essence, params } = new MIMEType(response.headers.get("content-type") ?? "");
    return { type: essence, charset: params.get("charset") ?? undefined };
  } catch {
    return { type: "unknown type" };
  }
}

/** A reply's body as a tool result: text, an image, or a note on bytes that no model can read. */
export async function readReply(response: Response, requester: Requester): Promise<MessageContent> {
  const bytes = Buffer.from(await response.arrayBuffer());
  if (bytes.length === 0) return `The reply was empty (HTTP ${response.status}).`;
  const { type, charset } = labelOf(response);
  const mimeType = findFileType(bytes);
  if (mimeType?.startsWith("image/") && bytes.length <= MAX_IMAGE_BYTES) {
    return [{ type: "image", mimeType, data: bytes.toString("base64") }];
  }
  const note = `The reply was ${bytes.length} bytes of binary data (${type}), which cannot be shown.`;
  if (!mimeType && /^(image|audio|video)\/(?!svg)/.test(type)) return note;
  const read = await tryFileText(bytes, requester, charset);
  if (!(read instanceof Problem)) return read.text;
  return mimeType ? `${note} ${read.message}` : note;
}
