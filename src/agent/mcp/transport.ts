import {
  INTERNAL_ERROR,
  type JSONRPCMessage,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Outbound } from "../../outbound/outbound.ts";

/** Where a server is and the credentials that open it, with every placeholder filled in. */
export type McpAddress =
  | { url: string; headers: Record<string, string>; owner: "tenant" | "operator" }
  | { command: string; args?: string[]; env?: Record<string, string>; cwd?: string };

const MAX_REPLY_BYTES = 16 * 2 ** 20;

export function createTransport(address: McpAddress, outbound: Outbound): Transport {
  if ("command" in address) {
    // Besides `env`, the child gets only HOME, LOGNAME, PATH, SHELL, TERM and USER. Its stderr may hold its keys.
    return new StdioClientTransport({ ...address, stderr: "ignore", maxBufferSize: MAX_REPLY_BYTES });
  }
  return new StreamableHTTPClientTransport(new URL(address.url), {
    requestInit: { headers: address.headers },
    fetch: async (url, init) => {
      // Declining the optional stream of notifications keeps an idle connection from holding a socket.
      if (init?.method === "GET" && !new Headers(init.headers).has("last-event-id")) {
        return new Response(null, { status: 405 });
      }
      // The operator's own servers may be private without being opened to tenants' URLs.
      if (address.owner === "operator") return fetch(url, init);
      return outbound.fetch(url, init, { timeoutMs: 0, maxBytes: MAX_REPLY_BYTES });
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
