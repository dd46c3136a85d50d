import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { RunFailure } from "../../errors.ts";
import type { PiiOptions } from "../../schema/middleware-spec.ts";
import type { RunEnv } from "../run-env.ts";
import { ANSWER_TOOL } from "../tools/names.ts";
import { mapMessages, type Result } from "../tools/results.ts";
import { createPiiRedactor, PII_BLOCKED, type PiiRedactor } from "./pii-redaction.ts";

/** What the model has not yet answered. */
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
    // An artifact is the result in another form, and would be stored.
    return { content, artifact: undefined, additional_kwargs: { ...message.additional_kwargs, ...marks } };
  });
}

/**
 * Redacts a tool's result before it is saved. A caller's message was redacted when it was accepted, which leaves
 * those that agents write for each other. A blocked text is redacted too, and the run fails a step later, which
 * leaves the thread usable. LangChain's middleware skips content blocks, and takes its options from the caller's context.
 */
export function pii(options: PiiOptions, env: RunEnv): AgentMiddleware {
  const redactor = createPiiRedactor([options]);

  async function redactInput(state: { messages: BaseMessage[] }): Promise<{ messages: BaseMessage[] } | undefined> {
    const messages: BaseMessage[] = [];
    for (const message of unanswered(state.messages).filter(HumanMessage.isInstance)) {
      const { content, marks } = await redactor.content(message.content, env);
      const { id, name, additional_kwargs } = message;
      if (content !== message.content)
        messages.push(new HumanMessage({ id, name, content, additional_kwargs: { ...additional_kwargs, ...marks } }));
    }
    return messages.length > 0 ? { messages } : undefined;
  }

  return createMiddleware({
    name: "pii",
    beforeAgent: options.apply_to_input ? redactInput : undefined,
    wrapToolCall: options.apply_to_tool_results
      ? async (request, handler) => {
          const result = await handler(request);
          // That result is the model's own answer.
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
