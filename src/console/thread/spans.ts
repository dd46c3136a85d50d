import type { EventOf, RunEnding, ThreadEvent } from "../../client/index.ts";

/** Times are in milliseconds since 1970. What is still going on has no `end`. */
interface Span {
  key: number;
  kind: "queue" | "model" | "tool" | "subagent" | "review" | "wait";
  label: string;
  depth: number;
  /** Orders the steps of a subagent under it. */
  path: number[];
  start: number;
  end?: number;
  /** How it ended, if not well. */
  fault?: "failed" | "stopped" | "not run";
}

export interface RunSpans {
  runId: string;
  /** The caller's message. A run that resumes a turn has none. */
  message?: Extract<EventOf<"run">["data"], { event: "queued" }>["message"];
  /** For how long the turn had been paused before this run. */
  pausedMs?: number;
  start: number;
  end?: number;
  ending?: RunEnding;
  spans: Span[];
}

const DECIDED = { approve: "approved", edit: "edited", reject: "rejected", respond: "answered" };

function comparePaths(a: Span, b: Span): number {
  const at = a.path.findIndex((step, depth) => step !== b.path[depth]);
  return at < 0 ? a.path.length - b.path.length : (a.path[at] ?? 0) - (b.path[at] ?? -1);
}

/** No event marks the start of a model call, so it counts from the last thing that its agent finished. */
function spansOfRun(events: ThreadEvent[], first: ThreadEvent, started: Set<string>): RunSpans {
  const run: RunSpans = { runId: first.run_id, start: Date.parse(first.at), spans: [] };
  const named = new Map<string, Span>();
  const freeSince = new Map<string, number>();
  const isStopped = events.some(
    ({ type, data }) => type === "run" && data.event === "ended" && data.status === "cancelled",
  );
  const cutOff = isStopped ? "stopped" : "failed";
  let [began, hasCutCall] = [run.start, false];

  for (const { type, data, ns, agent, seq, at } of events) {
    const [time, place] = [Date.parse(at), ns.join("|")];
    const open = (name: string, kind: Span["kind"], label: string, start: number, under = ns): Span => {
      const parent = under.map((_, depth) => named.get(under.slice(0, depth + 1).join("|"))).findLast(Boolean);
      const path = [...(parent?.path ?? []), seq];
      const span = { key: run.spans.length, kind, label, depth: path.length - 1, path, start };
      run.spans.push(span);
      named.set(name, span);
      return span;
    };
    const close = (name: string, fault?: Span["fault"]): void => {
      const span = named.get(name);
      if (span && span.end === undefined) Object.assign(span, { end: time, fault });
    };
    const addModelFault = (fault: Span["fault"], start: number): void =>
      void Object.assign(open("model", "model", "Model", start), { end: time, fault });
    // A subagent that a resume goes on with was started in an earlier run.
    if (place && !named.has(place)) {
      const start = type === "subagent" && data.event === "started" ? time : began;
      open(place, "subagent", (type === "subagent" && data.task_id) || agent, start, ns.slice(0, -1));
      freeSince.set(place, start);
    }
    if (type === "run") {
      if (data.event === "queued") {
        run.message = data.message;
        open("queue", "queue", "In the queue", time);
      } else if (data.event === "started") {
        began = time;
        close("queue");
      } else if (data.event === "retrying") {
        addModelFault("failed", freeSince.get(place) ?? began);
        freeSince.set(place, time);
      } else {
        Object.assign(run, { end: time, ending: data });
        const isInModel = data.status === "cancelled" || data.error?.code.startsWith("model_");
        const wasAtWork = named.get("queue")?.end !== undefined;
        if (isInModel && wasAtWork && !hasCutCall) addModelFault(cutOff, freeSince.get(place) ?? began);
        if (data.status === "cancelled" || data.status === "error")
          for (const name of named.keys()) close(name, cutOff);
      }
    } else if (type === "subagent" && data.event !== "started") {
      close(place, data.event === "failed" ? cutOff : undefined);
    } else if (type === "tools") {
      const name = `${first.turn_id}/${place}/${data.tool_call_id}`;
      const isFailed = data.event === "failed";
      const isCut = isFailed && data.cut_off === true;
      hasCutCall ||= isCut;
      // A call that was rejected or had wrong arguments ends without having started.
      const isUnstarted = isFailed && !isCut && !started.has(name);
      if (data.event === "started") started.add(name);
      if (isUnstarted || (data.event === "started" && data.name !== "task")) open(name, "tool", data.name, time);
      if (data.event !== "started")
        close(name, isUnstarted ? "not run" : isCut ? cutOff : isFailed ? "failed" : undefined);
      freeSince.set(place, time);
    } else if (type === "updates" && data.run_plan?.plan) {
      for (const { id, status } of data.run_plan.plan.tasks) {
        if (status === "reviewing") open(`review ${id}`, "review", `Review of ${id}`, time);
        else close(`review ${id}`, status === "completed" ? undefined : "failed");
      }
    } else if (type === "updates" && !data.stop) {
      if (!Object.values(data).some(({ messages }) => messages?.some((message) => message.type === "ai"))) continue;
      open("model", "model", "Model", freeSince.get(place) ?? began).end = time;
      freeSince.set(place, time);
    } else if (type === "interrupt" && data.event === "requested") {
      open("wait", "wait", `${data.interrupt.tool ?? "A question"} waits`, time);
    } else if (type === "interrupt") {
      const { tool, decision, status } = data.interrupt;
      open("wait", "wait", `${tool ?? "A question"}: ${decision ? DECIDED[decision.type] : status}`, time).end = time;
    }
  }
  return { ...run, spans: run.spans.sort(comparePaths) };
}

/** A thread's runs with their steps, oldest first. */
export function spansOf(events: ThreadEvent[]): RunSpans[] {
  const byRun = new Map<string, ThreadEvent[]>();
  for (const event of events) {
    if (!byRun.has(event.run_id)) byRun.set(event.run_id, []);
    byRun.get(event.run_id)?.push(event);
  }
  const turnEnds = new Map<string, number | undefined>();
  // A call may start in one run of its turn and end in a later one.
  const started = new Set<string>();
  return [...byRun.values()].map((own) => {
    const first = own[0] as ThreadEvent;
    const run = spansOfRun(own, first, started);
    const pausedAt = turnEnds.get(first.turn_id);
    turnEnds.set(first.turn_id, run.end);
    return { ...run, pausedMs: pausedAt && run.start - pausedAt };
  });
}
