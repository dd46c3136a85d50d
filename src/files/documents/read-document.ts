import { strFromU8, unzipSync } from "fflate";
import { Problem } from "../../errors.ts";
import { PDF, ZIP } from "../file-type.ts";
import type { FileText } from "../schema.ts";
import { MAX_UNPACKED_MIB } from "./limits.ts";
import { joinParts, locked, type Part } from "./parts.ts";

const readPdf = async (content: Buffer): Promise<Part[]> => (await import("./pdf.ts")).readPdf(content);
const readWord = async (content: Buffer): Promise<Part[]> => (await import("./word.ts")).readWord(content);
const readSlides = async (content: Buffer): Promise<Part[]> => (await import("./slides.ts")).readSlides(content);
const readSheets = async (content: Buffer): Promise<Part[]> => (await import("./sheets.ts")).readSheets(content);

function unsupported(what: string, advice = ""): Problem {
  return new Problem("unsupported_media_type", `It is ${what}. ${advice}`.trimEnd());
}

/** Finds the format of a ZIP file from the names inside it, and reads it. */
function readZip(content: Buffer): Promise<Part[]> {
  const names: string[] = [];
  let unpacked = 0;
  const { mimetype } = unzipSync(content, {
    filter({ name, originalSize }) {
      names.push(name);
      if (/\.(xml|rels)$/.test(name)) unpacked += originalSize;
      return name === "mimetype" && originalSize < 100;
    },
  });
  const holds = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const openDocument = mimetype && /opendocument\.(\w+)/.exec(strFromU8(mimetype))?.[1];
  const read =
    (holds(/^word\/document\d*\.xml$/) && readWord) ||
    (holds(/^ppt\/presentation\.xml$/) && readSlides) ||
    ((holds(/^xl\/workbook\./) || openDocument === "spreadsheet") && readSheets);
  if (!read && openDocument) throw unsupported("an OpenDocument file", "Save it as DOCX, PPTX or PDF.");
  if (!read) throw unsupported(`a ZIP archive of ${content.length} bytes that is no Word, Excel or PowerPoint file`);
  if (unpacked > MAX_UNPACKED_MIB * 2 ** 20) {
    throw new Problem("too_large", `It is too large once unpacked. The limit is ${MAX_UNPACKED_MIB} MiB.`);
  }
  return read(content);
}

/** Finds the format of an older Office file from the names of its streams, and reads it. */
async function readCompoundFile(content: Buffer): Promise<Part[]> {
  const { CFB } = (await import("@e965/xlsx")).default;
  const container = CFB.read(content, { type: "buffer" });
  const holds = (name: string): boolean => CFB.find(container, `/${name}`) !== null;
  if (holds("EncryptedPackage")) throw locked();
  if (holds("Workbook") || holds("Book")) return readSheets(content);
  if (holds("WordDocument")) throw unsupported("in Word's old .doc format", "Save it as DOCX or PDF.");
  if (holds("PowerPoint Document")) throw unsupported("in PowerPoint's old .ppt format", "Save it as PPTX or PDF.");
  throw unsupported(`a binary file of ${content.length} bytes, in an old Microsoft format`);
}

/** Reads a file of one of the `DOCUMENT_TYPES`. It runs in the child process only. */
export async function readDocument(content: Buffer, type: string): Promise<FileText> {
  const read = type === PDF ? readPdf : type === ZIP ? readZip : readCompoundFile;
  return joinParts(await read(content));
}
