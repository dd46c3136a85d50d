import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { FastifySerializerCompiler } from "fastify";
import { ResponseSerializationError } from "fastify-type-provider-zod";
import { z } from "zod";
import { sliceWhole } from "../text/characters.ts";

const PIECE_CHARS = 2 ** 20;

/** A large value's JSON, which is written a piece at a time so that other work can run in between. */
export class JsonStream extends Readable {
  /** About how much memory the value takes until all is written. */
  readonly bytes: number;
  readonly #pieces: Iterator<string, void>;

  constructor(value: unknown, bytes: number) {
    super();
    this.bytes = bytes;
    this.#pieces = piecesOf(value);
  }

  override _read(): void {
    const fill = (): void => {
      let text = "";
      for (let next = this.#pieces.next(); !next.done; next = this.#pieces.next()) {
        text += next.value;
        if (text.length >= PIECE_CHARS / 4) return void this.push(text);
      }
      this.push(text);
      this.push(null);
    };
    setImmediate().then(fill).catch(this.destroy.bind(this));
  }
}

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null && !("toJSON" in value && typeof value.toJSON === "function");
}

/** About how long a value's JSON is. The count stops once it has passed `most`. */
export function lengthOf(value: unknown, most = Number.POSITIVE_INFINITY): number {
  if (typeof value === "string") return value.length;
  if (!isContainer(value)) return 8;
  let length = 2;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    length += 8 + lengthOf(part, most - length);
    if (length > most) break;
  }
  return length;
}

/** The same text as `JSON.stringify` gives, in pieces of about `size` at most. */
export function* piecesOf(value: unknown, size = PIECE_CHARS): Generator<string, void> {
  if (lengthOf(value, size) <= size || !(isContainer(value) || typeof value === "string")) {
    yield JSON.stringify(value) ?? "null";
  } else if (typeof value === "string") {
    yield '"';
    for (let at = 0; at < value.length; ) {
      const part = sliceWhole(value, at, at + size);
      yield JSON.stringify(part).slice(1, -1);
      at += part.length;
    }
    yield '"';
  } else {
    const isList = Array.isArray(value);
    const entries = isList ? [...value.entries()] : Object.entries(value).filter(([, part]) => part !== undefined);
    yield isList ? "[" : "{";
    for (const [at, [key, part]] of entries.entries()) {
      yield (at > 0 ? "," : "") + (isList ? "" : `${JSON.stringify(key)}:`);
      yield* piecesOf(part, size);
    }
    yield isList ? "]" : "}";
  }
}

/** Checks a response against its schema, and gives its JSON. Fastify sends a stream from a serializer as any other. */
export const serializeResponse: FastifySerializerCompiler<z.ZodType> =
  ({ schema, method, url }) =>
  (response) => {
    const { data, error } = z.safeEncode(schema, response);
    if (error) throw new ResponseSerializationError(method, url, { cause: error });
    const length = lengthOf(data);
    return length <= PIECE_CHARS ? JSON.stringify(data) : (new JsonStream(data, length) as never);
  };
