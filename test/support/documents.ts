// Small documents for tests, with no more parts than their readers need.
import XLSX from "@e965/xlsx";
import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;

export function zipOf(files: Record<string, string>): Buffer {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));
}

/** A page for each ASCII text. `trailer` adds entries to the file's trailer. Readers rebuild the missing index. */
export function pdfOf(pages: string[], trailer = ""): Buffer {
  const font = "/Resources<</Font<</F<</Subtype/Type1/BaseFont/Courier>>>>>>";
  const objects = pages.map((text, index) => {
    const stream = `BT /F 1 Tf 2 TL 9 4990 Td ${text.replace(/.+/g, "($&) '")} ET`;
    const page = `${index + 10} 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 5000 5000]${font}/Contents ${index + 500} 0 R>> endobj`;
    return `${page}\n${index + 500} 0 obj <</Length ${stream.length}>> stream\n${stream}\nendstream endobj`;
  });
  const kids = pages.map((_, index) => `${index + 10} 0 R`).join(" ");
  const tree = `2 0 obj <</Type/Pages/Count ${pages.length}/Kids[${kids}]>> endobj`;
  const catalog = "1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj";
  return Buffer.from(["%PDF-1.7", catalog, tree, ...objects, `trailer <</Root 1 0 R${trailer}>>`, "%%EOF"].join("\n"));
}

/** A Word paragraph with a run for each piece. */
export const paragraph = (...runs: string[]) =>
  `<w:p>${runs.map((text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`).join("")}</w:p>`;

export function docxOf(body: string, footer = ""): Buffer {
  const namespace = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"`;
  return zipOf({
    "word/document.xml": `<w:document ${namespace}><w:body>${body}</w:body></w:document>`,
    ...(footer && { "word/footer1.xml": `<w:ftr ${namespace}>${footer}</w:ftr>` }),
  });
}

/** A cell is a value, or a cell object of SheetJS. */
export function workbookOf(sheets: Record<string, unknown[][]>, bookType: XLSX.BookType = "xlsx"): Buffer {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
  return XLSX.write(book, { type: "buffer", bookType });
}

/** The slides' files are numbered backwards, as after moving slides about. */
export function pptxOf(slides: { text: string; notes?: string }[]): Buffer {
  const namespaces = `xmlns:p="${SCHEMAS}/presentationml/2006/main" xmlns:a="${SCHEMAS}/drawingml/2006/main" xmlns:r="${RELATIONSHIPS}"`;
  const page = (text: string) => `<p:sld ${namespaces}><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:sld>`;
  const link = (id: number, type: string, target: string) =>
    `<Relationship Id="r${id}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`;
  const files: Record<string, string> = {};
  let [ids, links] = ["", ""];
  for (const [index, { text, notes }] of slides.entries()) {
    const n = slides.length - index;
    ids += `<p:sldId id="${300 + n}" r:id="r${n}"/>`;
    links += link(n, "slide", `slides/slide${n}.xml`);
    files[`ppt/slides/slide${n}.xml`] = page(text);
    if (!notes) continue;
    files[`ppt/notesSlides/n${n}.xml`] = page(notes);
    files[`ppt/slides/_rels/slide${n}.xml.rels`] =
      `<Relationships>${link(1, "notesSlide", `../notesSlides/n${n}.xml`)}</Relationships>`;
  }
  return zipOf({
    ...files,
    "ppt/presentation.xml": `<p:presentation ${namespaces}><p:sldIdLst>${ids}</p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": `<Relationships>${links}</Relationships>`,
  });
}

/** The container of old and of encrypted Office files, with one stream. */
export function compoundFileOf(stream: string): Buffer {
  const container = XLSX.CFB.utils.cfb_new();
  XLSX.CFB.utils.cfb_add(container, stream, Buffer.from("content"));
  return XLSX.CFB.write(container, { type: "buffer" });
}
