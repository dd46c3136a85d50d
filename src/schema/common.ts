import { z } from "zod";

export const MAX_BODY_BYTES = 8 * 1024 * 1024;
export const MAX_FILE_BYTES = 25 * 1024 * 1024;
export const MAX_PATH_BYTES = 1024;
export const MAX_NESTING = 64;

const UNSTORABLE = "must not contain NUL or a lone surrogate";

/** Whether Postgres can keep this text in a `text` or `jsonb` column. */
export function isStorable(text: string): boolean {
  return !text.includes("\0") && !/\p{Surrogate}/u.test(text);
}

function isStorableJson(value: unknown): boolean {
  if (typeof value === "string") return isStorable(value);
  if (typeof value !== "object" || value === null) return true;
  return Object.entries(value).every(([key, item]) => isStorable(key) && isStorableJson(item));
}

/** A name or id chosen by the caller, such as a user id. */
export const Label = z.string().min(1).max(256).refine(isStorable, UNSTORABLE);

/** A name that also appears in paths and prompts: of an agent, a tool or a secret. */
export const Name = z.string().regex(/^[A-Za-z0-9_][\w-]{0,63}$/, "must be 1 to 64 letters, digits, _ or -");

export const Id = z.guid("must be a UUID").toLowerCase();
export const Timestamp = z.string().meta({ format: "date-time" });
export const JsonObject = z.record(z.string(), z.unknown());
export const Metadata = JsonObject.refine(isStorableJson, UNSTORABLE);

/** A whole number in a query string. */
export const queryInt = (min: number, max: number) =>
  z.preprocess(
    (text) => (typeof text === "string" && /^-?\d+$/.test(text) ? Number(text) : text),
    z.int().min(min).max(max),
  );

export const PageQuery = z.object({
  limit: queryInt(1, 1000).default(100),
  cursor: z.string().optional().describe("The `next_cursor` of the page before."),
});
export type PageQuery = z.infer<typeof PageQuery>;

export const pageOf = <T extends z.ZodType>(item: T) =>
  z.object({ data: z.array(item), next_cursor: z.string().nullable() });

export interface Page<T> {
  data: T[];
  next_cursor: string | null;
}

export const ProblemReply = z
  .object({ status: z.int(), code: z.string(), title: z.string(), detail: z.string() })
  .meta({ id: "Problem" });

export const NoContent = z.undefined().describe("Done.");

export const ThreadParams = z.object({ thread_id: Id });
