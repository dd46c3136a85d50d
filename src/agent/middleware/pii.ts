import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { RunFailure } from "../../errors.ts";
import { createPiiRedactor, PII_BLOCKED, type PiiRedactor } from "../../pii/redaction.ts";
import type { PiiOptions } from "../../pii/schema.ts";
import type { RunEnv } from "../../run-env.ts";
import { ANSWER_TOOL } from "../../tools/names.ts";
import { mapMessages, type Result } from "../../tools/results.ts";

/** The messages since the model's last reply. */
function unanswered(transcript: BaseMessage[]): BaseMessage[] {
  return transcript.slice(transcript.findLastIndex((message) => AIMessage.isInstance(message)) + 1);
}

export function blockedFailure(source: string, kind: string): RunFailure {
  return new RunFailure(PII_BLOCKED, `${source} holds personal data (${kind}), which this agent blocks.`);
}

export function redactResult(redactor: PiiRedactor, result: Result, env: RunEnv): Promise<Result> {
  return mapMessages(result, async (message) => {
    const { content, marks } = await redactor.content(message.content, env);
    if (content === message.content) return undefined;
    // The artifact is dropped: it holds the same data unredacted, and would be stored.
    return { content, artifact: undefined, additional_kwargs: { ...message.additional_kwargs, ...marks } };
  });
}

/**
 * The `pii` middleware. It redacts tool results before they are saved, and the messages that agents write for each
 * other. A caller's message was already redacted when it was accepted. With `block`, the text is redacted as well and
 * the run fails one step later, so the thread stays usable. LangChain's own skips content blocks, and takes its options
 * from the caller's context.
 */
export function pii(options: PiiOptions, env: RunEnv): AgentMiddleware {
  const redactor = createPiiRedactor([options]);

  async function redactInput(state: { messages: BaseMessage[] }): Promise<{ messages: BaseMessage[] } | undefined> {
    const messages: BaseMessage[] = [];
    for (const message of unanswered(state.messages).filter(HumanMessage.isInstance)) {
      const { content, marks } = await redactor.content(message.content, env);
      const { id, name, additional_kwargs, response_metadata } = message;
      if (content !== message.content)
        messages.push(
          new HumanMessage({
            id,
            name,
            content,
            response_metadata,
            additional_kwargs: { ...additional_kwargs, ...marks },
          }),
        );
    }
    return messages.length > 0 ? { messages } : undefined;
  }

  return createMiddleware({
    name: "pii",
    beforeAgent: options.apply_to_input ? redactInput : undefined,
    wrapToolCall: options.apply_to_tool_results
      ? async (request, handler) => {
          const result = await handler(request);
          // The answer tool's result is the model's own output, so it is not searched as a tool result.
          return request.toolCall.name === ANSWER_TOOL ? result : redactResult(redactor, result, env);
        }
      : undefined,
    wrapModelCall: (request, handler) => {
      const fresh = unanswered(request.state.messages);
      const ofThisTurn = fresh.slice(Math.max(0, fresh.findLastIndex(HumanMessage.isInstance)));
      const blocked = ofThisTurn.find(({ additional_kwargs }) => additional_kwargs[PII_BLOCKED] === options.pii_type);
      if (!blocked) return handler(request);
      const source = ToolMessage.isInstance(blocked) ? `The result of ${blocked.name}` : "The message";
      throw blockedFailure(source, options.pii_type);
    },
  });
}
