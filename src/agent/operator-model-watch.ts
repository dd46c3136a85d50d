import { BaseCallbackHandler, type HandleLLMNewTokenCallbackFields } from "@langchain/core/callbacks/base";
import type { AIMessage, AIMessageChunk, BaseMessage } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import { estimateMessage, estimateMessages, estimateTokens } from "../models/estimate.ts";
import type { ModelMeter, ReplySink } from "../models/model-watch.ts";

interface Call {
  model: string;
  startedAt: number;
  prompt: BaseMessage[];
  silent: boolean;
  /** How many characters have been streamed. Unset until the provider begins to answer. */
  chars?: number;
  replyId?: string;
}

/** Streams, meters and limits the calls that an operator's graph makes to models of its own. */
export class OperatorModelWatch extends BaseCallbackHandler {
  readonly name = "deephost";
  readonly lc_prefer_streaming = true;
  readonly #calls = new Map<string, Call>();
  readonly #meter: ModelMeter;
  readonly #sink: ReplySink;

  constructor(meter: ModelMeter, sink: ReplySink) {
    super({ _awaitHandler: true, raiseError: true });
    this.#meter = meter;
    this.#sink = sink;
  }

  override async handleChatModelStart(
    ...[, prompts, callId, , , tags, metadata]: Parameters<NonNullable<BaseCallbackHandler["handleChatModelStart"]>>
  ): Promise<void> {
    await this.#meter.admit();
    const model = `operator:${metadata?.ls_model_name ?? "unknown"}`;
    const silent = tags?.includes("nostream") ?? false;
    this.#calls.set(callId, { model, startedAt: Date.now(), prompt: prompts.flat(), silent });
  }

  override handleLLMNewToken(
    text: string,
    _index: unknown,
    callId: string,
    _parent?: string,
    _tags?: string[],
    fields?: HandleLLMNewTokenCallbackFields,
  ): void {
    const call = this.#calls.get(callId);
    if (!call) return;
    const chunk = (fields?.chunk as Partial<ChatGeneration> | undefined)?.message as AIMessageChunk | undefined;
    const args = (chunk?.tool_call_chunks ?? []).map((piece) => piece.args ?? "");
    call.chars = (call.chars ?? 0) + text.length + args.join("").length;
    if (call.silent || !text) return;
    call.replyId ??= chunk?.id ?? `run-${callId}`;
    this.#sink.piece(call.replyId, { text });
  }

  override handleLLMEnd({ generations }: LLMResult, callId: string): void {
    const reply = (generations[0]?.[0] as ChatGeneration | undefined)?.message as AIMessage | undefined;
    this.#charge(callId, true, reply);
  }

  override handleLLMError(_error: unknown, callId: string): void {
    const call = this.#calls.get(callId);
    if (call?.replyId) this.#sink.discard(call.replyId);
    // A provider charges for a request that it has begun to answer, and not for one that it refused.
    if (call?.chars === undefined) this.#calls.delete(callId);
    else this.#charge(callId, false);
  }

  /** Charges the calls that the graph has left in mid-reply, as at a cancel or when it stops reading a stream. */
  close(): void {
    for (const [callId, { chars }] of this.#calls) if (chars !== undefined) this.#charge(callId, false);
  }

  /** Charges a call once. What the provider did not report is estimated. */
  #charge(callId: string, completed: boolean, reply?: AIMessage): void {
    const call = this.#calls.get(callId);
    if (!call) return;
    this.#calls.delete(callId);
    const usage = reply?.usage_metadata;
    this.#meter.spent({
      model: call.model,
      input_tokens: usage?.input_tokens || estimateMessages(call.prompt),
      cached_input_tokens: usage?.input_token_details?.cache_read ?? 0,
      output_tokens: usage?.output_tokens || (reply ? estimateMessage(reply) : estimateTokens(call.chars ?? 0)),
      completed,
      startedAt: call.startedAt,
    });
  }
}
