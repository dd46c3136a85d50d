import { orProblem, Problem } from "../errors.ts";
import { type Requester, tryFileText } from "./file-text.ts";
import { findFileType } from "./file-type.ts";
import { showPath, toPath } from "./paths.ts";
import type { FileTree } from "./tree.ts";

/** One way in which an agent is shown text with some values replaced. */
export interface Redaction {
  /** Finds what stands in for a value. It has the `g` flag. */
  placeholder: RegExp;
  redact(text: string): string | Promise<string>;
}

const count = (text: string, { placeholder }: Redaction): number => text.match(placeholder)?.length ?? 0;

async function countValues(text: string, redaction: Redaction): Promise<number> {
  return count(await redaction.redact(text), redaction) - count(text, redaction);
}

/** Whether the new text has more placeholders than the old text, and fewer real values. */
async function losesValues(old: string, next: string, redaction: Redaction): Promise<boolean> {
  if (count(next, redaction) <= count(old, redaction)) return false;
  return (await countValues(next, redaction)) < (await countValues(old, redaction));
}

/**
 * A tree that refuses to write placeholders over a file's real values, as an agent would that reads a file and writes
 * it back. An edit needs no such check, since its search text must have the real value.
 */
export function keepingOriginals(tree: FileTree, redactions: Redaction[], requester: Requester): FileTree {
  const textOf = async (content: Buffer): Promise<string> => {
    const read = await tryFileText(content, requester);
    return read instanceof Problem ? "" : read.text;
  };
  return {
    ...tree,
    async write(path, content, precondition) {
      const isDocument = typeof content !== "string" && findFileType(Buffer.from(content.subarray(0, 64)));
      const next = typeof content === "string" ? content : isDocument ? "" : new TextDecoder().decode(content);
      const suspects = redactions.filter((redaction) => next.search(redaction.placeholder) >= 0);
      const stored = suspects.length > 0 && (await orProblem(() => tree.read(path)));
      // A file that is missing, or that the agent may not read, has no value that it was shown.
      if (!stored || stored instanceof Problem) return tree.write(path, content, precondition);
      const old = await textOf(stored.content);
      for (const redaction of suspects) {
        if (!(await losesValues(old, next, redaction))) continue;
        throw new Problem(
          "conflict",
          `Nothing was written: ${showPath(toPath(path))} holds real values where you see redacted ones, and this ` +
            "would replace them. Change only the other parts with edit_file, or write to a new file.",
        );
      }
      return tree.write(path, content, precondition);
    },
  };
}
