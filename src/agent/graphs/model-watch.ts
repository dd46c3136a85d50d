import { BaseCallbackHandler, type HandleLLMNewTokenCallbackFields } from "@langchain/core/callbacks/base";
import { CallbackManager } from "@langchain/core/callbacks/manager";
import type { BindToolsInput } from "@langchain/core/language_models/chat_models";
import { AIMessage, type AIMessageChunk, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import { v7 } from "@langchain/core/utils/uuid";
import { getConfig } from "@langchain/langgraph";
import type { Place } from "../../events/sql.ts";
import { estimateMessage, estimateMessages, estimateTokens } from "../../models/estimate.ts";
import type { CalledModel, ModelTry, Tokens } from "../../models/model-watch.ts";
import type { BuildContext } from "../build-context.ts";
import { locate } from "../run-scope.ts";

interface Call {
  id: string;
  called: CalledModel;
  startedAt: number;
  firstTokenAt?: number;
  prompt: BaseMessage[];
  tools: BindToolsInput[];
  silent: boolean;
  /** The graph task that makes the call, its node, and where the reply streams to. */
  task: string;
  node: string | undefined;
  place: Place;
  /** How many characters have been streamed. Unset until the provider begins to answer. */
  chars?: number;
  replyId?: string;
}

/** By graph task, the error with which a limit or a budget refused its last model call. */
export type Refusals = Map<string, unknown>;

const KEY = "__deephost_model_watch";

// A call that is given `callbacks` of its own loses those that it would inherit, and would escape limits and budgets.
// The patch does nothing outside a graph that has the watches in its config.
const libraryConfigure = CallbackManager.configure;
CallbackManager.configure = function (...given) {
  const configured = libraryConfigure.apply(this, given);
  const watches: BaseCallbackHandler[] | undefined = getConfig()?.configurable?.[KEY];
  const lost = watches?.filter((watch) => !configured?.handlers.some(({ name }) => name === watch.name));
  if (!lost?.length) return configured;
  const manager = configured ?? new CallbackManager();
  for (const watch of lost) manager.addHandler(watch);
  // LangGraph does not stream such a call, and its author may rely on that.
  manager.addTags(["nostream"]);
  return manager;
};

/** What to put in `configurable`, so that the watches see every call beneath it. */
export function provideWatches(watches: BaseCallbackHandler[]): Record<string, unknown> {
  return { [KEY]: watches };
}

/** The tools that were bound to a model, from what LangChain tells of the call beside its prompt. */
function toolsIn({ options, invocation_params }: Record<string, unknown>): BindToolsInput[] {
  const tools: unknown = Object(options).tools ?? Object(invocation_params).tools;
  return Array.isArray(tools) ? tools.filter((tool) => typeof tool === "object" && tool !== null) : [];
}

/** What the provider did not report is estimated. */
function tokensOf({ prompt, chars = 0 }: Call, reply: AIMessage | undefined): Tokens {
  const usage = reply?.usage_metadata;
  return {
    input_tokens: usage?.input_tokens || estimateMessages(prompt),
    cached_input_tokens: usage?.input_token_details?.cache_read ?? 0,
    cache_write_tokens: usage?.input_token_details?.cache_creation ?? 0,
    output_tokens: usage?.output_tokens || (reply ? estimateMessage(reply) : estimateTokens(chars)),
  };
}

/** Streams, meters, limits and records the calls that an operator's graph makes to models of its own. */
export class OperatorModelWatch extends BaseCallbackHandler {
  readonly name = "deephost";
  readonly lc_prefer_streaming = true;
  readonly #calls = new Map<string, Call>();
  readonly #build: BuildContext;

  readonly #refusals: Refusals;

  constructor(build: BuildContext, refusals: Refusals) {
    super({ _awaitHandler: true, raiseError: true });
    this.#build = build;
    this.#refusals = refusals;
  }

  async #start(
    callId: string,
    prompt: BaseMessage[],
    extra: Record<string, unknown> = {},
    tags: string[] = [],
    metadata: Record<string, unknown> = {},
  ): Promise<void> {
    const { task, taskNs, parentNs } = locate({ configurable: { checkpoint_ns: metadata.langgraph_checkpoint_ns } });
    this.#refusals.delete(task);
    const called = {
      model: `operator:${metadata.ls_model_name ?? "unknown"}`,
      provider: metadata.ls_provider as string | undefined,
    };
    await this.#build.meter.admit(called).catch((error) => {
      this.#refusals.set(task, error);
      throw error;
    });
    this.#calls.set(callId, {
      id: v7(),
      called,
      startedAt: Date.now(),
      prompt,
      tools: toolsIn(extra),
      silent: tags.includes("nostream") || tags.includes("langsmith:nostream"),
      task,
      node: metadata.langgraph_node as string | undefined,
      place: this.#build.tracker.placeOfTask(taskNs, parentNs),
    });
  }

  override handleChatModelStart(
    ...[, prompts, callId, , extra, tags, metadata]: Parameters<
      NonNullable<BaseCallbackHandler["handleChatModelStart"]>
    >
  ): Promise<void> {
    return this.#start(callId, prompts.flat(), extra, tags, metadata);
  }

  override handleLLMStart(
    ...[, prompts, callId, , extra, tags, metadata]: Parameters<NonNullable<BaseCallbackHandler["handleLLMStart"]>>
  ): Promise<void> {
    return this.#start(
      callId,
      prompts.map((text) => new HumanMessage(text)),
      extra,
      tags,
      metadata,
    );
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
    call.firstTokenAt ??= Date.now();
    const chunk = (fields?.chunk as Partial<ChatGeneration> | undefined)?.message as AIMessageChunk | undefined;
    const tool_call_chunks = (chunk?.tool_call_chunks ?? []).map(({ index, id, name, args }) => ({
      index,
      id,
      name,
      args,
    }));
    call.chars = tool_call_chunks.reduce((sum, { args }) => sum + (args?.length ?? 0), (call.chars ?? 0) + text.length);
    if (call.silent || (!text && tool_call_chunks.length === 0)) return;
    const { tracker, sinkFor } = this.#build;
    if (call.replyId === undefined) {
      call.replyId = chunk?.id ?? `run-${callId}`;
      tracker.noteReply(call.task, { ...call.place, id: call.replyId });
    }
    sinkFor(call.place).piece(call.replyId, { text, tool_call_chunks, node: call.node });
  }

  override handleLLMEnd({ generations }: LLMResult, callId: string): void {
    const generation = generations[0]?.[0] as Partial<ChatGeneration> | undefined;
    const reply = (generation?.message as AIMessage | undefined) ?? new AIMessage(generation?.text ?? "");
    this.#end(callId, { status: "success", reply });
  }

  override handleLLMError(error: unknown, callId: string): void {
    const call = this.#calls.get(callId);
    if (call?.replyId) this.#build.sinkFor(call.place).discard(call.replyId);
    // The error's own text may hold the operator's key or address, and the operator's code may have kept it to itself.
    const { name = "an error", status } = Object(error);
    const fault = { code: "model_failed", detail: `The model failed with ${name}${status ? ` (${status})` : ""}.` };
    this.#end(callId, this.#build.env.signal.aborted ? { status: "cancelled" } : { status: "error", error: fault });
  }

  /** Ends the calls that the graph has left in mid-reply, as at a cancel or when it stops reading a stream. */
  close(): void {
    for (const [callId, { chars }] of this.#calls) if (chars !== undefined) this.#end(callId, { status: "cancelled" });
  }

  /** Charges and records a call, once. */
  #end(callId: string, end: Pick<ModelTry, "status" | "reply" | "error">): void {
    const call = this.#calls.get(callId);
    if (!call) return;
    this.#calls.delete(callId);
    const { id, called, place, prompt: messages, tools, startedAt, firstTokenAt } = call;
    const { meter } = this.#build;
    // A provider charges for a request that it has begun to answer, and not for one that it refused.
    const tokens = end.reply || call.chars !== undefined ? tokensOf(call, end.reply) : undefined;
    if (tokens) meter.spent({ ...called, ...tokens, call_id: id, completed: end.status === "success" });
    const times = { startedAt, firstTokenAt, endedAt: Date.now() };
    const purpose = call.silent ? "other" : "reply";
    meter.tried({ ...called, id, purpose, place, byOperator: true, messages, tools, tokens, ...times, ...end });
  }
}
