import { partsOf, type Schema } from "../json-schema/shape.ts";

const TOP_LEVEL_REFUSED = ["anyOf", "oneOf", "allOf", "enum", "not", "$ref"];

/** Providers take only a plain object as a tool's arguments, so any other answer travels inside one. */
function isWrapped(format: Schema): boolean {
  const isObject = format.type === "object" || (format.type === undefined && "properties" in format);
  return !isObject || TOP_LEVEL_REFUSED.some((key) => key in format);
}

/** The schema of the tool's arguments. Definitions stay at the root, and other references follow the answer. */
export function answerParameters(format: Schema): Schema {
  if (!isWrapped(format)) return { properties: {}, ...format, type: "object" };
  const copy = structuredClone(format);
  for (const part of partsOf(copy)) {
    if (typeof part.$ref === "string")
      part.$ref = part.$ref.replace(/^#(?=$|\/(?!\$defs\/|definitions\/))/, "#/properties/answer");
  }
  const { $schema, $id, $defs, definitions, ...answer } = copy;
  const root = { $schema, $id, $defs, definitions, type: "object", properties: { answer }, required: ["answer"] };
  return JSON.parse(JSON.stringify(root));
}

export function answerIn(args: Record<string, unknown>, format: Schema): unknown {
  return isWrapped(format) ? args.answer : args;
}
