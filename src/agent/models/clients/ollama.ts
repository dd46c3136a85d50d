import { ChatOllama } from "@langchain/ollama";
import type { Client, Dialect, Target } from "../client.ts";
import type { Exchange } from "../exchange.ts";
import { addressOf } from "../media.ts";
import { readChatModel } from "./chat-model.ts";

const DIALECT: Dialect = {
  attach: (media) =>
    media.kind === "image" && media.data ? { type: "image_url", image_url: addressOf(media) } : undefined,
};

export function ollama({ model, baseUrl, options }: Target): Client {
  const endpoint = `${baseUrl.replace(/\/(v1|api|api\/chat)$/, "")}/api/chat`;
  const send = (exchange: Exchange, body: unknown): Promise<Response> =>
    exchange.post(
      new URL(endpoint),
      options.extra_body ? JSON.stringify({ ...JSON.parse(String(body)), ...options.extra_body }) : String(body),
    );
  const create = (exchange?: Exchange): ChatOllama =>
    new ChatOllama({
      model,
      baseUrl,
      fetch: exchange && ((_url: unknown, init?: RequestInit) => send(exchange, init?.body)),
      temperature: options.temperature,
      topP: options.top_p,
      numPredict: options.max_tokens,
      // Ollama drops what does not fit its own window without a word, so it is given one that holds ours.
      numCtx: options.max_input_tokens && options.max_input_tokens + (options.max_tokens ?? 0),
      think: options.reasoning_effort && options.reasoning_effort !== "none",
    });
  return {
    model: create(),
    dialect: DIALECT,
    speak: (request, reply, exchange) => readChatModel(create(exchange), request, reply, exchange.signal),
  };
}
