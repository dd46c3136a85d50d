// Text in any encoding. The libraries load when the first text that is not UTF-8 is met.
import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const iconv = (): typeof import("iconv-lite") => require("iconv-lite");
const detector = (): typeof import("jschardet") => require("jschardet");

/** What Windows, macOS and spreadsheets save. With rarer encodings on the list, short texts are mistaken for them. */
const ENCODINGS = [
  ...["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"],
  ...["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"],
  ...["iso8859-2", "koi8-r", "mac-roman", "cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"],
];
/**
 * The detector scores prose in one language, and takes all encodings for equally common. Without these weights it
 * reads about a third of short Western lists of names as Baltic or Central European.
 */
const WEIGHTS: Record<string, number> = { "Windows-1252": 1.35, MacRoman: 1.3 };
const SAMPLE_BYTES = 2 ** 20;

export const UTF8 = "utf-8";

export interface Decoded {
  /** Without a byte order mark. */
  text: string;
  /** In lower case. */
  encoding: string;
}

/** The encoding of a text, or nothing for binary data. `declared` is a charset that came with the bytes. */
export function findEncoding(content: Buffer, declared?: string): string | undefined {
  const isValid = isUtf8(content);
  // UTF-16 without a byte order mark can be valid UTF-8 too, but is full of NULs.
  if (isValid && !content.includes(0)) return UTF8;
  if (declared && !/^utf-?8$/i.test(declared) && iconv().encodingExists(declared)) {
    // As on the web, these labels mean their superset.
    return declared.toLowerCase().replace(/^(iso-8859-1|latin1|(us-)?ascii)$/, "windows-1252");
  }
  const options = { includeEncodings: ENCODINGS, maxBytes: SAMPLE_BYTES, ignoreThreshold: true };
  const scored = detector()
    .chardet.detectAll(content, options)
    .map(({ encoding, confidence }) => ({ encoding, score: confidence * (WEIGHTS[encoding ?? ""] ?? 1) }));
  const encoding = scored.sort((a, b) => b.score - a.score)[0]?.encoding;
  if (!encoding) return isValid ? UTF8 : undefined;
  // The detector leaves the byte order to the mark, and the decoder wants it in the name.
  const name = encoding.toLowerCase().replace("utf-8-sig", UTF8);
  return /^utf-(16|32)$/.test(name) ? `${name}-${content[0] === 0xff ? "le" : "be"}` : name;
}

/** Bytes as text, or nothing for binary data. */
export function decodeText(content: Buffer, declared?: string): Decoded | undefined {
  const encoding = findEncoding(content, declared);
  if (!encoding) return undefined;
  return { text: encoding === UTF8 ? new TextDecoder().decode(content) : iconv().decode(content, encoding), encoding };
}

/** Keeps a byte order mark. */
export function toUtf8(content: Buffer, encoding: string): Buffer {
  return Buffer.from(iconv().decode(content, encoding, { stripBOM: false }));
}

/** A character that the encoding lacks is lost. */
export function fromUtf8(content: Buffer, encoding: string): Buffer {
  return iconv().encode(content.toString(), encoding);
}
