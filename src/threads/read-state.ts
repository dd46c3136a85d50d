import type { CheckpointTuple } from "@langchain/langgraph-checkpoint";
import { findCheckpoints, findTurnEnds } from "../agent/checkpoints/history-sql.ts";
import { nextTasks } from "../agent/checkpoints/next-tasks.ts";
import { getHistoryBytes } from "../agent/checkpoints/sql.ts";
import {
  isOfOwnGraph,
  openingState,
  type State,
  savedState,
  startedState,
  withResults,
} from "../agent/checkpoints/state.ts";
import { checkpointerIn, toWireMessage } from "../agent/checkpoints/transcript.ts";
import { type GraphState, readGraphState, toJsonValues } from "../agent/graphs/state.ts";
import type { Host } from "../context.ts";
import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import type { AgentState } from "./message-schema.ts";
import type { RunView } from "./run-views-sql.ts";
import { findUnsavedInput } from "./runs-sql.ts";
import { getThread } from "./sql.ts";

/** Reads take no lock, so a checkpoint may be deleted before its messages are read. A second read then finds none. */
export async function loadTuple(tx: Tx, threadId: string, id?: string, ns = ""): Promise<CheckpointTuple | undefined> {
  tx.expectWork(await getHistoryBytes(tx, threadId));
  const configurable = { thread_id: threadId, checkpoint_ns: ns, checkpoint_id: id };
  const read = (): Promise<CheckpointTuple | undefined> => checkpointerIn(tx).getTuple({ configurable });
  return read().catch(read);
}

/** The state with which a run's turn began, its input included. The turn must have started. */
export async function readOpening(tx: Tx, run: RunView): Promise<State> {
  // The turn's checkpoints are looked for last. If it still has none, the input and head read before are not stale.
  const [input, [head], { first }] = await batch([
    () => findUnsavedInput(tx, run),
    () => findCheckpoints(tx, run.thread_id),
    () => findTurnEnds(tx, run.thread_id, run.turn_id),
  ]);
  if (first) return startedState(await loadTuple(tx, run.thread_id, first));
  const baseId = input?.from ?? head?.id;
  const base = baseId ? await loadTuple(tx, run.thread_id, baseId) : undefined;
  return input ? openingState(base, input) : savedState(base);
}

/** The state at a checkpoint of a thread of `agent`. The `latest` has the results of tasks that have finished since. */
export async function stateAt(host: Host, agent: string, tuple: CheckpointTuple, latest: boolean): Promise<GraphState> {
  if (isOfOwnGraph(tuple)) return readGraphState(host.operator.graphs.get(agent)?.shape, tuple, latest);
  const { messages, todos = [] } = latest ? withResults(savedState(tuple), tuple) : savedState(tuple);
  const tasks = nextTasks(tuple).map((task) => {
    const pendingWrites = tuple.pendingWrites?.filter(([id]) => id === task.id) ?? [];
    const result = withResults({ messages: [] }, { ...tuple, pendingWrites });
    return { ...task, result: result.messages.length > 0 || result.todos ? { ...result } : undefined };
  });
  return { values: { messages, todos }, tasks };
}

export async function readAgentState(tx: Tx, host: Host, threadId: string): Promise<AgentState> {
  const { agent } = await getThread(tx, threadId);
  const head = await loadTuple(tx, threadId);
  if (!head) return { values: {}, next: [] };
  const { values, tasks } = await stateAt(host, agent, head, true);
  const next = tasks.filter(({ result }) => !result).map(({ name }) => name);
  return { values: toJsonValues(values, toWireMessage), next };
}
