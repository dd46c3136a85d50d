// The XML inside Office files, for the parts whose text no library gives.
import { DOMParser, type Element } from "@xmldom/xmldom";
import { strFromU8 } from "fflate";
import { rowText } from "./parts.ts";

export function parsePart(path: string, bytes: Uint8Array | undefined): Element {
  const fail = (): never => {
    throw new Error(`${path} is missing or is not XML`);
  };
  const parser = new DOMParser({ onError: (level) => level === "warning" || fail() });
  return (bytes && parser.parseFromString(strFromU8(bytes), "text/xml").documentElement) ?? fail();
}

export const named = (parent: Element, name: string): Element[] => Array.from(parent.getElementsByTagNameNS("*", name));
export const childrenOf = (parent: Element): Element[] =>
  Array.from(parent.childNodes).filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);

/** A line for each paragraph and table row. Word and PowerPoint give these elements the same local names. */
export function textOf(element: Element): string {
  const inner = (): string => childrenOf(element).map(textOf).join("");
  switch (element.localName) {
    case "t":
      return element.textContent ?? "";
    case "tab":
      return "\t";
    // Paragraph properties. Their `tab` elements define tab stops, and are not text.
    case "pPr":
      return "";
    case "br":
      return "\n";
    case "p": {
      const text = inner();
      return text.trim() && `${text}\n`;
    }
    case "tr":
      return `${rowText(named(element, "tc").map(textOf))}\n`;
    // A chart's series: its name, its categories and its values.
    case "ser": {
      const rows = childrenOf(element).map((child) => named(child, "v").map((value) => value.textContent ?? ""));
      return rows.map((cells) => (cells.length > 0 ? `${rowText(cells)}\n` : "")).join("");
    }
    case "fld":
      return element.getAttribute("type") === "slidenum" ? "" : inner();
    // A second copy of the same shape, stored for older programs.
    case "Fallback":
      return "";
    default:
      return inner();
  }
}
