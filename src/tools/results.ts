import { type MessageContent, ToolMessage } from "@langchain/core/messages";
import { Command, isCommand } from "@langchain/langgraph";

/** What a tool call gives: a message, or a state update that may hold some. */
export type Result = ToolMessage | Command;

type Change = (message: ToolMessage) => Partial<ToolMessage> | undefined | Promise<Partial<ToolMessage> | undefined>;

export function resultOf(
  call: { id?: string; name: string },
  content: MessageContent,
  status: "success" | "error",
): ToolMessage {
  return new ToolMessage({ tool_call_id: call.id ?? "", name: call.name, content, status });
}

export function withFields(message: ToolMessage, changed: Partial<ToolMessage> | undefined): ToolMessage {
  if (!changed) return message;
  const { id, name, content, status, artifact, metadata, tool_call_id, additional_kwargs, response_metadata } = message;
  const fields = { id, name, content, status, artifact, metadata, tool_call_id, additional_kwargs, response_metadata };
  return new ToolMessage({ ...fields, ...changed } as never);
}

export function withNote(note: string, { content }: ToolMessage): Partial<ToolMessage> {
  return {
    content: typeof content === "string" ? `${content}\n\n${note}` : [...content, { type: "text", text: note }],
  };
}

/** Changes the tool messages of a result, whether they stand alone or in a state update. */
export async function mapMessages(result: Result, change: Change): Promise<Result> {
  const changed = async (message: unknown): Promise<unknown> =>
    ToolMessage.isInstance(message) ? withFields(message, await change(message)) : message;
  if (!isCommand(result)) return (await changed(result)) as Result;
  const { goto, graph, resume } = result;
  const update = result.update as { messages?: unknown } | undefined;
  if (update?.messages === undefined) return result;
  const messages = await Promise.all([update.messages].flat().map(changed));
  return new Command({ update: { ...update, messages }, goto, graph, resume });
}
