import type { WebSocket } from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import type { Problem } from "../errors.ts";
import { MAX_MISSED_HEARTBEATS, type OpenStream, type Stream } from "../http/stream.ts";

const GOING_AWAY = 1001;
const INTERNAL_ERROR = 1011;
/** Each ping queues a pong, also for a client that reads none. */
const MAX_PINGS_PER_HEARTBEAT = 1000;

/** A refusal closes with 4000 plus the status that a new connection would get. */
function closeCode({ body: { status } }: Problem): number {
  return status < 500 ? 4000 + status : INTERNAL_ERROR;
}

/** Makes a stream of an upgraded connection, with one text frame for each frame sent. */
export function openSocket(open: OpenStream, socket: WebSocket, request: FastifyRequest): Stream {
  let missedHeartbeats = 0;
  let pings = 0;
  const heard = (): void => {
    missedHeartbeats = 0;
  };
  const destroy = (): void => socket.terminate();

  // ws answers a broken or oversized frame with its close code, which the plugin's listener would cut off.
  socket.removeAllListeners("error").on("error", (err) => request.log.debug({ err }, "a socket failed"));
  socket.on("pong", heard).on("message", heard);
  socket.on("ping", () => ++pings > MAX_PINGS_PER_HEARTBEAT && destroy());

  return open(request, {
    connection: socket,
    write(frames, flushed) {
      request.raw.socket.cork();
      for (const [at, frame] of frames.entries()) socket.send(frame, at === frames.length - 1 ? flushed : undefined);
      request.raw.socket.uncork();
    },
    heartbeat() {
      pings = 0;
      // The socket is not read while a command is handled, so a missing pong is then not the client's fault.
      if (!socket.isPaused && ++missedHeartbeats >= MAX_MISSED_HEARTBEATS) destroy();
      else socket.ping();
    },
    end(problem) {
      socket.close(problem ? closeCode(problem) : GOING_AWAY, problem?.code ?? "stopping");
      socket.resume();
    },
    destroy,
  });
}
