import { randomUUID } from "node:crypto";
import type { BindToolsInput } from "@langchain/core/language_models/chat_models";
import type { BaseMessage } from "@langchain/core/messages";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { createParser } from "eventsource-parser";
import { type Client, type Dialect, NO_KEY, type Target } from "../client.ts";
import { ModelFault } from "../faults.ts";
import type { Reply } from "../reply.ts";

interface Part {
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  functionCall?: { id?: string; name?: string; args?: unknown };
}

interface Turn {
  role: string;
  parts: Part[];
}

interface GeminiEvent {
  candidates?: { content?: Partial<Turn>; finishReason?: string }[];
  promptFeedback?: { blockReason?: string };
  usageMetadata?: {
    promptTokenCount?: number;
    cachedContentTokenCount?: number;
    candidatesTokenCount?: number;
    thoughtsTokenCount?: number;
  };
  error?: { code?: number; message?: string };
}

interface RequestBuilder {
  _buildGenerateContentRequest(
    messages: BaseMessage[],
    options: object,
  ): { contents: Turn[]; generationConfig: object };
}

const DIALECT: Dialect = {
  attach: ({ kind, mimeType, data }) => (kind !== "other" && data ? { type: "media", mimeType, data } : undefined),
  recall: (content, thoughts) => ({
    content,
    additional_kwargs: {
      __gemini_function_call_thought_signatures__: Object.fromEntries(
        thoughts.flatMap(({ call_id, data }) => (call_id ? [[call_id, data?.signature]] : [])),
      ),
    },
  }),
};

/** `parametersJsonSchema` takes JSON Schema as it is, where `parameters` refuses most of its keywords. */
function declare(tools: BindToolsInput[]): object[] {
  const functionDeclarations = tools.map((tool) => {
    const { name, description, parameters } = convertToOpenAITool(tool).function;
    return { name, description, parametersJsonSchema: { ...parameters, $schema: undefined } };
  });
  return tools.length > 0 ? [{ functionDeclarations }] : [];
}

/** Gemini wants the results of parallel calls in one turn. */
function joinTurns(turns: Turn[]): Turn[] {
  const joined: Turn[] = [];
  const isResult = ({ parts: [first = {}] }: Turn): boolean => "functionResponse" in first;
  for (const turn of turns) {
    const last = joined.at(-1);
    if (last?.role === turn.role && isResult(last) === isResult(turn)) last.parts.push(...turn.parts);
    else joined.push(turn);
  }
  return joined;
}

function addEvent(reply: Reply, { candidates, promptFeedback, usageMetadata: usage, error }: GeminiEvent): void {
  reply.event();
  if (error) throw Object.assign(new Error(error.message), { code: error.code });
  if (promptFeedback?.blockReason)
    throw new ModelFault("model_rejected", `blocked the prompt: ${promptFeedback.blockReason}`);
  for (const { text, thought, thoughtSignature: signature, functionCall: call } of candidates?.[0]?.content?.parts ??
    []) {
    if (call) {
      const args = JSON.stringify(call.args ?? {});
      reply.toolCall({
        id: call.id ?? randomUUID(),
        name: call.name,
        args,
        data: signature ? { signature } : undefined,
      });
    } else if (thought) reply.think("thought", { text });
    else reply.text(text);
  }
  reply.finish(candidates?.[0]?.finishReason);
  if (!usage) return;
  reply.usage({
    input_tokens: usage.promptTokenCount,
    cached_input_tokens: usage.cachedContentTokenCount,
    output_tokens: (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0),
  });
}

/**
 * LangChain builds the request, and we send it. Google's SDK can only use the global `fetch`, and leaves an
 * unhandled rejection behind when a stream breaks.
 */
export function google({ model, baseUrl, options }: Target): Client {
  const { thinking_budget: thinkingBudget, reasoning_effort: effort } = options;
  const chat = new ChatGoogleGenerativeAI({
    model,
    apiKey: NO_KEY,
    baseUrl,
    temperature: options.temperature,
    topP: options.top_p,
    maxOutputTokens: options.max_tokens,
  });
  const thinking =
    thinkingBudget !== undefined || effort === "none"
      ? { thinkingBudget: thinkingBudget ?? 0 }
      : effort && { thinkingLevel: /^(xhigh|max)$/.test(effort) ? "HIGH" : effort.toUpperCase() };
  const root = /\/v1(alpha|beta)?$/.test(baseUrl) ? baseUrl : `${baseUrl}/v1beta`;
  const endpoint = `${root}/models/${encodeURIComponent(chat.model)}:streamGenerateContent?alt=sse`;
  return {
    model: chat,
    dialect: DIALECT,
    async speak(request, reply, exchange) {
      const { responseSchema, ...callOptions } = request.options;
      const built = (chat as unknown as RequestBuilder)._buildGenerateContentRequest(request.messages, {
        ...callOptions,
        tools: declare(request.tools),
      });
      const generationConfig = {
        ...built.generationConfig,
        thinkingConfig: thinking && { ...thinking, includeThoughts: thinkingBudget !== 0 && effort !== "none" },
        ...(responseSchema ? { responseMimeType: "application/json", responseJsonSchema: responseSchema } : {}),
      };
      const body = { ...built, contents: joinTurns(built.contents), generationConfig, ...options.extra_body };
      const response = await exchange.post(new URL(endpoint), JSON.stringify(body));
      const parser = createParser({ onEvent: ({ data }) => addEvent(reply, JSON.parse(data)) });
      for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) parser.feed(text);
      // Some servers leave out the blank line after their last event.
      parser.feed("\n\n");
    },
  };
}
