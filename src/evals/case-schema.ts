import { z } from "zod";
import { pathFault } from "../files/paths.ts";
import { Id, JsonObject, Label, Name, StorableText, Timestamp } from "../schema/common.ts";
import { Content, Todo } from "../threads/message-schema.ts";

export const MAX_CASES = 1000;
export const MAX_CASE_FILES = 200;
/** Half of a request, so that a case which was read can always be sent again. */
export const MAX_CASE_BYTES = 4 * 2 ** 20;
const MAX_CHECKS = 100;

export const CaseName = StorableText.max(200).refine(
  (name) => /^(?!\.\.?$)\P{Control}+$/u.test(name),
  "must be one line of text, other than . and ..",
);

// YAML reads an unquoted 1.50 as 1.5, so a number is not taken for text.
const Phrase = z.string("must be text; put a number, true or false in quotes").min(1, "must not be empty").max(10_000);
const Phrases = z.union([Phrase, z.array(Phrase).max(MAX_CHECKS)], "must be text or a list; put a number in quotes");

export const ExpectedCall = z.strictObject({
  name: Label,
  args: JsonObject.optional().describe("The call may have more."),
});
export type ExpectedCall = z.infer<typeof ExpectedCall>;

export const Expect = z
  .strictObject({
    contains: Phrases.optional().describe("Text that the answer must have."),
    not_contains: Phrases.optional(),
    calls: z
      .array(ExpectedCall)
      .min(1, "must name a call; to forbid tools, use not_calls")
      .max(MAX_CHECKS)
      .optional()
      .describe("Calls that must be made in this order. Others may come between."),
    not_calls: Phrases.optional().describe("Tools that no agent or subagent may call."),
    max_cost_usd: z.number().min(0).optional(),
    judge: Phrase.optional().describe("A criterion that a model grades."),
  })
  .meta({ id: "Expect" });
export type Expect = z.infer<typeof Expect>;

const AnyContent = z.union(
  [z.string(), z.array(z.looseObject({ type: z.string() }))],
  "must be text or content blocks",
);

const PastMessage = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(["human", "system"]), content: AnyContent }),
  z.strictObject({
    type: z.literal("ai"),
    content: z.string().default(""),
    tool_calls: z.array(z.strictObject({ id: z.string(), name: z.string(), args: JsonObject })).optional(),
  }),
  z.strictObject({
    type: z.literal("tool"),
    content: AnyContent,
    tool_call_id: z.string(),
    name: z.string().optional(),
    status: z.enum(["success", "error"]).optional(),
  }),
]);
export type PastMessage = z.infer<typeof PastMessage>;

export const RecordedCall = z.strictObject({
  name: Label,
  args: JsonObject.default({}),
  result: z.unknown(),
  status: z.enum(["success", "error"]).optional(),
});
export type RecordedCall = z.infer<typeof RecordedCall>;

const CaseFiles = z
  .record(
    z.string(),
    z.union([z.string(), z.strictObject({ base64: z.base64() }), z.null()], "must be text, {base64} or null"),
  )
  .superRefine((files, context) => {
    const paths = Object.keys(files);
    if (paths.length > MAX_CASE_FILES) return context.addIssue(`must be at most ${MAX_CASE_FILES} files`);
    for (const path of paths) {
      const message = /^\/.*[^/]$/s.test(path) ? pathFault(path) : "must start with /, and end in a file's name";
      if (message) context.addIssue({ code: "custom", path: [path], message });
    }
  });
export type CaseFiles = z.infer<typeof CaseFiles>;

/** All that a case holds but its context, which is sealed. */
export const Definition = z.strictObject({
  description: z.string().max(2000).optional(),
  content: Content,
  expect: Expect.default({}),
  tool_results: JsonObject.optional().describe("By a tool's name, the result of all its calls."),
  recorded_calls: z
    .array(RecordedCall)
    .max(1000)
    .optional()
    .describe("Results by arguments. A call gets that of the recorded call which is most like it."),
  history: z.array(PastMessage).max(5000).optional().describe("The conversation before `content`."),
  todos: z.array(Todo).optional(),
  files: CaseFiles.optional().describe("The files at the start, by path. Null hides one of a shared folder."),
  user_id: Label.optional().describe("The user whom the agent works for. Erasing them erases the case."),
  date: z.iso
    .date("must be a day such as 2026-03-14")
    .optional()
    .describe("The day that the agent is told. By default today."),
});
export type Definition = z.infer<typeof Definition>;

export const Context = JsonObject.describe(
  "Values for MCP servers' headers. They are stored encrypted, and never shown.",
);

export const WrittenCase = Definition.extend({ context: Context.optional() });
export type WrittenCase = z.infer<typeof WrittenCase>;

export const RunSource = z.strictObject({ thread_id: Id, run_id: Id });
export type RunSource = z.infer<typeof RunSource>;

export const NewCase = WrittenCase.extend({
  content: Content.optional(),
  from_run: RunSource.optional().describe("Copies the run's turn. The other fields are laid over the copy."),
}).meta({ id: "NewCase" });
export type NewCase = z.infer<typeof NewCase>;

export const CaseSummary = z
  .object({
    dataset: z.string(),
    name: z.string(),
    user_id: z.string().nullable(),
    preview: z.string().describe("The start of its message."),
    checks: z.array(z.string()).describe("The keys of its `expect`."),
    updated_at: Timestamp,
  })
  .meta({ id: "CaseSummary" });
export type CaseSummary = z.infer<typeof CaseSummary>;

export const Case = z
  .object({
    dataset: z.string(),
    name: z.string(),
    ...Definition.shape,
    updated_at: Timestamp,
    etag: z.string().describe("For `If-Match`. It changes with each save."),
    warnings: z.array(z.string()).optional().describe("After a PUT with `from_run`: what could not be copied."),
  })
  .meta({ id: "Case" });
export type Case = z.infer<typeof Case>;

export const Dataset = z.object({ name: z.string(), cases: z.int(), updated_at: Timestamp }).meta({ id: "Dataset" });
export type Dataset = z.infer<typeof Dataset>;

export const DatasetParams = z.object({ name: Name });
export const CaseParams = DatasetParams.extend({ case: CaseName });
