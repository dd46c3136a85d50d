import { orProblem, Problem } from "../errors.ts";
import { extractDocument, type Requester } from "./documents/extract.ts";
import { decodeText } from "./encoding.ts";
import { findFileType, IMAGE_TYPES } from "./file-type.ts";
import type { FileText } from "./schema.ts";

export type { Requester };

export function binaryFile(size: number): Problem {
  return new Problem("unsupported_media_type", `It is a binary file of ${size} bytes.`);
}

/** A carriage return alone becomes a line feed. */
export function withLineFeeds(text: string): string {
  return text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;
}

/**
 * The text of a file: plain text in any common encoding, a PDF, or a Word, Excel or PowerPoint file. Only the content
 * decides which. Lines end in LF or CRLF. `charset` is the encoding that was declared with the bytes, if any.
 *
 * A file without text throws a `Problem` whose message is a sentence about "it", for the caller to put after the file's
 * name. Its code is `unsupported_media_type` for another kind of file, `invalid` for a document that is damaged,
 * locked or scanned, and `too_large` for one that is past a limit.
 */
export async function fileText(content: Buffer, requester: Requester, charset?: string): Promise<FileText> {
  const type = findFileType(content);
  if (type && IMAGE_TYPES.includes(type)) throw new Problem("unsupported_media_type", `It is an image (${type}).`);
  if (type) return extractDocument(content, type, requester);
  const decoded = decodeText(content, charset);
  if (!decoded) throw binaryFile(content.length);
  const { text, encoding } = decoded;
  return { text: withLineFeeds(text), encoding, sections: [] };
}

/** `fileText` with its refusal as a value, for callers that go on without the text. */
export function tryFileText(...args: Parameters<typeof fileText>): Promise<FileText | Problem> {
  return orProblem(() => fileText(...args));
}

/** The page, slide or sheet in which the character at `index` lies, as in "page 3". */
export function placeOf({ sections }: FileText, index: number): string | undefined {
  const section = sections.findLast(({ start }) => start <= index);
  return section && `${section.kind} ${section.name}`;
}
