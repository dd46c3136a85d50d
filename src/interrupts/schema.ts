import { z } from "zod";
import { Fields, Id, JsonObject, Label, PageQuery, Timestamp } from "../schema/common.ts";

export const DecisionType = z.enum(["approve", "edit", "reject", "respond"]);
export type DecisionType = z.infer<typeof DecisionType>;

export const Approver = z.enum(["tenant", "user"]);
export type Approver = z.infer<typeof Approver>;

export const InterruptStatus = z.enum(["open", "answered", "withdrawn", "expired"]);
export type InterruptStatus = z.infer<typeof InterruptStatus>;

export const Decision = z
  .object({
    type: DecisionType,
    args: JsonObject.optional(),
    message: z.string().optional(),
    value: z.unknown().optional(),
  })
  .meta({ id: "Decision" });
export type Decision = z.infer<typeof Decision>;

const CallOutcome = z.object({
  status: z
    .enum(["finished", "failed", "stopped"])
    .describe("`stopped` means that the turn ended before the call did."),
  error: z.string().optional().describe("The start of a failed call's result."),
});
export type CallOutcome = z.infer<typeof CallOutcome>;

export const Interrupt = z
  .object({
    interrupt_id: z.string(),
    thread_id: z.string(),
    run_id: z.string(),
    kind: z.enum(["approval", "client_tool", "custom", "authorization", "callback"]),
    ns: z.array(z.string()),
    agent: z.string(),
    subagent_task: z.string().optional().describe("The start of what the subagent that asks was told to do."),
    tool: z.string().nullable(),
    tool_call_id: z.string().nullable(),
    args: Fields.nullable(),
    description: z.string(),
    value: z
      .unknown()
      .optional()
      .describe("What operator code gave to `interrupt()`. Of an `authorization`, `{app, url}`."),
    allowed_decisions: z.array(DecisionType),
    approver: Approver.describe("`tenant` needs the `approve` scope; for `user`, `run` will do."),
    status: InterruptStatus,
    decision: Decision.optional(),
    decided_by: z
      .object({
        key_id: z.string(),
        user_id: z.string().nullable(),
        key_name: z.string().optional().describe("Only where a key reads the interrupt from its own routes."),
      })
      .optional()
      .describe("Who answered it, or withdrew it by stopping its turn."),
    decided_at: Timestamp.optional().describe("When it was answered or withdrawn."),
    outcome: CallOutcome.optional().describe("How the call ended, if it was approved or edited."),
    created_at: Timestamp,
    expires_at: Timestamp.nullable(),
  })
  .meta({ id: "Interrupt" });
export type Interrupt = z.infer<typeof Interrupt>;

export const InterruptQuery = PageQuery.extend({
  status: InterruptStatus.default("open"),
  order: z.enum(["oldest", "newest"]).default("oldest").describe("By the time at which they were asked."),
  decision: DecisionType.optional(),
  tool: Label.optional(),
  agent: Label.optional().describe("The agent or subagent that asked."),
  decided_by: Label.optional().describe("A key's id or name, or a user's id."),
});
export type InterruptQuery = z.infer<typeof InterruptQuery>;

const id = { interrupt_id: z.string().max(256).toLowerCase().optional() };

const Answer = z.discriminatedUnion("type", [
  z.strictObject({ ...id, type: z.literal("approve") }),
  z.strictObject({ ...id, type: z.literal("edit"), args: JsonObject }),
  z.strictObject({ ...id, type: z.literal("reject"), message: z.string().optional() }),
  z
    .strictObject({
      ...id,
      type: z.literal("respond"),
      message: z.string().optional(),
      value: z.unknown().optional().describe("Any JSON, in place of `message`."),
    })
    .refine(({ message, value }) => (message === undefined) !== (value === undefined), {
      path: ["message"],
      message: "give either message or value",
    }),
]);

export const ResumeRequest = z.strictObject({
  decisions: z
    .array(z.union([Answer, z.enum(["approve", "reject"])], 'must be "approve", "reject" or an object with a type'))
    .max(1000)
    .default([]),
  run_id: Id.optional().describe("The paused run that these decisions are meant for. Decisions without ids need it."),
  context: JsonObject.optional().describe(
    "Values that are laid over the turn's context, under the rules for a message.",
  ),
  wait: z.boolean().optional(),
});
export type ResumeRequest = z.infer<typeof ResumeRequest>;
