import { createParser, type EventSourceMessage } from "eventsource-parser";
import { ApiError, ConnectionError, isPassing } from "./errors.ts";
import { anyOf, delayAfter, pause, route, type Transport } from "./transport.ts";
import type { EventType, ThreadEvent } from "./types.ts";

export interface EventFilter {
  /** Start after this `seq`. 0 is the start of the thread, and a run's `after_seq` the start of that run. */
  after?: number;
  types?: EventType[];
  /** Only this subagent invocation, as in an event's `ns`, and those under it. */
  ns?: string[];
  /** `false` leaves out subagents, and their interrupts with them. */
  subagents?: boolean;
}

export type ConnectionState = "connecting" | "open" | "reconnecting" | "closed";

export interface StreamControl {
  /** Ends the loop, without an error. */
  signal?: AbortSignal;
  /** `reconnecting` comes with the cause, once for each failure. */
  onState?(state: ConnectionState, cause?: Error): void;
  /** A connection that is silent for this long is replaced. Default 30,000; the server sends a heartbeat every 10 s. */
  silenceMs?: number;
}

export function filterQuery({ after, types, ns, subagents }: EventFilter): object {
  return { after, types, subagents, ns: ns?.join("|") };
}

/** The frames of one connection. It ends only by throwing. */
async function* connect(
  transport: Transport,
  path: string,
  query: object,
  { signal, onState, silenceMs = 30_000 }: StreamControl,
): AsyncGenerator<EventSourceMessage> {
  const hangUp = new AbortController();
  const frames: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (frame) => frames.push(frame) });
  const decoder = new TextDecoder();
  let tail = "";
  try {
    const response = await transport.send({
      method: "GET",
      path,
      query,
      headers: { accept: "text/event-stream" },
      retries: 0,
      timeoutMs: silenceMs,
      signal: anyOf(signal, hangUp.signal),
      read: (response) => response,
    });
    if (!response.body || !response.headers.get("content-type")?.startsWith("text/event-stream")) {
      throw new ConnectionError(transport.url, new Error("the reply is not an event stream"));
    }
    const reader = response.body.getReader();
    onState?.("open");
    for (;;) {
      // The timer runs only during the read, so a slow consumer is not mistaken for a silent server.
      const watchdog = setTimeout(() => hangUp.abort(new Error(`silent for ${silenceMs} ms`)), silenceMs);
      const { done, value } = await reader
        .read()
        .catch((cause) => Promise.reject(new ConnectionError(transport.url, cause)))
        .finally(() => clearTimeout(watchdog));
      if (done) throw new ConnectionError(transport.url, new Error("the stream ended"));
      const text = decoder.decode(value, { stream: true });
      parser.feed(text);
      yield* frames.splice(0);
      // The server sends a frame with an id and no data to move the cursor. The parser drops those, so they are read
      // here.
      for (const [, id] of (tail + text).matchAll(/\nid: (\d+)\n\n/g)) yield { id, data: "" };
      tail = (tail + text).slice(-32);
    }
  } finally {
    hangUp.abort();
  }
}

/** The `data` of a route's server-sent events, across any number of connections. Each goes on after the last `id`. */
export async function* streamJson<T>(
  transport: Transport,
  path: string,
  filter: { after?: number },
  options: StreamControl,
): AsyncGenerator<T, void> {
  const { onState } = options;
  const signal = anyOf(transport.signal, options.signal);
  let { after } = filter;
  let failures = 0;
  onState?.("connecting");
  try {
    while (!signal.aborted) {
      const since = Date.now();
      try {
        const query = { ...filter, after };
        for await (const { id, event, data } of connect(transport, path, query, { ...options, signal })) {
          if (signal.aborted) return;
          if (event === "problem") {
            const problem = new ApiError(JSON.parse(data));
            // The next connection finds out whether there is a fresh credential.
            throw problem.status === 401 ? new ConnectionError(transport.url, problem) : problem;
          }
          if (id) after = Math.max(after ?? 0, Number(id));
          if (!data) continue;
          failures = 0;
          yield JSON.parse(data);
        }
      } catch (error) {
        if (signal.aborted) return;
        if (!isPassing(error)) throw error;
        if (Date.now() - since > 10_000) failures = 0;
        onState?.("reconnecting", error);
        await pause(delayAfter(error, failures++), signal);
      }
    }
  } finally {
    onState?.("closed");
  }
}

/** A thread's events, each once and in order. */
export function streamEvents(
  transport: Transport,
  threadId: string,
  options: EventFilter & StreamControl = {},
): AsyncGenerator<ThreadEvent, void> {
  return streamJson(transport, route`/threads/${threadId}/events`, filterQuery(options), options);
}
