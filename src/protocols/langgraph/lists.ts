import type { FastifyReply } from "fastify";
import { MAX_LOAD_BYTES } from "../../concurrency/memory.ts";
import { batch } from "../../db/batch.ts";
import type { Search, Slice } from "../../db/search.ts";

/** A list of whole states ends, or is refused, once it is this large. */
export const MAX_LIST_BYTES = Math.min(64 * 2 ** 20, MAX_LOAD_BYTES / 2);

/** Only the `fields` of `whole`, or all of it if none are named. */
export function pick<T extends object>(whole: T, fields: string[] | undefined): Partial<T> {
  if (!fields?.length) return whole;
  return Object.fromEntries(Object.entries(whole).filter(([key]) => fields.includes(key))) as Partial<T>;
}

/** Reads a slice, and sets the headers that give the total and the next offset. */
export async function readSlice<Row>(reply: FastifyReply, search: Search<Row>, slice: Slice): Promise<Row[]> {
  const [rows, total] = await batch([() => search.slice(slice), () => search.count()]);
  const next = slice.offset + rows.length;
  reply.header("x-pagination-total", total);
  if (next < total) reply.header("x-pagination-next", next);
  return rows;
}
