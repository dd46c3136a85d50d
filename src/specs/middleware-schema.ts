import { z } from "zod";
import { ModelSpec } from "../models/schema.ts";

/** A middleware's name, beside its options. Which options it takes depends on the name. */
export const MiddlewareSpec = z.looseObject({
  name: z
    .string()
    .describe("tool_retry, model_fallback, tool_call_limit, pii, context_editing, or one of the operator's."),
});
export type MiddlewareSpec = z.infer<typeof MiddlewareSpec>;

const ToolNames = z.array(z.string()).max(1000);
const Delay = z.number().min(0).max(300_000);

export const ToolRetryOptions = z.strictObject({
  max_retries: z.int().min(0).max(20).default(2),
  tools: ToolNames.min(1).optional(),
  initial_delay_ms: Delay.default(1000),
  backoff_factor: z.number().min(0).max(100).default(2),
  max_delay_ms: Delay.default(60_000),
  jitter: z.boolean().default(true),
});
export type ToolRetryOptions = z.infer<typeof ToolRetryOptions>;

export const ModelFallbackOptions = z.strictObject({ models: z.array(ModelSpec).min(1).max(10) });
export type ModelFallbackOptions = z.infer<typeof ModelFallbackOptions>;

export const ToolCallLimitOptions = z
  .strictObject({
    tool_name: z.string().optional(),
    run_limit: z.int().min(0).optional(),
    thread_limit: z.int().min(0).optional(),
    exit_behavior: z.enum(["continue", "end", "error"]).default("continue"),
  })
  .refine(
    ({ run_limit, thread_limit }) => (run_limit ?? thread_limit) !== undefined,
    "needs run_limit or thread_limit",
  );
export type ToolCallLimitOptions = z.infer<typeof ToolCallLimitOptions>;

export const ContextEditingOptions = z.strictObject({
  trigger_tokens: z.int().min(1).default(100_000),
  keep: z.int().min(0).default(3),
  exclude_tools: ToolNames.default([]),
  clear_tool_inputs: z.boolean().default(false),
  placeholder: z.string().trim().min(1).max(1000).default("[cleared]"),
});
export type ContextEditingOptions = z.infer<typeof ContextEditingOptions>;
