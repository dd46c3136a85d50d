/** What a terminal would obey, or would reorder the line for. */
const UNPRINTABLE = /(?![\n\t])[\p{Control}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text in which such characters are shown as JSON escapes. It goes by character, so pieces may split anywhere. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export const oneLine = (text: string): string => printable(text.replace(/\s+/g, " ").trim());
export const toJson = (value: unknown, indent?: number): string => printable(JSON.stringify(value, null, indent) ?? "");

/** A remark for the person, which a pipe does not get. */
export function remark(text: string): void {
  console.error(oneLine(text));
}

/** Prints a command's result: the value as JSON, or else the text. */
export function report({ json }: { json?: boolean }, value: unknown, text: string): void {
  console.log(json ? toJson(value, 2) : printable(text));
}

/** Rows in aligned columns. */
export function table(rows: unknown[][]): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell))));
  const widths: number[] = [];
  for (const row of cells) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  const line = (row: string[]): string => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ");
  return cells.map((row) => line(row).trimEnd()).join("\n");
}
