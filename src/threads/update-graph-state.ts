import { setTimeout as sleep } from "node:timers/promises";
import { findCheckpoints } from "../agent/checkpoints/history-sql.ts";
import { insertCheckpointRows } from "../agent/checkpoints/sql.ts";
import { findTuple } from "../agent/checkpoints/state.ts";
import { GraphCheckpointer } from "../agent/graphs/checkpointer.ts";
import { copyStateFiles } from "../agent/graphs/files.ts";
import { isSqlError, type Tx } from "../db/transaction.ts";
import { DatabaseUnavailable, messageOf, Problem } from "../errors.ts";
import type { FileTree } from "../files/tree.ts";
import { findTurnInterrupts } from "../interrupts/sql.ts";
import { bindGraph, type OperatorGraph } from "../operator/graphs.ts";
import { jsonBytes, requireRoom } from "../usage/storage.ts";
import { advanceThread } from "./advance.ts";
import { noSuchCheckpoint } from "./checkpoint-address.ts";
import type { ThreadState } from "./sql.ts";
import { noteStateUpdate } from "./thread-views-sql.ts";

/** The longest that a request waits for its clock to pass that of the thread's last writer. */
const MAX_CLOCK_WAIT_MS = 1000;

interface GraphUpdate {
  update: object | undefined;
  from: string | undefined;
  asNode: string | undefined;
}

/** A decision is bound to the task that asked for it, and an update would give that task another id. */
async function requireUpdatable(tx: Tx, { thread_id, turn_id, status }: ThreadState): Promise<void> {
  if (turn_id === null) return;
  if (status !== "interrupted")
    throw new Problem("thread_busy", "The state cannot be updated while a turn is running.");
  if ((await findTurnInterrupts(tx, thread_id, turn_id, "open")).length === 0) return;
  throw new Problem("thread_paused", "The state cannot be updated while an interrupt is open. Answer or cancel it.");
}

/** Updates a locked thread through its graph's reducers, and returns the new checkpoint's id. */
export async function updateGraphState(
  tx: Tx,
  { shape }: OperatorGraph,
  tree: FileTree,
  thread: ThreadState,
  { update, from, asNode }: GraphUpdate,
): Promise<string> {
  const { thread_id, turn_id } = thread;
  if (!shape)
    throw new Problem(
      "invalid",
      "This agent's factory gives no graph without context, so only a run can change its state.",
    );
  await requireUpdatable(tx, thread);
  await requireRoom(tx, { userId: thread.user_id }, "The update", jsonBytes(update), "conversation");
  if (from && (await findCheckpoints(tx, thread_id, { id: from })).length === 0) throw noSuchCheckpoint(from);
  // LangGraph takes the checkpoint's id from this clock, and the newest id is the head.
  const behindMs = thread.writer_clock - Date.now();
  if (behindMs > MAX_CLOCK_WAIT_MS) throw new Problem("unavailable", "This server's clock is behind the thread's.", 1);
  if (behindMs >= 0) await sleep(behindMs + 1);

  const checkpointer = new GraphCheckpointer(tx, (id, rows) => insertCheckpointRows(tx, id, turn_id, [rows]), shape);
  const { files: before } = (await findTuple(checkpointer, thread_id))?.checkpoint.channel_values ?? {};
  checkpointer.onFiles = (files) => copyStateFiles(tree, () => {}, before, files);
  const config = { configurable: { thread_id, ...(from && { checkpoint_id: from }) } };
  const saved = await bindGraph(shape, { checkpointer })
    .updateState(config, update ?? null, asNode)
    .catch((error) => {
      const isOurs = isSqlError(error) || error instanceof DatabaseUnavailable || error instanceof Problem;
      throw isOurs ? error : new Problem("invalid", `values: the graph refused the update. ${messageOf(error)}`);
    });
  await noteStateUpdate(tx, thread_id, Date.now());
  // A thread that is at a breakpoint stays paused.
  if (turn_id !== null) await advanceThread(tx, thread_id);
  return saved.configurable?.checkpoint_id;
}
