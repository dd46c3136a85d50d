import { findCheckpointLinks } from "../../../agent/checkpoints/history-sql.ts";
import type { Caller } from "../../../auth/caller.ts";
import type { Host } from "../../../context.ts";
import { retryOnOutage } from "../../../db/retry-on-outage.ts";
import { asTenant, type Tx } from "../../../db/transaction.ts";
import type { TypedEvent } from "../../../events/data-schema.ts";
import type { ThreadEvent } from "../../../events/schema.ts";
import { isJsonObject } from "../../../schema/common.ts";
import { showsSteps } from "../../../threads/run-options.ts";
import { findLatestTurnRun, type RunView } from "../../../threads/run-views-sql.ts";
import { getRun } from "../../../threads/runs-sql.ts";
import type { Part } from "../message-parts.ts";
import { openProjection } from "../projection.ts";
import { errorOf } from "../run-values.ts";
import { bundleInterrupts, toSdkInterrupt } from "../schema/interrupt.ts";
import { openActivity, statusOf } from "./activity.ts";
import { coversNamespace, type Draft, type Group, type ProtocolEvent, toProtocolEvents } from "./events.ts";
import type { Subscription } from "./schema.ts";

/** Turns the events of one run into the protocol's. It must be given the turn's events in order, from the first. */
export interface Translation {
  /** Applies an event and returns a function that makes the protocol's. It is valid until the next `take`. */
  take(event: ThreadEvent): () => Promise<ProtocolEvent[]>;
  keptBytes(): number;
}

type Groups = Partial<Record<Group, Draft[]>>;

/** The channels that are the classic stream modes of the same name. */
const MODES = ["values", "updates", "tasks"] as const;

export const wants = (subscriptions: Subscription[], channel: string): boolean =>
  subscriptions.some(({ channels }) => channels.includes(channel));

const dataIn = (parts: Part[], mode: string): Record<string, unknown>[] =>
  parts.filter(({ event }) => event.split("|")[0] === mode).map(({ data }) => Object(data));

/**
 * The protocol cannot take a message back, but clients drop one that was in the state and then is not. So these are
 * the state with the reply in it, empty, and the state as it is.
 */
function withdrawing(values: Record<string, unknown>, id: string): object[] {
  if (!Array.isArray(values.messages)) return [];
  return [{ ...values, messages: [...values.messages, { id, type: "ai", content: "" }] }, values];
}

/** What an event says of an interrupt that is no longer open. */
export function closing({ type, data }: TypedEvent): Groups {
  if (type !== "interrupt" || data.event === "requested") return {};
  const answered = { interrupt_ids: [data.interrupt.interrupt_id] };
  return { input: [{ method: "input.answered", namespace: [], data: answered }] };
}

export function openTranslation(host: Host, caller: Caller, run: RunView, subscriptions: Subscription[]): Translation {
  const { run_id, thread_id, turn_id } = run;
  const activity = openActivity();
  const modes = MODES.filter((mode) => wants(subscriptions, mode));
  const options = { assistant_id: run.agent, ...run.options, stream_subgraphs: true };
  const projection = modes.length > 0 ? openProjection(host, caller, { ...run, options }, modes) : undefined;
  const logsSteps = showsSteps(run.options?.stream_mode);
  /** Whether the run was asked to do anything. One that only records the end of a paused turn was not. */
  let hasWork = run_id === turn_id;

  const read = <T>(work: (tx: Tx) => Promise<T>): Promise<T> => retryOnOutage(() => asTenant(host.db, caller, work));

  async function valuesAfter(event: TypedEvent, parts: Part[], abandoned: string | undefined): Promise<object[]> {
    const own = dataIn(parts, "values");
    const now = async (): Promise<Record<string, unknown>[]> =>
      dataIn((await projection?.values(event.ns.join("|"))) ?? [], "values");
    if (abandoned) return (await now()).flatMap((values) => withdrawing(values, abandoned));
    // Clients learn where to fork from the checkpoint just before the values that first hold a message.
    if (event.type === "checkpoint" && event.data.source !== "input") return own.length > 0 ? own : now();
    return event.type === "updates" && logsSteps ? [] : own.map(({ __interrupt__, ...values }) => values);
  }

  async function checkpointsAt({ type, data, ns }: TypedEvent): Promise<object[]> {
    if (type !== "checkpoint" || !wants(subscriptions, "checkpoints")) return [];
    const criteria = { ns: ns.join("|"), id: data.checkpoint_id };
    const links = await read((tx) => findCheckpointLinks(tx, thread_id, criteria));
    return links.map(({ id, parent_id, step, source }) => ({ id, parent_id: parent_id ?? undefined, step, source }));
  }

  async function stateEvents(event: TypedEvent, parts: Part[], abandoned: string | undefined): Promise<Groups> {
    const drafts = (method: string, all: object[]): Draft[] =>
      all.map((data) => ({ method, namespace: event.ns, data }));
    const updates = dataIn(parts, "updates")
      .flatMap((update) => Object.entries(update))
      .flatMap(([node, values]) => (node === "__interrupt__" ? [] : { node, values }));
    return {
      updates: drafts("updates", updates),
      tasks: drafts("tasks", dataIn(parts, "tasks")),
      checkpoints: drafts("checkpoints", await checkpointsAt(event)),
      values: drafts("values", await valuesAfter(event, parts, abandoned)),
    };
  }

  /** A pause asks for all that is still open, also what an earlier run of the turn asked first. */
  async function ending(): Promise<Groups> {
    // A client whose new message has ended a pause would take this for the end of its own run.
    if (!hasWork && (await read((tx) => findLatestTurnRun(tx, thread_id)))?.turn_id !== turn_id) return {};
    const ended = await read((tx) => getRun(tx, thread_id, run_id));
    const input = bundleInterrupts(ended.interrupts.filter(({ status }) => status === "open")).map((bundle) => {
      const { id: interrupt_id, value: payload } = toSdkInterrupt(bundle);
      // The Python SDK reads `value`.
      return { method: "input.requested", namespace: bundle[0].ns, data: { interrupt_id, payload, value: payload } };
    });
    const error = errorOf(ended)?.message;
    const data = { event: error ? "failed" : statusOf(ended.status), graph_name: run.agent, error };
    return { input, outcome: [{ method: "lifecycle", namespace: [], data }] };
  }

  async function otherEvents(event: TypedEvent): Promise<Groups> {
    const { type, data, ns } = event;
    if (type === "custom") {
      const isNamed = isJsonObject(data) && typeof data.name === "string" && "payload" in data;
      return { custom: [{ method: "custom", namespace: ns, data: isNamed ? data : { payload: data } }] };
    }
    return type === "run" && data.event === "ended" ? ending() : closing(event);
  }

  return {
    keptBytes: () => projection?.keptBytes() ?? 0,
    take(source) {
      const event = source as TypedEvent;
      if (event.turn_id !== turn_id) return async () => [];
      const isAbandoned = event.type === "messages" && event.data.discarded && activity.isStreaming(event.data.id);
      const [done, makeParts] = [activity.take(event), projection?.take(event)];
      if (event.run_id !== run_id) return async () => [];
      hasWork ||= ["started", "answered"].includes(Object(event.data).event);
      return async () => {
        const isWatched = subscriptions.some((subscription) => coversNamespace(subscription, event.ns));
        const abandoned = isAbandoned ? event.data.id : undefined;
        const state = isWatched && (await stateEvents(event, (await makeParts?.()) ?? [], abandoned));
        return toProtocolEvents(event, { activity: done, ...state, ...(await otherEvents(event)) });
      };
    },
  };
}
