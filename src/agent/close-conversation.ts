import { AIMessage, type BaseMessage, HumanMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import { v6 } from "@langchain/core/utils/uuid";
import { messagesStateReducer } from "@langchain/langgraph";
import { type CheckpointTuple, emptyCheckpoint, maxChannelVersion, TASKS } from "@langchain/langgraph-checkpoint";
import type { JournalEntry } from "../db/journal.ts";
import type { Tx } from "../db/transaction.ts";
import type { Message } from "../schema/message.ts";
import type { Checkpointer } from "./checkpoints/checkpointer.ts";
import { checkpointerIn } from "./checkpoints/transcript.ts";

/** What is known about a turn that ends before its agent does. */
export interface Breakoff {
  threadId: string;
  turnId: string;
  /** Completes "because …". */
  reason: string;
  /** The turn's message, if the agent never got to it. */
  input: Message | undefined;
  /** The reply that the main agent was in the middle of, if it is to be kept. */
  partial: { id: string; text: string } | undefined;
  journal: JournalEntry[];
  /** No checkpoint of the thread is later than this time. */
  clock: number;
}

/** A report on a subagent lists at most this many of its calls, the latest ones. */
const REPORTED_CALLS = 50;

export function toHumanMessage({ id, content }: Message): HumanMessage {
  return new HumanMessage({ id, content: content as HumanMessage["content"] });
}

/** The state's messages with those of tasks that finished in the step that did not. */
function messagesOf(head: CheckpointTuple | undefined): BaseMessage[] {
  const { messages = [], __start__: input } = head?.checkpoint.channel_values ?? {};
  const writes = head?.pendingWrites?.flatMap(([, channel, value]) => (channel === "messages" ? [value] : [])) ?? [];
  const updates = [(input as { messages?: unknown } | undefined)?.messages ?? [], ...writes] as BaseMessage[][];
  return updates.reduce((all, update) => messagesStateReducer(all, update), messages as BaseMessage[]);
}

const callsOf = (message: BaseMessage | undefined): ToolCall[] => (message as AIMessage | undefined)?.tool_calls ?? [];

function resultsOf(messages: BaseMessage[]): Map<string | undefined, ToolMessage> {
  return new Map(messages.filter(ToolMessage.isInstance).map((result) => [result.tool_call_id, result]));
}

function findStarted(journal: JournalEntry[], ns: string, call: ToolCall): JournalEntry | undefined {
  return journal.find((entry) => entry.ns === ns && !entry.call.task_id && entry.call.tool_call_id === call.id);
}

async function reportOnSubagent(saver: Checkpointer, { threadId, journal }: Breakoff, ns: string): Promise<string> {
  const messages = messagesOf(await saver.getTuple({ configurable: { thread_id: threadId, checkpoint_ns: ns } }));
  const results = resultsOf(messages);
  const calls = messages.flatMap(callsOf);
  const lines = calls.slice(-REPORTED_CALLS).map((call) => {
    const result = results.get(call.id);
    const unfinished = findStarted(journal, ns, call) ? "was cut off, so its outcome is unknown" : "did not run";
    const finished =
      result && `${result.status === "error" ? "ended in an error" : "ran"}: ${result.text.slice(0, 200)}`;
    return `- ${call.name}(${JSON.stringify(call.args).slice(0, 200)}) ${finished ?? unfinished}`;
  });
  if (lines.length === 0) return "It had made no tool calls.";
  return `Its tool calls (${lines.length} of ${calls.length}):\n${lines.join("\n")}`;
}

async function explain(saver: Checkpointer, breakoff: Breakoff, call: ToolCall): Promise<ToolMessage> {
  const started = findStarted(breakoff.journal, "", call);
  const subagent = started?.call.subagent;
  const hint = call.name === "run_plan" ? " Call run_plan with no tasks to see which ones were completed." : "";
  const content = subagent
    ? `The subagent was stopped before it finished, because ${breakoff.reason}. ${await reportOnSubagent(saver, breakoff, subagent.ns)}`
    : started
      ? `This call was cut off while it was running, because ${breakoff.reason}. Its outcome is unknown.${hint}`
      : `This call did not run, because ${breakoff.reason}.`;
  return new ToolMessage({
    id: crypto.randomUUID(),
    tool_call_id: call.id ?? "",
    name: call.name,
    content,
    status: "error",
  });
}

/** Channels that would make the graph go on with the turn. */
const isTrigger = (channel: string): boolean =>
  channel === TASKS || channel === "__start__" || channel.startsWith("branch:");

/**
 * Writes the checkpoint at which a broken-off turn rests: finished calls keep their results, every other call gets a
 * truthful one, and nothing is left to run. It needs no agent, so any replica can do it while the worker is dead.
 * Returns the messages that it added, and the checkpoint's time.
 */
export async function closeConversation(tx: Tx, breakoff: Breakoff): Promise<{ added: BaseMessage[]; clock: number }> {
  const { threadId, input, partial } = breakoff;
  const saver = checkpointerIn(tx, breakoff.turnId);
  const thread = { configurable: { thread_id: threadId } };
  const head = await saver.getTuple(thread);
  const messages = messagesOf(head);
  const lastReply = messages.findLastIndex(({ type }) => type === "ai");
  const results = resultsOf(messages.slice(lastReply + 1));
  const added: BaseMessage[] = [];
  for (const call of callsOf(messages[lastReply])) {
    if (!results.has(call.id)) added.push(await explain(saver, breakoff, call));
  }
  if (input) messages.push(toHumanMessage(input));
  if (partial)
    added.push(new AIMessage({ id: partial.id, content: partial.text, response_metadata: { stopped: true } }));

  const before = head?.checkpoint ?? emptyCheckpoint();
  const todos = head?.pendingWrites?.findLast(([, channel]) => channel === "todos")?.[2];
  const changes = { messages: [...messages, ...added], ...(todos !== undefined && { todos }) };
  const version = saver.getNextVersion(maxChannelVersion(0, ...Object.values(before.channel_versions)) as number);
  const changed = [...Object.keys(changes), ...Object.keys(before.channel_versions).filter(isTrigger)];
  const versions = Object.fromEntries(changed.map((channel) => [channel, version]));
  const clock = Math.max(Date.now(), breakoff.clock) + 1;
  const checkpoint = {
    ...before,
    id: v6({ msecs: clock }),
    ts: new Date(clock).toISOString(),
    channel_values: changes,
    channel_versions: { ...before.channel_versions, ...versions },
  };
  const metadata = { source: "update" as const, step: (head?.metadata?.step ?? -2) + 1, parents: {} };
  await saver.put(head?.config ?? thread, checkpoint, metadata, versions);
  return { added, clock };
}
