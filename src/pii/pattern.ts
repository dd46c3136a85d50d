import type { PIIMatch } from "langchain";
import { RE2JS } from "re2js";
import { OutOfTime } from "../concurrency/deadline.ts";
import { messageOf } from "../errors.ts";
import { compileInTime, inlineLength, searchInWorker } from "../text/line-search.ts";

/** Gives the matches in order. It may reject once `deadline` fires. */
export type Detector = (text: string, deadline: AbortSignal) => Iterable<PIIMatch> | Promise<Iterable<PIIMatch>>;

const MAX_PROGRAM_SIZE = 1000;

const ALL_MATCHES = `(regex, text) => {
  const [matcher, matches] = [regex.matcher(text), []];
  while (matcher.find()) {
    const [start, end] = [matcher.start(), matcher.end()];
    if (end > start) matches.push({ text: text.slice(start, end), start, end });
  }
  return matches;
}`;

function* matchHere(expression: RE2JS, text: string): Iterable<PIIMatch> {
  const matcher = expression.matcher(text);
  while (matcher.find()) {
    const [start, end] = [matcher.start(), matcher.end()];
    if (end > start) yield { text: text.slice(start, end), start, end };
  }
}

/** Throws unless a tenant's pattern can serve as a detector. */
export function checkDetector(pattern: string): void {
  const tooLarge = "detector: repeats too much; use smaller counts and narrower ranges";
  let expression: RE2JS;
  try {
    expression = compileInTime(RE2JS.translateRegExp(pattern));
  } catch (error) {
    if (error instanceof OutOfTime) throw new Error(tooLarge);
    throw new Error(`detector: is not RE2 syntax, which has no lookaround or backreferences (${messageOf(error)})`);
  }
  if (expression.programSize() > MAX_PROGRAM_SIZE) throw new Error(tooLarge);
  if (expression.test("")) throw new Error("detector: must not match empty text");
}

/** A checked pattern on RE2. Even a linear search of a long text takes seconds, so that runs off the event loop. */
export function compileDetector(pattern: string): Detector {
  const expression = RE2JS.compile(RE2JS.translateRegExp(pattern));
  return (text, deadline) => {
    if (text.length <= inlineLength(expression)) return matchHere(expression, text);
    return searchInWorker<PIIMatch[]>(ALL_MATCHES, expression, text, deadline);
  };
}
