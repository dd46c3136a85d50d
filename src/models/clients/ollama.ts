import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { ChatOllama } from "@langchain/ollama";
import { quoteLargeIntegers } from "../../json-schema/large-integers.ts";
import type { Client, Dialect, Target } from "../client.ts";
import { fieldsOf } from "../fields.ts";
import { addressOf } from "../media.ts";
import { callsOf, thoughtsOf } from "../thoughts.ts";
import { readChatModel } from "./chat-model.ts";

const DIALECT: Dialect = {
  attach: (media) =>
    media.kind === "image" && media.data ? { type: "image_url", image_url: addressOf(media) } : undefined,
};

/** Ollama's own default may be 4,096 tokens, and a model's whole window may not fit the machine's memory. */
const DEFAULT_WINDOW = 32_768;
/** gpt-oss takes only these, and other models only true or false. */
const LEVELS = { none: "low", minimal: "low", low: "low", medium: "medium", high: "high", xhigh: "high", max: "high" };

/** Adds what LangChain leaves out and Ollama's templates read: a reply's thinking, and the tool that a result is from. */
function completeMessages(sent: { role: string }[], messages: BaseMessage[]): object[] {
  const replies = messages.filter(({ type }) => type === "ai").values();
  const results = messages.filter((message) => ToolMessage.isInstance(message)).values();
  const names = new Map(messages.flatMap(callsOf).map(({ id, name }) => [id, name]));
  return sent.map((message) => {
    if (message.role === "tool") {
      const tool_call_id = results.next().value?.tool_call_id;
      return { ...message, tool_call_id, tool_name: names.get(tool_call_id) };
    }
    const reply = message.role === "assistant" ? replies.next().value : undefined;
    const thinking = (reply ? thoughtsOf(reply) : []).map(({ text }) => text).join("");
    return thinking ? { ...message, thinking } : message;
  });
}

/** Rewrites the stream a line at a time. A call's arguments come as an object, whose 64-bit ids the SDK would round. */
function exactLines(): (chunk: Uint8Array, last: boolean) => Uint8Array {
  const decoder = new TextDecoder();
  let rest = "";
  return (chunk, last) => {
    const lines = decoder.decode(chunk, { stream: !last }).split("\n");
    lines[0] = rest + lines[0];
    rest = last ? "" : (lines.pop() ?? "");
    return Buffer.from(lines.flatMap((line) => (line ? `${quoteLargeIntegers(line)}\n` : [])).join(""));
  };
}

export function ollama({ model, baseUrl, options }: Target): Client {
  const { reasoning_effort: effort, extra_body } = options;
  const endpoint = `${baseUrl.replace(/\/(v1|api|api\/chat)$/, "")}/api/chat`;
  const extraOptions = fieldsOf(extra_body?.options);
  const window = options.max_input_tokens ?? (Number(extraOptions.num_ctx) || DEFAULT_WINDOW);
  const create = (send?: typeof fetch): ChatOllama =>
    new ChatOllama({
      model,
      baseUrl,
      fetch: send,
      temperature: options.temperature,
      topP: options.top_p,
      numPredict: options.max_tokens,
      numCtx: window + (options.max_tokens ?? 0),
    });
  return {
    model: create(),
    dialect: DIALECT,
    window,
    send(request, reply, exchange) {
      const send: typeof fetch = (_url, init) => {
        const built = JSON.parse(String(init?.body));
        const body = {
          ...built,
          messages: completeMessages(built.messages, request.messages),
          think: effort && (model.includes("gpt-oss") ? LEVELS[effort] : effort !== "none"),
          // Otherwise Ollama drops what does not fit its window without a word, before and during the reply.
          truncate: false,
          shift: false,
          ...extra_body,
          options: { ...built.options, ...extraOptions },
        };
        return exchange.post(new URL(endpoint), JSON.stringify(body), {}, exactLines());
      };
      // Ollama is silent while it loads the model and reads the prompt, and sends a call only when it is whole.
      exchange.expectsSilence = true;
      return readChatModel(create(send), request, reply, exchange.signal);
    },
  };
}
