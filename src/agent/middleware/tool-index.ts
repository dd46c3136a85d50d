import type { StructuredToolInterface } from "@langchain/core/tools";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import MiniSearch from "minisearch";
import { startPace } from "../../concurrency/pace.ts";

const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu;
/** The parts of `listURLs`, `HTTPServer` and `report17`. */
const PART = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{N}+/gu;
const FILLERS = new Set("a an and for from i in is it of on or that the this to with".split(" "));
/** The index keeps one entry for each letter of a word, so a longer one, such as an encoded blob, is left out. */
const MAX_WORD_LENGTH = 64;

/** A compound counts whole and in parts, so that `GitHub` answers to "github" and `getUser` to "user". */
function tokenize(text: string): string[] {
  return (text.match(WORD) ?? []).flatMap((word) => {
    if (word.length > MAX_WORD_LENGTH) return [];
    const parts = word.match(PART) ?? [];
    return parts.length > 1 ? [word, ...parts] : [word];
  });
}

/** Gives an English singular and its plural one form, which need not be a word. */
function processTerm(term: string): string | null {
  const word = term.toLowerCase();
  if (FILLERS.has(word)) return null;
  return word.length < 3
    ? word
    : word
        .replace(/(?<!s)s$/, "")
        .replace(/y$/, "i")
        .replace(/(?<=..)e$/, "");
}

function parameterNames(tool: StructuredToolInterface): string {
  const { properties } = toJsonSchema(tool.schema) as { properties?: object };
  return Object.keys(properties ?? {}).join(" ");
}

/** Returns a search that ranks tools by their names, descriptions and parameter names. An exact name comes first. */
export async function indexTools(
  tools: StructuredToolInterface[],
): Promise<(query: string) => StructuredToolInterface[]> {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const index = new MiniSearch({
    idField: "name",
    fields: ["name", "description", "parameters"],
    tokenize,
    processTerm,
    searchOptions: {
      boost: { name: 3, parameters: 0.5 },
      prefix: (term) => term.length > 2,
      fuzzy: (term) => (term.length > 4 ? 0.25 : false),
      maxFuzzy: 3,
    },
  });
  const pace = startPace();
  for (const [name, tool] of byName) {
    if (pace.due()) await pace.rest();
    index.add({ name, description: tool.description, parameters: parameterNames(tool) });
  }
  return (query) => {
    const names = new Set<string>([...query.split(/[^\w-]+/), ...index.search(query).map(({ id }) => id)]);
    return [...names].flatMap((name) => byName.get(name) ?? []);
  };
}
