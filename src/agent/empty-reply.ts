import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import { RunFailure } from "../errors.ts";
import { cutReasonOf } from "../models/cut-short.ts";
import type { CallHooks } from "../models/hosted-model.ts";
import type { RunEnv } from "../run-env.ts";
import { withCutNote } from "../threads/cut-answer.ts";
import type { Answer } from "./runnable.ts";

const REMINDER = "Your reply was empty. Go on with the task or, if it is done, give your answer now, as text.";

const isEmpty = (reply: AIMessage): boolean => !reply.tool_calls?.length && reply.text.trim() === "";

/** The text that a turn ends with, or else the last that the agent said in it. */
export function lastSaid(messages: BaseMessage[]): Answer {
  const turn = messages.slice(messages.findLastIndex(({ type }) => type === "human") + 1);
  const said = turn.findLast((message) => (message.type === "ai" || message === turn.at(-1)) && message.text.trim());
  return { text: said?.text ?? "", isCut: cutReasonOf(said) !== undefined };
}

/** A subagent's answer as its parent reads it. */
export function toReport({ text, isCut }: Answer): string {
  return isCut ? withCutNote(text) : text;
}

/**
 * Asks once more for a reply that has neither text nor a call. If that is empty too, what the agent said earlier in
 * the turn stands as its answer, with a warning. Without that, a thread's agent fails, and a subagent's parent is told.
 */
export function remindWhenEmpty(transcript: BaseMessage[], env: RunEnv, isSubagent: boolean): CallHooks["remind"] {
  return async (reply, reminded) => {
    if (!isEmpty(reply)) return undefined;
    if (reminded === 0) return REMINDER;
    const { model_name, finish_reason } = reply.response_metadata;
    const detail = `The model ${model_name} gave an empty reply twice, with the reason "${finish_reason}".`;
    // If a token limit or a content filter ended the reply, earlier text does not count as the answer.
    const hasAnswer = !cutReasonOf(reply) && lastSaid([...transcript, reply]).text !== "";
    if (!hasAnswer && !isSubagent) throw new RunFailure("model_reply_empty", detail);
    env.warn("model_reply_empty", detail);
    return undefined;
  };
}
