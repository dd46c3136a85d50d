import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";

/** A transfer that moves fewer bytes than this between two checks has stalled. That is under 1 kB a second. */
const MIN_BYTES = 16 * 1024;
export const STALL_CHECK_MS = 20_000;

interface Watched {
  request: IncomingMessage;
  /** How far the connection was at the last check, if a transfer was under way then. */
  moved: number | undefined;
}

/** What Node has yet to hand to the system of the write that is under way. test/http/transfers.test.ts checks it. */
function unsentOf(socket: Socket): number {
  return Object(Reflect.get(socket, "_handle")).writeQueueSize ?? 0;
}

/** Closes connections whose request does not arrive, or whose response is not taken. A WebSocket has its heartbeat. */
export function closeStalledTransfers(server: Server): () => void {
  const watched = new Map<Socket, Watched>();

  server.on("request", (request) => {
    const { socket } = request;
    if (!watched.has(socket)) socket.once("close", () => watched.delete(socket));
    watched.set(socket, { request, moved: undefined });
  });

  function check(): void {
    for (const [socket, transfer] of watched) {
      const isUnderWay = !transfer.request.complete || socket.writableLength > 0;
      const moved = socket.bytesRead + socket.bytesWritten - unsentOf(socket);
      if (isUnderWay && transfer.moved !== undefined && moved - transfer.moved < MIN_BYTES) socket.destroy();
      transfer.moved = isUnderWay ? moved : undefined;
    }
  }

  const timer = setInterval(check, STALL_CHECK_MS).unref();
  return () => clearInterval(timer);
}
