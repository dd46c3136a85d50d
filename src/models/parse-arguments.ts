import { parseExactly } from "../json-schema/large-integers.ts";
import { nestsWithin } from "../json-schema/repair.ts";
import { isJsonObject, MAX_NESTING } from "../schema/common.ts";

/** The arguments, or what is wrong with them. Unlike LangChain's parser, it completes no fragment. */
export function parseArguments(text: string, cutShort: boolean): Record<string, unknown> | string {
  const cut =
    "The reply reached its length limit before the arguments were complete. Call the tool again with less in one call.";
  if (text.trim() === "") return cutShort ? cut : {};
  let value: unknown;
  try {
    value = parseExactly(text) ?? {};
    // Some servers encode the object twice.
    if (typeof value === "string" && /^\s*\{/.test(value)) value = parseExactly(value);
  } catch {
    return cutShort ? cut : "The arguments are not valid JSON. Call the tool again with one complete JSON object.";
  }
  if (!isJsonObject(value)) return "The arguments must be a JSON object. Call the tool again with one.";
  return nestsWithin(value, MAX_NESTING) ? value : `The arguments are nested more than ${MAX_NESTING} levels deep.`;
}
