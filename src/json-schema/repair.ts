// Models send "2" for 2, a list as JSON text, and null for an argument that they mean to leave out. A value is changed
// only where its schema does not allow its type, so one that is valid always stays as it is.
import { isJsonObject, MAX_NESTING } from "../schema/common.ts";
import { isLargeInteger, parseExactly } from "./large-integers.ts";
import { follow, listOf, type Schema } from "./shape.ts";

type Arguments = Record<string, unknown>;
type JsonType = "null" | "boolean" | "number" | "string" | "array" | "object";

/** Converts a large integer that arrived as a string of digits, where the schema wants a number. */
type LargeInteger = (digits: string) => unknown;

const TYPES: JsonType[] = ["null", "boolean", "number", "string", "array", "object"];
/** Bounds the work, whatever the schema and the value. Beyond it, the rest of the value stays as it is. */
const MAX_STEPS = 100_000;
const MAX_SCHEMA_DEPTH = 200;
const NO_VALUE = /^(|null|none)$/i;

function typeOf(value: unknown): JsonType {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : (typeof value as JsonType);
}

/** Whether the keywords of this one schema, without those of its subschemas, let a value have the type. */
function allowsType(schema: Schema, type: JsonType): boolean {
  if (type === "null" && schema.nullable === true) return true;
  const named = [schema.type ?? type].flat().map((name) => (name === "integer" ? "number" : name));
  const listed = "const" in schema ? [schema.const] : schema.enum;
  return named.includes(type) && (!Array.isArray(listed) || listed.some((value) => typeOf(value) === type));
}

function ownChild(schema: Schema, key: string | number): unknown {
  if (typeof key === "number") {
    const { prefixItems, items, additionalItems } = schema;
    if (Array.isArray(items)) return items[key] ?? additionalItems;
    return listOf(prefixItems)[key] ?? items;
  }
  if (isJsonObject(schema.properties) && Object.hasOwn(schema.properties, key)) return schema.properties[key];
  return schema.patternProperties ? true : schema.additionalProperties;
}

function parseText(text: string): unknown {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  try {
    const value = parseExactly(text);
    return typeof value === "number" && !Number.isFinite(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

function rewrite(root: Schema, args: Arguments, large: LargeInteger, repairs: boolean): Arguments {
  let steps = 0;

  /** The schemas that apply together with this one, and the groups of which at least one member applies. */
  function partsOf(schema: Schema): { all: unknown[]; choices: unknown[][] } {
    const all = [...(schema.$ref === undefined ? [] : [follow(root, schema.$ref)]), ...listOf(schema.allOf)];
    return { all, choices: [schema.anyOf, schema.oneOf].filter(Array.isArray) };
  }

  /** Whether some value that `test` accepts may fit the schema. In doubt it says yes, which changes nothing. */
  function admits(schema: unknown, test: (schema: Schema) => boolean, depth = 0): boolean {
    if (!isJsonObject(schema) || ++steps > MAX_STEPS || depth > MAX_SCHEMA_DEPTH) return schema !== false;
    const { all, choices } = partsOf(schema);
    const inner = (part: unknown): boolean => admits(part, test, depth + 1);
    return test(schema) && all.every(inner) && choices.every((choice) => choice.some(inner));
  }

  const takes = (schema: unknown, type: JsonType): boolean => admits(schema, (part) => allowsType(part, type));

  /** The schema that a property or an item must fit. */
  function childOf(schema: unknown, key: string | number, depth = 0): unknown {
    if (!isJsonObject(schema) || ++steps > MAX_STEPS || depth > MAX_SCHEMA_DEPTH) return schema !== false;
    if (!allowsType(schema, typeof key === "number" ? "array" : "object")) return false;
    const { all, choices } = partsOf(schema);
    if (all.length + choices.length === 0) return ownChild(schema, key);
    const inner = (part: unknown): unknown => childOf(part, key, depth + 1);
    const others = [...all.map(inner), ...choices.map((choice) => ({ anyOf: choice.map(inner) }))];
    return { allOf: [ownChild(schema, key), ...others] };
  }

  function isLeftOut(parent: unknown, key: string, schema: unknown, value: unknown): boolean {
    if (value !== null && !(typeof value === "string" && NO_VALUE.test(value))) return false;
    if (takes(schema, typeOf(value)) || takes(schema, "null")) return false;
    const isKnown = TYPES.some((type) => takes(schema, type));
    return isKnown && admits(parent, ({ required }) => !listOf(required).includes(key)) && steps <= MAX_STEPS;
  }

  function readText(schema: unknown, text: string, depth: number): unknown {
    if (takes(schema, "string")) return text;
    const bare = text.trim();
    if (isLargeInteger(bare)) return takes(schema, "number") ? large(bare) : text;
    if (!repairs) return text;
    const value = NO_VALUE.test(bare) ? null : parseText(bare);
    if (value === undefined || !takes(schema, typeOf(value)) || steps > MAX_STEPS) return text;
    return nestsWithin(value, MAX_NESTING - depth) ? repair(schema, value, depth) : text;
  }

  function repair(schema: unknown, value: unknown, depth: number): unknown {
    if (!isJsonObject(schema) || steps > MAX_STEPS) return value;
    if (typeof value === "string") return readText(schema, value, depth);
    if (Array.isArray(value)) return value.map((item, index) => repair(childOf(schema, index), item, depth + 1));
    if (!isJsonObject(value)) return value;
    const entries = Object.entries(value).flatMap(([key, item]) => {
      const child = childOf(schema, key);
      return repairs && isLeftOut(schema, key, child, item) ? [] : [[key, repair(child, item, depth + 1)]];
    });
    return Object.fromEntries(entries);
  }

  return repair(root, args, 0) as Arguments;
}

/** The arguments, with each value that has the wrong type and only one possible meaning replaced by that meaning. */
export function repairArguments(schema: Schema, args: Arguments, large: LargeInteger = String): Arguments {
  return rewrite(schema, args, large, true);
}

/** The arguments with nothing changed but their large integers. */
export function readLargeIntegers(schema: Schema, args: Arguments, large: LargeInteger): Arguments {
  return rewrite(schema, args, large, false);
}

/** Whether lists and objects are nested at most `levels` deep in the value. */
export function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((item) => nestsWithin(item, levels - 1));
}
