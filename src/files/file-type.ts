import { filetypemime } from "magic-bytes.js";

export const PDF = "application/pdf";
/** The container of Office files since 2007, and of OpenDocument. */
export const ZIP = "application/zip";
/** The container of older Office files, and of newer ones that have a password. */
const COMPOUND_FILE = "application/msword";

/** The formats that all providers with vision read. */
export const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
export const DOCUMENT_TYPES = [PDF, ZIP, COMPOUND_FILE];

/** The type of an image or document by its first bytes, since names and declared types are often wrong. */
export function findFileType(content: Buffer): string | undefined {
  // Web applications often send a byte order mark or blank lines before a PDF, which its readers accept.
  const skipped = /^(\xef\xbb\xbf)?\s*(?=%PDF-)/.exec(content.toString("latin1", 0, 32))?.[0].length ?? 0;
  return filetypemime(content.subarray(skipped, 32)).find(
    (type) => IMAGE_TYPES.includes(type) || DOCUMENT_TYPES.includes(type),
  );
}
