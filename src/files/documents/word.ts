import { unzipSync } from "fflate";
import mammoth from "mammoth";
import { parsePart, textOf } from "./office-xml.ts";
import { type Part, rowText } from "./parts.ts";

/** A node of mammoth's document model, as far as it is used here. */
interface Element {
  type: string;
  children?: Element[];
  value?: string;
  styleName?: string | null;
  numbering?: { level: string } | null;
  href?: string;
  altText?: string;
  checked?: boolean;
  colSpan?: number;
  rowSpan?: number;
}

interface WordDocument extends Element {
  notes: { resolve(reference: Element): { body: Element[] } | null };
  comments: { authorName?: string; body: Element[] }[];
}

/** Word's own limit. */
const MAX_COLUMNS = 63;

/** A line for each paragraph and table row. Bold and other marks are left out, since they would split what grep seeks. */
function render(document: WordDocument): string {
  const notes: Element[] = [];
  const all = (elements: Element[] = []): string => elements.map(one).join("");

  /** A merged cell has its text in its first place, and leaves the others empty. */
  function table(rows: Element[]): string {
    const grid: string[][] = rows.map(() => []);
    for (const [y, cells] of grid.entries()) {
      let x = 0;
      for (const { children, colSpan = 1, rowSpan = 1 } of rows[y]?.children ?? []) {
        while (cells[x] !== undefined) x++;
        for (const row of grid.slice(y, y + rowSpan)) {
          for (let column = x; column < x + Math.min(colSpan, MAX_COLUMNS); column++) row[column] = "";
        }
        cells[x] = all(children);
      }
    }
    return grid.map((cells) => `${rowText(Array.from(cells, (cell) => cell ?? ""))}\n`).join("");
  }

  function one(element: Element): string {
    const { type, children = [], styleName, numbering, href, altText } = element;
    switch (type) {
      case "text":
        return element.value ?? "";
      case "tab":
        return "\t";
      case "break":
        return "\n";
      case "checkbox":
        return element.checked ? "[x]" : "[ ]";
      case "image":
        return altText ? `[image: ${altText}]` : "[image]";
      case "hyperlink":
        return href ? `${all(children)} (${href})` : all(children);
      case "noteReference":
        return `[${notes.push(element)}]`;
      case "table":
        return table(children);
      case "paragraph": {
        const heading = /^heading (\d)$/i.exec(styleName ?? "")?.[1];
        const bullet = numbering ? `${"  ".repeat(Math.min(Number(numbering.level) || 0, 8))}- ` : "";
        const text = all(children);
        return text.trim() && `${heading ? `${"#".repeat(Number(heading))} ` : bullet}${text}\n`;
      }
      default:
        return all(children);
    }
  }

  const body = all(document.children);
  const footnotes = notes.map((note, index) => `[${index + 1}] ${all(document.notes.resolve(note)?.body).trim()}\n`);
  const comments = document.comments.map(
    ({ authorName, body }) => `Comment by ${authorName ?? "unknown"}: ${all(body)}`,
  );
  return [body, ...footnotes, ...comments].join("");
}

/** Each different header and footer once. mammoth leaves them out. */
function marginText(content: Buffer): string {
  const parts = unzipSync(content, { filter: ({ name }) => /^word\/(header|footer)\d*\.xml$/.test(name) });
  const texts = Object.entries(parts).map(([path, bytes]) => {
    const text = textOf(parsePart(path, bytes));
    return text && `${path.includes("header") ? "Header" : "Footer"}: ${text}`;
  });
  return [...new Set(texts)].join("");
}

export async function readWord(content: Buffer): Promise<Part[]> {
  let text = "";
  // This hook is how mammoth hands out its model. Emptying the document skips the conversion to HTML.
  const transformDocument = (document: WordDocument): WordDocument => {
    text = render(document);
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer: content }, { transformDocument, includeEmbeddedStyleMap: false });
  return [{ text: text + marginText(content) }];
}
