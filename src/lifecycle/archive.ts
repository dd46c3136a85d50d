import { createHash } from "node:crypto";
import { z } from "zod";
import { Problem } from "../errors.ts";
import { CannotOpen, type Cipher } from "../secrets/cipher.ts";

// An archive is a header line, a line for each row, and a last line that holds the SHA-256 of all before it.
// That digest is encrypted, so only a holder of DEEPHOST_SECRET_KEY can make or change an archive.

const FORMAT = "deephost-tenant";
const VERSION = 1;
const PURPOSE = "archive";

/** For the header and the footer. A longer line in their place is refused unparsed, as it might not fit the heap. */
const MAX_FRAME_BYTES = 4096;
const MAX_LINE_BYTES = 256 * 2 ** 20;
/** A longer line is passed on in pieces of about this size. */
const PIECE_BYTES = 2 ** 20;
const NEWLINE = 10;
const RETURN = 13;

const Header = z.object({ format: z.literal(FORMAT), version: z.int(), key_check: z.string().optional() });
const Footer = z.object({ end: z.string() });

function parseLine<T>(schema: z.ZodType<T>, line: Buffer): T | undefined {
  if (line.length > MAX_FRAME_BYTES) return undefined;
  try {
    return schema.parse(JSON.parse(line.toString()));
  } catch {
    return undefined;
  }
}

const notAnArchive = (): Problem => new Problem("invalid", "The body does not begin like an archive of a tenant.");

/** Puts the header before the lines of the rows, and the footer after them. */
export async function* frameArchive(cipher: Cipher, rows: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const toLine = (value: object): Buffer => Buffer.from(`${JSON.stringify(value)}\n`);
  const exported_at = new Date().toISOString();
  const header = toLine({ format: FORMAT, version: VERSION, exported_at, key_check: cipher.seal(PURPOSE, "") });
  const digest = createHash("sha256").update(header);
  yield header;
  for await (const chunk of rows) {
    digest.update(chunk);
    yield chunk;
  }
  yield toLine({ end: cipher.seal(PURPOSE, digest.digest("hex")) });
}

/** A whole line without its ending, or a piece of a long one. */
export interface LinePiece {
  bytes: Buffer;
  endsLine: boolean;
}

/** The lines that are not empty. Unlike `readline`, this holds no more than a piece of a long one. */
async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<LinePiece> {
  let parts: Buffer[] = [];
  let [held, length] = [0, 0];
  let isFirst = true;
  function* endLine(): Generator<LinePiece> {
    const rest = Buffer.concat(parts);
    const bytes = rest.at(-1) === RETURN ? rest.subarray(0, -1) : rest;
    const isEmpty = bytes.length === 0 && length === held;
    [parts, held, length] = [[], 0, 0];
    if (isEmpty) return;
    yield { bytes: isFirst ? Buffer.from(new TextDecoder().decode(bytes)) : bytes, endsLine: true };
    isFirst = false;
  }
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      // Only now is it certain that what is held does not end in the line's carriage return.
      if (held > PIECE_BYTES && end > start) {
        yield { bytes: Buffer.concat(parts), endsLine: false };
        [parts, held] = [[], 0];
      }
      parts.push(chunk.subarray(start, end));
      held += end - start;
      length += end - start;
      if (isFirst && length > MAX_FRAME_BYTES) throw notAnArchive();
      if (length > MAX_LINE_BYTES) throw new Problem("too_large", "A line of the archive is longer than 256 MiB.");
      if (newline >= 0) yield* endLine();
      start = end + 1;
    }
  }
  yield* endLine();
}

/** Runs `opening`, and makes a ciphertext that this server cannot open the caller's problem. */
export function withArchiveKey<T>(opening: () => T): T {
  try {
    return opening();
  } catch (error) {
    if (!(error instanceof CannotOpen)) throw error;
    throw new Problem("invalid", `The archive needs the DEEPHOST_SECRET_KEY it was exported with. ${error.message}`);
  }
}

function checkHeader(cipher: Cipher, line: Buffer): void {
  const header = parseLine(Header, line);
  if (!header) throw notAnArchive();
  if (header.version !== VERSION) {
    throw new Problem("invalid", `The archive has format version ${header.version}, and this server reads ${VERSION}.`);
  }
  withArchiveKey(() => cipher.open(PURPOSE, header.key_check ?? ""));
}

/** The lines of an archive's rows. Trust them only once the iteration has ended: it throws if the archive is not intact. */
export async function* readArchive(cipher: Cipher, chunks: AsyncIterable<Buffer>): AsyncGenerator<LinePiece> {
  const digest = createHash("sha256");
  let count = 0;
  let previous: LinePiece | undefined;
  for await (const line of splitLines(chunks)) {
    if (previous) digest.update(previous.bytes).update(previous.endsLine ? "\n" : "");
    else checkHeader(cipher, line.bytes);
    if (previous && count > 1) yield previous;
    previous = line;
    count++;
  }
  if (!previous) throw notAnArchive();
  const footer = parseLine(Footer, previous.bytes);
  if (!footer) throw new Problem("invalid", "The archive does not end with its closing line. It may be cut off.");
  if (withArchiveKey(() => cipher.open(PURPOSE, footer.end)) !== digest.digest("hex")) {
    throw new Problem("invalid", "The archive was changed or damaged after its export: its checksum does not match.");
  }
}
