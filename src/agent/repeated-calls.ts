import { AIMessage, type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import { RunFailure } from "../errors.ts";
import { jsonDigest } from "../text/json-digest.ts";
import { withFields, withNote } from "../tools/results.ts";

/** After this many steps in a row that bring nothing new, the model is told. After the second number, the run ends. */
const TELL_AFTER = 3;
const STOP_AFTER = 15;

const NOTE =
  "[You have already made this call, with the same arguments and the same result. Try something else, or tell the " +
  "user where things stand.]";

const digests = new WeakMap<ToolMessage, string>();

function digestOf({ name, args }: ToolCall, result: ToolMessage): string {
  const digest = digests.get(result) ?? jsonDigest([name, args, result.content]);
  digests.set(result, digest);
  return digest;
}

/**
 * Returns the prompt's messages, with a note added if the model keeps repeating its calls. A step is one reply's calls.
 * It brings nothing new if each of them was already made in this turn with the same result, so polling that shows
 * progress is fine. Throws once the model has ignored the notes for too long.
 */
export function noteRepeatedCalls(messages: BaseMessage[], agent: string): BaseMessage[] {
  const start = messages.findLastIndex(({ type }) => type === "human") + 1;
  const seen = new Set<string>();
  let noted = messages;
  let calls: ToolCall[] = [];
  let [idleSteps, isNew] = [0, false];
  for (const [offset, message] of messages.slice(start).entries()) {
    if (AIMessage.isInstance(message)) [calls, isNew] = [message.tool_calls ?? [], false];
    if (!ToolMessage.isInstance(message)) continue;
    const call = calls.find(({ id }) => id === message.tool_call_id);
    const digest = call ? digestOf(call, message) : message.tool_call_id;
    isNew ||= !seen.has(digest);
    seen.add(digest);
    if (messages[start + offset + 1]?.type === "tool") continue;
    idleSteps = isNew ? 0 : idleSteps + 1;
    if (idleSteps >= TELL_AFTER) noted = noted.with(start + offset, withFields(message, withNote(NOTE, message)));
  }
  if (idleSteps < STOP_AFTER) return noted;
  const detail = `${agent} repeated its calls ${idleSteps} times with no new result, last of all ${calls.at(-1)?.name}.`;
  throw new RunFailure("repeated_tool_calls", detail, { stopReason: "limit_reached" });
}
