import { Readable } from "node:stream";
import { ChatBedrockConverse, type ChatBedrockConverseInput } from "@langchain/aws";
import { type Client, type Dialect, NO_KEY, type Target } from "../client.ts";
import type { Exchange } from "../exchange.ts";
import { addressOf } from "../media.ts";
import { readChatModel } from "./chat-model.ts";
import { maxTokensOf, recallSigned } from "./signed-thinking.ts";

interface SignedRequest {
  path: string;
  headers: Record<string, string>;
  body: string | Uint8Array;
}

const DIALECT: Dialect = {
  attach(media, position) {
    if (!media.data) return undefined;
    if (media.kind === "image") return { type: "image_url", image_url: addressOf(media) };
    if (media.kind !== "pdf") return undefined;
    // Bedrock wants names that are unique and plain, and a prompt stays cached only while they stay the same.
    return {
      type: "file",
      source_type: "base64",
      mime_type: media.mimeType,
      data: media.data,
      metadata: { name: `document-${position}` },
    };
  },
  mediaInResults: true,
  alternates: true,
  recall: recallSigned(({ text, signature }) => ({ type: "reasoning", reasoning: text, signature })),
};

/** Names every setting that the AWS SDK would otherwise take from the process's variables and profiles. */
function clientOptions(baseUrl: string, exchange: Exchange | undefined): ChatBedrockConverseInput["clientOptions"] {
  const signs = exchange?.keys.aws_access_key_id !== undefined;
  async function handle({ path, headers, body }: SignedRequest): Promise<object> {
    if (!exchange) throw new Error("This client only describes the model.");
    const { host, "content-length": length, ...signed } = headers;
    const response = await exchange.post(new URL(new URL(baseUrl).origin + path), body, signs ? signed : {});
    return {
      response: {
        statusCode: 200,
        headers: Object.fromEntries(response.headers),
        body: Readable.from(response.body ?? []),
      },
    };
  }
  return {
    requestHandler: { handle },
    endpointProvider: () => ({ url: new URL(baseUrl) }),
    ignoreConfiguredEndpointUrls: true,
    authSchemePreference: [signs ? "sigv4" : "httpBearerAuth"],
    token: { token: NO_KEY },
    defaultsMode: "standard",
    retryMode: "standard",
    maxAttempts: 1,
    useDualstackEndpoint: false,
    useFipsEndpoint: false,
  };
}

export function bedrock({ model, baseUrl, options }: Target): Client {
  const budget = options.thinking_budget;
  const extraFields = {
    ...(budget && { thinking: { type: "enabled", budget_tokens: budget } }),
    ...options.extra_body,
  };
  function create(exchange?: Exchange): ChatBedrockConverse {
    const { aws_access_key_id = NO_KEY, aws_secret_access_key = NO_KEY, aws_session_token } = exchange?.keys ?? {};
    const chat = new ChatBedrockConverse({
      model,
      region: options.region,
      // Left out, it would be read from AWS_BEARER_TOKEN_BEDROCK, and win over the credentials.
      bedrockBearerToken: "",
      credentials: {
        accessKeyId: aws_access_key_id,
        secretAccessKey: aws_secret_access_key,
        sessionToken: aws_session_token,
      },
      clientOptions: clientOptions(baseUrl, exchange),
      streamIdleTimeout: 0,
      temperature: options.temperature,
      topP: options.top_p,
      maxTokens: maxTokensOf(options),
      additionalModelRequestFields:
        Object.keys(extraFields).length > 0 ? (extraFields as Record<string, string>) : undefined,
    });
    // Both put the process's variables into signed headers.
    for (const name of ["getUserAgentMiddleware", "recursionDetectionMiddleware"])
      chat.client.middlewareStack.remove(name);
    return chat;
  }
  return {
    model: create(),
    dialect: DIALECT,
    speak(request, reply, exchange) {
      const chat = create(exchange);
      // Only some models can be forced to call a tool, and none while it thinks.
      const choice = budget || !chat.supportsToolChoiceValues?.includes("any") ? { tool_choice: undefined } : {};
      return readChatModel(chat, { ...request, options: { ...request.options, ...choice } }, reply, exchange.signal);
    },
  };
}
