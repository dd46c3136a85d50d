import type { Thought } from "./thoughts.ts";

const OPEN = "<think>";
const CLOSE = "</think>";
/** Most open models write the first, Amazon Nova the second, and Gemini's chat completions the third. */
const TAGS = [OPEN, "<thinking>", "<thought>", CLOSE];

const closing = (open: string): string => open.replace("<", "</");

export interface Split {
  reasoning: string;
  text: string;
  /** The tag that opened the reasoning, if the reply had one. */
  open?: string;
}

/** How many characters at the end of `text` may be the start of a closing tag. */
function partialClose(text: string, close: string): number {
  const tail = text.slice(1 - close.length);
  const at = tail.lastIndexOf("<");
  return at >= 0 && close.startsWith(tail.slice(at)) ? tail.length - at : 0;
}

/**
 * Takes the `<think>` blocks off the start of a streamed reply. Once the answer has begun, a tag is text. The function
 * that it returns holds back what may be part of a tag, until it is told that the piece is the `last`.
 */
export function splitThinkTags(): (piece: string, last?: boolean) => Split {
  let state: "between" | "thinking" | "answer" = "between";
  let hasThought = false;
  let open = OPEN;
  /** White space at the start, which is text only if no block follows. */
  let blank = "";
  let held = "";
  return (piece, last = false) => {
    let rest = held + piece;
    let reasoning = "";
    held = "";
    while (state !== "answer") {
      if (state === "thinking") {
        const close = closing(open);
        const end = rest.indexOf(close);
        if (end < 0) {
          const safe = rest.length - (last ? 0 : partialClose(rest, close));
          held = rest.slice(safe);
          return { reasoning: reasoning + rest.slice(0, safe), text: "", open };
        }
        reasoning += rest.slice(0, end);
        [rest, state] = [rest.slice(end + close.length), "between"];
      }
      const trimmed = rest.trimStart();
      blank += rest.slice(0, rest.length - trimmed.length);
      const tag = TAGS.find((one) => trimmed.startsWith(one));
      if (tag && tag !== CLOSE) [open, state] = [tag, "thinking"];
      if (tag) [rest, hasThought] = [trimmed.slice(tag.length), true];
      else if (last || !TAGS.some((one) => one.startsWith(trimmed)))
        [rest, state] = [hasThought ? trimmed : blank + trimmed, "answer"];
      else {
        held = trimmed;
        return { reasoning, text: "", open };
      }
    }
    return { reasoning, text: rest, open };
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

export function inThinkTags({ text, data }: Thought): string {
  const open = String(data?.open ?? OPEN);
  return `${open}${text}${closing(open)}\n\n`;
}
