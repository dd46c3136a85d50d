import XLSX, { type CellObject, type WorkSheet } from "@e965/xlsx";
import { locked, type Part, rowText } from "./parts.ts";

/** Dates and times as ISO 8601, since 3/4/25 is read both ways. A duration keeps its own format. */
function dateText(serial: number, format: string, date1904: boolean): string {
  const time = Number.isInteger(serial) ? "" : " hh:mm:ss";
  const iso = serial < 1 && !date1904 ? "hh:mm:ss" : `yyyy-mm-dd${time}`;
  return XLSX.SSF.format(/\[[hms]+\]/i.test(format) ? format : iso, serial, { date1904 });
}

function valueText({ t: type, v: value, w: shown, z: format = "", f: formula }: CellObject, date1904: boolean): string {
  // A program that writes a workbook often leaves its formulas for Excel to work out.
  if (type === "z" || value === undefined) return formula ? `=${formula}` : "";
  if (type !== "n") return type === "s" ? String(value) : (shown ?? String(value));
  const [number, pattern] = [Number(value), String(format)];
  if (XLSX.SSF.is_date(pattern)) return dateText(number, pattern, date1904) || String(number);
  // Postcodes and the like are numbers that their format pads with zeros.
  if (shown && /^0\d/.test(shown)) return shown;
  // Excel keeps 15 digits. A format's rounding is not applied, so that sums come out right.
  const digits = (exact: number): number => (Number.isInteger(exact) ? exact : Number(exact.toPrecision(15)));
  return /%/.test(pattern.replace(/"[^"]*"|\\./g, "")) ? `${digits(number * 100)}%` : String(digits(number));
}

/** Visits only the cells that exist, since a sheet's range may span billions. Empty rows are left out. */
function sheetText(sheet: WorkSheet, date1904: boolean): string {
  const lines: string[] = [];
  (sheet["!data"] as (CellObject | undefined)[][] | undefined)?.forEach((row) => {
    const cells: string[] = [];
    row.forEach((cell, column) => {
      const comments = cell?.c?.map(({ t: comment }) => ` (comment: ${comment})`) ?? [];
      const text = cell && valueText(cell, date1904) + comments.join("");
      if (text) cells[column] = text;
    });
    if (cells.length > 0) lines.push(rowText(Array.from(cells, (cell) => cell ?? "")));
  });
  return lines.join("\n");
}

function open(content: Buffer): XLSX.WorkBook {
  try {
    return XLSX.read(content, { dense: true, cellNF: true, cellHTML: false, sheetStubs: true });
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? locked() : error;
  }
}

export function readSheets(content: Buffer): Part[] {
  const { SheetNames, Sheets, Workbook } = open(content);
  return SheetNames.map((name) => {
    const sheet = Sheets[name];
    // The library skips a sheet that it cannot parse.
    if (!sheet) throw new Error(`the sheet ${name} cannot be read`);
    return { section: { kind: "sheet", name }, text: sheetText(sheet, Workbook?.WBProps?.date1904 === true) };
  });
}
