import { z } from "zod";
import { MountsSpec, PermissionList, SourceList } from "../files/mounts-schema.ts";
import { SpecFiles } from "../files/spec-files.ts";
import { Approver, DecisionType } from "../interrupts/schema.ts";
import { McpServerSpec } from "../mcp/schema.ts";
import { ModelSpec } from "../models/schema.ts";
import { ApiSpecs } from "../openapi-tools/schema.ts";
import { SandboxSpec } from "../sandboxes/schema.ts";
import { JsonObject, Name, StorableText, VariableName, VariableValue } from "../schema/common.ts";
import { SearchSpec } from "../search/schema.ts";
import { HttpEndpoint } from "../tools/http-schema.ts";
import { MiddlewareSpec } from "./middleware-schema.ts";

const MAX_TOOLS = 1000;
const MAX_SUBAGENTS = 100;
const MAX_MCP_SERVERS = 50;
const MAX_MIDDLEWARE = 50;
const MAX_VARIABLES = 100;

const OwnTool = z.strictObject({
  name: Name,
  description: z.string().min(1),
  input_schema: JsonObject.optional(),
  http: HttpEndpoint.optional(),
  idempotent: z.boolean().optional().describe("Whether a call cut off by a crash may run again. A GET may."),
  client: z.boolean().optional().describe("The caller answers this tool, through an interrupt."),
});
export type OwnTool = z.infer<typeof OwnTool>;

export const GateSpec = z.union(
  [
    z.boolean(),
    z.strictObject({
      allowed_decisions: z.array(DecisionType).min(1).optional(),
      description: z.string().optional(),
      expires_in_seconds: z
        .number()
        .positive()
        .max(365 * 86_400)
        .optional(),
      approver: Approver.optional(),
    }),
  ],
  "must be true, false or an object",
);
export type GateSpec = z.infer<typeof GateSpec>;

const McpServers = z.union(
  [
    z
      .record(
        Name,
        z.union([z.literal(true), McpServerSpec], "must be a server's definition, or true for the operator's"),
      )
      .refine(
        (servers) => Object.keys(servers).length <= MAX_MCP_SERVERS,
        `must have at most ${MAX_MCP_SERVERS} servers`,
      ),
    z.array(Name).max(MAX_MCP_SERVERS),
  ],
  "must be servers by name, or a list of the operator's",
);

/** The keys that the main agent and a declared subagent share. */
const abilities = {
  model: ModelSpec.optional(),
  system_prompt: z.string().optional(),
  tools: z
    .array(z.union([z.string(), OwnTool], "must be a tool's name or its definition"))
    .max(MAX_TOOLS)
    .optional(),
  mcp_servers: McpServers.optional(),
  openapi: ApiSpecs.optional(),
  tool_search: z.union([z.boolean(), z.literal("auto")], "must be true, false or auto").optional(),
  interrupt_on: z.record(z.string(), GateSpec).optional(),
  permissions: PermissionList.optional(),
  skills: SourceList.optional(),
  middleware: z.array(MiddlewareSpec).max(MAX_MIDDLEWARE).optional(),
  response_format: JsonObject.optional(),
};

const SubagentSpec = z.strictObject({
  name: Name,
  description: z.string().min(1),
  ...abilities,
  read_only: z.boolean().optional(),
  mode: z.enum(["sync", "async"]).optional().describe("An async subagent works in a child thread, in the background."),
});
export type SubagentSpec = z.infer<typeof SubagentSpec>;

const Critic = z.strictObject({
  max_attempts: z.int().min(1).max(10).optional().describe("How often a task may run until it passes. Default 3."),
  model: ModelSpec.optional(),
  instructions: z.string().optional().describe("What the critic is to look for."),
});

const PlanningSpec = z.strictObject({
  critic: z.union([z.boolean(), Critic], "must be true, false or an object").optional(),
  max_parallel: z.int().min(1).max(32).optional().describe("Tasks that run at once. Default 4."),
});

export const AgentSpec = z
  .strictObject({
    description: StorableText.trim()
      .max(1024)
      .regex(/^[^\r\n]*$/, "must be one line")
      .optional()
      .describe("What the agent is for, in one line. Lists show it, also to those who may not read the spec."),
    ...abilities,
    subagents: z
      .array(z.union([z.string(), SubagentSpec], "must be a subagent's name or its definition"))
      .max(MAX_SUBAGENTS)
      .optional(),
    mounts: MountsSpec.optional(),
    files: SpecFiles.optional(),
    search: SearchSpec.optional(),
    variables: z
      .record(
        VariableName,
        z.strictObject({ description: z.string().optional(), default: VariableValue.optional() }).nullable(),
      )
      .refine((variables) => Object.keys(variables).length <= MAX_VARIABLES, `must have at most ${MAX_VARIABLES} names`)
      .optional()
      .describe("The names of `${var.NAME}`. The operator sets their values for each tenant."),
    memory: SourceList.optional(),
    todos: z.boolean().optional(),
    schedules: z
      .union([z.boolean(), z.strictObject({ max: z.int().min(1).max(100) })], "must be true, false or {max}")
      .optional()
      .describe("Tools by which the agent schedules follow-ups in its thread. By default a user may have 5."),
    context_schema: JsonObject.optional(),
    client_context: z.array(z.string()).optional(),
    limits: z
      .strictObject({
        max_model_calls: z.int().min(1).optional(),
        max_seconds: z.number().positive().max(86_000).optional(),
      })
      .optional(),
    sandbox: SandboxSpec.optional(),
    planning: z.union([z.boolean(), PlanningSpec], "must be true, false or an object").optional(),
  })
  .meta({ id: "AgentSpec" });
export type AgentSpec = z.infer<typeof AgentSpec>;

/** One version of an agent. Version 0 is the built-in agent or an operator's graph. */
export interface Agent {
  name: string;
  version: number;
  /** A tenant's has marks in place of the credentials that were written into it, except in a run. */
  spec: AgentSpec;
  /** Whether it is a version of one of the operator's specs. */
  shared?: boolean;
  /** Whether it was read for the operator, who alone may see a shared agent's spec. */
  readable?: boolean;
  /** Whether the operator's module saved the newest version. */
  from_module?: boolean;
  sealed_credentials?: string | null;
  /** How often this version was saved again with other comments or layout. */
  text_revision?: number;
}
