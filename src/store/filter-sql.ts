import { Problem } from "../errors.ts";
import { isJsonObject } from "../schema/common.ts";

/** Adds a value to a statement's parameters, and returns its placeholder. */
export type Bind = (value: unknown) => string;

const MAX_CONDITIONS = 100;
const MAX_INDEXED_CHARS = 100_000;
/** For all of an item's index paths together, each of which may walk the whole value. */
const MAX_VISITED_PARTS = 1_000_000;
const ORDER_OPERATORS: Record<string, string> = { $gt: ">", $gte: ">=", $lt: "<", $lte: "<=" };

/** In `JSON.stringify`'s output: an escaped backslash, or the escape of NUL, U+0001 or a lone surrogate. */
const ESCAPES = /\\\\|\\u(000[01]|d[89a-f]..)/g;

/**
 * Rewrites JSON so that `jsonb` takes it: what it refuses becomes U+0001 and the code in hex, as does U+0001 itself.
 * Different values stay different, so items and filters can be compared in this form.
 */
export function toComparable(json: string): string {
  return json.replace(ESCAPES, (match, code?: string) => (code ? `\\u0001${code}` : match));
}

const comparable = (value: unknown): string => toComparable(JSON.stringify(value));
const comparableText = (text: string): string => JSON.parse(comparable(text));

function compare(field: string, operator: string, operand: unknown, bind: Bind, path: string): string {
  const refuse = (why: string): Problem => new Problem("invalid", `${path}.${operator}: ${why}`);
  switch (operator) {
    case "$eq":
      return `${field} = ${bind(comparable(operand))}::jsonb`;
    case "$ne":
      return `${field} is distinct from ${bind(comparable(operand))}::jsonb`;
    case "$in":
    case "$nin":
      if (!Array.isArray(operand)) throw refuse("must be a list");
      return `(${field} = any(${bind(operand.map(comparable))}::jsonb[])) is ${operator === "$in" ? "" : "not"} true`;
    case "$exists":
      if (typeof operand !== "boolean") throw refuse("must be true or false");
      return `${field} is ${operand ? "not" : ""} null`;
  }
  const sign = ORDER_OPERATORS[operator];
  if (!sign) throw refuse("unknown operator; use $eq, $ne, $gt, $gte, $lt, $lte, $in, $nin or $exists");
  if (typeof operand === "number")
    return `jsonb_typeof(${field}) = 'number' and ${field} ${sign} ${bind(operand)}::jsonb`;
  if (typeof operand !== "string") throw refuse("must be a number or text");
  return `jsonb_typeof(${field}) = 'string' and (${field} #>> '{}') collate "C" ${sign} ${bind(comparableText(operand))}`;
}

/** To follow `from store_items`. Postgres unpacks a stored value each time that it is used, and this uses it once. */
export const UNPACKED_FIELDS = ", lateral (select fields #> '{}' as unpacked offset 0) once";

/** The SQL conditions on `UNPACKED_FIELDS` that a filter stands for. */
export function filterConditions(filter: Record<string, unknown>, bind: Bind): string[] {
  const conditions: string[] = [];
  // A chain of `->` would copy each object on the way.
  const fieldAt = (keys: string[]): string =>
    `jsonb_path_query_first(unpacked, ${bind(["strict $", ...keys.map(comparable)].join("."))}::jsonpath, '{}', true)`;
  function visit(wanted: Record<string, unknown>, keys: string[], path: string): void {
    for (const [key, value] of Object.entries(wanted)) {
      if (key.startsWith("$")) {
        if (keys.length === 0) throw new Problem("invalid", `filter.${key}: an operator belongs under a field's name`);
        conditions.push(compare(fieldAt(keys), key, value, bind, path));
      } else if (isJsonObject(value) && Object.keys(value).length > 0) visit(value, [...keys, key], `${path}.${key}`);
      else conditions.push(compare(fieldAt([...keys, key]), "$eq", value, bind, path));
      if (conditions.length > MAX_CONDITIONS)
        throw new Problem("invalid", `filter: at most ${MAX_CONDITIONS} conditions`);
    }
  }
  visit(filter, [], "filter");
  return conditions;
}

function childrenOf(value: unknown, step: string): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  if (step === "*") return Object.values(value);
  if (Array.isArray(value)) return /^-?\d+$/.test(step) ? [value.at(Number(step))] : [];
  return Object.hasOwn(value, step) ? [Reflect.get(value, step)] : [];
}

/** The text of a value that `query` searches. `paths` are like `title`, `notes[0]` or `notes[*].text`; `$` is the whole. */
export function indexedText(value: unknown, paths: string[]): string {
  let [text, visited] = ["", 0];
  function visit(part: unknown, [step, ...rest]: string[]): void {
    if (text.length >= MAX_INDEXED_CHARS || ++visited > MAX_VISITED_PARTS) return;
    if (step === undefined && (typeof part === "string" || typeof part === "number")) text += `${part}\n`;
    else for (const child of childrenOf(part, step ?? "*")) visit(child, rest);
  }
  for (const path of paths)
    visit(
      value,
      path.split(/[.[\]]/).filter((step) => step !== "" && step !== "$"),
    );
  return text.slice(0, MAX_INDEXED_CHARS);
}
