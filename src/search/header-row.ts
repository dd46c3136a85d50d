/** A header row must end within this much of its table. */
const HEAD_CHARS = 1500;
/** A row, with any line breaks inside its quoted cells. */
const ROW = /(?:(?<=^|[,;\t\n])"(?:[^"]|"")*"|[^\n])*\n?/g;
/** A title or a comment may come before the header, which is the first row that fills two cells. */
const HEADERS = {
  csv: /^(?!# ).*?[^\s,;"]"? *[,;\t].*?[^\s,;"]/s,
  sheet: /[^\s|] \| .*?[^\s|]/,
};

export interface Table {
  kind: keyof typeof HEADERS;
  start: number;
  end: number;
}

/** The header row of a table in `text`, and where that row ends. */
export function findHeaderRow(text: string, { kind, start, end }: Table): { text: string; end: number } | undefined {
  for (const { 0: row, index } of text.slice(start, Math.min(end, start + HEAD_CHARS)).matchAll(ROW)) {
    if (row.endsWith("\n") && HEADERS[kind].test(row)) return { text: row.trimEnd(), end: start + index + row.length };
  }
  return undefined;
}
