import { ChatGroq } from "@langchain/groq";
import { type Client, NO_DEADLINE_MS, NO_KEY, type Target } from "../client.ts";
import type { Exchange } from "../exchange.ts";
import { attachImage, completionMessages, dialectOf, readCompletions } from "./completions.ts";

export function groq({ model, baseUrl, options }: Target): Client {
  const create = (exchange?: Exchange): ChatGroq => {
    const chat = new ChatGroq({
      model,
      apiKey: NO_KEY,
      baseUrl: baseUrl.replace(/\/openai\/v1$/, ""),
      fetch: exchange?.fetchWith(),
      timeout: NO_DEADLINE_MS,
      maxRetries: 0,
      topP: options.top_p,
      maxTokens: options.max_tokens,
    });
    chat.client.logLevel = "off";
    return chat;
  };
  return {
    model: create(),
    dialect: { attach: attachImage, ...dialectOf(model) },
    async send(request, reply, exchange, adjustments) {
      const chat = create(exchange);
      const { stop, ...params } = chat.invocationParams(
        { ...request.options, tools: request.tools },
        { streaming: true },
      );
      const body = {
        ...params,
        stop: stop?.length ? stop : undefined,
        temperature: options.temperature,
        reasoning_effort: options.reasoning_effort as undefined,
        ...options.extra_body,
        messages: completionMessages(request.messages, adjustments) as [],
        stream: true as const,
      };
      await readCompletions(await chat.completionWithRetry(body), reply);
    },
  };
}
