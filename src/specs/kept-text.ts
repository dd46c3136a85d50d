// The YAML of a spec is kept for editors. It must hold no credential, so each is replaced by the mark that the spec has.
import { isDeepStrictEqual } from "node:util";
import { CST, isMap, isNode, isScalar, isSeq, Lexer, type Pair } from "yaml";
import { orProblem } from "../errors.ts";
import { withoutCredentials } from "./credential-places.ts";
import type { Credentials } from "./credentials.ts";
import { AgentSpec } from "./spec-schema.ts";
import { type ParsedYaml, parseYaml } from "./yaml.ts";

interface Replacement {
  start: number;
  end: number;
  text: string;
}

const childOf = (value: unknown, key: unknown): unknown => Object(value)[String(key)];
const holdsMark = (value: unknown): boolean => JSON.stringify(value)?.includes("<hidden:") ?? false;

const isMerge = ({ key }: Pair): boolean => isScalar(key) && key.source === "<<";

/**
 * What to write in place of the nodes whose value in `hidden` has a mark. An alias, and a map with a merge key, is
 * written out as JSON, since a mark serves only its own place.
 */
function findReplacements(text: string, node: unknown, written: unknown, hidden: unknown): Replacement[] {
  if (!isNode(node) || !holdsMark(hidden) || isDeepStrictEqual(written, hidden)) return [];
  const within = (key: unknown, child: unknown): Replacement[] =>
    findReplacements(text, child, childOf(written, key), childOf(hidden, key));
  if (isSeq(node)) return node.items.flatMap((item, index) => within(index, item));
  if (isMap(node) && !node.items.some(isMerge)) return node.items.flatMap(({ key, value }) => within(key, value));
  const [start = 0, end = 0] = node.range ?? [];
  return [{ start, end: start + text.slice(start, end).trimEnd().length, text: JSON.stringify(hidden) }];
}

function cleanComments(text: string, credentials: Credentials): string {
  const values = Object.values(credentials).flatMap(({ value }) => [value, value.split(" ").at(-1) ?? ""]);
  const words = new Set(values.filter((value) => value.length >= 8));
  const clean = (comment: string): string =>
    withoutCredentials(
      comment.replace(/[^\s"'`,;()]+/g, (word) => (words.has(word.replace(/\.$/, "")) ? "<removed>" : word)),
    );
  let [result, isScalarNext] = ["", false];
  for (const token of new Lexer().lex(text)) {
    const isMarker: boolean = !isScalarNext && [CST.SCALAR, CST.DOCUMENT, CST.FLOW_END].includes(token);
    if (!isMarker) result += !isScalarNext && token.startsWith("#") ? clean(token) : token;
    isScalarNext = isMarker && token === CST.SCALAR;
  }
  return result;
}

/** The YAML with marks in place of its credentials, and with none in its comments. Null if that cannot be done. */
export async function textToKeep(
  { text, root, data }: ParsedYaml,
  { spec, credentials }: { spec: AgentSpec; credentials: Credentials },
): Promise<string | null> {
  const replacements = findReplacements(text, root, data, spec);
  const parts = replacements.map((one, index) => text.slice(replacements[index - 1]?.end ?? 0, one.start) + one.text);
  const kept = cleanComments(parts.join("") + text.slice(replacements.at(-1)?.end ?? 0), credentials);
  if (replacements.length === 0) return kept;
  // A replaced node may have held an anchor that another place needs.
  const reread = await orProblem(() => AgentSpec.safeParse(parseYaml(Buffer.from(kept))).data);
  return isDeepStrictEqual(reread, spec) ? kept : null;
}
