// The steps of a run, read from its checkpoints. They hold state, and never a prompt or the run's config.
import { type CheckpointTuple, TASKS } from "@langchain/langgraph-checkpoint";
import { breakpointsOf, stopsBetween } from "../../agent/graphs/breakpoints.ts";
import { type GraphState, shownValues } from "../../agent/graphs/state.ts";
import type { EventData } from "../../events/data-schema.ts";
import { findSubgraph } from "../../operator/graphs.ts";
import { isJsonObject } from "../../schema/common.ts";
import { graphOf } from "../../specs/catalog.ts";
import { loadTuple, stateAt } from "../../threads/read-state.ts";
import type { RunView } from "../../threads/run-views-sql.ts";
import { getThreadView } from "../../threads/thread-views-sql.ts";
import type { Part } from "./message-parts.ts";
import type { StreamMode } from "./schema/run.ts";
import { type Reader, stateOf, toValues } from "./state.ts";

/** A task that starts, with its `input`, or that has ended, with its `result`. */
type TaskReport = { id: string; name: string; interrupts: unknown[] } & Record<string, unknown>;

/** What happened around one checkpoint. */
export interface Step {
  /** The number of the step that led to the checkpoint. */
  number: number;
  ended: TaskReport[];
  checkpoint?: Record<string, unknown>;
  started: TaskReport[];
}

type Task = GraphState["tasks"][number];

const isShown = ({ name }: { name: string }): boolean => name !== "__start__";

/** What a `Send` gives its node may be a prompt, and is in no state that a token can read. */
function inputOf({ caller }: Reader, tuple: CheckpointTuple, [kind, index]: Task["path"], values: object): unknown {
  if (!kind.endsWith("push")) return values;
  const args = Object(tuple.checkpoint.channel_values[TASKS])[index]?.args;
  if (caller.userId !== null || args === undefined) return null;
  return toValues({
    args: isJsonObject(args) && !("lc_serializable" in args) ? shownValues(Object.entries(args)) : args,
  }).args;
}

/** Finds nothing if the checkpoint has been pruned. */
export async function findStep(
  reader: Reader,
  run: RunView,
  ns: string,
  { checkpoint_id: id, source }: EventData["checkpoint"],
): Promise<Step | undefined> {
  const { tx, host } = reader;
  const { thread_id, options } = run;
  const tuple = await loadTuple(tx, thread_id, id, ns);
  if (!tuple) return undefined;
  const parentId = tuple.parentConfig?.configurable?.checkpoint_id;
  const parent = parentId && source === "loop" ? await loadTuple(tx, thread_id, parentId, ns) : undefined;
  const state = await stateAt(host, run.agent, tuple, false);
  const ended = parent ? (await stateAt(host, run.agent, parent, false)).tasks.filter(isShown) : [];
  const graph = findSubgraph(graphOf(host, { name: run.agent, version: run.agent_version })?.shape, ns);
  const stops = source === "loop" && stopsBetween(breakpointsOf(graph, ns ? null : options), ended, state.tasks);
  const values = toValues(state.values);
  const at = (checkpoint_id: string): object => ({ thread_id, checkpoint_ns: ns, checkpoint_id });
  const { step = -1, parents } = tuple.metadata ?? {};
  return {
    number: step,
    ended: ended.map(({ id, name, result }) => ({ id, name, result: toValues(result ?? {}), interrupts: [] })),
    checkpoint: {
      values,
      next: state.tasks.map(({ name }) => name),
      tasks: state.tasks.map(({ id, name, path }) => ({ id, name, path, interrupts: [] })),
      metadata: { source: tuple.metadata?.source, step, parents },
      config: { configurable: at(id) },
      checkpoint: at(id),
      parent_config: parentId ? { configurable: at(parentId) } : null,
      parent_checkpoint: parentId ? at(parentId) : null,
    },
    started: (stops ? [] : state.tasks.filter(isShown)).map(({ id, name, path }) => ({
      id,
      name,
      input: inputOf(reader, tuple, path, values),
      triggers: [path[0].endsWith("push") ? path[0] : `branch:to:${name}`],
      interrupts: [],
    })),
  };
}

/** The tasks that a pause or a failure left at the checkpoint `id`. It finds none once the thread has gone on. */
export async function findLastStep(
  reader: Reader,
  run: RunView,
  id: string,
  error?: object,
): Promise<Step | undefined> {
  const head = await stateOf(reader, await getThreadView(reader.tx, run.thread_id), {}, { files: false });
  if (head.checkpoint.checkpoint_id !== id) return undefined;
  const ended = head.tasks
    .filter((task) => task.path && (error || task.interrupts.length > 0))
    .map(({ id, name, result, interrupts }) => ({
      id,
      name: String(name),
      result: result ?? {},
      interrupts,
      ...(!result && { error }),
    }));
  return { number: Number(head.metadata.step) + 1, ended, started: [] };
}

/** A step in the modes `tasks`, `checkpoints` and `debug`. */
export function stepParts(
  modes: StreamMode[],
  { number, ended, checkpoint, started }: Step,
  timestamp: string,
): Part[] {
  const partsOf = (mode: StreamMode, type: string, step: number, payloads: object[]): Part[] =>
    payloads.flatMap((payload) => [
      ...(modes.includes(mode) ? [{ event: mode, data: payload }] : []),
      ...(modes.includes("debug") ? [{ event: "debug", data: { step, type, timestamp, payload } }] : []),
    ]);
  return [
    ...partsOf("tasks", "task_result", number, ended),
    ...partsOf("checkpoints", "checkpoint", number, checkpoint ? [checkpoint] : []),
    ...partsOf("tasks", "task", number + 1, started),
  ];
}
