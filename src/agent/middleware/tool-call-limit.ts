import { randomUUID } from "node:crypto";
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { RunFailure } from "../../errors.ts";
import { callsOf } from "../../models/thoughts.ts";
import type { ToolCallLimitOptions } from "../../specs/middleware-schema.ts";
import { resultOf } from "../../tools/results.ts";

/**
 * The calls of the newest reply that are over a limit, as reasons by call id. Counting from the transcript gives the
 * same result after a resume or a crash, and starts each turn at zero.
 */
function callsOverLimit(transcript: BaseMessage[], options: ToolCallLimitOptions): Map<string | undefined, string> {
  const { tool_name, run_limit = Number.POSITIVE_INFINITY, thread_limit = Number.POSITIVE_INFINITY } = options;
  const subject = tool_name === undefined ? "tool calls" : `calls of ${tool_name}`;
  const over = new Map<string | undefined, string>();
  let inTurn = 0;
  let inThread = 0;
  for (const message of transcript) {
    if (ToolMessage.isInstance(message)) continue;
    over.clear();
    if (HumanMessage.isInstance(message)) inTurn = 0;
    for (const { id, name } of callsOf(message)) {
      if (tool_name !== undefined && name !== tool_name) continue;
      if (inThread >= thread_limit) {
        over.set(id, `The limit on ${subject} is reached (${thread_limit} per thread).`);
      } else if (inTurn >= run_limit) {
        over.set(id, `The limit on ${subject} is reached (${run_limit} per turn).`);
      } else {
        inTurn++;
        inThread++;
      }
    }
  }
  return over;
}

/**
 * Refuses the calls that are over a limit, and ends the turn only once every call has its result. LangChain's own
 * ends it at once, which leaves the other calls of that reply unanswered.
 */
export function toolCallLimit(options: ToolCallLimitOptions): AgentMiddleware {
  return createMiddleware({
    name: "tool_call_limit",
    wrapToolCall: (request, handler) => {
      const reason = callsOverLimit(request.state.messages, options).get(request.toolCall.id);
      if (!reason) return handler(request);
      return resultOf(request.toolCall, `${reason} This call did not run. Do not try again.`, "error");
    },
    wrapModelCall: (request, handler) => {
      if (options.exit_behavior === "continue") return handler(request);
      const [reason] = callsOverLimit(request.state.messages, options).values();
      if (!reason) return handler(request);
      if (options.exit_behavior === "end") return new AIMessage({ id: randomUUID(), content: reason });
      throw new RunFailure("tool_call_limit", reason, { stopReason: "limit_reached" });
    },
  });
}
