import { Readable } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";

export function wantsCsv({ headers }: FastifyRequest): boolean {
  return /\btext\/csv\b/i.test(headers.accept ?? "");
}

/** Text that a spreadsheet would take for a formula gets an apostrophe in front. The BOM tells Excel of UTF-8. */
export async function sendCsv(reply: FastifyReply, name: string, columns: string[], rows: object[]): Promise<never> {
  const { stringify } = await import("csv-stringify");
  const sheet = stringify({ header: true, columns, bom: true, escape_formulas: true, record_delimiter: "windows" });
  reply.type("text/csv; charset=utf-8").header("content-disposition", `attachment; filename="${name}.csv"`);
  return reply.send(Readable.from(rows).pipe(sheet)) as never;
}
