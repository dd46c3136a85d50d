import { randomUUID } from "node:crypto";
import { AIMessage } from "@langchain/core/messages";
import type { ReplyPiece } from "../events/data-schema.ts";
import { CUT_SHORT } from "./cut-short.ts";
import { estimateTokens } from "./estimate.ts";
import { ModelFault, tooLong } from "./faults.ts";
import type { ReplySink, Tokens } from "./model-watch.ts";
import { type Split, splitAtClosingTag, splitThinkTags } from "./think-tags.ts";
import { IN_TAGS, type Thought } from "./thoughts.ts";
import type { CallFragment, CallPiece, ToolCalls } from "./tool-calls.ts";

const MAX_REPLY_CHARS = 4 * 2 ** 20;
const MAX_EVENTS = 2 * 2 ** 20;
const MAX_THOUGHTS = 1000;
const MAX_TOKEN_COUNT = 100_000_000;
/** The provider gave up on the reply, as DeepSeek, vLLM, Z.ai, Gemini and OpenRouter say it. */
const BROKEN_OFF = /error|malformed|abort|insufficient_system_resource|unexpected_tool_call/i;

/** Collects one try's answer in linear time, and passes its pieces on. The pieces add up to the message. */
export class Reply {
  #id = randomUUID();
  readonly #label: string;
  readonly #calls: ToolCalls;
  readonly #sink: ReplySink | undefined;
  readonly #onEvent: (keptChars: number) => void;
  readonly #thoughts = new Map<unknown, Thought>();
  readonly #usage: Partial<Tokens> = {};
  readonly #splitTags = splitThinkTags();
  #text = "";
  #finishReason: string | undefined;
  #chars = 0;
  #opaqueChars = 0;
  #events = 0;
  /** When its first piece came, in milliseconds since the epoch. */
  firstTokenAt: number | undefined;

  constructor(label: string, calls: ToolCalls, sink: ReplySink | undefined, onEvent: (keptChars: number) => void) {
    this.#label = label;
    this.#calls = calls;
    this.#sink = sink;
    this.#onEvent = onEvent;
  }

