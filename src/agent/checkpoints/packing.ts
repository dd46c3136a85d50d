import { DeltaSnapshot } from "@langchain/langgraph-checkpoint";
import type { Range } from "./sql.ts";

/**
 * A placeholder inside a stored value. LangGraph's serializer would revive any object with an `lc` key as a class
 * instance, so a user's object with a reserved key is stored as a list of its entries.
 */
export type Reference =
  | { $: "message"; digest: string }
  | { $: "tool_call"; digest: string; index: number }
  | { $: "messages"; ranges: Range[] };

type Escaped = { $: "object"; entries: [string, unknown][] } | { $: "date"; time: number | null };

const RESERVED_KEYS = ["$", "lc", "lg_name", "toJSON", "__proto__"];

/** What LangGraph's serializer gives back as an instance of the same class. */
const KEPT_CLASSES = [Array, Set, Map, RegExp, Error, Uint8Array, DeltaSnapshot];

function isPlain(value: object): value is Record<string, unknown> {
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

function mapChildren(value: object, visit: (child: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(visit);
  if (value instanceof Set) return new Set([...value].map(visit));
  if (value instanceof Map) return new Map([...value].map(([key, child]) => [visit(key), visit(child)]));
  if (value instanceof DeltaSnapshot) return new DeltaSnapshot(visit(value.value));
  if (isPlain(value)) return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, visit(child)]));
  return value;
}

/** Stands for a value within itself, as in LangGraph's serializer. */
export const CIRCULAR = "[Circular]";

/** A copy of `value` in which each object that `refer` recognizes is replaced by its reference. */
export function pack(value: unknown, refer: (value: object) => Reference | undefined): unknown {
  const outer = new Set<object>();
  function visit(part: unknown): unknown {
    if (typeof part !== "object" || part === null) return part;
    const reference = refer(part);
    if (reference) return reference;
    if (outer.has(part)) return CIRCULAR;
    outer.add(part);
    const packed = packObject(part, visit);
    outer.delete(part);
    return packed;
  }
  return visit(value);
}

function packObject(value: object, visit: (child: unknown) => unknown): unknown {
  if (isPlain(value)) {
    if (!RESERVED_KEYS.some((key) => Object.hasOwn(value, key))) return mapChildren(value, visit);
    return { $: "object", entries: Object.entries(value).map(([key, child]) => [key, visit(child)]) } satisfies Escaped;
  }
  if (value instanceof Date) return { $: "date", time: value.getTime() } satisfies Escaped;
  if (KEPT_CLASSES.some((kept) => value instanceof kept) || "lc_serializable" in value)
    return mapChildren(value, visit);
  // The serializer makes a plain object of any other instance, and a caller's data may be inside it.
  if (Reflect.get(value, "lg_name") !== "Send") return visit(Object(value).toJSON?.() ?? { ...value });
  const { node, args, timeout } = value as { node: string; args: unknown; timeout?: unknown };
  return { node, args: visit(args), ...(timeout !== undefined && { timeout }) };
}

/** The reverse of `pack`. */
export function unpack(value: unknown, resolve: (reference: Reference) => unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const visit = (child: unknown): unknown => unpack(child, resolve);
  if (!(isPlain(value) && Object.hasOwn(value, "$"))) return mapChildren(value, visit);
  const marked = value as Reference | Escaped;
  if (marked.$ === "date") return new Date(marked.time ?? Number.NaN);
  if (marked.$ !== "object") return resolve(marked);
  return Object.fromEntries(marked.entries.map(([key, child]) => [key, visit(child)]));
}

export function toRanges(positions: number[]): Range[] {
  const ranges: Range[] = [];
  for (const position of positions) {
    const last = ranges.at(-1);
    if (last?.[1] === position) last[1] = position + 1;
    else ranges.push([position, position + 1]);
  }
  return ranges;
}

/** The ranges of `count` items from `offset` on. */
export function sliceRanges(ranges: Range[], offset: number, count: number): Range[] {
  let before = 0;
  return ranges.flatMap(([start, end]): Range[] => {
    const from = start + Math.max(0, offset - before);
    const to = Math.min(end, start + offset + count - before);
    before += end - start;
    return from < to ? [[from, to]] : [];
  });
}
