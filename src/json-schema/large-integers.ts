// JavaScript rounds integers above 2^53, which turns one 64-bit id into another. Such a number travels as text.

/** A JSON string, or a number with its fraction and exponent. */
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Whether the text is an integer, as JSON writes one, that a JavaScript number cannot hold exactly. */
export function isLargeInteger(text: string): boolean {
  return /^-?[1-9]\d{15,99}$/.test(text) && !Number.isSafeInteger(Number(text));
}

/** The JSON with each large integer as a string of its digits. Text that is no JSON stays as it is. */
export function quoteLargeIntegers(json: string): string {
  if (!/\d{16}/.test(json)) return json;
  try {
    // The scan below takes linear time only on valid JSON.
    JSON.parse(json);
  } catch {
    return json;
  }
  return json.replace(STRING_OR_NUMBER, (token) => (isLargeInteger(token) ? `"${token}"` : token));
}

/** `JSON.parse`, but each large integer becomes a string of its digits. */
export function parseExactly(json: string): unknown {
  return JSON.parse(quoteLargeIntegers(json));
}

/** `JSON.stringify`, but a bigint is written as a number with every digit. */
export function stringifyExactly(value: unknown): string {
  const mark = crypto.randomUUID();
  const json = JSON.stringify(value, (_key, part) => (typeof part === "bigint" ? `${mark}${part}` : part));
  return json.includes(mark) ? json.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1") : json;
}

/** Whether this is a number that may have been rounded when its JSON was parsed. */
export function mayBeRounded(value: unknown): boolean {
  return typeof value === "number" && isLargeInteger(String(value));
}

export function holdsRounded(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).some(holdsRounded) : mayBeRounded(value);
}