  /** To be called for each event of the stream, before what it holds is added. */
  event(): void {
    this.#onEvent(this.#chars + this.#opaqueChars);
    if (++this.#events > MAX_EVENTS) throw tooLong();
  }

  /** Calls `read` when more of the stream is wanted, which is at once until the first piece has gone out. */
  whenDue(read: () => void): void {
    if (this.firstTokenAt && this.#sink) this.#sink.whenDue(read);
    else read();
  }

  text(text: unknown): void {
    if (typeof text !== "string" || text === "") return;
    this.#grow(text.length);
    this.#addSplit(this.#splitTags(text));
  }

  /** Adds to the thought that `key` names: text and signature are appended, and data is merged. */
  think(
    key: unknown,
    { text, signature, data }: { text?: unknown; signature?: unknown; data?: Record<string, unknown> },
  ): void {
    const thought = this.#thoughtFor(key);
    if (typeof signature === "string" && signature !== "")
      thought.signature = (thought.signature ?? "") + this.#keep(signature);
    if (data) thought.data = Object.assign(thought.data ?? {}, this.#keep(data));
    if (typeof text !== "string" || text === "") return;
    this.#grow(text.length);
    thought.text += text;
    this.#send({ reasoning: text });
  }

  toolCall(fragment: CallFragment): void {
    this.#grow(fragment.args?.length ?? 0);
    if (fragment.data) this.#keep(fragment.data);
    this.#sendCall(this.#calls.add(fragment));
  }

  finish(reason: unknown): void {
    if (typeof reason === "string" && reason !== "") this.#finishReason = reason.slice(0, 100);
  }

  /** The finish reason, if it is a limit or a filter that stopped the model. */
  get cutShortBy(): string | undefined {
    return CUT_SHORT.test(this.#finishReason ?? "") ? this.#finishReason : undefined;
  }

  /** Takes totals so far. A figure that cannot be a count is left out. */
  usage(totals: { [name in keyof Tokens]?: unknown }): void {
    for (const name of ["input_tokens", "cached_input_tokens", "cache_write_tokens", "output_tokens"] as const) {
      const count = totals[name];
      if (typeof count === "number" && count >= 0 && count <= MAX_TOKEN_COUNT) this.#usage[name] = Math.round(count);
    }
  }

  /**
   * Throws unless the provider said that the answer is over: by a finish reason, or by the event that closes its
   * protocol's stream (`sawEnd`) after an answer that looks whole.
   */
  end(sawEnd = false): void {
    if (sawEnd && this.#chars + this.#calls.count > 0 && this.#finishReason === undefined && !this.#calls.isUnfinished)
      this.#finishReason = "stop";
    if (this.#finishReason === undefined || BROKEN_OFF.test(this.#finishReason)) {
      const how = this.#finishReason ? `with the reason "${this.#finishReason}"` : "without a finish reason";
      throw new ModelFault("model_unavailable", `ended its stream ${how}.`, { passing: true });
    }
    this.#addSplit(this.#splitTags("", true));
    for (const piece of this.#calls.end(this.cutShortBy !== undefined)) this.#sendCall(piece);
    const late = this.#thoughts.size === 0 ? splitAtClosingTag(this.#text) : undefined;
    if (late && (late.text || this.#calls.count > 0)) this.#restate(late);
  }

  discard(): void {
    if (this.firstTokenAt) this.#sink?.discard(this.#id);
  }

  /** What the provider reported, or else an estimate. */
  tokens(estimateInput: () => number): Tokens {
    return {
      input_tokens: this.#usage.input_tokens || estimateInput(),
      cached_input_tokens: this.#usage.cached_input_tokens ?? 0,
      cache_write_tokens: this.#usage.cache_write_tokens ?? 0,
      output_tokens: this.#usage.output_tokens || estimateTokens(this.#chars),
    };
  }

  /** The content is plain text whoever wrote it, so that any provider can continue the thread. */
  toMessage({ input_tokens, cached_input_tokens, output_tokens }: Tokens): AIMessage {
    const { calls, broken, thoughts: callThoughts } = this.#calls.result();
    const kept = [...this.#thoughts.values()].filter(({ text, signature, data }) => text || signature || data);
    const thoughts = [...kept, ...callThoughts];
    return new AIMessage({
      id: this.#id,
      content: this.#text,
      tool_calls: calls,
      additional_kwargs: thoughts.length > 0 ? { thoughts } : {},
      response_metadata: {
        model_name: this.#label,
        finish_reason: this.#finishReason,
        ...(broken && { broken_tool_calls: broken }),
      },
      usage_metadata: {
        input_tokens,
        output_tokens,
        total_tokens: input_tokens + output_tokens,
        ...(cached_input_tokens > 0 && { input_token_details: { cache_read: cached_input_tokens } }),
      },
    });
  }

  #thoughtFor(key: unknown): Thought {
    const known = this.#thoughts.get(key);
    if (known) return known;
    const after = { chars: this.#text.length, calls: this.#calls.count };
    const thought = { text: "", ...(after.chars + after.calls > 0 && { after }) };
    if (this.#thoughts.set(key, thought).size > MAX_THOUGHTS) throw tooLong();
    return thought;
  }

  #addSplit({ reasoning, text }: Split): void {
    if (reasoning) {
      const thought = this.#thoughtFor(IN_TAGS);
      thought.data = { field: IN_TAGS };
      thought.text += reasoning;
      this.#send({ reasoning });
    }
    this.#text += text;
    if (text) this.#send({ text });
  }

  /** Withdraws what went out as text and has turned out to be reasoning, and sends the reply again under a new id. */
  #restate(split: Split): void {
    this.discard();
    this.#id = randomUUID();
    this.#text = "";
    this.#addSplit(split);
    for (const piece of this.#calls.wholePieces()) this.#sendCall(piece);
  }

  #grow(chars: number): void {
    this.#chars += chars;
    if (this.#chars > MAX_REPLY_CHARS) throw tooLong();
  }

  /** Counts `value` against the size limit of data that is stored only to be sent back to the provider. */
  #keep<T>(value: T): T {
    this.#opaqueChars += JSON.stringify(value).length;
    if (this.#opaqueChars > 4 * MAX_REPLY_CHARS) throw tooLong();
    return value;
  }

  #sendCall(piece: CallPiece | undefined): void {
    if (piece) this.#send({ tool_call_chunks: [piece] });
  }

  #send(piece: ReplyPiece): void {
    this.firstTokenAt ??= Date.now();
    this.#sink?.piece(this.#id, piece);
  }
}
