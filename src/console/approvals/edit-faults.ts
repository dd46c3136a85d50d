const KINDS: Record<string, string> = {
  integer: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: 'a list, such as ["a", "b"]',
  object: 'a group of fields, such as {"a": 1}',
  null: "null",
};
const BOUNDS: Record<string, string> = { "<=": "at most", ">=": "at least", "<": "less than", ">": "more than" };

function plainCause(cause: string): string {
  return cause
    .replace(
      /^must be ([a-z,]+)$/,
      (_, kinds: string) =>
        `must be ${kinds
          .split(",")
          .map((kind) => KINDS[kind] ?? kind)
          .join(" or ")}`,
    )
    .replace(/^must be ([<>]=?)/, (_, sign: string) => `must be ${BOUNDS[sign]}`)
    .replace(/^must NOT have more than/, "must have at most")
    .replace(/^must NOT have fewer than/, "must have at least")
    .replace(/^must NOT have duplicate items.*/, "must not hold an item twice")
    .replace(/^must match format "(.*)"/, "must be a valid $1")
    .replace(/^must match pattern (".*")/, "does not have the form that the tool needs, which is $1")
    .replace(/^must (match .*schema.*|NOT be valid)/, "is not what the tool accepts")
    .replace(/^unknown key$/, "is not an argument of this tool");
}

/** The server's refusal of edited arguments, without the request's path and JSON Schema's terms. */
export function explainEditFault(detail: string): string {
  const faults = detail.replace(/^decisions\[\d+\]\.args: /, "").split("; ");
  // After the causes of each choice, a validator adds that none of the choices fits.
  const specific = faults.filter((fault, index) => index === 0 || !/must match .*schema/.test(fault));
  const sentences = specific.map((fault) => {
    const [, name = "The call", cause = fault] = /^(\S+): (.*)$/s.exec(fault) ?? [];
    return `${name} ${plainCause(cause)}.`;
  });
  return sentences.join(" ");
}
