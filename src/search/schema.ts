import { z } from "zod";
import { SpecPath } from "../files/mounts-schema.ts";
import { isInternal, pathFault, toFolder } from "../files/paths.ts";
import { EmbeddingsSpec } from "../models/schema.ts";
import { Label } from "../schema/common.ts";

const MAX_PATHS = 32;
const MAX_HITS = 100;
export const MAX_QUERY_CHARS = 4096;
export const MAX_SKIPPED = 1000;

const SearchedPath = SpecPath.refine((path) => !path.includes("*"), "must be a folder or a file, not a pattern")
  .refine((path) => !path.includes("${"), "takes no placeholder")
  .refine((path) => pathFault(path) || !isInternal(toFolder(path)), "is the server's own, and cannot be searched");

export const SearchSpec = z
  .strictObject({
    paths: z.array(SearchedPath).min(1).max(MAX_PATHS).describe("The folders and files to search."),
    embeddings: EmbeddingsSpec.optional(),
  })
  .describe("Adds the tool `search_files`, which ranks passages by words, and with `embeddings` by meaning too.");
export type SearchSpec = z.infer<typeof SearchSpec>;

export const SearchRequest = z.strictObject({
  query: z
    .string()
    .max(MAX_QUERY_CHARS)
    .regex(/\S/, "must not be empty")
    .optional()
    .describe("Without it, the reply only says what is pending or skipped."),
  user_id: Label.optional().describe("Also searches this user's folders."),
  path: SpecPath.optional().describe("Searches only this folder or file."),
  limit: z.int().min(1).max(MAX_HITS).default(10),
});
export type SearchRequest = z.infer<typeof SearchRequest>;

export const SearchHit = z
  .object({
    path: z.string(),
    page: z.int().nullable().describe("The page or slide, counted from 1."),
    line: z.int().describe("Where the passage starts, counted from 1 as `read_file` does."),
    heading: z.string().nullable().describe("The headings above it, or its sheet's name."),
    text: z.string().describe("In a table, a later passage has the header row before what is at `line`."),
    score: z.number().describe("Higher is better. It compares only hits of one search."),
  })
  .meta({ id: "SearchHit" });
export type SearchHit = z.infer<typeof SearchHit>;

export const SearchResult = z
  .object({
    data: z.array(SearchHit).describe("Best first."),
    pending: z.int().describe("How many files are not yet indexed, by words or by meaning."),
    skipped: z
      .array(z.object({ path: z.string(), reason: z.string() }))
      .describe(`The first ${MAX_SKIPPED} files that cannot be indexed.`),
    ranked_by: z.enum(["words", "words_and_meaning"]),
    warning: z.string().nullable().describe("Why the search by meaning was left out, or is not complete."),
  })
  .meta({ id: "SearchResult" });
export type SearchResult = z.infer<typeof SearchResult>;
