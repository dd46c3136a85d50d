import { applyStrategy, type PIIMatch } from "langchain";
import { startPace } from "../concurrency/pace.ts";
import { BUILT_IN } from "./kinds.ts";
import { compileDetector } from "./pattern.ts";
import type { PiiOptions } from "./schema.ts";

const DEADLINE_MS = 10_000;
const MAX_PLACEHOLDER_CHARS = 100;

/** Finds what an entry puts in place of a value. */
export function placeholderOf({ pii_type, strategy }: PiiOptions): RegExp {
  if (strategy === "mask") return /\*{3,}(?:-\*{4})*/g;
  return new RegExp(
    strategy === "hash" ? `<${pii_type}_hash:[\\da-f]{8}>` : `\\[REDACTED_${pii_type.toUpperCase()}\\]`,
    "g",
  );
}

/** Text is searched when it is accepted and again in its run, and a detector may match a part of a placeholder. */
function isInPlaceholder(text: string, { start, end }: PIIMatch, placeholder: RegExp): boolean {
  const from = Math.max(0, start - MAX_PLACEHOLDER_CHARS);
  const near = text.slice(from, start + MAX_PLACEHOLDER_CHARS);
  return [...near.matchAll(placeholder)].some(
    ({ 0: found, index }) => from + index <= start && end <= from + index + found.length,
  );
}

/** Returns a function that replaces each match as the strategy says; `block` redacts. Throws on unusable options. */
export function createScrubber(options: PiiOptions): (text: string) => Promise<string> {
  const { pii_type, detector, strategy } = options;
  const placeholder = placeholderOf(options);
  const detect = detector === undefined ? BUILT_IN.get(pii_type) : compileDetector(detector);
  if (!detect) throw new Error(`pii_type: must be one of ${[...BUILT_IN.keys()].join(", ")}, or come with a detector`);

  const scrub = async (text: string, deadline: AbortSignal): Promise<string> => {
    const pace = startPace();
    let scrubbed = "";
    let done = 0;
    for (const match of await detect(text, deadline)) {
      // RE2 is linear for one match, but a pattern may read to the end of the text for each.
      if (pace.due()) await pace.rest().then(() => deadline.throwIfAborted());
      if (detector !== undefined && isInPlaceholder(text, match, placeholder)) continue;
      // One match at a time, as LangChain copies the whole text for each.
      const whole = [{ text: match.text, start: 0, end: match.text.length }];
      scrubbed += text.slice(done, match.start);
      scrubbed += applyStrategy(match.text, whole, strategy === "block" ? "redact" : strategy, pii_type);
      done = match.end;
    }
    return scrubbed + text.slice(done);
  };

  return (text) => {
    const deadline = AbortSignal.timeout(DEADLINE_MS);
    return scrub(text, deadline).catch((error: unknown) => {
      if (!deadline.aborted) throw error;
      // Failing here would leave the text in the transcript, to fail every later turn as well.
      return `[WITHHELD: searching this text for ${pii_type} took too long]`;
    });
  };
}
