// Postgres's parser takes a whole Chinese, Japanese or Thai sentence for one word. So a query's words in such a script
// are found by `Intl.Segmenter`, and are looked for inside the words of an item.
import { UNSPACED } from "../text/unspaced-scripts.ts";
import type { Bind } from "./filter-sql.ts";

/** Postgres drops a word of more than 2 KiB. */
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]{1,500}`, "gu");
/** What Postgres refuses, and punctuation that it takes for letters in the C locale. */
const SEPARATORS = /[\0\p{Surrogate}]|(?![\0-\x7f])[\p{P}\p{Z}]/gu;
/** Most of these alone are particles, which every text has. */
const ONE_KANA = /^\p{sc=Hiragana}$/u;
const MAX_INNER_WORDS = 32;
/** What `ts_rank` gives one word that occurs once, shared between the two characters of a usual word. */
const SCORE_PER_CHARACTER = 0.03;

/** Text as Postgres's word parser can take it. */
export function toWords(text: string): string {
  return text.replace(SEPARATORS, " ").replace(UNSPACED_RUN, " $& ");
}

function innerWords(query: string): string[] {
  const runs = query.match(UNSPACED_RUN) ?? [];
  if (runs.length === 0) return [];
  const segmenter = new Intl.Segmenter("en", { granularity: "word" });
  const words = runs.flatMap((run) => [...segmenter.segment(run)].map(({ segment }) => segment));
  const telling = words.length > 1 ? words.filter((word) => !ONE_KANA.test(word)) : words;
  return [...new Set(telling)].slice(0, MAX_INNER_WORDS);
}

/** SQL on `store_items.words` for a query. That is often a whole question, so any of its words will do. */
export function matchWords(query: string, bind: Bind): { condition: string; score: string } {
  const anyWord = `(select replace(plainto_tsquery('english', ${bind(toWords(query))})::text, ' & ', ' | ')::tsquery)`;
  const [condition, score] = [`words @@ ${anyWord}`, `ts_rank(words, ${anyWord})`];
  const inner = innerWords(query);
  if (inner.length === 0) return { condition, score };
  const found = `(select coalesce(sum(length(word)), 0)
                  from concat(strip(words)) as item, unnest(${bind(inner)}::text[]) as word where strpos(item, word) > 0)`;
  return { condition: `(${condition} or ${found} > 0)`, score: `${score} + ${SCORE_PER_CHARACTER}::real * ${found}` };
}
