import { z } from "zod";
import { Label, Name, PageQuery, Timestamp } from "../schema/common.ts";

export const FileInfo = z
  .object({
    path: z.string(),
    size: z.int().describe("In bytes."),
    etag: z.string().describe("As in the ETag header, with its quotes. It depends on the content alone."),
    updated_at: Timestamp,
  })
  .meta({ id: "File" });
export type FileInfo = z.infer<typeof FileInfo>;

export const FileText = z
  .object({
    text: z.string(),
    encoding: z.string().nullable().describe("Of a text file, such as `windows-1252`. Null for a document."),
    sections: z
      .array(
        z.object({
          kind: z.enum(["page", "slide", "sheet"]),
          name: z.string().describe("A page's or slide's number, counted from 1, or a sheet's name."),
          start: z.int().describe("Where it starts in `text`, in UTF-16 code units."),
          empty: z.boolean().describe("No text was found in it, as in a scanned page."),
        }),
      )
      .describe("In order. Text files and Word documents have none."),
  })
  .meta({ id: "FileText" });
export type FileText = z.infer<typeof FileText>;

export const Skill = z
  .object({
    name: z.string(),
    description: z.string(),
    path: z.string(),
    allowed_tools: z.array(z.string()).describe("What the skill says it uses. It grants nothing and lifts no gate."),
    warnings: z.array(z.string()),
  })
  .meta({ id: "Skill" });
export type Skill = z.infer<typeof Skill>;

export const FileParams = z.object({ "*": z.string().describe("The file's path, with its slashes.") });

export const FileQuery = PageQuery.extend({
  prefix: z.string().default("/").describe("Only paths that start with this text."),
});
export type FileQuery = z.infer<typeof FileQuery>;

export const DownloadQuery = z.object({
  as: z
    .enum(["bytes", "text"])
    .optional()
    .describe("With `text`, the reply is JSON with the text that an agent reads."),
});
export type DownloadQuery = z.infer<typeof DownloadQuery>;

export const OwnerQuery = z.strictObject({
  user_id: Label.optional().describe("This user's folders, instead of the tenant's."),
  agent: Name.optional().describe("This agent's folders, instead of the tenant's."),
});
export type OwnerQuery = z.infer<typeof OwnerQuery>;
