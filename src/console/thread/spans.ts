import type { EventOf, RunEnding, ThreadEvent } from "../../client/index.ts";

/** Times are in milliseconds since 1970. What is still going on has no `end`. */
interface Span {
  key: number;
  kind: "queue" | "model" | "tool" | "subagent" | "wait";
  label: string;
  depth: number;
  /** Orders the steps of a subagent under it. */
  path: number[];
  start: number;
  end?: number;
  failed?: boolean;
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

function comparePaths(a: Span, b: Span): number {
  const at = a.path.findIndex((step, depth) => step !== b.path[depth]);
  return at < 0 ? a.path.length - b.path.length : (a.path[at] ?? 0) - (b.path[at] ?? -1);
}

/** No event marks the start of a model call, so it counts from the last thing that its agent finished. */
function spansOfRun(events: ThreadEvent[], first: ThreadEvent): RunSpans {
  const run: RunSpans = { runId: first.run_id, start: Date.parse(first.at), spans: [] };
  const named = new Map<string, Span>();
  const freeSince = new Map<string, number>();
  let began = run.start;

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
    const close = (name: string, failed: boolean): void =>
      void Object.assign(named.get(name) ?? {}, { end: time, failed });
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
        close("queue", false);
      } else if (data.event === "ended") Object.assign(run, { end: time, ending: data });
    } else if (type === "subagent" && data.event !== "started") {
      close(place, data.event === "failed");
    } else if (type === "tools") {
      const name = `${place}/${data.tool_call_id}`;
      if (data.event !== "started") close(name, data.event === "failed");
      else if (data.name !== "task") open(name, "tool", data.name, time);
      freeSince.set(place, time);
    } else if (type === "updates" && !data.stop) {
      if (!Object.values(data).some(({ messages }) => messages?.some((message) => message.type === "ai"))) continue;
      open("model", "model", "Model", freeSince.get(place) ?? began).end = time;
      freeSince.set(place, time);
    } else if (type === "interrupt" && data.event === "requested") {
      open("wait", "wait", `${data.interrupt.tool ?? "A question"} waits`, time);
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
  return [...byRun.values()].map((own) => {
    const first = own[0] as ThreadEvent;
    const run = spansOfRun(own, first);
    const pausedAt = turnEnds.get(first.turn_id);
    turnEnds.set(first.turn_id, run.end);
    return { ...run, pausedMs: pausedAt && run.start - pausedAt };
  });
}
