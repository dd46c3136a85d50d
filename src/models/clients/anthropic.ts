import { ChatAnthropic, type ChatAnthropicInput } from "@langchain/anthropic";
import { AIMessage, type BaseMessage, type ContentBlock } from "@langchain/core/messages";
import { type Client, type Dialect, NO_DEADLINE_MS, NO_KEY, type Target } from "../client.ts";
import { addressOf } from "../media.ts";
import { partsOf, type ReplyPart } from "../thoughts.ts";
import { readChatModel } from "./chat-model.ts";
import { findClaude, outputLimit, thinkingFor, UNNAMED } from "./claude.ts";

const HEADERS = { "anthropic-version": "2023-06-01" };

const DIALECT: Dialect = {
  attach(media) {
    if (media.kind === "image") return { type: "image_url", image_url: { url: addressOf(media) } };
    return media.kind === "pdf"
      ? { type: "file", mimeType: media.mimeType, ...(media.url ? { url: media.url } : { data: media.data }) }
      : undefined;
  },
  mediaInResults: true,
  systemBlocks: true,
};

/**
 * Claude needs its redacted thinking back unchanged, and other thinking only if it has a signature. Other makers'
 * models behind this API may sign nothing, and still need their thinking back.
 */
function toBlocks(part: ReplyPart, signs: boolean): ContentBlock[] {
  if ("text" in part) return [{ type: "text", text: part.text }];
  if ("call" in part) return [{ type: "tool_use", id: part.call.id, name: part.call.name, input: part.call.args }];
  const { text, signature = "", data } = part.thought;
  if (data) return data.type ? [data as ContentBlock] : [];
  return signature || !signs ? [{ type: "thinking", thinking: text, signature }] : [];
}

export function anthropic({ model, baseUrl, options }: Target): Client {
  const named = findClaude(model);
  const claude = named ?? UNNAMED;
  const inBlocks = (message: BaseMessage): BaseMessage =>
    message.type === "ai"
      ? new AIMessage({ content: partsOf(message).flatMap((part) => toBlocks(part, named !== undefined)) })
      : message;
  const create = (fields: ChatAnthropicInput, send?: typeof fetch): ChatAnthropic =>
    new ChatAnthropic({
      model,
      apiKey: NO_KEY,
      anthropicApiUrl: baseUrl.replace(/\/v1(\/messages)?$/, ""),
      clientOptions: { fetch: send, authToken: null, logLevel: "off", timeout: NO_DEADLINE_MS },
      maxRetries: 0,
      temperature: options.temperature,
      topP: options.top_p,
      invocationKwargs: options.extra_body,
      ...fields,
    });
  return {
    model: create({}),
    dialect: DIALECT,
    send(request, reply, exchange, adjustments) {
      const { fields, betas, isOn } = thinkingFor(claude, options, adjustments);
      const chat = create(
        {
          maxTokens: outputLimit(claude, options, request, adjustments),
          thinking: fields.thinking as ChatAnthropicInput["thinking"],
          outputConfig: fields.output_config,
        },
        exchange.fetchWith({ ...HEADERS, ...(betas.length > 0 && { "anthropic-beta": betas.join() }) }),
      );
      // Otherwise each argument is held back until it is whole, which for a large file is minutes of silence.
      const isEager = request.tools.length > 0 && adjustments.allows("eagerArguments");
      exchange.expectsSilence = request.tools.length > 0 && !isEager;
      const tools = (chat.formatStructuredToolToAnthropic(request.tools as []) ?? []).map((tool) =>
        isEager && "input_schema" in tool ? { eager_input_streaming: true, ...tool } : tool,
      );
      const choice = isOn && request.options.tool_choice ? { tool_choice: "auto" } : {};
      const sent = { messages: request.messages.map(inBlocks), tools, options: { ...request.options, ...choice } };
      return readChatModel(chat, sent, reply, exchange.signal);
    },
  };
}
