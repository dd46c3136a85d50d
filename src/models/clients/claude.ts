// What Claude's generations want of a request, whichever provider serves them.

import type { Adjustments } from "../adjustments.ts";
import type { ModelRequest } from "../client.ts";
import { estimateMessages, estimateTools } from "../estimate.ts";
import type { ModelOptions } from "../schema.ts";

export interface Claude {
  maxOutputTokens: number;
  /** The window that the prompt and the output limit must fit together. Later models just stop at its end. */
  sharedWindow?: number;
  /** `always` is adaptive thinking that is on unless a request turns it off. */
  thinking: "never" | "budget" | "adaptive" | "always";
  /** Whether `thinking: disabled` is needed, and accepted, to turn it off. */
  disables?: boolean;
  /** Whether a thinking block is refused once anything before it has changed. */
  bindsThinking?: boolean;
}

const NEWEST: Claude = { maxOutputTokens: 128_000, thinking: "always", bindsThinking: true };

/**
 * The first matching row applies. A row has the first version that it covers, its traits, and optionally a model
 * family.
 */
const GENERATIONS: [number, Claude, RegExp?][] = [
  [5.5, { ...NEWEST, disables: true }, /haiku/],
  [5.1, NEWEST],
  [5, { maxOutputTokens: 128_000, thinking: "always", disables: true }, /opus|sonnet/],
  [5, { maxOutputTokens: 128_000, thinking: "always" }],
  [4.6, { maxOutputTokens: 128_000, thinking: "adaptive" }],
  [4.5, { maxOutputTokens: 64_000, sharedWindow: 200_000, thinking: "budget" }],
  [4, { maxOutputTokens: 32_000, sharedWindow: 200_000, thinking: "budget" }, /opus/],
  [3.7, { maxOutputTokens: 64_000, sharedWindow: 200_000, thinking: "budget" }],
  [3.5, { maxOutputTokens: 8192, sharedWindow: 200_000, thinking: "never" }],
  [0, { maxOutputTokens: 4096, thinking: "never" }],
];

/** For a name that says nothing: a gateway's alias, an inference profile, or another maker's model behind Claude's API. */
export const UNNAMED: Claude = { maxOutputTokens: 64_000, thinking: "adaptive" };

const VERSION = /claude-(?:[a-z]+-)?v?(\d{1,2})(?:[-.](\d)(?!\d))?(?!\d)/;
const BUDGETS = { minimal: 1024, low: 2048, medium: 8192, high: 16_384, xhigh: 24_576, max: 24_576 };
/** Our estimate of a prompt may be this much too low. */
const ESTIMATE_MARGIN = 1.25;
const ROOM_FOR_AN_ANSWER = 16_384;

export const EAGER_ARGUMENTS_BETA = "fine-grained-tool-streaming-2025-05-14";
const BINDING_BETA = "thinking-binding-controls-2026-08-01";

/** Reads Anthropic's, Bedrock's and OpenRouter's forms of a name. One without a version is taken for the newest. */
export function findClaude(model: string): Claude | undefined {
  const name = model.toLowerCase();
  if (!name.includes("claude")) return undefined;
  const [, major, minor = 0] = VERSION.exec(name) ?? [];
  if (!major) return /claude-[a-z]+-(latest|preview)/.test(name) ? NEWEST : UNNAMED;
  const version = Number(`${major}.${minor}`);
  return GENERATIONS.find(([since, , family]) => version >= since && (family?.test(name) ?? true))?.[1];
}

/** A model from before adaptive thinking gets an effort as a budget, which leaves half of `max_tokens` for the answer. */
function budgetOf(claude: Claude, options: ModelOptions): number | undefined {
  const { thinking_budget, reasoning_effort: effort = "none", max_tokens = Number.POSITIVE_INFINITY } = options;
  if (thinking_budget || effort === "none" || claude.thinking !== "budget") return thinking_budget;
  return Math.max(BUDGETS.minimal, Math.min(BUDGETS[effort], Math.floor(max_tokens / 2)));
}

/** Without a limit in the request Claude is refused, or stopped after 4,096 tokens, so it gets all that it can write. */
export function outputLimit(
  claude: Claude,
  options: ModelOptions,
  { messages, tools }: ModelRequest,
  adjustments: Adjustments,
): number {
  if (options.max_tokens) return options.max_tokens;
  const prompt = Math.ceil((estimateMessages(messages) + estimateTools(tools)) * ESTIMATE_MARGIN);
  const room = Math.max(ROOM_FOR_AN_ANSWER, (claude.sharedWindow ?? Number.POSITIVE_INFINITY) - prompt);
  return adjustments.outputLimit(Math.min(claude.maxOutputTokens, room), budgetOf(claude, options));
}

export interface Thinking {
  /** Fields of the request's body. */
  fields: { thinking?: object; output_config?: object };
  betas: string[];
  /** A model that thinks cannot be forced to call a tool. */
  isOn: boolean;
}

export function thinkingFor(claude: Claude, options: ModelOptions, adjustments: Adjustments): Thinking {
  const { reasoning_effort: asked, thinking_budget } = options;
  const budget_tokens = budgetOf(claude, options);
  const isUnwanted = asked === "none" || (thinking_budget === 0 && !asked);
  const adapts = claude.thinking === "always" || (claude.thinking === "adaptive" && asked && !isUnwanted);
  // A model that cannot stop thinking does as little of it as it can.
  const effort = isUnwanted || asked === "minimal" ? "low" : asked;
  const output = adapts && effort ? { output_config: { effort } } : {};
  if (budget_tokens)
    return { fields: { thinking: { type: "enabled", budget_tokens }, ...output }, betas: [], isOn: true };
  if (isUnwanted && claude.disables) return { fields: { thinking: { type: "disabled" } }, betas: [], isOn: false };
  if (!adapts) return { fields: {}, betas: [], isOn: false };
  // A summary or a new system prompt changes what came before a block. The provider is to drop such a block itself.
  const drops = claude.bindsThinking && adjustments.allows("thinkingBinding");
  const thinking = {
    type: "adaptive",
    ...(adjustments.allows("thinkingDisplay") && { display: "summarized" }),
    ...(drops && { block_binding: { prefix_mismatch_behavior: "drop_block" } }),
  };
  return { fields: { thinking, ...output }, betas: drops ? [BINDING_BETA] : [], isOn: true };
}
