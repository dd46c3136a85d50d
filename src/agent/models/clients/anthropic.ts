import { ChatAnthropic } from "@langchain/anthropic";
import { type Client, type Dialect, NO_DEADLINE_MS, NO_KEY, type Target } from "../client.ts";
import type { Exchange } from "../exchange.ts";
import { addressOf } from "../media.ts";
import { readChatModel } from "./chat-model.ts";
import { maxTokensOf, recallSigned } from "./signed-thinking.ts";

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
  recall: recallSigned(({ text, signature }) => ({ type: "thinking", thinking: text, signature })),
};

export function anthropic({ model, baseUrl, options }: Target): Client {
  const { thinking_budget: budget, reasoning_effort: effort } = options;
  const adaptive = effort !== undefined && effort !== "none";
  const create = (exchange?: Exchange): ChatAnthropic =>
    new ChatAnthropic({
      model,
      apiKey: NO_KEY,
      anthropicApiUrl: baseUrl.replace(/\/v1(\/messages)?$/, ""),
      clientOptions: { fetch: exchange?.fetchWith(HEADERS), authToken: null, logLevel: "off", timeout: NO_DEADLINE_MS },
      maxRetries: 0,
      temperature: options.temperature,
      topP: options.top_p,
      maxTokens: maxTokensOf(options),
      ...(adaptive && {
        thinking: { type: "adaptive" },
        outputConfig: { effort: effort === "minimal" ? "low" : effort },
      }),
      ...(budget && { thinking: { type: "enabled", budget_tokens: budget } }),
      invocationKwargs: options.extra_body,
    });
  return {
    model: create(),
    dialect: DIALECT,
    speak(request, reply, exchange) {
      // A model that thinks cannot be forced to call a tool.
      const choice = (budget || adaptive) && request.options.tool_choice ? { tool_choice: "auto" } : {};
      return readChatModel(
        create(exchange),
        { ...request, options: { ...request.options, ...choice } },
        reply,
        exchange.signal,
      );
    },
  };
}
