const OPEN = "<think>";
const CLOSE = "</think>";

export interface Split {
  reasoning: string;
  text: string;
}

/** How many characters at the end of `text` may be the start of a closing tag. */
function partialClose(text: string): number {
  const tail = text.slice(1 - CLOSE.length);
  const at = tail.lastIndexOf("<");
  return at >= 0 && CLOSE.startsWith(tail.slice(at)) ? tail.length - at : 0;
}

/**
 * Takes the `<think>` blocks off the start of a streamed reply. Once the answer has begun, a tag is text. The function
 * that it returns holds back what may be part of a tag, until it is told that the piece is the `last`.
 */
export function splitThinkTags(): (piece: string, last?: boolean) => Split {
  let state: "between" | "thinking" | "answer" = "between";
  let hasThought = false;
  /** White space at the start, which is text only if no block follows. */
  let blank = "";
  let held = "";
  return (piece, last = false) => {
    let rest = held + piece;
    let reasoning = "";
    held = "";
    while (state !== "answer") {
      if (state === "thinking") {
        const end = rest.indexOf(CLOSE);
        if (end < 0) {
          const safe = rest.length - (last ? 0 : partialClose(rest));
          held = rest.slice(safe);
          return { reasoning: reasoning + rest.slice(0, safe), text: "" };
        }
        reasoning += rest.slice(0, end);
        [rest, state] = [rest.slice(end), "between"];
      }
      const trimmed = rest.trimStart();
      blank += rest.slice(0, rest.length - trimmed.length);
      const tag = [OPEN, CLOSE].find((one) => trimmed.startsWith(one));
      if (tag) [rest, state, hasThought] = [trimmed.slice(tag.length), tag === OPEN ? "thinking" : "between", true];
      else if (last || !(OPEN.startsWith(trimmed) || CLOSE.startsWith(trimmed)))
        [rest, state] = [hasThought ? trimmed : blank + trimmed, "answer"];
      else {
        held = trimmed;
        return { reasoning, text: "" };
      }
    }
    return { reasoning, text: rest };
  };
}

/**
 * Some chat templates put the opening tag into the prompt, so that the reply has only the closing one. That tag counts
 * where it starts a line or ends a sentence, and nothing suggests that it is quoted: no opening tag, code span or colon.
 */
export function splitAtClosingTag(whole: string): Split | undefined {
  const end = whole.indexOf(CLOSE);
  if (end < 0) return undefined;
  const reasoning = whole.slice(0, end);
  const isInCode = (reasoning.split("`").length - 1) % 2 === 1;
  const isQuoted = isInCode || reasoning.includes(OPEN) || reasoning.trimEnd().endsWith(":");
  if (isQuoted || !/[\n.!?。！？]/.test(reasoning.slice(-1))) return undefined;
  return { reasoning, text: whole.slice(end + CLOSE.length).trimStart() };
}

export function inThinkTags(reasoning: string): string {
  return `${OPEN}${reasoning}${CLOSE}\n\n`;
}
