import { z } from "zod";
import { isInternal, pathFault, toFolder } from "./paths.ts";

const MAX_MOUNTS = 32;
const MAX_SOURCES = 100;
const MAX_RULE_CHARS = 8000;

function mountFault(path: string, taken: Set<string>): string | undefined {
  const fault = path.startsWith("/") ? pathFault(path) : "must start with /";
  if (fault) return fault;
  const folder = toFolder(path);
  if (folder.includes("*")) return "must be a folder, not a pattern";
  if (isInternal(folder)) return "always belongs to the thread, and cannot be mounted";
  if (taken.has(folder)) return `mounts ${folder} a second time`;
  taken.add(folder);
  return undefined;
}

export const SpecPath = z
  .string()
  .startsWith("/", "must start with /")
  .superRefine((path, context) => {
    const message = pathFault(path);
    if (message) context.addIssue({ code: "custom", message });
  });

/** Other glob dialects give these a meaning. Taken as plain text, they would make a rule that protects nothing. */
const FOREIGN_SYNTAX = /[!@+]\(|\([^()]*\||\{\w+\.\.\w+\}|\[:\w+:\]/;

const RulePath = SpecPath.refine((path) => !FOREIGN_SYNTAX.test(path), "may use only *, **, ?, [abc] and {a,b}");

export const PermissionSpec = z.strictObject({
  operations: z.array(z.enum(["read", "write"])).min(1),
  paths: z.array(RulePath).min(1).describe("Globs. A path without wildcards covers all below it too."),
  mode: z.enum(["allow", "deny"]),
});
export type PermissionSpec = z.infer<typeof PermissionSpec>;

/** Every rule is compiled for each run and tried on each listed path, so their size is bounded. */
export const PermissionList = z
  .array(PermissionSpec)
  .refine(
    (rules) => rules.flatMap((rule) => rule.paths).join("").length <= MAX_RULE_CHARS,
    `the paths of all rules must add up to at most ${MAX_RULE_CHARS} characters`,
  );

/** Folders of skills, or memory files. Each costs a query on every run. */
export const SourceList = z.array(SpecPath).max(MAX_SOURCES);

const FileScope = z.enum(["thread", "user", "agent", "tenant", "operator"]);
export type FileScope = z.infer<typeof FileScope>;

const MountSpec = z
  .strictObject({
    scope: FileScope,
    read_only: z.boolean().optional(),
    visible_to_users: z
      .boolean()
      .optional()
      .describe("Whether end users' tokens may list and download a tenant or agent folder. Default false."),
  })
  .refine(
    ({ scope, read_only, visible_to_users }) => scope !== "operator" || (read_only !== false && !visible_to_users),
    "the operator's files are always read-only, and never visible to users",
  )
  .refine(({ scope, visible_to_users }) => visible_to_users !== false || (scope !== "thread" && scope !== "user"), {
    path: ["visible_to_users"],
    error: "a user always sees their own and their threads' folders",
  });

export const MountsSpec = z
  .record(z.string(), MountSpec)
  .refine((mounts) => Object.keys(mounts).length <= MAX_MOUNTS, `must have at most ${MAX_MOUNTS} folders`)
  .superRefine((mounts, context) => {
    const taken = new Set<string>();
    for (const path of Object.keys(mounts)) {
      const message = mountFault(path, taken);
      if (message) context.addIssue({ code: "custom", path: [path], message });
    }
  })
  .describe("By folder. Tenant and agent folders are read-only unless they say otherwise.");
export type MountsSpec = z.infer<typeof MountsSpec>;
