import { type EventEmitter, setMaxListeners } from "node:events";
import type { FastifyRequest } from "fastify";
import type { Services } from "../api.ts";
import type { Problem } from "../errors.ts";
import { credentialOf } from "./auth.ts";
import { toProblem } from "./problems.ts";
import { createAccessWatch } from "./stream-access.ts";

export const BEAT_MS = 10_000;
/** A client that takes nothing, or answers no ping, for this many beats is dropped. */
export const PATIENCE_BEATS = 6;
/** How long a client has to take its leave before the connection is cut. */
const GOODBYE_MS = 2000;

/** What differs between a WebSocket and SSE. */
export interface Wire {
  /** Emits `close` when the connection is gone. */
  connection: EventEmitter;
  /** Calls `flushed` once the system has taken all of `frames`. */
  write(frames: string[], flushed: () => void): void;
  beat(): void;
  /** Ends in good order. Without a problem, the server is stopping or has nothing more to send. */
  end(problem?: Problem): void;
  cut(): void;
}

export interface Stream {
  /** Fires when the stream ends, for whatever reason. */
  signal: AbortSignal;
  /** Settles when the client has taken the frames, or the stream has ended. */
  send(frames: string[]): Promise<void>;
  /** Tells the client of `error`, if there is one, and hangs up. */
  end(error?: unknown): void;
}

/** Makes a stream that lasts while the request's credential works, the client keeps up, and the server runs. */
export type OpenStream = (request: FastifyRequest, wire: Wire) => Stream;

export function createStreams(services: Services): OpenStream {
  const watchAccess = createAccessWatch(services);
  const streams = new Set<Stream>();
  const endAll = (): void => {
    for (const stream of streams) stream.end();
  };

  return (request, wire) => {
    const over = new AbortController();
    // Every command that waits listens to it.
    setMaxListeners(0, over.signal);
    const unflushed = new Set<() => void>();
    let stalledBeats = 0;

    function release(): void {
      over.abort();
      streams.delete(stream);
      clearInterval(heart);
      unwatch();
      for (const settle of unflushed) settle();
    }

    const stream: Stream = {
      signal: over.signal,
      async send(frames) {
        if (over.signal.aborted) return;
        await new Promise<void>((settle) => {
          unflushed.add(settle);
          wire.write(frames, () => {
            stalledBeats = 0;
            unflushed.delete(settle);
            settle();
          });
        });
      },
      end(error) {
        if (over.signal.aborted) return;
        release();
        wire.end(error === undefined ? undefined : toProblem(error, request.log));
        const impatience = setTimeout(wire.cut, GOODBYE_MS).unref();
        wire.connection.once("close", () => clearTimeout(impatience));
      },
    };

    const heart = setInterval(() => {
      if (unflushed.size === 0) wire.beat();
      else if (++stalledBeats >= PATIENCE_BEATS) wire.cut();
    }, BEAT_MS);
    const unwatch = watchAccess(credentialOf(request), request.caller, stream.end);
    streams.add(stream);
    wire.connection.once("close", release);
    // The same listener is added only once.
    services.stopping.addEventListener("abort", endAll);
    if (request.raw.socket.destroyed) release();
    else if (services.stopping.aborted) stream.end();
    return stream;
  };
}
