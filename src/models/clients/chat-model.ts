import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, AIMessageChunk, type BaseMessage, type ContentBlock } from "@langchain/core/messages";
import type { ChatGeneration } from "@langchain/core/outputs";
import { RunnableBinding } from "@langchain/core/runnables";
import type { Client, Dialect, ModelRequest } from "../client.ts";
import type { Reply } from "../reply.ts";
import type { CallFragment } from "../tool-calls.ts";

function addBlock(reply: Reply, block: ContentBlock, position: number): void {
  const { type, index = `at ${position}`, signature } = block;
  if (type === "text") reply.text(block.text);
  else if (type === "thinking") reply.think(index, { text: block.thinking, signature });
  else if (type === "reasoning") reply.think(index, { text: block.reasoning, signature });
  else if (type === "redacted_thinking") reply.think(index, { data: { type, data: block.data } });
  else if (block.redactedContent) reply.think(Symbol(), { data: { type, redactedContent: block.redactedContent } });
}

/** A chunk's `tool_calls` are not read while it has fragments: that getter would parse them. */
function fragmentsOf(message: AIMessage): CallFragment[] {
  if (AIMessageChunk.isInstance(message) && message.tool_call_chunks?.length) return message.tool_call_chunks;
  return [
    ...(message.tool_calls ?? []).map(({ id, name, args }) => ({ id, name, args: JSON.stringify(args) })),
    ...(message.invalid_tool_calls ?? []).map(({ id, name, args }) => ({ id, name, args: args || "?" })),
  ];
}

function finishReasonOf(message: BaseMessage, info: ChatGeneration["generationInfo"]): unknown {
  const metadata: Record<string, unknown> & { messageStop?: { stopReason?: string } } = message.response_metadata;
  return (
    info?.finish_reason ??
    metadata.finish_reason ??
    (metadata.messageStop && (metadata.messageStop.stopReason ?? "stop")) ??
    (metadata.done === true ? "stop" : undefined)
  );
}

/** Binds the tools as the model itself does, and then unwraps the binding, so that no callback sees the call. */
function bind(model: BaseChatModel, { tools, options }: ModelRequest): [BaseChatModel, Record<string, unknown>] {
  const bound = tools.length > 0 && model.bindTools ? model.bindTools(tools, options) : model;
  if (!RunnableBinding.isRunnableBinding(bound)) return [bound as BaseChatModel, options];
  return [bound.bound as BaseChatModel, { ...options, ...bound.config, ...bound.kwargs }];
}

/** Streams from a LangChain model into `reply`, without merging its chunks as LangChain would. */
export async function readChatModel(
  chatModel: BaseChatModel,
  request: ModelRequest,
  reply: Reply,
  signal: AbortSignal,
): Promise<void> {
  const [model, bound] = bind(chatModel, request);
  const options = { ...bound, signal, maxRetries: 0 };
  const streams =
    model._streamResponseChunks !== BaseChatModel.prototype._streamResponseChunks && !model.disableStreaming;
  const generations = streams
    ? model._streamResponseChunks(request.messages, options)
    : (await model._generate(request.messages, options)).generations.slice(0, 1);
  const totals = { input_tokens: 0, cached_input_tokens: 0, cache_write_tokens: 0, output_tokens: 0 };
  for await (const { message, generationInfo } of generations) {
    reply.event();
    if (typeof message.content === "string") reply.text(message.content);
    else for (const [position, block] of message.content.entries()) addBlock(reply, block, position);
    if (message.additional_kwargs.reasoning_content)
      reply.think("reasoning", { text: message.additional_kwargs.reasoning_content });
    reply.finish(finishReasonOf(message, generationInfo));
    if (!AIMessage.isInstance(message)) continue;
    for (const fragment of fragmentsOf(message)) reply.toolCall(fragment);
    if (!message.usage_metadata) continue;
    totals.input_tokens += message.usage_metadata.input_tokens;
    totals.cached_input_tokens += message.usage_metadata.input_token_details?.cache_read ?? 0;
    totals.cache_write_tokens += message.usage_metadata.input_token_details?.cache_creation ?? 0;
    totals.output_tokens += message.usage_metadata.output_tokens;
    reply.usage(totals);
  }
}

const STANDARD_BLOCKS: Dialect = {
  attach: ({ kind, mimeType, data, url }) =>
    kind === "other" ? undefined : { type: kind === "pdf" ? "file" : kind, mimeType, ...(data ? { data } : { url }) },
  systemBlocks: true,
};

/** Any LangChain model. Not all of them give a finish reason, so the end of the stream counts as one. */
export function anyChatModel(model: BaseChatModel): Client {
  return {
    model,
    dialect: STANDARD_BLOCKS,
    send(request, reply, exchange) {
      reply.finish("stop");
      return readChatModel(model, request, reply, exchange.signal);
    },
  };
}
