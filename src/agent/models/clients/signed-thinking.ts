import type { ContentBlock } from "@langchain/core/messages";
import type { ModelOptions } from "../../../schema/model-spec.ts";
import type { Dialect } from "../client.ts";
import type { Thought } from "../reply.ts";

const ANSWER_TOKENS = 16_384;

/** Claude's thinking budget counts towards `max_tokens`, so the default leaves room for an answer after it. */
export function maxTokensOf({ max_tokens, thinking_budget }: ModelOptions): number | undefined {
  return max_tokens ?? (thinking_budget ? thinking_budget + ANSWER_TOKENS : undefined);
}

/** Claude takes back its redacted thinking as it came, and the rest only with its signature. */
export function recallSigned(toBlock: (thought: Thought) => ContentBlock): Dialect["recall"] {
  return (text, thoughts) => {
    const blocks = thoughts.flatMap((thought) => {
      if (thought.data) return [thought.data as ContentBlock];
      return thought.signature ? [toBlock(thought)] : [];
    });
    return { content: text ? [...blocks, { type: "text", text }] : blocks };
  };
}
