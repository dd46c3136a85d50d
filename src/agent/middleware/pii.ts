import {
  AIMessage,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  type MessageContent,
  ToolMessage,
} from "@langchain/core/messages";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { RunFailure } from "../../errors.ts";
import type { PiiOptions } from "../../schema/middleware-spec.ts";
import { readBlock } from "../models/media.ts";
import { createScrubber } from "./pii-detectors.ts";

/** The code of a run that `strategy: block` ended, and the key that marks the message at fault. */
export const PII_BLOCKED = "pii_blocked";

/** What the model has not yet answered. */
function unanswered(transcript: BaseMessage[]): BaseMessage[] {
  return transcript.slice(transcript.findLastIndex((message) => AIMessage.isInstance(message)) + 1);
}

function rewrite(message: BaseMessage, content: MessageContent, marks: object): BaseMessage {
  const { id, name, response_metadata } = message;
  const fields = {
    id,
    name,
    content,
    response_metadata,
    additional_kwargs: { ...message.additional_kwargs, ...marks },
  };
  if (!ToolMessage.isInstance(message)) return new HumanMessage(fields);
  return new ToolMessage({
    ...fields,
    tool_call_id: message.tool_call_id,
    status: message.status,
    artifact: message.artifact,
  });
}

/**
 * Rewrites new messages in the transcript itself, so that summaries and later turns never see the original. A
 * blocked message is redacted too, and the run fails a step later, which leaves the thread usable. LangChain's
 * middleware skips content blocks, and takes its options from the caller's context.
 */
export function pii(options: PiiOptions): AgentMiddleware {
  const scrub = createScrubber(options);
  const marks = options.strategy === "block" ? { [PII_BLOCKED]: options.pii_type } : {};

  /** Searches whatever a model would read as text, an attached CSV file too. Returns `block` itself if it is clean. */
  async function scrubBlock(block: ContentBlock): Promise<ContentBlock> {
    const read = readBlock(block);
    if (typeof read !== "string") return block;
    const text = await scrub(read);
    if (text === read) return block;
    return block.type === "text" ? { ...block, text } : { type: "text", text };
  }

  async function scrubContent(content: MessageContent): Promise<MessageContent> {
    if (typeof content === "string") return scrub(content);
    const blocks = await Promise.all(content.map(scrubBlock));
    return blocks.some((block, index) => block !== content[index]) ? blocks : content;
  }

  async function scrubNew(state: { messages: BaseMessage[] }): Promise<{ messages: BaseMessage[] } | undefined> {
    const messages: BaseMessage[] = [];
    for (const message of unanswered(state.messages)) {
      const applies = ToolMessage.isInstance(message) ? options.apply_to_tool_results : options.apply_to_input;
      const content = applies ? await scrubContent(message.content) : message.content;
      if (content !== message.content) messages.push(rewrite(message, content, marks));
    }
    return messages.length > 0 ? { messages } : undefined;
  }

  return createMiddleware({
    name: "pii",
    // A hook costs a checkpoint each time that it runs, and input arrives only once in a turn.
    ...(options.apply_to_tool_results ? { beforeModel: scrubNew } : { beforeAgent: scrubNew }),
    wrapModelCall: (request, handler) => {
      const fresh = unanswered(request.state.messages);
      const ofThisTurn = fresh.slice(
        Math.max(
          0,
          fresh.findLastIndex((message) => HumanMessage.isInstance(message)),
        ),
      );
      const blocked = ofThisTurn.find(({ additional_kwargs }) => additional_kwargs[PII_BLOCKED] === options.pii_type);
      if (!blocked) return handler(request);
      const source = ToolMessage.isInstance(blocked) ? `The result of ${blocked.name}` : "The message";
      throw new RunFailure(
        PII_BLOCKED,
        `${source} holds personal data (${options.pii_type}), which this agent blocks.`,
      );
    },
  });
}
