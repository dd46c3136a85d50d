import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import {
  BaseChatModel,
  type BaseChatModelCallOptions,
  type BindToolsInput,
} from "@langchain/core/language_models/chat_models";
import { AIMessageChunk, type AIMessageChunkFields, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import type { Runnable } from "@langchain/core/runnables";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { nextLine } from "./demo-story.ts";
import { estimateMessages, estimateText } from "./estimate.ts";

interface DemoCallOptions extends BaseChatModelCallOptions {
  tools?: BindToolsInput[];
}

const WORD_PACE_MS = 15;

const chunkOf = (text: string, fields: Partial<AIMessageChunkFields> = {}): ChatGenerationChunk =>
  new ChatGenerationChunk({ text, message: new AIMessageChunk({ content: text, ...fields }) });

/** Call ids differ from step to step and from thread to thread, because the messages' ids do. */
function callId(messages: BaseMessage[]): string {
  const history = JSON.stringify(messages.map(({ id }) => id));
  return `demo_${createHash("sha256").update(history).digest("hex").slice(0, 16)}`;
}

/** A stand-in for a model, which needs no key and no network. It tells the story in `demo-story.ts`. */
export class DemoModel extends BaseChatModel<DemoCallOptions> {
  constructor() {
    super({});
  }

  _llmType(): string {
    return "demo";
  }

  override bindTools(
    tools: BindToolsInput[],
    options?: Partial<DemoCallOptions>,
  ): Runnable<BaseLanguageModelInput, AIMessageChunk, DemoCallOptions> {
    return this.withConfig({ ...options, tools });
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    { tools = [], signal }: this["ParsedCallOptions"],
  ): AsyncGenerator<ChatGenerationChunk> {
    const offered = new Set(tools.map((tool) => convertToOpenAITool(tool).function?.name));
    const { text, call } = nextLine(messages, offered);
    const calls = call ? [{ index: 0, id: callId(messages), name: call.name, args: JSON.stringify(call.args) }] : [];
    const input_tokens = estimateMessages(messages);
    const output_tokens = estimateText(text + (calls[0]?.args ?? ""));
    const last = chunkOf("", {
      tool_call_chunks: calls,
      response_metadata: { model_name: "demo", finish_reason: call ? "tool_calls" : "stop" },
      usage_metadata: { input_tokens, output_tokens, total_tokens: input_tokens + output_tokens },
    });

    for (const chunk of [...text.split(/(?<=\s)(?=\S)/).map((word) => chunkOf(word)), last]) {
      await sleep(WORD_PACE_MS, undefined, { signal });
      yield chunk;
    }
  }

  async _generate(messages: BaseMessage[], options: this["ParsedCallOptions"]): Promise<ChatResult> {
    let whole = chunkOf("");
    for await (const chunk of this._streamResponseChunks(messages, options)) whole = whole.concat(chunk);
    return { generations: [whole] };
  }
}
