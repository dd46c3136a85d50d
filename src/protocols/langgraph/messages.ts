import type { AIMessage, BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { Message } from "../../threads/message-schema.ts";

type Fields = Partial<
  Pick<AIMessage, "tool_calls" | "invalid_tool_calls" | "usage_metadata" | "additional_kwargs"> &
    Pick<ToolMessage, "tool_call_id" | "status" | "artifact"> &
    Pick<Message, "stopped" | "cut_by"> & { response_metadata: object }
>;

export type SdkMessage = Record<string, unknown> & { id: string | undefined; type: string };

/** The SDK's flat form of a stored message, or of one from the event log. */
export function toSdkMessage(message: BaseMessage | Message): SdkMessage {
  const { id, type, name, content } = message;
  const { additional_kwargs = {}, stopped, cut_by, ...more } = message as Fields;
  const { response_metadata = { stopped, ...(cut_by && { finish_reason: cut_by }) } } = more;
  const flat = { id, type, name, content, additional_kwargs, response_metadata };
  if (type === "tool")
    return { ...flat, tool_call_id: more.tool_call_id, status: more.status, artifact: more.artifact };
  if (type !== "ai") return flat;
  const { tool_calls = [], invalid_tool_calls = [], usage_metadata } = more;
  const calls = tool_calls.map((call) => ({ id: call.id, name: call.name, args: call.args, type: "tool_call" }));
  return { ...flat, tool_calls: calls, invalid_tool_calls, usage_metadata };
}
