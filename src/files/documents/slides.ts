// No small, maintained library gives a deck's text slide by slide, so this reads the XML.
import { posix } from "node:path";
import { DOMParser, type Element } from "@xmldom/xmldom";
import { strFromU8, unzipSync } from "fflate";
import { type Part, rowText } from "./parts.ts";

const DECK = "ppt/presentation.xml";

interface Link {
  id: string | null;
  type: string;
  path: string;
}

const named = (parent: Element, name: string): Element[] => Array.from(parent.getElementsByTagNameNS("*", name));
const childrenOf = (parent: Element): Element[] =>
  Array.from(parent.childNodes).filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);

function textOf(element: Element): string {
  const inner = (): string => childrenOf(element).map(textOf).join("");
  switch (element.localName) {
    case "t":
      return element.textContent ?? "";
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
    // The same shape once more, for older programs.
    case "Fallback":
      return "";
    default:
      return inner();
  }
}

/** The slides in the order in which they are shown, each with its charts, diagrams and speaker notes. */
export function readSlides(content: Buffer): Part[] {
  const files = unzipSync(content, { filter: ({ name }) => /^ppt\/.*\.(xml|rels)$/.test(name) });

  function parse(path: string): Element {
    const bytes = files[path];
    const fail = (): never => {
      throw new Error(`${path} is missing or is not XML`);
    };
    const parser = new DOMParser({ onError: (level) => level === "warning" || fail() });
    return (bytes && parser.parseFromString(strFromU8(bytes), "text/xml").documentElement) ?? fail();
  }

  function linksOf(path: string): Link[] {
    const { dir, base } = posix.parse(path);
    const list = `${dir}/_rels/${base}.rels`;
    return (files[list] ? named(parse(list), "Relationship") : []).map((link) => ({
      id: link.getAttribute("Id"),
      type: posix.basename(link.getAttribute("Type") ?? ""),
      path: posix.resolve("/", dir, link.getAttribute("Target") ?? "").slice(1),
    }));
  }

  const paths = new Map(linksOf(DECK).map(({ id, path }) => [id, path]));
  const slides = childrenOf(parse(DECK)).flatMap((list) => (list.localName === "sldIdLst" ? childrenOf(list) : []));
  return slides.map((slide, index) => {
    const link = Array.from(slide.attributes).find(({ prefix, localName }) => prefix && localName === "id");
    const path = paths.get(link?.value ?? null) ?? `slide ${index + 1}`;
    const links = linksOf(path);
    const linked = (type: string): string =>
      links.map((link) => (link.type === type ? textOf(parse(link.path)) : "")).join("");
    const notes = linked("notesSlide");
    const text = textOf(parse(path)) + linked("chart") + linked("diagramData") + (notes && `Notes: ${notes}`);
    return { section: { kind: "slide", name: String(index + 1) }, text };
  });
}
