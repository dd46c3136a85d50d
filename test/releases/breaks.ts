import { isDeepStrictEqual } from "node:util";

/**
 * A JSON Schema, with one more type: a `function`, which `takes` one schema and `gives` another. Routes and exports are
 * both put in this form, so one set of rules judges them.
 */
export type Schema = Record<string, any>;

export interface Surface {
  /** What a caller can reach, by name. */
  entries: Record<string, Schema>;
  /** What a `$ref` leads to, by its last segment. */
  definitions: Record<string, Schema>;
}

/** What callers send may only loosen. What they receive may only gain. */
type Flow = "sent" | "received";

const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];
const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
/** Nothing here can tell whether a change to one of these loosens it, so only dropping it passes. */
const OPAQUE_RULES = ["pattern", "format", "multipleOf", "uniqueItems", "prefixItems", "allOf", "not", "if"];

const show = (value: unknown): string => JSON.stringify(value) ?? "none";
const describe = (schema: Schema): string => ("const" in schema ? show(schema.const) : (schema.type ?? "any value"));
const isAbsence = ({ type }: Schema): boolean => type === "null" || type === "undefined";
const under = (step: string, breaks: string[]): string[] => breaks.map((text) => step + text);

/** The schema as a list of alternatives, each with at most one type and one value. */
function alternativesOf(schema: Schema, definitions: Surface["definitions"]): Schema[] {
  const { $ref, anyOf, oneOf = anyOf, enum: values, ...rest } = schema;
  const choices: Schema[] | undefined =
    ($ref && [definitions[$ref.split("/").at(-1)]]) ??
    oneOf ??
    values?.map((value: unknown) => ({ const: value, ...(value === null && { type: "null" }) })) ??
    (Array.isArray(rest.type) ? rest.type.map((type) => ({ type })) : undefined);
  return choices?.flatMap((choice) => alternativesOf({ ...rest, ...choice }, definitions)) ?? [schema];
}

/** Whether every value of the narrower type is one of the wider. */
function covers(wider: Schema, narrower: Schema): boolean {
  return !wider.type || wider.type === narrower.type || (wider.type === "number" && narrower.type === "integer");
}

function succeeds(before: Schema, after: Schema, flow: Flow): boolean {
  if ("const" in before && "const" in after) return isDeepStrictEqual(before.const, after.const);
  return flow === "sent" ? !("const" in after) && covers(after, before) : covers(before, after);
}

function compareRules(before: Schema, after: Schema, flow: Flow): string[] {
  const differs = (key: string): boolean => !isDeepStrictEqual(before[key], after[key]);
  // What could be only one text is judged by that text's length.
  const lengths = typeof before.const === "string" && {
    minLength: before.const.length,
    maxLength: before.const.length,
  };
  const bounds: Schema = { ...before, ...lengths };
  const changed =
    flow === "received"
      ? ["format"].filter((key) => key in before && differs(key))
      : [
          ...UPPER_BOUNDS.filter((key) => after[key] < (bounds[key] ?? Infinity)),
          ...LOWER_BOUNDS.filter((key) => after[key] > (bounds[key] ?? -Infinity)),
          ...OPAQUE_RULES.filter((key) => key in after && differs(key)),
          ...["default"].filter((key) => key in before && differs(key)),
          ...["additionalProperties"].filter((key) => after[key] === false && differs(key)),
        ];
  return changed.map((key) => `: ${key} changed from ${show(before[key])} to ${show(after[key])}`);
}

/** Each way in which code that was written against `released` can fail against `present`. */
export function findBreaks(released: Surface, present: Surface): string[] {
  const compared = new Map<string, string[]>();

  function compareMembers(before: Schema, after: Schema, flow: Flow): string[] {
    const [was, is]: string[][] = [before.required ?? [], after.required ?? []];
    const members = Object.entries<Schema>(before.properties ?? {}).flatMap(([name, member]) => {
      if (!Object.hasOwn(after.properties ?? {}, name)) return `.${name}: is gone`;
      if (flow === "received" && was.includes(name) && !is.includes(name)) return `.${name}: may now be missing`;
      return under(`.${name}`, compare(member, after.properties[name], flow));
    });
    const demanded = flow === "sent" ? is.filter((name) => !was.includes(name)) : [];
    return [...members, ...demanded.map((name) => `.${name}: is now required`)];
  }

  function compareAlike(before: Schema, after: Schema, flow: Flow): string[] {
    const part = (key: string, step: string, way: Flow): string[] =>
      [before[key], after[key]].includes(false) || !(before[key] || after[key])
        ? []
        : under(step, compare({ ...before[key] }, { ...after[key] }, way));
    return [
      ...compareRules(before, after, flow),
      ...compareMembers(before, after, flow),
      ...part("items", "[]", flow),
      ...part("additionalProperties", ".*", flow),
      ...(flow === "sent" && after.propertyNames
        ? under(" keys", compare({ type: "string", ...before.propertyNames }, after.propertyNames, flow))
        : []),
      ...part("takes", " takes", flow === "sent" ? "received" : "sent"),
      ...part("gives", " gives", flow),
    ];
  }

  function compareAlternatives(before: Schema, after: Schema, flow: Flow): string[] {
    const [were, are] = [alternativesOf(before, released.definitions), alternativesOf(after, present.definitions)];
    const lost = were.flatMap((old) => {
      const heirs = are.filter((now) => succeeds(old, now, flow)).map((now) => compareAlike(old, now, flow));
      if (heirs.length > 0) return heirs.reduce((best, next) => (next.length < best.length ? next : best));
      return flow === "received" && isAbsence(old) ? [] : `: can no longer be ${describe(old)}`;
    });
    // A new value of a known type, such as one more status, is an addition.
    const strange = flow === "received" ? are.filter((now) => !were.some((old) => covers(old, now))) : [];
    return [...new Set([...lost, ...strange.map((now) => `: can now be ${describe(now)}`)])];
  }

  /** A definition is compared once, which also ends a recursive one. */
  function compare(before: Schema, after: Schema, flow: Flow): string[] {
    if (!before.$ref) return compareAlternatives(before, after, flow);
    const key = show([before, after, flow]);
    if (!compared.has(key)) compared.set(key, []).set(key, compareAlternatives(before, after, flow));
    return compared.get(key) ?? [];
  }

  return Object.entries(released.entries).flatMap(([name, entry]) =>
    name in present.entries ? under(name, compare(entry, present.entries[name], "received")) : `${name}: is gone`,
  );
}

export function objectOf(members: [name: string, schema: Schema, required?: boolean][]): Schema {
  return {
    type: "object",
    properties: Object.fromEntries(members),
    required: members.flatMap(([name, , required]) => (required ? name : [])),
  };
}
