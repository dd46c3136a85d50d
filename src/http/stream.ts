import { type EventEmitter, setMaxListeners } from "node:events";
import type { FastifyRequest } from "fastify";
import { overloaded } from "../concurrency/fair-queue.ts";
import { memory, openStreams, SMALL_BYTES } from "../concurrency/memory.ts";
import type { Problem } from "../errors.ts";
import { isOperator } from "../tenants/operator-tenant.ts";
import { credentialOf } from "./auth.ts";
import { toProblem } from "./problems.ts";
import type { Services } from "./services.ts";
import { createAccessWatch } from "./stream-access.ts";

export const HEARTBEAT_MS = 10_000;
/** A client that takes nothing, or answers no ping, for this many heartbeats is dropped. */
export const MAX_MISSED_HEARTBEATS = 6;
/** How long a client has to close its side before the connection is destroyed. */
const CLOSE_TIMEOUT_MS = 2000;

/** What differs between a WebSocket and SSE. */
export interface Transport {
  /** Emits `close` when the connection is gone. */
  connection: EventEmitter;
  /** Calls `flushed` once the system has taken all of `frames`. */
  write(frames: string[], flushed: () => void): void;
  heartbeat(): void;
  /** Closes the stream cleanly. Without a problem, the server is stopping or has nothing more to send. */
  end(problem?: Problem): void;
  destroy(): void;
}

export interface Stream {
  /** Fires when the stream ends, for whatever reason. */
  signal: AbortSignal;
  /** Settles when the client has taken the frames, or the stream has ended. */
  send(frames: string[]): Promise<void>;
  /** Tells the client of `error`, if there is one, and closes the stream. */
  end(error?: unknown): void;
}

/** Makes a stream that lasts while the request's credential works, the client keeps up, and the server runs. */
export type OpenStream = (request: FastifyRequest, transport: Transport) => Stream;

export interface Streaming extends Services {
  openStream: OpenStream;
}

export function createStreams(services: Services): OpenStream {
  const watchAccess = createAccessWatch(services);
  const streams = new Set<Stream>();
  const endAll = (): void => {
    for (const stream of streams) stream.end();
  };

  return (request, transport) => {
    const over = new AbortController();
    // Every command that waits listens to it.
    setMaxListeners(0, over.signal);
    const unflushed = new Set<() => void>();
    let stalledHeartbeats = 0;

    function release(): void {
      over.abort();
      streams.delete(stream);
      clearInterval(heartbeats);
      unwatch?.();
      place?.();
      for (const settle of unflushed) settle();
    }

    const stream: Stream = {
      signal: over.signal,
      async send(frames) {
        if (over.signal.aborted) return;
        const bytes = frames.reduce((sum, frame) => sum + frame.length, 0);
        const room = bytes > SMALL_BYTES ? memory.unsent.force(request.caller, bytes) : undefined;
        await new Promise<void>((settle) => {
          unflushed.add(settle);
          transport.write(frames, () => {
            stalledHeartbeats = 0;
            unflushed.delete(settle);
            settle();
          });
        }).finally(room);
      },
      end(error) {
        if (over.signal.aborted) return;
        release();
        transport.end(error === undefined ? undefined : toProblem(error, request.log));
        const timeout = setTimeout(transport.destroy, CLOSE_TIMEOUT_MS).unref();
        transport.connection.once("close", () => clearTimeout(timeout));
      },
    };

    const heartbeats = setInterval(() => {
      if (unflushed.size === 0) transport.heartbeat();
      else if (++stalledHeartbeats >= MAX_MISSED_HEARTBEATS) transport.destroy();
    }, HEARTBEAT_MS);
    // Nothing revokes the admin key while the server runs.
    const unwatch = isOperator(request.caller)
      ? undefined
      : watchAccess(credentialOf(request), request.caller, stream.end);
    const place = openStreams.tryTake(request.caller);
    streams.add(stream);
    transport.connection.once("close", release);
    // The same listener is added only once.
    services.stopping.addEventListener("abort", endAll);
    if (request.raw.socket.destroyed) release();
    else if (services.stopping.aborted) stream.end();
    else if (!place) stream.end(overloaded("open streams"));
    return stream;
  };
}
