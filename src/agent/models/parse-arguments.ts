import { MAX_NESTING } from "../../schema/common.ts";

function isTooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_NESTING || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}

/** The arguments, or what is wrong with them. Unlike LangChain's parser, it completes no fragment. */
export function parseArguments(text: string, cutShort: boolean): Record<string, unknown> | string {
  const cut =
    "The reply reached its length limit before the arguments were complete. Call the tool again with less in one call.";
  if (text.trim() === "") return cutShort ? cut : {};
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return cutShort ? cut : "The arguments are not valid JSON. Call the tool again with one complete JSON object.";
  }
  if (typeof value !== "object" || value === null || Array.isArray(value))
    return "The arguments must be a JSON object.";
  return isTooDeep(value)
    ? `The arguments are nested more than ${MAX_NESTING} levels deep.`
    : (value as Record<string, unknown>);
}
