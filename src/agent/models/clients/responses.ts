import type { BaseMessage } from "@langchain/core/messages";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { type ChatOpenAIResponses, convertMessagesToResponsesInput, type OpenAIClient } from "@langchain/openai";
import type { Dialect, ModelRequest } from "../client.ts";
import { addressOf } from "../media.ts";
import type { Reply, Thought } from "../reply.ts";
import { attachImage, COMPLETIONS } from "./completions.ts";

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
  recall: COMPLETIONS.recall,
};

/** OpenAI stores nothing for us, so a reasoning item goes back in its encrypted form, before the reply that it led to. */
function reasoningItems(thoughts: Thought[]): object[] {
  return thoughts.flatMap(({ text, data }) =>
    data?.encrypted_content
      ? [{ type: "reasoning", ...data, summary: text ? [{ type: "summary_text", text }] : [] }]
      : [],
  );
}

/** A reply goes back with the `phase` that its model gave it, or the model takes its commentary for answers. */
function itemsOf(message: BaseMessage, model: string): object[] {
  const thoughts = (message.additional_kwargs.thoughts ?? []) as Thought[];
  const phase = thoughts.find(({ data }) => data?.phase)?.data?.phase;
  const items = convertMessagesToResponsesInput({ messages: [message], zdrEnabled: true, model })
    .filter((item) => !("content" in item) || item.content !== "")
    .map((item) => (phase && item.type === "message" ? { ...item, phase } : item));
  return [...reasoningItems(thoughts), ...items];
}

/** One call to OpenAI's Responses API. */
export async function speakResponses(
  model: ChatOpenAIResponses,
  { messages, tools, options }: ModelRequest,
  reply: Reply,
  sending: OpenAIClient.RequestOptions,
): Promise<void> {
  const input = messages.flatMap((message) => itemsOf(message, model.model));
  // LangChain drops a choice that names no tool.
  const choice = options.tool_choice === "any" ? "required" : options.tool_choice;
  const params = {
    ...model.invocationParams({ strict: false, ...options, tools: tools.map((tool) => convertToOpenAITool(tool)) }),
    ...((choice === "required" || choice === "none") && { tool_choice: choice as "required" | "none" }),
    input: input as [],
    stream: true as const,
  };
  // Some models send no deltas, and give a call's arguments only when it is done.
  const withArguments = new Set<number>();
  const addCall = (index: number, args: string, item?: { call_id: string; name: string }): void => {
    if (args) withArguments.add(index);
    reply.toolCall({ index, id: item?.call_id, name: item?.name, args });
  };
  for await (const event of await model.completionWithRetry(params, sending)) {
    reply.event();
    switch (event.type) {
      case "response.output_text.delta":
      case "response.refusal.delta":
        reply.text(event.delta);
        break;
      case "response.reasoning_summary_text.delta":
      case "response.reasoning_text.delta":
        reply.think(event.output_index, { text: event.delta });
        break;
      case "response.output_item.added":
        if (event.item.type === "function_call") addCall(event.output_index, event.item.arguments, event.item);
        break;
      case "response.function_call_arguments.delta":
        addCall(event.output_index, event.delta);
        break;
      case "response.function_call_arguments.done":
        if (!withArguments.has(event.output_index)) addCall(event.output_index, event.arguments);
        break;
      case "response.output_item.done":
        if (event.item.type === "function_call" && !withArguments.has(event.output_index))
          addCall(event.output_index, event.item.arguments, event.item);
        if (event.item.type === "message" && event.item.phase)
          reply.think("phase", { data: { phase: event.item.phase } });
        if (event.item.type !== "reasoning" || !event.item.encrypted_content) break;
        reply.think(event.output_index, {
          data: { id: event.item.id, encrypted_content: event.item.encrypted_content },
        });
        break;
      case "response.completed":
      case "response.incomplete": {
        const { usage, incomplete_details } = event.response;
        reply.finish(incomplete_details?.reason ?? "stop");
        reply.usage({ ...usage, cached_input_tokens: usage?.input_tokens_details?.cached_tokens });
        break;
      }
      case "response.failed":
        throw Object.assign(new Error(event.response.error?.message ?? "The response failed."), {
          code: event.response.error?.code,
        });
      case "error":
        throw Object.assign(new Error(event.message), { code: event.code });
    }
  }
}
