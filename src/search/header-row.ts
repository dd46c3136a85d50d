/** A header row must end within this much of its table. */
const HEAD_CHARS = 1500;
/** The rows in this much of a table show its delimiter. */
const SAMPLE_CHARS = 16 * 1024;
const WIDE_ROW_BYTES = 200;
/** Of two that are in as many rows, the earlier is less likely to be part of a cell. */
const DELIMITERS = ["\t", ";", ","];
const QUOTED = /(?<=^|[,;\t\n] ?)"(?:[^"]|"")*"/g;
/** A row, with any line breaks inside its quoted cells. */
const ROW = new RegExp(`(?:${QUOTED.source}|[^\\n])*\\n?`, "g");
const SHEET_HEADER = /[^\s|] \| .*?[^\s|]/;

export interface Table {
  kind: "csv" | "sheet";
  start: number;
  end: number;
}

function indexOfCsvHeader(quotedRows: string[]): number {
  const rows = quotedRows.map((row) => row.replace(QUOTED, (cell) => (cell === '""' ? "" : "x")));
  const rowsWith = (delimiter: string): number =>
    rows.filter((row) => row[0] !== "#" && row.includes(delimiter)).length;
  const delimiter = DELIMITERS.reduce((best, other) => (rowsWith(other) > rowsWith(best) ? other : best));
  return rows.findIndex((row, at) => {
    const cells = row.split(delimiter);
    if (cells.filter((cell) => cell.trim()).length < 2) return false;
    // A header too may start with # or have spaces after its commas, but then it is as wide as the next row.
    const [isComment, isProse] = [row[0] === "#", delimiter === "," && row.includes(", ")];
    return isComment || isProse
      ? isComment !== isProse && cells.length === rows[at + 1]?.split(delimiter).length
      : true;
  });
}

/** The header row of a table in `text`, which is the first that fills two cells and is no title, and where it ends. */
export function findHeaderRow(text: string, { kind, start, end }: Table): { text: string; end: number } | undefined {
  const sample = text.slice(start, Math.min(end, start + (kind === "csv" ? SAMPLE_CHARS : HEAD_CHARS)));
  const rows = sample.match(ROW) ?? [];
  const at = kind === "csv" ? indexOfCsvHeader(rows) : rows.findIndex((row) => SHEET_HEADER.test(row));
  const [row, { length }] = [rows[at], rows.slice(0, at + 1).join("")];
  return row?.endsWith("\n") && length <= HEAD_CHARS ? { text: row.trimEnd(), end: start + length } : undefined;
}

/** A table's passage with its first row, which is the header, moved to the end if it is wide. */
export function wideRowLast(text: string): string {
  const [first = ""] = text.match(ROW) ?? [];
  const rest = text.slice(first.length);
  return rest && Buffer.byteLength(first) > WIDE_ROW_BYTES ? `${rest}\n${first.trimEnd()}` : text;
}
