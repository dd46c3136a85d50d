import { isAscii } from "node:buffer";
import type { Release } from "../concurrency/fair-queue.ts";
import { startSharedPace } from "../concurrency/pace.ts";
import { type Decoder, decoderFor, findEncoding, UTF8 } from "./encoding.ts";
import { binaryFile, fileText, type Requester, withLineFeeds } from "./file-text.ts";
import { findFileType } from "./file-type.ts";
import { takeRoom, withRoom } from "./room.ts";
import type { FileText } from "./schema.ts";
import type { StoredFile } from "./sql.ts";
import type { FileTree } from "./tree.ts";

/** A step on this much text takes a few milliseconds. */
const PART_BYTES = 128 * 1024;
/** A line that has grown past this needs room in memory. */
const LONG_LINE_CHARS = 2 ** 20;
/** The detector of encodings blocks for as long as its sample takes. */
const SAMPLE_BYTES = 32 * 1024;
const LINE_FEED = 10;

/** Cuts pieces into smaller ones, each with the bytes that follow it in the next. */
async function* withLookahead(pieces: AsyncIterable<Buffer>): AsyncGenerator<{ bytes: Buffer; next: Buffer }> {
  let bytes: Buffer | undefined;
  for await (const piece of pieces) {
    for (let at = 0; at < piece.length; at += PART_BYTES) {
      const next = piece.subarray(at, at + PART_BYTES);
      if (bytes) yield { bytes, next };
      bytes = next;
    }
  }
  if (bytes) yield { bytes, next: Buffer.alloc(0) };
}

/** The encoding of a text from the first of its bytes that are not plain ASCII. */
function encodingFrom(bytes: Buffer, next: Buffer, isStart: boolean): string | undefined {
  const joined = Buffer.concat([bytes, next]);
  if (isStart && joined.includes(0)) return findEncoding(joined.subarray(0, SAMPLE_BYTES));
  const first = joined.findIndex((byte) => byte > 0x7f);
  const window = joined.subarray(Math.max(0, first - 100), first + SAMPLE_BYTES);
  // A character that is cut in two could pass for one of another encoding.
  const lines = window.subarray(0, window.lastIndexOf(LINE_FEED) + 1);
  const sample = isAscii(lines) ? window : lines;
  return (sample.includes(0) ? undefined : findEncoding(sample)) ?? (isStart ? undefined : UTF8);
}

async function* plainTextParts(tree: FileTree, head: StoredFile, signal: AbortSignal): AsyncGenerator<FileText> {
  const pace = startSharedPace(signal);
  let [encoding, isStart, line, heldReturn] = [UTF8, true, "", ""];
  let decoder: Decoder | undefined;
  let room: Release | undefined;
  try {
    for await (const { bytes, next } of withLookahead(tree.pieces(head))) {
      if (pace.due()) await pace.rest();
      if (!decoder && (!isAscii(bytes) || (isStart && bytes.includes(0)))) {
        const found = encodingFrom(bytes, next, isStart);
        if (!found) throw binaryFile(head.size);
        [encoding, decoder] = [found, decoderFor(found)];
      }
      isStart = false;
      const isLast = next.length === 0;
      const decoded = heldReturn + (decoder ? decoder(bytes, isLast) : bytes.toString("latin1"));
      // The line feed of a CRLF may be in the next bytes.
      heldReturn = !isLast && decoded.endsWith("\r") ? "\r" : "";
      const text = withLineFeeds(heldReturn ? decoded.slice(0, -1) : decoded);
      const end = isLast ? text.length : text.lastIndexOf("\n") + 1;
      if (end > 0 || isLast) {
        yield { text: line + text.slice(0, end), encoding, sections: [] };
        line = "";
      }
      line += text.slice(end);
      if (line.length > LONG_LINE_CHARS) room ??= await takeRoom(head.size, signal);
    }
  } finally {
    room?.();
  }
}

/**
 * `fileText` for a file of which only the start may have been read. A long plain text comes in parts of whole lines,
 * so that it is never all in memory. Any other file is one part.
 */
export async function* textParts(tree: FileTree, head: StoredFile, requester: Requester): AsyncGenerator<FileText> {
  if (head.content.length === head.size) yield await fileText(head.content, requester);
  else if (!findFileType(head.content)) yield* plainTextParts(tree, head, requester.signal);
  else {
    const read = async (): Promise<FileText> => fileText((await tree.read(head.path)).content, requester);
    yield await withRoom(head.size, requester.signal, read);
  }
}
