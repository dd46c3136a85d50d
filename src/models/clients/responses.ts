import type { BaseMessage } from "@langchain/core/messages";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { type ChatOpenAIResponses, convertMessagesToResponsesInput, type OpenAIClient } from "@langchain/openai";
import type { Dialect, ModelRequest } from "../client.ts";
import type { Exchange } from "../exchange.ts";
import { addressOf } from "../media.ts";
import type { Reply } from "../reply.ts";
import { partsOf, type Thought } from "../thoughts.ts";
import { attachImage, chargedOutput } from "./completions.ts";

export const RESPONSES: Dialect = {
  attach(media) {
    if (media.kind !== "pdf") return attachImage(media);
    return {
      type: "input_file",
      ...(media.url
        ? { file_url: media.url }
        : { file_data: addressOf(media), filename: media.name ?? "document.pdf" }),
    };
  },
};

/** Stands between the messages of one response, and between the parts of a summary. */
const SEPARATOR = "\n\n";

/** OpenAI stores nothing for us, so reasoning goes back in its encrypted form. An open model's goes back as text. */
function reasoningItems({ text, data }: Thought): object[] {
  if (data?.encrypted_content) {
    const { id, encrypted_content } = data;
    return [{ type: "reasoning", id, encrypted_content, summary: text ? [{ type: "summary_text", text }] : [] }];
  }
  return data?.raw
    ? [{ type: "reasoning", id: data.id, summary: [], content: [{ type: "reasoning_text", text }] }]
    : [];
}

/** Each message goes back with the `phase` that its model gave it, or the model takes its commentary for answers. */
function replyItems(message: BaseMessage): object[] {
  let phase: unknown;
  return partsOf(message).flatMap((part, index, parts) => {
    if ("thought" in part) {
      phase = part.thought.data?.phase ?? phase;
      return reasoningItems(part.thought);
    }
    if ("call" in part) {
      const { id, name, args } = part.call;
      return [{ type: "function_call", call_id: id, name, arguments: JSON.stringify(args) }];
    }
    const isSeparated = part.text.endsWith(SEPARATOR) && parts.slice(index + 1).some((later) => "text" in later);
    const content = isSeparated ? part.text.slice(0, -SEPARATOR.length) : part.text;
    return [{ type: "message", role: "assistant", content, phase }];
  });
}

/**
 * Streams a response's events into `reply`. Some servers send no deltas, and give an item's content only when it is
 * done.
 */
async function readResponse(
  events: AsyncIterable<OpenAIClient.Responses.ResponseStreamEvent>,
  reply: Reply,
  exchange: Exchange,
): Promise<void> {
  /** The items of which some content has come. */
  const begun = new Set<number>();
  let hasText = false;
  let summaryPart: number | undefined;
  function addText(index: number, text: string): void {
    if (!text) return;
    if (!begun.has(index)) {
      if (hasText) reply.text(SEPARATOR);
      // Marks where the message begins, for the phase that comes with its end.
      reply.think(`message ${index}`, {});
    }
    begun.add(index);
    hasText = true;
    reply.text(text);
  }
  function addCall(index: number, args: string, item?: { call_id: string; name: string }): void {
    if (args) begun.add(index);
    reply.toolCall({ index, id: item?.call_id, name: item?.name, args });
  }
  function finishItem(index: number, item: OpenAIClient.Responses.ResponseOutputItem): void {
    const isNew = !begun.has(index);
    if (item.type === "function_call" && isNew) addCall(index, item.arguments, item);
    if (item.type === "message") {
      const parts = isNew ? (item.content ?? []) : [];
      for (const part of parts) addText(index, part.type === "refusal" ? part.refusal : part.text);
      if (item.phase && begun.has(index)) reply.think(`message ${index}`, { data: { phase: item.phase } });
    }
    if (item.type !== "reasoning") return;
    const { id, encrypted_content, summary = [] } = item;
    const text = isNew ? summary.map((part) => part.text).join(SEPARATOR) : "";
    reply.think(index, { text, data: encrypted_content ? { id, encrypted_content } : undefined });
  }

  for await (const event of events) {
    reply.event();
    switch (event.type) {
      case "response.output_text.delta":
      case "response.refusal.delta":
        addText(event.output_index, event.delta);
        break;
      case "response.reasoning_summary_text.delta": {
        const isNextPart = begun.has(event.output_index) && event.summary_index !== summaryPart;
        summaryPart = event.summary_index;
        begun.add(event.output_index);
        reply.think(event.output_index, { text: (isNextPart ? SEPARATOR : "") + event.delta });
        break;
      }
      case "response.reasoning_text.delta":
        reply.think(event.output_index, {
          text: event.delta,
          data: begun.has(event.output_index) ? undefined : { id: event.item_id, raw: true },
        });
        begun.add(event.output_index);
        break;
      case "response.output_item.added":
        // A model may reason for minutes between two events.
        exchange.expectsSilence = event.item.type === "reasoning";
        if (event.item.type === "function_call") addCall(event.output_index, event.item.arguments, event.item);
        break;
      case "response.function_call_arguments.delta":
        addCall(event.output_index, event.delta);
        break;
      case "response.function_call_arguments.done":
        if (!begun.has(event.output_index)) addCall(event.output_index, event.arguments);
        break;
      case "response.output_item.done":
        finishItem(event.output_index, event.item);
        break;
      case "response.completed":
      case "response.incomplete":
      case "response.failed": {
        const { usage, incomplete_details, error } = event.response;
        reply.usage({
          input_tokens: usage?.input_tokens,
          cached_input_tokens: usage?.input_tokens_details?.cached_tokens,
          cache_write_tokens: Object(usage?.input_tokens_details).cache_write_tokens,
          output_tokens: chargedOutput(usage?.input_tokens, usage?.output_tokens, usage?.total_tokens),
        });
        if (event.type === "response.failed")
          throw Object.assign(new Error(error?.message ?? "The response failed."), { code: error?.code });
        reply.finish(incomplete_details?.reason ?? (event.type === "response.completed" ? "stop" : "length"));
        break;
      }
      case "error":
        throw Object.assign(new Error(event.message), { code: event.code });
    }
  }
  // This API has an event of its own for a whole response, so a gateway's `[DONE]` proves nothing.
  exchange.sawEnd = false;
}

/** One call to OpenAI's Responses API, with `fields` added to its body. */
export async function sendResponses(
  model: ChatOpenAIResponses,
  { messages, tools, options }: ModelRequest,
  reply: Reply,
  { exchange, fields, sending }: { exchange: Exchange; fields: object; sending: OpenAIClient.RequestOptions },
): Promise<void> {
  const input = messages.flatMap((message) =>
    message.type === "ai"
      ? replyItems(message)
      : convertMessagesToResponsesInput({ messages: [message], zdrEnabled: true, model: model.model }),
  );
  // LangChain drops a choice that names no tool.
  const choice = options.tool_choice === "any" ? "required" : options.tool_choice;
  const params = {
    ...model.invocationParams({ strict: false, ...options, tools: tools.map((tool) => convertToOpenAITool(tool)) }),
    ...((choice === "required" || choice === "none") && { tool_choice: choice as "required" | "none" }),
    ...fields,
    input: input as [],
    stream: true as const,
  };
  await readResponse(await model.completionWithRetry(params, sending), reply, exchange);
}
