import {
  CST,
  type Document,
  type ErrorCode,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  Lexer,
  LineCounter,
  type Node,
  parseAllDocuments,
} from "yaml";
import { messageOf, Problem, type ProblemCode } from "../errors.ts";
import { MAX_BODY_BYTES, MAX_NESTING, MAX_YAML_BYTES } from "../schema/common.ts";
import { repairPastedYaml, specText } from "./spec-text.ts";

/** Parsing YAML is slow and cannot pause, so it has limits that JSON does not need. */
const MAX_TOKENS = 100_000;
const MAX_ALIASES = 2000;

/** For the slips that people make most, where the library's message does not name the cause. */
const HINTS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: '. Check the indentation, and put text that holds ": " in quotes',
  UNEXPECTED_TOKEN: ". Put a placeholder, or other text that holds braces or brackets, in quotes",
};

const tooDeep = (): Problem => new Problem("invalid", `The YAML has nesting deeper than ${MAX_NESTING} levels.`);

function refuseBulk(text: string): void {
  let tokens = 0;
  let aliases = 0;
  for (const token of new Lexer().lex(text)) {
    if (++tokens > MAX_TOKENS)
      throw new Problem("too_large", `The YAML has more than ${MAX_TOKENS} tokens. Send it as application/json.`);
    if (CST.tokenType(token) === "alias" && ++aliases > MAX_ALIASES) {
      throw new Problem("invalid", `The YAML has more than ${MAX_ALIASES} aliases.`);
    }
  }
}

function parseDocuments(text: string, lineCounter: LineCounter): Document.Parsed[] {
  // The library's own check for doubled keys is quadratic, and its pretty errors quote the line, which may hold a key.
  const options = { schema: "core", merge: true, resolveKnownTags: false, uniqueKeys: false, prettyErrors: false };
  try {
    return parseAllDocuments(text, { ...options, lineCounter });
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
}

/** The size of a node once its aliases are expanded. */
interface Extent {
  nodes: number;
  chars: number;
  depth: number;
}

/** Refuses what JSON cannot hold, doubled keys, and aliases that expand past the limits. It expands nothing itself. */
function refuseUnsafe(root: unknown, fault: (code: ProblemCode, at: Node, cause: string) => Problem): void {
  const anchors = new Map<string, Extent | undefined>();
  const childrenOf = (node: Node): unknown[] => {
    if (!isMap(node)) return isCollection(node) ? node.items : [];
    const keys = new Set<string>();
    return node.items.flatMap(({ key, value }) => {
      if (!isScalar(key))
        throw fault("invalid", node, "a key must be plain text; put values that hold { or } in quotes");
      const name = String(key.value);
      if (keys.has(name)) throw fault("unparsable", key, `duplicate key "${key.source?.slice(0, 80)}"`);
      keys.add(name);
      return [key, value];
    });
  };
  const measure = (node: unknown, level: number): Extent => {
    if (isAlias(node)) {
      const extent = anchors.get(node.source);
      if (!extent)
        throw fault("unparsable", node, "the alias has no anchor before it, or stands inside its own anchor");
      if (level + extent.depth > MAX_NESTING) throw tooDeep();
      return extent;
    }
    const extent = { nodes: 1, chars: 0, depth: isCollection(node) ? 1 : 0 };
    if (!isNode(node)) return extent;
    if (level + extent.depth > MAX_NESTING) throw tooDeep();
    if (node.anchor) anchors.set(node.anchor, undefined);
    if (isScalar(node)) {
      if (typeof node.value === "number" && !Number.isFinite(node.value))
        throw fault("invalid", node, "the number is not finite");
      extent.chars = String(node.value).length;
    }
    for (const child of childrenOf(node).map((item) => measure(item, level + 1))) {
      extent.nodes += child.nodes;
      extent.chars += child.chars;
      extent.depth = Math.max(extent.depth, child.depth + 1);
    }
    if (extent.nodes > MAX_TOKENS || extent.chars > MAX_BODY_BYTES)
      throw fault("invalid", node, "the aliases expand to too much");
    if (node.anchor) anchors.set(node.anchor, extent);
    return extent;
  };
  measure(root, 0);
}

export interface ParsedYaml {
  /** Plain JSON data, or `undefined` for an empty document. */
  data: unknown;
  /** The text after its repairs. The ranges of the nodes under `root` count in it. */
  text: string;
  root: unknown;
}

export const parseYaml = (bytes: Buffer): unknown => readYaml(bytes).data;

/** Parses one YAML document. */
export function readYaml(bytes: Buffer): ParsedYaml {
  if (bytes.length > MAX_YAML_BYTES)
    throw new Problem("too_large", "The YAML is larger than 1 MiB. Send it as application/json.");
  // YAML counts a lone CR as a line break, and the library does not.
  const given = specText(bytes).replace(/\r\n?/g, "\n");
  refuseBulk(given);
  const text = repairPastedYaml(given);
  if (text !== given) refuseBulk(text);
  const lineCounter = new LineCounter();
  const fault = (code: ProblemCode, offset: number, cause: string): Problem => {
    const { line, col } = lineCounter.linePos(offset);
    return new Problem(code, `The YAML is not valid at line ${line}, column ${col}: ${cause.slice(0, 300)}`);
  };
  const documents = parseDocuments(text, lineCounter);
  const [error] = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  if (error?.code === "RESOURCE_EXHAUSTION") throw tooDeep();
  if (error) throw fault("unparsable", error.pos[0], error.message + (HINTS[error.code] ?? ""));
  const [document, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && contents.value === null),
  );
  if (second) throw fault("invalid", second.range[0], "a second document starts here; send one spec at a time");
  refuseUnsafe(document?.contents, (code, node, cause) => fault(code, node.range?.[0] ?? 0, cause));
  try {
    return { data: document?.toJS({ maxAliasCount: -1 }), text, root: document?.contents };
  } catch (cause) {
    throw new Problem("unparsable", `The YAML is not valid: ${messageOf(cause)}`);
  }
}
