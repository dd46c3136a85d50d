import { setTimeout as sleep } from "node:timers/promises";
import type { ToolMessage } from "@langchain/core/messages";
import { raceWithSignal } from "@langchain/core/runnables";
import { loadMcpTools } from "@langchain/mcp-adapters";
import { Client, ProtocolError, SdkHttpError, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { findCause } from "../errors.ts";
import type { Outbound } from "../outbound/outbound.ts";
import { type ListedTool, type Listing, listTools } from "./listing.ts";
import { createTransport, type McpAddress, tieStreamsToCalls } from "./transport.ts";

export interface CallOptions {
  signal: AbortSignal;
  timeoutMs: number;
}

/** One handshake with a server, and for stdio one process. */
export interface Session {
  list(signal: AbortSignal): Promise<Listing>;
  /** Throws `SessionGone` only where the call certainly did not run. */
  call(tool: ListedTool, args: Record<string, unknown>, options: CallOptions): Promise<ToolMessage>;
  close(): Promise<void>;
}

/** The server no longer knows this session, as after a restart, and refused the request unread. */
export class SessionGone extends Error {}

const GOODBYE_MS = 1000;
/** How a server on the older SSE transport answers a handshake that is posted to its address. */
const REFUSES_POST = new Set([400, 404, 405]);

async function connect(address: McpAddress, outbound: Outbound, signal: AbortSignal): Promise<Client> {
  const attempt = async (mode: "legacy" | "auto", at = address): Promise<Client> => {
    const client = new Client({ name: "deephost", version: "1" }, { versionNegotiation: { mode } });
    const transport = createTransport(at, outbound);
    // Neither the handshake's notification nor the opening of a stream listens to the signal.
    const hangUp = (): void => void transport.close();
    signal.addEventListener("abort", hangUp);
    try {
      signal.throwIfAborted();
      await raceWithSignal(client.connect(transport, { signal }), signal);
    } catch (error) {
      await transport.close();
      throw error;
    } finally {
      signal.removeEventListener("abort", hangUp);
    }
    if (transport instanceof StreamableHTTPClientTransport) tieStreamsToCalls(transport);
    return client;
  };
  // Probing for the 2026 protocol first would cost most servers a round trip, and stdio ones a second process.
  return attempt("legacy")
    .catch((error: unknown) => {
      if (error instanceof ProtocolError || (error instanceof SdkHttpError && error.status === 400))
        return attempt("auto");
      throw error;
    })
    .catch((error: unknown) => {
      const status = findCause(error, SdkHttpError)?.status ?? 0;
      if (!("url" in address) || address.transport === "sse" || !REFUSES_POST.has(status)) throw error;
      // If that fails too, the first refusal says more about a wrong address.
      return attempt("legacy", { ...address, transport: "sse" }).catch(() => Promise.reject(error));
    });
}

/**
 * Runs a call through LangChain's adapter, which turns the result into a message. The adapter is shown this one
 * tool, with an open schema, because it would check the server's with native regular expressions.
 */
async function callThroughAdapter(
  client: Client,
  { name, definition }: ListedTool,
  args: Record<string, unknown>,
  { signal, timeoutMs }: CallOptions,
): Promise<ToolMessage> {
  const view: Pick<Client, "getProtocolEra" | "listTools" | "callTool"> = {
    getProtocolEra: () => client.getProtocolEra(),
    listTools: async () => ({ tools: [{ name, inputSchema: { type: "object" } }] }),
    callTool: (params) => client.callTool(params, { signal, timeout: timeoutMs, toolDefinition: definition }),
  };
  const [tool] = await loadMcpTools("mcp", view as Client, { outputHandling: "content", elicitation: false });
  if (!tool) throw new Error(`The adapter did not load ${name}.`);
  return tool.invoke({ type: "tool_call", id: name, name, args }, { callbacks: [] });
}

/** Connects. `onClose` fires when the transport ends, as when a stdio server exits. */
export async function openSession(
  address: McpAddress,
  outbound: Outbound,
  signal: AbortSignal,
  onClose: () => void,
): Promise<Session> {
  const client = await connect(address, outbound, signal);
  const { transport } = client;
  client.onclose = onClose;

  /** The protocol asks for 404. Servers built on the SDK's examples answer 400 and name the session. */
  function explain(error: unknown): never {
    const refusal = transport?.sessionId === undefined ? undefined : findCause(error, SdkHttpError);
    const isGone =
      refusal?.status === 404 || (refusal?.status === 400 && /session|not initialized/i.test(refusal.message));
    throw isGone ? new SessionGone("it no longer knows the session") : error;
  }

  return {
    list: (listSignal) => listTools(client, listSignal).catch(explain),
    call: (tool, args, options) => callThroughAdapter(client, tool, args, options).catch(explain),
    async close() {
      if (transport instanceof StreamableHTTPClientTransport) {
        await Promise.race([transport.terminateSession().catch(() => {}), sleep(GOODBYE_MS, null, { ref: false })]);
      }
      await client.close();
    },
  };
}
