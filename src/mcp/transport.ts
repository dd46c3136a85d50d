import {
  INTERNAL_ERROR,
  type JSONRPCMessage,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Release } from "../concurrency/fair-queue.ts";
import { memory } from "../concurrency/memory.ts";
import { currentOwner } from "../concurrency/owner.ts";
import { HEAVY_BYTES } from "../concurrency/throttle.ts";
import type { Outbound } from "../outbound/outbound.ts";

interface HttpAddress {
  url: string;
  transport?: "http" | "sse";
  headers: Record<string, string>;
  owner: "tenant" | "operator";
}

/** Where a server is and the credentials that open it, with every placeholder filled in. */
export type McpAddress = HttpAddress | { command: string; args?: string[]; env?: Record<string, string>; cwd?: string };

const MAX_REPLY_BYTES = 16 * 2 ** 20;

/** The operator's own servers may be private without being opened to tenants' URLs. */
function fetchFor({ owner }: HttpAddress, outbound: Outbound, maxBytes: number): typeof fetch {
  return owner === "operator" ? fetch : (url, init) => outbound.fetch(url, init, { timeoutMs: 0, maxBytes });
}

/** The transport of the 2024-11-05 protocol, where one long stream carries every reply and is the session. */
function createSseTransport(address: HttpAddress, outbound: Outbound): Transport {
  const [owner, closed] = [{ tenantId: currentOwner().tenantId }, new AbortController()];
  let unread = 0;
  let room: Promise<Release> | undefined;
  const forget = (): void => {
    room?.then(
      (release) => release(),
      () => {},
    );
    [unread, room] = [0, undefined];
  };
  const count = async (chunk: Uint8Array, controller: TransformStreamDefaultController<Uint8Array>): Promise<void> => {
    unread += chunk.byteLength;
    if (unread > MAX_REPLY_BYTES) throw new Error(`a reply is larger than ${MAX_REPLY_BYTES} bytes`);
    if (unread > HEAVY_BYTES) room ??= memory.replies.take(owner, MAX_REPLY_BYTES, { signal: closed.signal });
    await room;
    controller.enqueue(chunk);
  };
  const transport = new SSEClientTransport(new URL(address.url), {
    requestInit: { headers: address.headers },
    fetch: fetchFor(address, outbound, MAX_REPLY_BYTES),
    eventSourceInit: {
      async fetch(url, init) {
        const reply = await fetchFor(address, outbound, Number.POSITIVE_INFINITY)(url, init);
        return new Response(reply.body?.pipeThrough(new TransformStream({ transform: count })), reply);
      },
    },
  });
  // The client calls these three before its own handlers.
  transport.onmessage = forget;
  transport.onclose = () => {
    closed.abort();
    forget();
  };
  // Left alone, the stream would reconnect into a session without a handshake, and its calls wait for their timeout.
  transport.onerror = (error) => {
    if (error instanceof SseError) queueMicrotask(() => void transport.close());
  };
  return transport;
}

export function createTransport(address: McpAddress, outbound: Outbound): Transport {
  if ("command" in address) {
    // Besides `env`, the child gets only HOME, LOGNAME, PATH, SHELL, TERM and USER. Its stderr may hold its keys.
    return new StdioClientTransport({ ...address, stderr: "ignore", maxBufferSize: MAX_REPLY_BYTES });
  }
  if (address.transport === "sse") return createSseTransport(address, outbound);
  return new StreamableHTTPClientTransport(new URL(address.url), {
    requestInit: { headers: address.headers },
    fetch: async (url, init) => {
      // Declining the optional stream of notifications keeps an idle connection from holding a socket.
      if (init?.method === "GET" && !new Headers(init.headers).has("last-event-id")) {
        return new Response(null, { status: 405 });
      }
      return fetchFor(address, outbound, MAX_REPLY_BYTES)(url, init);
    },
  });
}

/**
 * Ends a call when its HTTP stream ends, and the stream when its call is cancelled. Left alone, the client waits
 * for its timeout in the first case and keeps the socket in the second. Apply it once the client is connected.
 */
export function tieStreamsToCalls(transport: StreamableHTTPClientTransport): void {
  const streams = new Map<unknown, AbortController>();
  const send = transport.send.bind(transport);
  const deliver = transport.onmessage;

  transport.onmessage = (message) => {
    if (!("method" in message)) streams.delete(message.id);
    deliver?.(message);
  };

  transport.send = async (message: JSONRPCMessage, options) => {
    if (!("method" in message)) return send(message, options);
    if (!("id" in message)) {
      const cancelled = message.method === "notifications/cancelled" ? message.params?.requestId : undefined;
      return send(message, options).finally(() => streams.get(cancelled)?.abort());
    }
    const { id } = message;
    const stream = new AbortController();
    // Under the 2026 protocol the client brings a signal of its own, and cancels by firing it.
    const requestSignal = options?.requestSignal ?? stream.signal;
    streams.set(id, stream);
    requestSignal.addEventListener("abort", () => streams.delete(id));
    const onRequestStreamEnd = (): void => {
      const error = { code: INTERNAL_ERROR, message: "the connection ended before the reply" };
      if (streams.delete(id)) deliver?.({ jsonrpc: "2.0", id, error });
    };
    await send(message, { ...options, requestSignal, onRequestStreamEnd }).catch((error: unknown) => {
      streams.delete(id);
      throw error;
    });
  };
}
