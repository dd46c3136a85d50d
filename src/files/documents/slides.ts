// No small, maintained library gives a deck's text slide by slide, so this reads the XML.
import { posix } from "node:path";
import type { Element } from "@xmldom/xmldom";
import { unzipSync } from "fflate";
import { childrenOf, named, parsePart, textOf } from "./office-xml.ts";
import type { Part } from "./parts.ts";

const DECK = "ppt/presentation.xml";

interface Link {
  id: string | null;
  type: string;
  path: string;
}

/** The slides in the order in which they are shown, each with its charts, diagrams and speaker notes. */
export function readSlides(content: Buffer): Part[] {
  const files = unzipSync(content, { filter: ({ name }) => /^ppt\/.*\.(xml|rels)$/.test(name) });
  const parse = (path: string): Element => parsePart(path, files[path]);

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
