import type { ModelFault } from "./faults.ts";

/**
 * Things that we add to a request by default, each with a pattern for the error of a server that refuses it. A model's
 * name does not tell what a gateway, deployment or account accepts, so after such an error the request is made again
 * without it.
 */
const CHOICES = {
  /** Which of OpenAI's two APIs to call. We first try the one that suits the model's name. */
  likelyApi:
    /\/v1\/responses|responses api|not a chat model|operation (is unsupported|does not work)|resource not found|model not supported/i,
  /** `max_tokens` or `max_completion_tokens`. */
  likelyLimitName: /max_completion_tokens(?!.{0,20}(too large|at most|less than))/,
  /** DeepSeek and Kimi want the field also on a reply that had no reasoning. */
  noEmptyReasoning: /reasoning_content.{0,60}(passed back|missing)|missing.{0,20}reasoning_content/i,
  reasoningSummary: /reasoning.summar|summary.{0,40}(not supported|unsupported)/i,
  encryptedReasoning: /encrypted.content.{0,30}not supported|['"`]include['"`]/i,
  streamUsage: /stream_options/,
  cacheMarkers: /cache_control|cachePoint|prompt caching/i,
  eagerArguments: /eager_input_streaming|fine-grained-tool-streaming|beta flag/i,
  thinkingBinding: /block_binding|thinking-binding-controls|beta flag/i,
  thinkingDisplay: /thinking.{0,12}display|include_?thoughts|thinking.{0,20}not supported/i,
} as const;
type Choice = keyof typeof CHOICES;

/** What one model's refusals have told us about it during this run. */
interface Learned {
  refused: Set<Choice>;
  maxOutputTokens: number;
}

const learnedByModel = new WeakMap<object, Learned>();

const OUTPUT_LIMIT = /max(imum)?[ _]?(completion_|output_|new_)?tokens|output tokens|in the (output|completion)/i;
/** Anthropic's "input + limit > window". */
const SUM_OVER_WINDOW = /(\d{1,9}) \+ \d{1,9} > (\d{1,9})/;
/** Every model accepts this limit. Below it, a summary serves better than a shorter reply. */
const LEAST_LIMIT = 4096;
/** Bedrock reserves a request's whole limit from the tokens of the minute. */
const RESERVED_TOO_MUCH = /too many tokens, please wait/i;

/** The changes to one model call that follow from what the provider has refused. */
export class Adjustments {
  readonly #learned: Learned;
  readonly #made = new Set<Choice>();
  #limit: { sent: number; least: number } | undefined;
  /** The output limit that fits beside this call's prompt. */
  #room = Number.POSITIVE_INFINITY;

  /** Calls with the same `model` share what they learn. */
  constructor(model: object) {
    this.#learned = learnedByModel.get(model) ?? { refused: new Set(), maxOutputTokens: Number.POSITIVE_INFINITY };
    learnedByModel.set(model, this.#learned);
  }

  /** Whether this choice has not been refused. Ask only where the answer changes the request. */
  allows(choice: Choice): boolean {
    if (this.#learned.refused.has(choice)) return false;
    this.#made.add(choice);
    return true;
  }

  /** The output limit for a spec that sets none. It stays above `thinkingBudget`, which counts towards it. */
  outputLimit(wanted: number, thinkingBudget = 0): number {
    const least = thinkingBudget + LEAST_LIMIT;
    const sent = Math.min(Math.max(wanted, least), this.#learned.maxOutputTokens, this.#room);
    this.#limit = { sent, least };
    return sent;
  }

  /** Takes in why the last try failed. Returns whether another, adjusted request is worth making at once. */
  learnFrom(fault: ModelFault): boolean {
    const refused = fault.passing ? [] : [...this.#made].filter((choice) => CHOICES[choice].test(fault.message));
    this.#made.clear();
    if (this.#lowerLimit(fault)) return true;
    if (fault.code === "context_overflow") return false;
    for (const choice of refused) this.#learned.refused.add(choice);
    return refused.length > 0;
  }

  #lowerLimit({ code, message }: ModelFault): boolean {
    if (!this.#limit) return false;
    const { sent, least } = this.#limit;
    if (RESERVED_TOO_MUCH.test(message)) this.#room = Math.min(sent, Math.max(4 * LEAST_LIMIT, least, sent >> 1));
    if (!OUTPUT_LIMIT.test(message)) return false;
    if (code === "context_overflow") {
      const [, input, window] = SUM_OVER_WINDOW.exec(message) ?? [];
      const room = window ? Number(window) - Number(input) : Math.max(least, sent >> 2);
      if (room < least || room >= sent) return false;
      this.#room = room;
      return true;
    }
    if (code !== "model_rejected" || /unsupported|deprecated|budget_tokens/i.test(message)) return false;
    const numbers = (message.match(/\b\d+(,\d{3})*\b/g) ?? []).map((digits) => Number(digits.replaceAll(",", "")));
    const named = numbers.filter((number) => number >= 1024 && number < sent);
    const ceiling = named.length > 0 ? Math.max(...named) : least;
    if (ceiling >= sent) return false;
    this.#learned.maxOutputTokens = ceiling;
    return true;
  }
}
