import { getDocumentProxy } from "unpdf";
import { Problem } from "../../errors.ts";
import { locked, type Part } from "./parts.ts";

/** Each page's text, followed by what was filled into its form fields. */
export async function readPdf(content: Buffer): Promise<Part[]> {
  const pdf = await getDocumentProxy(new Uint8Array(content)).catch((error: Error) => {
    throw error.name === "PasswordException" ? locked() : error;
  });
  try {
    const parts: Part[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      const printed = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
      const fields = (await page.getAnnotations())
        .filter(({ fieldValue }) => fieldValue?.length > 0)
        .map(({ fieldName, fieldValue }) => `${fieldName}: ${fieldValue}`);
      parts.push({
        section: { kind: "page", name: String(number) },
        text: [printed, ...new Set(fields)].join("\n").trim(),
      });
      page.cleanup();
    }
    if (parts.some(({ text }) => text)) return parts;
    throw new Problem("invalid", "It is a PDF with no text to extract, such as a scan, which needs OCR.");
  } finally {
    await pdf.loadingTask.destroy();
  }
}
