import { messageOf, Problem } from "../errors.ts";
import { MAX_NESTING } from "../schema/common.ts";

const utf8 = new TextDecoder("utf-8", { fatal: true });

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, COMMA] = Buffer.from('"\\[]{},');

/** Each value that fails its schema costs about a kilobyte of heap, so 8 MiB of wrong digits would take gigabytes. */
const MAX_VALUES = 250_000;

/** Looks at the bytes, so that a deep or crowded body is refused before anything is built from it. */
function checkShape(bytes: Uint8Array): void {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA && ++depth > MAX_NESTING)
        throw new Problem("invalid", `The JSON has nesting deeper than ${MAX_NESTING} levels.`);
      if (++values > MAX_VALUES) throw new Problem("too_large", `The JSON has more than ${MAX_VALUES} values.`);
    }
  }
}

/** Parses a request body or a socket frame. */
export function parseJson(bytes: Uint8Array): unknown {
  checkShape(bytes);
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    // V8 quotes the text around the fault, which may be a secret.
    const cause = messageOf(error).replace(/, (\.\.\.)?".*$/s, "");
    throw new Problem("unparsable", `The body is not valid JSON in UTF-8: ${cause}`);
  }
}
