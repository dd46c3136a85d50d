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
import { attachedText, mayHoldText } from "../models/attachments.ts";
import { headingOf, readBlock } from "../models/media.ts";
import type { RunEnv } from "../run-env.ts";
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
export function pii(options: PiiOptions, env: RunEnv): AgentMiddleware {
  const scrub = createScrubber(options);
  const marks = options.strategy === "block" ? { [PII_BLOCKED]: options.pii_type } : {};

  /** Searches whatever a model would read of a block, with an attached file's name and all its text. */
  async function scrubBlock(block: ContentBlock): Promise<{ block: ContentBlock; found: boolean }> {
    let found = false;
    const clean = async (text: string): Promise<string> => {
      const scrubbed = await scrub(text);
      found ||= scrubbed !== text;
      return scrubbed;
    };
    const read = readBlock(block);
    if (typeof read === "string") {
      const text = await clean(read);
      return { block: found ? { ...(block.type === "text" && block), type: "text", text } : block, found };
    }
    const name = read.name && (await clean(read.name));
    if (!mayHoldText(read)) {
      const { kind, mimeType, data, url } = read;
      const renamed = { type: kind === "image" ? kind : "file", mimeType, data, url, metadata: { filename: name } };
      return { block: found ? renamed : block, found };
    }
    const { text, refusal } = await attachedText(read, env);
    const [whole, shown] = [await clean(text), read.text && (await clean(read.text))];
    // A file that is past a limit now may be read at another time, and would then go unsearched.
    if (!found && refusal?.code !== "too_large") return { block, found };
    return { block: { type: "text", text: headingOf(name) + (shown ?? whole) }, found };
  }

  /** The message without personal data, or nothing if it needs no change. */
  async function scrubMessage(message: BaseMessage): Promise<BaseMessage | undefined> {
    const { content } = message;
    if (typeof content === "string") {
      const text = await scrub(content);
      return text === content ? undefined : rewrite(message, text, marks);
    }
    const results = await Promise.all(content.map(scrubBlock));
    const blocks = results.map(({ block }) => block);
    if (blocks.every((block, index) => block === content[index])) return undefined;
    return rewrite(message, blocks, results.some(({ found }) => found) ? marks : {});
  }

  async function scrubNew(state: { messages: BaseMessage[] }): Promise<{ messages: BaseMessage[] } | undefined> {
    const messages: BaseMessage[] = [];
    for (const message of unanswered(state.messages)) {
      const applies = ToolMessage.isInstance(message) ? options.apply_to_tool_results : options.apply_to_input;
      const scrubbed = applies && (await scrubMessage(message));
      if (scrubbed) messages.push(scrubbed);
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
