import { setTimeout as sleep } from "node:timers/promises";
import { findCheckpoints } from "../agent/checkpoints/history-sql.ts";
import { insertCheckpointRows } from "../agent/checkpoints/sql.ts";
import { findTuple } from "../agent/checkpoints/state.ts";
import { GraphCheckpointer } from "../agent/graphs/checkpointer.ts";
import { copyStateFiles } from "../agent/graphs/files.ts";
import { contextOf, openSettings } from "../assistants/settings.ts";
import { findAssistant } from "../assistants/sql.ts";
import type { Host } from "../context.ts";
import { isSqlError, type Tx } from "../db/transaction.ts";
import { DatabaseUnavailable, messageOf, Problem } from "../errors.ts";
import type { FileTree } from "../files/tree.ts";
import { findTurnInterrupts } from "../interrupts/sql.ts";
import { bindGraph, type Graph, type OperatorGraph, shapeFor } from "../operator/graphs.ts";
import { jsonBytes, requireRoom } from "../usage/storage.ts";
import { advanceThread } from "./advance.ts";
import { noSuchCheckpoint } from "./checkpoint-address.ts";
import { hasUnfinishedTurn } from "./runs-sql.ts";
import type { ThreadState } from "./sql.ts";
import { getThreadView, noteStateUpdate } from "./thread-views-sql.ts";

/** The longest that a request waits for its clock to pass that of the thread's last writer. */
const MAX_CLOCK_WAIT_MS = 1000;

interface GraphUpdate {
  /** What the nodes of one step would have written. */
  updates: { values: object | null; asNode: string | undefined }[];
  from: string | undefined;
  ns: string;
}

/** A decision is bound to the task that asked for it, and an update would give that task another id. */
async function requireUpdatable(tx: Tx, { thread_id, turn_id, status }: ThreadState): Promise<void> {
  if (!(await hasUnfinishedTurn(tx, { thread_id, turn_id }))) return;
  if (turn_id === null || status !== "interrupted")
    throw new Problem("thread_busy", "The state cannot be updated while a run is pending or running.");
  if ((await findTurnInterrupts(tx, thread_id, turn_id, "open")).length === 0) return;
  throw new Problem("thread_paused", "The state cannot be updated while an interrupt is open. Answer or cancel it.");
}

/** The graph that has the nodes. A factory may give it only for the context of the thread's assistant. */
async function findUpdatedGraph(
  tx: Tx,
  host: Host,
  graph: OperatorGraph,
  threadId: string,
  { updates, ns }: GraphUpdate,
): Promise<Graph | undefined> {
  const { shape } = graph;
  if (shape && (ns || updates.every(({ asNode }) => !asNode || asNode.startsWith("__") || asNode in shape.nodes)))
    return shape;
  const { assistant_id } = await getThreadView(tx, threadId);
  const assistant = assistant_id && (await findAssistant(tx, assistant_id));
  return assistant ? shapeFor(graph, contextOf(openSettings(host, assistant))) : shape;
}

/** Updates a locked thread through its graph's reducers, and returns the new checkpoint's id. */
export async function updateGraphState(
  tx: Tx,
  host: Host,
  graph: OperatorGraph,
  tree: FileTree,
  thread: ThreadState,
  request: GraphUpdate,
): Promise<string> {
  const { thread_id, turn_id } = thread;
  const { updates, from, ns } = request;
  const shape = await findUpdatedGraph(tx, host, graph, thread_id, request);
  if (!shape)
    throw new Problem(
      "invalid",
      "This agent's factory gives no graph without context, so only a run can change its state.",
    );
  await requireUpdatable(tx, thread);
  await requireRoom(tx, { userId: thread.user_id }, "The update", jsonBytes(updates), "conversation");
  if ((from || ns) && (await findCheckpoints(tx, thread_id, { id: from, ns })).length === 0)
    throw noSuchCheckpoint(from ?? `in ${ns}`);
  // LangGraph takes the checkpoint's id from this clock, and the newest id is the head.
  const behindMs = thread.writer_clock - Date.now();
  if (behindMs > MAX_CLOCK_WAIT_MS) throw new Problem("unavailable", "This server's clock is behind the thread's.", 1);
  if (behindMs >= 0) await sleep(behindMs + 1);

  const checkpointer = new GraphCheckpointer(tx, (id, rows) => insertCheckpointRows(tx, id, turn_id, [rows]), shape);
  const { files: before } = (await findTuple(checkpointer, thread_id))?.checkpoint.channel_values ?? {};
  checkpointer.onFiles = (files) => copyStateFiles(tree, () => {}, before, files);
  const config = { configurable: { thread_id, checkpoint_ns: ns, ...(from && { checkpoint_id: from }) } };
  const saved = await bindGraph(shape, { checkpointer })
    .bulkUpdateState(config, [{ updates }])
    .catch((error) => {
      const isOurs = isSqlError(error) || error instanceof DatabaseUnavailable || error instanceof Problem;
      throw isOurs ? error : new Problem("invalid", `values: the graph refused the update. ${messageOf(error)}`);
    });
  await noteStateUpdate(tx, thread_id, Date.now());
  // A thread that is at a breakpoint stays paused.
  if (turn_id !== null) await advanceThread(tx, thread_id);
  return saved.configurable?.checkpoint_id;
}
