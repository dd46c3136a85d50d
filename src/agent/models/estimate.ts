import type { BaseMessage, MessageContent } from "@langchain/core/messages";

const CHARS_PER_TOKEN = 4;
const TOKENS_PER_ATTACHMENT = 1000;

export function estimateTokens(chars: number): number {
  return Math.ceil(chars / CHARS_PER_TOKEN);
}

export function estimateContent(content: MessageContent): number {
  if (typeof content === "string") return estimateTokens(content.length);
  return content.reduce(
    (sum, { text }) => sum + (typeof text === "string" ? estimateTokens(text.length) : TOKENS_PER_ATTACHMENT),
    0,
  );
}

export function estimateMessages(messages: BaseMessage[]): number {
  const inCalls = (message: BaseMessage): number =>
    "tool_calls" in message ? estimateTokens(JSON.stringify(message.tool_calls ?? []).length) : 0;
  return messages.reduce((sum, message) => sum + estimateContent(message.content) + inCalls(message), 0);
}
