import { setImmediate as yieldToOthers } from "node:timers/promises";
import { applyStrategy, detectCreditCard, detectIP, detectMacAddress, detectUrl, type PIIMatch } from "langchain";
import { RE2JS } from "re2js";
import { messageOf, RunFailure } from "../../errors.ts";
import type { PiiOptions } from "../../schema/middleware-spec.ts";

type Detector = (text: string) => Iterable<PIIMatch>;

/** Looks outward from each `@`. LangChain's pattern takes quadratic time on text such as `a.a.a.a`. */
const EMAIL = /@(?<=(?<local>[\p{L}\p{N}._%+-]{1,64})@)[\p{L}\p{N}.-]{1,253}\.\p{L}{2,63}/gu;
const MAX_PROGRAM_SIZE = 1000;
const SLICE_MS = 20;
const DEADLINE_MS = 10_000;

function* detectEmail(text: string): Iterable<PIIMatch> {
  let end = 0;
  for (const { 0: domain, index, groups } of text.matchAll(EMAIL)) {
    const start = Math.max(end, index - (groups?.local?.length ?? 0));
    end = index + domain.length;
    yield { text: text.slice(start, end), start, end };
  }
}

const BUILT_IN = new Map<string, Detector>([
  ["email", detectEmail],
  ["credit_card", detectCreditCard],
  ["ip", detectIP],
  ["mac_address", detectMacAddress],
  ["url", detectUrl],
]);

function compile(pattern: string): Detector {
  let expression: RE2JS;
  try {
    expression = RE2JS.compile(RE2JS.translateRegExp(pattern));
  } catch (error) {
    throw new Error(`detector: is not RE2 syntax, which has no lookaround or backreferences (${messageOf(error)})`);
  }
  if (expression.programSize() > MAX_PROGRAM_SIZE)
    throw new Error("detector: is too large once its repeats are written out");
  if (expression.test("")) throw new Error("detector: must not match empty text");
  return function* (text) {
    const matcher = expression.matcher(text);
    while (matcher.find()) {
      const [start, end] = [matcher.start(), matcher.end()];
      if (end > start) yield { text: text.slice(start, end), start, end };
    }
  };
}

/** Returns a function that replaces each match as the strategy says; `block` redacts. Throws on unusable options. */
export function createScrubber({ pii_type, detector, strategy }: PiiOptions): (text: string) => Promise<string> {
  const detect = detector === undefined ? BUILT_IN.get(pii_type) : compile(detector);
  if (!detect) throw new Error(`pii_type: must be one of ${[...BUILT_IN.keys()].join(", ")}, or come with a detector`);

  return async (text) => {
    const startedAt = performance.now();
    let yieldedAt = startedAt;
    let scrubbed = "";
    let done = 0;
    for (const match of detect(text)) {
      // One match at a time, as LangChain copies the whole text for each.
      const whole = [{ text: match.text, start: 0, end: match.text.length }];
      scrubbed += text.slice(done, match.start);
      scrubbed += applyStrategy(match.text, whole, strategy === "block" ? "redact" : strategy, pii_type);
      done = match.end;
      if (performance.now() - yieldedAt < SLICE_MS) continue;
      await yieldToOthers();
      yieldedAt = performance.now();
      // RE2 is linear for one match, but a pattern may read to the end of the text for each.
      if (yieldedAt - startedAt > DEADLINE_MS)
        throw new RunFailure("pii_timeout", `Searching for ${pii_type} took too long.`);
    }
    return scrubbed + text.slice(done);
  };
}
