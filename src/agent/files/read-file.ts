import type { ContentBlock } from "@langchain/core/messages";
import { Problem } from "../../errors.ts";
import { UTF8 } from "../../files/encoding.ts";
import { placeOf, type Requester, tryFileText } from "../../files/file-text.ts";
import { findFileType, IMAGE_TYPES, PDF } from "../../files/file-type.ts";
import { showPath } from "../../files/paths.ts";
import type { FileText } from "../../files/schema.ts";
import type { StoredFile } from "../../files/sql.ts";
import { MAX_IMAGE_BYTES } from "../../models/media.ts";
import { ROW_CHARS, readWindow } from "../../text/characters.ts";

const MAX_PDF_BYTES = 10 * 2 ** 20;

/** The lines to show, and the most characters that they may have. */
interface Range {
  offset: number;
  limit: number;
  maxChars: number;
}

function showWindow(path: string, read: FileText, { offset, limit, maxChars }: Range): string {
  const { text, start, rows, totalRows, hasLongLines } = readWindow(read.text, offset, limit, maxChars);
  if (totalRows === 0) return `${path} exists and ${read.encoding ? "is empty" : "has no text"}.`;
  if (rows === 0)
    throw new Problem("invalid", `offset ${offset} is past the end of ${path}, which has ${totalRows} lines.`);
  const fields = [
    `lines ${offset + 1}-${offset + rows} of ${totalRows}`,
    offset + rows < totalRows && `next offset ${offset + rows}`,
    offset > 0 && read.sections.length > 0 && `starts in ${placeOf(read, start)}`,
    hasLongLines && `a long line counts as one per ${ROW_CHARS} characters`,
    read.encoding && read.encoding !== UTF8 && `read as ${read.encoding}`,
  ];
  return `@@ ${fields.filter(Boolean).join(" | ")} @@\n${text}`;
}

/**
 * What `read_file` shows of a file: a window of its text under one header line, or the image itself. From its start, a
 * PDF is shown as itself too, and carries the window for a model that takes no PDFs.
 */
export async function showFile(file: StoredFile, range: Range, requester: Requester): Promise<string | ContentBlock[]> {
  const { content, size } = file;
  const path = showPath(file.path);
  const mimeType = findFileType(content);
  const about = `${path} (${mimeType}, ${size} bytes)`;
  const attach = (block: ContentBlock): ContentBlock[] => [
    { type: "text", text: about },
    { ...block, mimeType, data: content.toString("base64") },
  ];
  if (mimeType && IMAGE_TYPES.includes(mimeType)) {
    if (size <= MAX_IMAGE_BYTES) return attach({ type: "image" });
    throw new Problem("too_large", `${about} is too large to show. The limit is ${MAX_IMAGE_BYTES} bytes.`);
  }

  const read = await tryFileText(content, requester);
  const text =
    read instanceof Problem ? `${path} cannot be read as text. ${read.message}` : showWindow(path, read, range);
  if (mimeType === PDF && range.offset === 0 && size <= MAX_PDF_BYTES) {
    // Providers restrict the characters of a document's name, and the text block has the real one.
    return attach({ type: "file", metadata: { filename: "document.pdf", text } });
  }
  if (read instanceof Problem && read.code !== "unsupported_media_type") throw new Problem(read.code, text);
  return text;
}
