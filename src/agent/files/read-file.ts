import { isUtf8 } from "node:buffer";
import type { ContentBlock } from "@langchain/core/messages";
import type { StoredFile } from "../../db/files.ts";
import { Problem } from "../../errors.ts";
import { showPath } from "../../schema/file-path.ts";
import { MAX_IMAGE_BYTES, mediaTypeOf } from "../models/media.ts";
import { isBinary, ROW_CHARS, readWindow } from "./text.ts";

const ZIP_START = "PK\x03\x04";
const MAX_PDF_BYTES = 10 * 2 ** 20;

function attach({ path, size, content }: StoredFile, mimeType: string): ContentBlock[] {
  const isImage = mimeType.startsWith("image/");
  const about = `${showPath(path)} (${mimeType}, ${size} bytes)`;
  const maxBytes = isImage ? MAX_IMAGE_BYTES : MAX_PDF_BYTES;
  if (size > maxBytes) throw new Problem("too_large", `${about} is too large to show. The limit is ${maxBytes} bytes.`);
  const data = content.toString("base64");
  // Providers restrict the characters of a document's name, and the text block has the real one.
  const media = isImage
    ? { type: "image", mimeType, data }
    : { type: "file", mimeType, data, metadata: { filename: "document.pdf" } };
  return [{ type: "text", text: about }, media];
}

/** What `read_file` shows of a file: a window of its text under one header line, or the image or PDF itself. */
export function showFile(file: StoredFile, offset: number, limit: number, maxChars: number): string | ContentBlock[] {
  const { content, size } = file;
  const path = showPath(file.path);
  if (size === 0) return `${path} exists and is empty.`;
  const mimeType = mediaTypeOf(content);
  if (mimeType) return attach(file, mimeType);
  if (isBinary(content) || content.toString("latin1", 0, ZIP_START.length) === ZIP_START) {
    return `${path} is a binary file of ${size} bytes. Only UTF-8 text, images (PNG, JPEG, GIF, WebP) and PDFs can be shown.`;
  }

  const { text, rows, totalRows, hasLongLines } = readWindow(
    new TextDecoder().decode(content),
    offset,
    limit,
    maxChars,
  );
  if (totalRows === 0) return `${path} exists and is empty.`;
  if (rows === 0)
    throw new Problem("invalid", `offset ${offset} is past the end of ${path}, which has ${totalRows} lines.`);
  const fields = [
    `lines ${offset + 1}-${offset + rows} of ${totalRows}`,
    offset + rows < totalRows && `next offset ${offset + rows}`,
    hasLongLines && `a long line counts as one per ${ROW_CHARS} characters`,
    !isUtf8(content) && "bytes that are not UTF-8 show as \ufffd",
  ];
  return `@@ ${fields.filter(Boolean).join(" | ")} @@\n${text}`;
}
