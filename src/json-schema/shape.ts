import { isJsonObject } from "../schema/common.ts";

export type Schema = Record<string, unknown>;

const MAX_PARTS = 1000;
const MAX_EXPANDED_PARTS = 20_000;

const HOLD_SCHEMAS = [
  "items",
  "prefixItems",
  "additionalItems",
  "unevaluatedItems",
  "contains",
  "additionalProperties",
  "unevaluatedProperties",
  "propertyNames",
  "allOf",
  "anyOf",
  "oneOf",
  "not",
  "if",
  "then",
  "else",
];
const HOLD_NAMED_SCHEMAS = ["properties", "patternProperties", "dependentSchemas", "dependencies"];
const HOLD_DEFINITIONS = ["$defs", "definitions"];

/** The value of a keyword that should be a list. Any other value has no items. */
export function listOf<T>(value: unknown): T[] {
  return Array.isArray(value) ? value : [];
}

function childrenOf(schema: Schema, named: string[]): Schema[] {
  const values = (key: string): unknown[] => (isJsonObject(schema[key]) ? Object.values(schema[key]) : []);
  return [...HOLD_SCHEMAS.flatMap((key) => schema[key]), ...named.flatMap(values)].filter(isJsonObject);
}

export function unescapeKey(key: string): string {
  return key.replaceAll("~1", "/").replaceAll("~0", "~");
}

/** What a `$ref` that is a JSON pointer leads to. */
export function follow(root: Schema, reference: unknown): unknown {
  const [document, ...keys] = String(reference).split("/");
  if (document !== "#") return undefined;
  return keys
    .map((key) => unescapeKey(decodeURIComponent(key)))
    .reduce<unknown>((node, key) => (Object.hasOwn(Object(node), key) ? Reflect.get(Object(node), key) : null), root);
}

/** Ajv resolves the other kinds of reference, and reports those that lead nowhere. */
function targetsOf({ $ref }: Schema, root: Schema): Schema[] {
  return [follow(root, $ref)].filter(isJsonObject);
}

/** The schema and each one inside it. Throws if there are too many, as written or with references followed. */
export function partsOf(root: Schema): Schema[] {
  const parts = new Set([root]);
  for (const part of parts) {
    for (const child of childrenOf(part, [...HOLD_NAMED_SCHEMAS, ...HOLD_DEFINITIONS])) parts.add(child);
    for (const target of targetsOf(part, root)) parts.add(target);
    if (parts.size > MAX_PARTS) throw new Error(`it has more than ${MAX_PARTS} subschemas`);
  }
  const sizes = new Map<Schema, number>();
  const expandedSize = (schema: Schema): number => {
    const known = sizes.get(schema);
    if (known !== undefined) return known;
    // A reference back to an enclosing schema counts once.
    sizes.set(schema, 1);
    const inner = [...childrenOf(schema, HOLD_NAMED_SCHEMAS), ...targetsOf(schema, root)];
    const size = inner.reduce((sum, child) => sum + expandedSize(child), 1);
    sizes.set(schema, size);
    return size;
  };
  if (expandedSize(root) > MAX_EXPANDED_PARTS) {
    throw new Error(`its references expand to more than ${MAX_EXPANDED_PARTS} subschemas`);
  }
  return [...parts];
}

/** Rewrites, in place, what draft 4 and OpenAPI 3.0 spell differently, and drops what only Ajv would act on. */
export function modernize(part: Schema): void {
  for (const [exclusive, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (typeof part[exclusive] === "boolean") part[exclusive] = part[exclusive] ? part[bound] : undefined;
  }
  if (part.type === undefined) delete part.nullable;
  delete part.id;
  delete part.$schema;
  delete part.$async;
}
