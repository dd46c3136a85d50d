// The state of an operator's graph, as callers see it.
import type { BaseMessage } from "@langchain/core/messages";
import {
  type BaseCheckpointSaver,
  type CheckpointTuple,
  ERROR,
  INTERRUPT,
  type PendingWrite,
  RESUME,
} from "@langchain/langgraph-checkpoint";
import { bindGraph, findSubgraph, type Graph } from "../../operator/graphs.ts";
import { isJsonObject } from "../../schema/common.ts";
import { isMessage } from "../checkpoints/message-archive.ts";
import { type NextTask, nextTasks } from "../checkpoints/next-tasks.ts";
import { CIRCULAR } from "../checkpoints/packing.ts";

type Values = Record<string, unknown>;

/** LangGraph's and LangChain's own channels, the keys that an underscore makes private, and parts of the prompt. */
export const HIDDEN = /^(_|branch:|join:|start:|(jumpTo|skillsMetadata|memoryContents)$)/;

const NO_RESULT = new Set<string>([ERROR, INTERRUPT, RESUME]);

/** Whether these are the writes of a task that finished, and not of one that paused or failed. */
export function isResult(writes: PendingWrite[]): boolean {
  return writes.every(([channel]) => channel !== ERROR) && writes.some(([channel]) => !NO_RESULT.has(channel));
}

/** The entries of a state or of a task's writes that callers see. */
export function shownValues(entries: [string, unknown][]): Values {
  return Object.fromEntries(entries.filter(([key]) => !HIDDEN.test(key)));
}

/** A state as JSON. `show` gives a message's form. */
export function toJsonValues(values: Values, show: (message: BaseMessage) => unknown): Values {
  /** The objects that are being written, each with its form in JSON. */
  const open: { original: unknown; form: unknown }[] = [];
  function replace(this: Values, key: string, value: unknown): unknown {
    const original = this[key];
    while (open.length > 0 && open.at(-1)?.form !== this) open.pop();
    if (typeof value !== "object" || value === null) return value;
    if (open.some((outer) => outer.original === original)) return CIRCULAR;
    const form = formOf(original, value);
    open.push({ original, form });
    return form;
  }
  function formOf(original: unknown, value: unknown): unknown {
    if (isMessage(original)) return show(original);
    if (original instanceof Uint8Array) return Buffer.from(original).toString("base64");
    if (value instanceof Set) return [...value];
    if (value instanceof Map) return Object.fromEntries(value);
    return value instanceof Error ? { name: value.name, message: value.message } : value;
  }
  // A long conversation is the bulk of most states, and needs no second pass.
  const convert = (value: unknown): unknown =>
    Array.isArray(value) && value.every(isMessage)
      ? value.map((message) => show(message))
      : JSON.parse(JSON.stringify([value], replace))[0];
  const defined = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(defined.map(([key, value]) => [key, convert(value)]));
}

export interface GraphState {
  values: Values;
  /** The tasks of the next step. One that has finished has its writes as its `result`. */
  tasks: (NextTask & { result: Values | undefined })[];
}

/** A factory may have made another graph for the run, and the operator may have changed or removed it since. */
function fits(graph: Graph, { checkpoint }: CheckpointTuple): boolean {
  const isKnown = (channel: string): boolean => channel in graph.channels || channel.startsWith("__");
  return Object.keys(checkpoint.channel_values).every(isKnown);
}

async function readThrough(graph: Graph, tuple: CheckpointTuple, latest: boolean): Promise<[Values, NextTask[]]> {
  const checkpointer = { getTuple: async () => tuple } as unknown as BaseCheckpointSaver;
  const { thread_id, checkpoint_id } = tuple.config.configurable ?? {};
  const config = { configurable: { thread_id, ...(!latest && { checkpoint_id }) } };
  const { values, tasks } = await bindGraph(graph, { checkpointer }).getState(config);
  // LangGraph knows the subgraphs that are nodes, and not the subagents that a `task` call starts.
  const subagents = new Map(nextTasks(tuple).map(({ id, subagentNs }) => [id, subagentNs]));
  return [
    isJsonObject(values) ? values : { output: values },
    tasks.map(({ id, name, path, state }) => ({
      id,
      name,
      path: path as NextTask["path"],
      subagentNs: Object(state).configurable?.checkpoint_ns ?? subagents.get(id),
    })),
  ];
}

/**
 * The state at a checkpoint. With its graph, it has the channels' defaults and, if it is the `latest`, what finished
 * tasks have written since. Without a graph that fits, it has what the checkpoint holds.
 */
export async function readGraphState(
  root: Graph | undefined,
  tuple: CheckpointTuple,
  latest: boolean,
): Promise<GraphState> {
  const graph = findSubgraph(root, tuple.config.configurable?.checkpoint_ns ?? "");
  // A reducer may refuse the writes of a step, as when that is why the run failed.
  const read = graph && fits(graph, tuple) ? await readThrough(graph, tuple, latest).catch(() => undefined) : undefined;
  const [values, tasks] = read ?? [tuple.checkpoint.channel_values, nextTasks(tuple)];
  const writesByTask = new Map<string, PendingWrite[]>(tasks.map(({ id }) => [id, []]));
  for (const [task, ...write] of tuple.pendingWrites ?? []) writesByTask.get(task)?.push(write);
  return {
    values: shownValues(Object.entries(values)),
    tasks: tasks.map((task) => {
      const writes = writesByTask.get(task.id) ?? [];
      return { ...task, result: isResult(writes) ? shownValues(writes) : undefined };
    }),
  };
}
