import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";

export interface SpecFault {
  /** Counts from 1. Unknown for a fault of the whole spec. */
  line?: number;
  message: string;
}

const PATH = String.raw`(?:[\w$]+|\["(?:[^"\\]|\\.)*"\])(?:\.[\w$]+|\[\d+\]|\["(?:[^"\\]|\\.)*"\])*`;

/** The steps of a path as the server writes it, such as `tools[0].headers["x-key"]`. */
function stepsOf(path: string): string[] {
  return (path.match(/"(?:[^"\\]|\\.)*"|[\w$]+/g) ?? []).map((step) => (step[0] === '"' ? JSON.parse(step) : step));
}

/** Where the text has the path or, if a key is missing, as much of it as it has. */
function offsetOf(root: unknown, steps: string[]): number | undefined {
  let [node, offset]: [unknown, number | undefined] = [root, undefined];
  for (const step of steps) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    const place = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(place)) break;
    [node, offset] = [pair ? pair.value : place, place.range?.[0]];
  }
  return offset;
}

/** Splits the server's refusal of a spec into its faults, and finds the line of each in the text that was sent. */
export function locateFaults(text: string, detail: string): SpecFault[] {
  const [, line, cause] = /^The YAML is not valid at line (\d+), column \d+: (.*)/s.exec(detail) ?? [];
  if (cause) return [{ line: Number(line), message: cause }];
  const lineCounter = new LineCounter();
  const { contents } = parseDocument(text, { lineCounter, uniqueKeys: false });
  return [...new Set(detail.split(new RegExp(`; (?=${PATH}: )`)))].map((message) => {
    const offset = offsetOf(contents, stepsOf(new RegExp(`^${PATH}(?=: )`).exec(message)?.[0] ?? ""));
    return { line: offset === undefined ? undefined : lineCounter.linePos(offset).line, message };
  });
}

/** The secrets that a spec names outside its comments. */
export function secretsIn(text: string, kind: "secret" | "operator_secret"): string[] {
  const names = new Set<string>();
  visit(parseDocument(text, { uniqueKeys: false }), {
    Scalar(_key, { value }) {
      for (const [, of, name = ""] of String(value).matchAll(/\$\{(\w+)\.([\w.-]+)\}/g))
        if (of === kind) names.add(name);
    },
  });
  return [...names];
}
