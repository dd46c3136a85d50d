import type { ToolMessage } from "@langchain/core/messages";
import type { NewEvent } from "../events/sql.ts";
import type { JournalEntry } from "../threads/journal-sql.ts";

function subagentEvents({ call }: JournalEntry, event: string): NewEvent[] {
  const { subagent, tool_call_id, task_id } = call;
  return subagent
    ? [{ type: "subagent", place: subagent, data: { event, name: subagent.agent, tool_call_id, task_id } }]
    : [];
}

export function startEvents(entry: JournalEntry, args: unknown): NewEvent[] {
  const { tool_call_id, name, task_id } = entry.call;
  if (task_id) return subagentEvents(entry, "started");
  return [
    { type: "tools", place: entry, data: { event: "started", tool_call_id, name, args } },
    ...subagentEvents(entry, "started"),
  ];
}

export function endEvents(
  entry: JournalEntry,
  result: Pick<ToolMessage, "content" | "status"> | undefined,
): NewEvent[] {
  const { tool_call_id, name, task_id } = entry.call;
  const event = result?.status === "error" ? "failed" : "finished";
  if (task_id) return subagentEvents(entry, event);
  return [
    ...subagentEvents(entry, event),
    { type: "tools", place: entry, data: { event, tool_call_id, name, result: result?.content } },
  ];
}

export function discardEvent(reply: { id: string; ns: string; agent: string }): NewEvent {
  const { id } = reply;
  return { type: "messages", place: reply, data: { id, discarded: true }, reply: { id, ends: true } };
}
