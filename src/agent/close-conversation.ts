import { AIMessage, type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import type { CheckpointTuple } from "@langchain/langgraph-checkpoint";
import type { Tx } from "../db/transaction.ts";
import { callsOf } from "../models/thoughts.ts";
import { sliceWhole } from "../text/characters.ts";
import type { JournalEntry } from "../threads/journal-sql.ts";
import type { TurnInput } from "../threads/runs-sql.ts";
import type { Checkpointer } from "./checkpoints/checkpointer.ts";
import { isMessage } from "./checkpoints/message-archive.ts";
import { decodeMessage } from "./checkpoints/message-codec.ts";
import {
  findTuple,
  isOfOwnGraph,
  openingState,
  putState,
  type State,
  savedState,
  startedState,
  toUpdate,
  updated,
  withResults,
} from "./checkpoints/state.ts";
import { checkpointerIn } from "./checkpoints/transcript.ts";

/** What is known about a turn that is cancelled or fails before its agent has finished. */
export interface Breakoff {
  threadId: string;
  turnId: string;
  /** Why the turn ended, worded to follow "because". */
  reason: string;
  /** The turn's input, if no checkpoint has it yet. */
  input: TurnInput | undefined;
  /** The reply that the main agent was in the middle of, if it is to be kept. */
  partial: { id: string; text: string } | undefined;
  journal: JournalEntry[];
  /** No checkpoint of the thread is later than this time. */
  clock: number;
}

/** A report on a subagent lists at most this many of its calls, the latest ones. */
const REPORTED_CALLS = 50;

const excerpt = (text: string): string => sliceWhole(text, 0, 200);

function resultsOf(messages: BaseMessage[]): Map<string | undefined, ToolMessage> {
  return new Map(messages.filter(ToolMessage.isInstance).map((result) => [result.tool_call_id, result]));
}

function findStarted(journal: JournalEntry[], ns: string, call: ToolCall): JournalEntry | undefined {
  return journal.find((entry) => entry.ns === ns && !entry.call.task_id && entry.call.tool_call_id === call.id);
}

async function reportOnSubagent(saver: Checkpointer, { threadId, journal }: Breakoff, ns: string): Promise<string> {
  const head = await saver.getTuple({ configurable: { thread_id: threadId, checkpoint_ns: ns } });
  const { messages } = withResults(startedState(head), head);
  const results = resultsOf(messages);
  const calls = messages.flatMap(callsOf);
  const lines = calls.slice(-REPORTED_CALLS).map((call) => {
    const result = results.get(call.id);
    const unfinished = findStarted(journal, ns, call) ? "was cut off, so its outcome is unknown" : "did not run";
    const finished = result && `${result.status === "error" ? "ended in an error" : "ran"}: ${excerpt(result.text)}`;
    return `- ${call.name}(${excerpt(JSON.stringify(call.args))}) ${finished ?? unfinished}`;
  });
  if (lines.length === 0) return "It had made no tool calls.";
  return `Its tool calls (${lines.length} of ${calls.length}):\n${lines.join("\n")}`;
}

async function explain(saver: Checkpointer, breakoff: Breakoff, call: ToolCall): Promise<ToolMessage> {
  const started = findStarted(breakoff.journal, "", call);
  if (started?.call.result) return decodeMessage({ id: crypto.randomUUID(), ...started.call.result }) as ToolMessage;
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

/** The messages that open a graph's turn, if its state does not have them yet. */
function unappliedMessages(base: CheckpointTuple | undefined, input: TurnInput | undefined): BaseMessage[] {
  if (input) return toUpdate(input).messages;
  return [Object(base?.checkpoint.channel_values.__start__).messages].flat().filter(isMessage);
}

/** The conversation in an operator's graph, if it has one. Its reducers are unknown here, so only messages are added. */
function conversationOf(base: CheckpointTuple | undefined, unapplied: BaseMessage[]): State {
  const { messages } = savedState(base);
  if (!messages.every(isMessage)) return { messages: [] };
  if (unapplied.length > 0) return updated({ messages }, { messages: unapplied });
  const written = base?.pendingWrites?.flatMap(([, channel, value]) => (channel === "messages" ? value : [])) ?? [];
  const saved = resultsOf(messages);
  const results = [...resultsOf(written.filter(isMessage)).values()].filter((one) => !saved.has(one.tool_call_id));
  return { messages: [...messages, ...results] };
}

/**
 * Writes the final checkpoint of a turn that ended early: finished calls keep their results, every other call gets a
 * result that says what is known about it, and nothing is left to run. It needs no agent, so any replica can do it when
 * the worker is dead. Returns the messages that it added, and the checkpoint's time.
 */
export async function closeConversation(tx: Tx, breakoff: Breakoff): Promise<{ added: BaseMessage[]; clock: number }> {
  const { threadId, input, partial } = breakoff;
  const saver = checkpointerIn(tx, breakoff.turnId);
  const base = (input?.from && (await findTuple(saver, threadId, input.from))) || (await findTuple(saver, threadId));
  // The input of a graph's turn always has `values`, also where no checkpoint says yet that the agent is a graph.
  const isGraph = input?.messages.length || input?.values ? input.values !== undefined : isOfOwnGraph(base);
  const unapplied = isGraph ? unappliedMessages(base, input) : [];
  const ofSpec = (): State => (input ? openingState(base, input) : withResults(startedState(base), base));
  const { messages, todos } = isGraph ? conversationOf(base, unapplied) : ofSpec();
  // Only the last reply's calls can get results here. Earlier unanswered calls, which a fork can leave, get theirs in
  // each model request.
  const lastSpoken = messages.findLastIndex(({ type }) => type !== "tool");
  const results = resultsOf(messages.slice(lastSpoken + 1));
  const added: BaseMessage[] = [];
  for (const call of callsOf(messages[lastSpoken])) {
    if (!results.has(call.id)) added.push(await explain(saver, breakoff, call));
  }
  if (partial && messages.length > 0)
    added.push(new AIMessage({ id: partial.id, content: partial.text, response_metadata: { stopped: true } }));

  const clock = Math.max(Date.now(), breakoff.clock) + 1;
  const isChanged = added.length + unapplied.length > 0 || messages.length > savedState(base).messages.length;
  // As in LangGraph, a graph keeps its next step for a run without input to try again, unless that would repeat a call.
  if (isGraph && !isChanged && breakoff.journal.length === 0) return { added, clock };
  const changes = isGraph && messages.length === 0 ? {} : { messages: [...messages, ...added], todos };
  await putState(saver, threadId, { base, changes, clock, ownGraph: isGraph });
  return { added, clock };
}
