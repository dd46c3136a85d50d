// Text in any encoding. The libraries load when the first text that is not UTF-8 is met.
import { isAscii, isUtf8 } from "node:buffer";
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
 * The detector takes all encodings for equally common, and has no option for that. Without these weights it reads
 * about one in six short Western files in another encoding, such as Muñoz as Muńoz.
 */
const WEIGHTS: Record<string, number> = { "Windows-1252": 1.35, MacRoman: 1.3 };
const SAMPLE_BYTES = 2 ** 20;
const NOT_ASCII = /[\x80-\xff]/;

export const UTF8 = "utf-8";

export interface Decoded {
  /** Without a byte order mark. */
  text: string;
  /** In lower case. */
  encoding: string;
}

/** What a charset's label means on the web, where ISO-8859-1 stands for Windows-1252. */
function encodingNamed(label: string): string | undefined {
  // These leave the byte order to the content.
  if (/^utf-?(16|32)$/.test(label)) return undefined;
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return iconv().encodingExists(label) ? label : undefined;
  }
}

/** The lines that are not ASCII. The detector scores only the start of its input, where an export may have no accent. */
function sampleOf(content: Buffer): Buffer {
  if (content.includes(0)) return content.subarray(0, SAMPLE_BYTES);
  const text = content.toString("latin1");
  const start = Math.max(0, text.search(NOT_ASCII) - 100);
  const lines = text.slice(start, start + SAMPLE_BYTES).split(/(?<=\n)/);
  return Buffer.from(lines.filter((line) => NOT_ASCII.test(line)).join(""), "latin1");
}

/** The detector rules UTF-8 out at the first invalid byte. In any other encoding, most accents are invalid as UTF-8. */
function isDamagedUtf8(sample: Buffer): boolean {
  const accents = sample.toString().replace(/\p{ASCII}+/gu, "");
  return !sample.includes(0) && accents.replaceAll("\ufffd", "").length >= accents.length / 2;
}

/** The encoding of a text, or nothing for binary data. `declared` is a charset that came with the bytes. */
export function findEncoding(content: Buffer, declared?: string): string | undefined {
  // UTF-16 without a byte order mark can be valid UTF-8 too, but is full of NULs.
  const isPlain = isUtf8(content) && !content.includes(0);
  const named = declared && encodingNamed(declared.toLowerCase());
  // Servers often declare a default for what is plainly UTF-8. ASCII bytes prove nothing: ISO-2022-JP has no others.
  if (named && named !== UTF8 && (!isPlain || isAscii(content))) return named;
  if (isPlain) return UTF8;
  const sample = sampleOf(content);
  if (isDamagedUtf8(sample)) return UTF8;
  const scored = detector()
    .chardet.detectAll(sample, { includeEncodings: ENCODINGS, maxBytes: SAMPLE_BYTES, ignoreThreshold: true })
    .map(({ encoding, confidence }) => ({ encoding, score: confidence * (WEIGHTS[encoding ?? ""] ?? 1) }));
  const encoding = scored.sort((a, b) => b.score - a.score)[0]?.encoding;
  if (!encoding) return isUtf8(content) ? UTF8 : undefined;
  // The detector leaves the byte order to the mark, and the decoder wants it in the name.
  const name = encoding.toLowerCase().replace("utf-8-sig", UTF8);
  return /^utf-(16|32)$/.test(name) ? `${name}-${content[0] === 0xff ? "le" : "be"}` : name;
}

/** Bytes as text, or nothing for binary data. */
export function decodeText(content: Buffer, declared?: string): Decoded | undefined {
  const encoding = findEncoding(content, declared);
  if (!encoding) return undefined;
  return { text: decoderFor(encoding)(content, true), encoding };
}

/** Decodes a text whose bytes come in pieces. */
export type Decoder = (bytes: Buffer, isLast: boolean) => string;

export function decoderFor(encoding: string): Decoder {
  // Some releases of Node decode Windows-1252 as Latin-1, and iconv-lite lacks ISO-2022-JP.
  if (encoding === UTF8 || !iconv().encodingExists(encoding)) {
    const native = new TextDecoder(encoding);
    return (bytes, isLast) => native.decode(bytes, { stream: !isLast });
  }
  const decoder = iconv().getDecoder(encoding);
  return (bytes, isLast) => decoder.write(bytes) + ((isLast && decoder.end()) || "");
}

/** Keeps a byte order mark. */
export function toUtf8(content: Buffer, encoding: string): Buffer {
  return Buffer.from(iconv().decode(content, encoding, { stripBOM: false }));
}

/** A character that the encoding lacks is lost. */
export function fromUtf8(content: Buffer, encoding: string): Buffer {
  return iconv().encode(content.toString(), encoding);
}
