// What the readers of all formats give, and how it becomes one text.
import { Problem } from "../../errors.ts";
import type { FileText } from "../schema.ts";
import { MAX_TEXT_CHARS } from "./limits.ts";

type Section = FileText["sections"][number];

/** A page, slide or sheet, or without `section` a whole document that has none. */
export interface Part {
  section?: Pick<Section, "kind" | "name">;
  text: string;
}

export function locked(): Problem {
  return new Problem("invalid", "It is encrypted with a password. Save a copy without one.");
}

/** A table's row as one line. Empty cells keep their places. */
export function rowText(cells: string[]): string {
  return cells
    .map((cell) =>
      cell
        .trim()
        .replace(/[\r\n]+/g, " ")
        .replaceAll("|", "\\|"),
    )
    .join(" | ");
}

/** Puts a line such as `[page 3]` before each part. */
export function joinParts(parts: Part[]): FileText {
  const sections: Section[] = [];
  let text = "";
  for (const part of parts) {
    // A soft hyphen is invisible, and would split a word that grep seeks.
    const body = part.text.normalize("NFC").replaceAll("\u00ad", "").replace(/\r\n?/g, "\n").trimEnd();
    if (part.section) {
      const { kind, name } = part.section;
      sections.push({ kind, name, start: text.length, empty: body === "" });
      text += `[${kind} ${name}${body ? "" : " has no text"}]\n`;
    }
    if (body) text += `${body}\n`;
    if (text.length > MAX_TEXT_CHARS) throw new Problem("too_large", `Its text is over ${MAX_TEXT_CHARS} characters.`);
  }
  return { text, encoding: null, sections };
}
