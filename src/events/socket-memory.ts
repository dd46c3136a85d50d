import type { Duplex } from "node:stream";
import type { WebSocket } from "@fastify/websocket";
import type { Release } from "../concurrency/fair-queue.ts";
import { memory, SMALL_BYTES } from "../concurrency/memory.ts";
import type { Owner } from "../concurrency/owner.ts";
import { MAX_BODY_BYTES } from "../schema/common.ts";

/** A ping's or a pong's header. */
const CONTROL_FRAME_BYTES = 6;

export interface SocketReader {
  /** Stops reading until the returned function is called. Call it for a message, and that when it has been handled. */
  holdMessage(): Release;
}

/** Stops reading a socket when a message on its way has grown large, until there is room for the largest. */
export function boundSocket(socket: WebSocket, raw: Duplex, owner: Owner, closed: AbortSignal): SocketReader {
  let [arrived, pauses] = [0, 0];
  let room: Promise<Release | undefined> | undefined;

  function pause(): void {
    if (++pauses === 1) socket.pause();
  }
  function resume(): void {
    if (--pauses === 0) socket.resume();
  }
  const giveBack = (held: typeof room): void => void held?.then((release) => release?.());
  const skip = ({ length }: Buffer): void => {
    arrived = Math.max(0, arrived - CONTROL_FRAME_BYTES - length);
  };

  // Before ws, so that a chunk which ends a message is counted as part of that message.
  raw.prependListener("data", ({ length }: Buffer) => {
    arrived += length;
    if (arrived <= SMALL_BYTES || room || closed.aborted) return;
    pause();
    const taking = memory.requests.take(owner, MAX_BODY_BYTES, { signal: closed });
    room = taking.catch(() => undefined).finally(resume);
  });
  socket.on("ping", skip).on("pong", skip);
  socket.once("close", () => giveBack(room));

  return {
    holdMessage() {
      const held = room;
      [arrived, room] = [0, undefined];
      pause();
      return () => {
        giveBack(held);
        resume();
      };
    },
  };
}
