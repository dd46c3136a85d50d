import { type BaseMessageLike, coerceMessageLikeToMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { ChannelVersions, Checkpoint, CheckpointMetadata, PendingWrite } from "@langchain/langgraph-checkpoint";
import type { Queryable } from "../../db/queryable.ts";
import { type Graph, reducesMessages } from "../../operator/graphs.ts";
import { Checkpointer, type SaveRows } from "../checkpoints/checkpointer.ts";
import { OWN_GRAPH } from "../checkpoints/state.ts";
import type { Refusals } from "./model-watch.ts";
import { isResult } from "./state.ts";

/** The checkpointer of a thread whose agent is an operator's graph. */
export class GraphCheckpointer extends Checkpointer {
  readonly #reducesMessages: boolean;
  /** Is awaited with the new `files` of the thread's own graph, before a checkpoint holds them. */
  onFiles?: (files: unknown) => Promise<void>;
  readonly refusals: Refusals = new Map();
  #caughtRefusal: unknown;

  constructor(db: Queryable, save: SaveRows, graph: Graph, threadId?: string) {
    super(db, save, threadId);
    this.#reducesMessages = reducesMessages(graph);
  }

  override async put(
    config: RunnableConfig,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions: ChannelVersions,
  ): Promise<RunnableConfig> {
    if (this.#caughtRefusal) throw this.#caughtRefusal;
    const { files } = checkpoint.channel_values;
    if (!config.configurable?.checkpoint_ns && "files" in newVersions && files) await this.onFiles?.(files);
    // LangGraph gives a command's checkpoint the source of an input's, though it may lead into the middle of the graph.
    const ofCommand = metadata.source === "input" && !("__start__" in newVersions) && { command: true };
    return super.put(config, checkpoint, { ...metadata, ...OWN_GRAPH, ...ofCommand }, newVersions);
  }

  override async putWrites(config: RunnableConfig, writes: PendingWrite[], task: string, path?: string): Promise<void> {
    // A node that caught the refusal of its model call has no real result. The run stops as if it had not caught it.
    if (this.refusals.has(task) && isResult(writes)) {
      this.#caughtRefusal = this.refusals.get(task);
      return;
    }
    // The reducer would make messages of plain objects only after the write is saved, with ids that no event has.
    for (const write of this.#reducesMessages && !config.configurable?.checkpoint_ns ? writes : []) {
      if (write[0] === "messages") write[1] = asMessages(write[1]);
    }
    return super.putWrites(config, writes, task, path);
  }
}

/** What is no message, such as an `Overwrite`, is left for the channel to apply or refuse. */
function asMessages(value: unknown): unknown {
  try {
    return ([value].flat() as BaseMessageLike[]).map(coerceMessageLikeToMessage);
  } catch {
    return value;
  }
}
