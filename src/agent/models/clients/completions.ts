import type { BaseMessage, ContentBlock } from "@langchain/core/messages";
import { convertMessagesToCompletionsMessageParams } from "@langchain/openai";
import type { Dialect } from "../client.ts";
import { addressOf, type Media } from "../media.ts";
import type { Reply, Thought } from "../reply.ts";

interface Usage {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
}

interface Delta {
  content?: string | { text?: string }[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  /** OpenRouter's, which wants them back. */
  reasoning_details?: { type?: string; index?: number; text?: string; summary?: string; signature?: string }[] | null;
  tool_calls?:
    | { index?: number; id?: string; function?: { name?: string; arguments?: unknown }; extra_content?: unknown }[]
    | null;
}

/** One event of a chat completions stream, with the fields that other servers add. */
interface CompletionChunk {
  choices?: { index?: number; delta?: Delta | null; finish_reason?: string | null }[] | null;
  usage?: Usage | null;
  x_groq?: { usage?: Usage | null; error?: string | null } | null;
}

const AUDIO_FORMATS: Record<string, string> = { "audio/wav": "wav", "audio/mpeg": "mp3", "audio/mp3": "mp3" };
const NAMED_REASONING = { field: "reasoning_content" };

export function attachImage(media: Media): ContentBlock | undefined {
  return media.kind === "image" ? { type: "image_url", image_url: { url: addressOf(media) } } : undefined;
}

export const COMPLETIONS: Dialect = {
  attach(media) {
    if (!media.data) return attachImage(media);
    if (media.kind === "pdf")
      return { type: "file", file: { file_data: addressOf(media), filename: media.name ?? "document.pdf" } };
    if (media.kind !== "audio") return attachImage(media);
    const format = AUDIO_FORMATS[media.mimeType];
    return format ? { type: "input_audio", input_audio: { data: media.data, format } } : undefined;
  },
  recall: (content, thoughts) => ({ content, additional_kwargs: { thoughts } }),
};

/** Reasoning goes back in the field that it came in. Servers that send it as `reasoning` do not want it back. */
function recalledFields(thoughts: Thought[]): Record<string, unknown> {
  const named = thoughts.find(({ data }) => data?.field === NAMED_REASONING.field);
  const details = thoughts.flatMap(({ text, signature, data }) =>
    data?.type
      ? [{ ...data, signature, ...(text && { [data.type === "reasoning.summary" ? "summary" : "text"]: text }) }]
      : [],
  );
  return { reasoning_content: named?.text, reasoning_details: details.length > 0 ? details : undefined };
}

/** The `messages` of a request. `model` decides whether the system prompt takes the role `developer`. */
export function completionMessages(messages: BaseMessage[], model?: string): object[] {
  return convertMessagesToCompletionsMessageParams({ messages, model }).map((param, index) => {
    if (param.role === "tool") return { role: param.role, tool_call_id: param.tool_call_id, content: param.content };
    const thoughts = messages[index]?.additional_kwargs.thoughts as Thought[] | undefined;
    if (!thoughts || param.role !== "assistant") return param;
    const tool_calls = param.tool_calls?.map((call) => ({
      ...call,
      ...thoughts.find(({ call_id }) => call_id === call.id)?.data,
    }));
    return { ...param, tool_calls, ...recalledFields(thoughts) };
  });
}

function addDelta(reply: Reply, delta: Delta): void {
  if (delta.reasoning_details?.length) {
    for (const { text, summary, signature, ...data } of delta.reasoning_details) {
      reply.think("data" in data ? Symbol() : `${data.type} ${data.index}`, { text: text ?? summary, signature, data });
    }
  } else if (delta.reasoning_content)
    reply.think("reasoning", { text: delta.reasoning_content, data: NAMED_REASONING });
  else if (delta.reasoning) reply.think("reasoning", { text: delta.reasoning });
  reply.text(Array.isArray(delta.content) ? delta.content.map(({ text }) => text ?? "").join("") : delta.content);
  reply.text(delta.refusal);
  for (const { index, id, function: call, extra_content } of delta.tool_calls ?? []) {
    const given = call?.arguments ?? "";
    reply.toolCall({
      index,
      id: id && String(id),
      name: call?.name && String(call.name),
      args: typeof given === "string" ? given : JSON.stringify(given),
      data: extra_content ? { extra_content } : undefined,
    });
  }
}

/** Reads the SDK's events as they are. A LangChain chunk for each would cost more than all else in a turn. */
export async function readCompletions(stream: AsyncIterable<unknown>, reply: Reply): Promise<void> {
  for await (const chunk of stream as AsyncIterable<CompletionChunk | null>) {
    reply.event();
    if (chunk?.x_groq?.error) throw new Error(chunk.x_groq.error);
    const choice = chunk?.choices?.find(({ index }) => !index);
    if (choice?.delta) addDelta(reply, choice.delta);
    reply.finish(choice?.finish_reason);
    const usage = chunk?.usage ?? chunk?.x_groq?.usage;
    if (!usage) continue;
    reply.usage({
      input_tokens: usage.prompt_tokens,
      cached_input_tokens: usage.prompt_tokens_details?.cached_tokens,
      output_tokens: usage.completion_tokens,
    });
  }
}
