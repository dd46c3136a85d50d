import { z } from "zod";
import { Approver, DecisionType } from "../interrupts/schema.ts";
import { Id, JsonObject, Name, queryInt, Timestamp } from "../schema/common.ts";

const EffectiveRole = z.object({
  tools: z.array(z.string()).describe("By name. `tracker_*` stands for all tools of the MCP server `tracker`."),
  interrupt_on: z.record(
    z.string(),
    z.object({
      allowed_decisions: z.array(DecisionType),
      approver: Approver,
      description: z.string().optional(),
      expires_in_seconds: z.number().optional(),
    }),
  ),
  permissions: z.array(JsonObject).describe("The main agent's rules, then a subagent's own."),
  skills: z.array(z.string()),
  read_only: z.boolean(),
  warnings: z.array(z.string()).describe("What is allowed but may not do what it seems to, such as a toothless gate."),
});
export type EffectiveRole = z.infer<typeof EffectiveRole>;

const identity = {
  name: z.string(),
  version: z.int().describe("0 for the built-in agent and the operator's graphs."),
};

const summary = {
  ...identity,
  description: z.string().nullable(),
  source: z.enum(["tenant", "operator", "built_in"]),
};

const Spec = JsonObject.describe(
  "An `AgentSpec`, as it was saved, with a mark for each credential. Of an operator's agent, only its `description`.",
);

const Text = z
  .string()
  .nullable()
  .describe("The YAML that it was saved as, with its comments and the same marks. Null if it was saved as JSON.");

export const AgentReply = z
  .object({
    ...summary,
    etag: z.string().describe("For `If-Match`. It changes with the version, and with its text."),
    spec: Spec,
    text: Text,
    warnings: z.array(z.string()).optional().describe("Of a save: the OpenAPI operations that are no tools, and why."),
    effective: z.record(z.string(), EffectiveRole).describe("What really applies, by agent and subagent name."),
  })
  .meta({ id: "Agent" });
export type AgentReply = z.infer<typeof AgentReply>;

export const AgentSummary = z.object({
  ...summary,
  updated_at: Timestamp.nullable(),
});
export type AgentSummary = z.infer<typeof AgentSummary>;

export const AgentVersion = z.object({ ...identity, spec: Spec, text: Text, created_at: Timestamp.nullable() });
export type AgentVersion = z.infer<typeof AgentVersion>;

export const MAX_VERSION = 2 ** 31 - 1;

export const AgentParams = z.object({ name: Name });
export const VersionQuery = z.strictObject({ version: queryInt(z.int().min(0).max(MAX_VERSION)).optional() });
export const SaveQuery = z.strictObject({
  dry_run: z.stringbool().optional().describe("`true` answers as a save would, and saves nothing."),
});

const SavedVersion = z.int().min(1).max(MAX_VERSION);

const Candidate = z
  .strictObject({
    version: SavedVersion,
    percent: z
      .number()
      .min(0)
      .max(100)
      .optional()
      .describe("The share of tenants that get it. Of a tenant's own agent, that of users, or else of threads."),
    tenants: z
      .array(Id)
      .max(1000)
      .optional()
      .describe("Tenants that get it whatever `percent` says. For shared agents."),
  })
  .refine(({ percent, tenants }) => percent !== undefined || tenants !== undefined, "needs percent or tenants");

export const Rollout = z
  .strictObject({
    version: SavedVersion.nullable().describe("What new turns get. Null follows the newest."),
    candidate: Candidate.nullish().describe("Another version for some."),
  })
  .meta({ id: "Rollout" });
export type Rollout = z.infer<typeof Rollout>;
