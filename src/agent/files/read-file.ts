import { buffer } from "node:stream/consumers";
import type { ContentBlock } from "@langchain/core/messages";
import { orProblem, Problem } from "../../errors.ts";
import { UTF8 } from "../../files/encoding.ts";
import { placeOf, type Requester } from "../../files/file-text.ts";
import { findFileType, IMAGE_TYPES, PDF } from "../../files/file-type.ts";
import { showPath } from "../../files/paths.ts";
import { withRoom } from "../../files/room.ts";
import type { FileText } from "../../files/schema.ts";
import type { StoredFile } from "../../files/sql.ts";
import { textParts } from "../../files/text-parts.ts";
import type { FileTree } from "../../files/tree.ts";
import { MAX_IMAGE_BYTES } from "../../models/media.ts";
import { ROW_CHARS, readWindow, type Window } from "../../text/characters.ts";

const MAX_PDF_BYTES = 10 * 2 ** 20;

/** The lines to show, and the most characters that they may have. */
interface Range {
  offset: number;
  limit: number;
  maxChars: number;
}

/** The window of a text that comes in parts, and its last part. */
async function findWindow(
  parts: AsyncIterable<FileText>,
  { offset, limit, maxChars }: Range,
): Promise<Window & { read?: FileText }> {
  const all: Window & { read?: FileText } = { text: "", start: 0, rows: 0, totalRows: 0, hasLongLines: false };
  for await (const read of parts) {
    const room = maxChars - all.text.length;
    // Negative once the window has ended in an earlier part.
    const from = offset + all.rows - all.totalRows;
    const part = readWindow(read.text, from, limit - all.rows, room);
    if (all.rows === 0) all.start = part.start;
    if (all.rows === 0 || part.text.length <= room) {
      all.text += part.text;
      all.rows += part.rows;
    }
    all.totalRows += part.totalRows;
    all.hasLongLines ||= part.hasLongLines;
    all.read = read;
  }
  return all;
}

async function showWindow(path: string, parts: AsyncIterable<FileText>, range: Range): Promise<string | Problem> {
  const window = await orProblem(() => findWindow(parts, range));
  if (window instanceof Problem) return window;
  const { text, start, rows, totalRows, hasLongLines, read = { text: "", encoding: UTF8, sections: [] } } = window;
  const { offset } = range;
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
 * PDF is shown as itself too, and carries the window for a model that takes no PDFs. `file` may hold only its start.
 */
export async function showFile(
  tree: FileTree,
  file: StoredFile,
  range: Range,
  requester: Requester,
): Promise<string | ContentBlock[]> {
  const { content, size } = file;
  const path = showPath(file.path);
  const mimeType = findFileType(content);
  const about = `${path} (${mimeType}, ${size} bytes)`;
  const attach = (block: ContentBlock): Promise<ContentBlock[]> =>
    withRoom(size, requester.signal, async () => {
      const data = (await buffer(tree.pieces(file))).toString("base64");
      return [
        { type: "text", text: about },
        { ...block, mimeType, data },
      ];
    });
  if (mimeType && IMAGE_TYPES.includes(mimeType)) {
    if (size <= MAX_IMAGE_BYTES) return attach({ type: "image" });
    throw new Problem("too_large", `${about} is too large to show. The limit is ${MAX_IMAGE_BYTES} bytes.`);
  }

  const read = await showWindow(path, textParts(tree, file, requester), range);
  const text = read instanceof Problem ? `${path} cannot be read as text. ${read.message}` : read;
  if (mimeType === PDF && range.offset === 0 && size <= MAX_PDF_BYTES) {
    // Providers restrict the characters of a document's name, and the text block has the real one.
    return attach({ type: "file", metadata: { filename: "document.pdf", text } });
  }
  if (read instanceof Problem && read.code !== "unsupported_media_type") throw new Problem(read.code, text);
  return text;
}
