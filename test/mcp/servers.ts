import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { onTestFinished } from "vitest";
import { type Shop, type ShopCall, sendJson, type TestThread } from "../support/index.ts";

export interface MockTool {
  description?: string;
  inputSchema?: unknown;
  annotations?: object;
  /** Gives text or a whole result. To answer in another way, write `response` and never return. */
  run?: (args: any, response: ServerResponse) => unknown;
}

/** A scripted MCP server with sessions, on a route of the shop. It lists 50 tools to a page. */
export function mockMcp(shop: Shop, tools: Record<string, MockTool>) {
  const path = `/mcp/${randomUUID()}`;
  const sessions = new Set<string>();

  async function answer({ args: message, headers, method }: ShopCall, response: ServerResponse) {
    await mock.beforeAnswer?.(response);
    if (response.headersSent) return;
    const { id, params } = message ?? {};
    const reply = (result: object, more = {}) => sendJson(response, 200, { jsonrpc: "2.0", id, result }, more);
    if (message?.method === "initialize") {
      const session = randomUUID();
      sessions.add(session);
      const serverInfo = { name: "mock", version: "1" };
      return reply(
        { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo },
        { "mcp-session-id": session },
      );
    }
    const session = String(headers["mcp-session-id"]);
    if (!sessions.has(session)) return response.writeHead(404).end();
    if (method === "DELETE") sessions.delete(session);
    if (id === undefined) return response.writeHead(202).end();
    if (message.method === "tools/list") {
      const from = Number(params?.cursor ?? 0);
      const all = Object.entries(tools).map(([name, tool]) => ({ name, inputSchema: { type: "object" }, ...tool }));
      return reply({
        tools: all.slice(from, from + 50),
        nextCursor: from + 50 < all.length ? String(from + 50) : undefined,
      });
    }
    mock.ran.push({ name: params.name, args: params.arguments });
    const result = (await tools[params.name]?.run?.(params.arguments, response)) ?? `${params.name} ran`;
    reply(typeof result === "string" ? { content: [{ type: "text", text: result }] } : result);
  }

  const mock = {
    spec: { transport: "http", url: shop.route(path, answer) },
    /** The open sessions. Clearing them is a restart. */
    sessions,
    ran: [] as { name: string; args: any }[],
    beforeAnswer: undefined as ((response: ServerResponse) => unknown) | undefined,
    received: (method: string) => shop.callsTo(path).filter(({ args }) => args?.method === method),
  };
  return mock;
}

export const EVERYTHING = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-everything/dist/index.js",
);

/** The reference server has no setting for its address, and would listen on every interface. */
const LOOPBACK_ONLY = `
  import { Server } from "node:net";
  const { listen } = Server.prototype;
  Server.prototype.listen = function (port, done) { return listen.call(this, Number(port), "127.0.0.1", done); };`;

/** Starts the protocol's reference server on streamable HTTP or on SSE, and gives the function that kills it. */
export async function startEverything(port: number, transport = "streamableHttp") {
  const args = ["--import", `data:text/javascript,${encodeURIComponent(LOOPBACK_ONLY)}`, EVERYTHING, transport];
  const child = spawn(process.execPath, args, { env: { PORT: String(port) }, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => /listening|running on port/.test(text) && resolve(null));
    exited.then(() => reject(new Error("The reference server exited.")));
  });
  return kill;
}

export async function warningsOf(thread: TestThread): Promise<{ code: string; detail: string }[]> {
  return (await thread.events("types=warning")).map(({ data }) => data);
}

export async function resultsOf(thread: TestThread) {
  return (await thread.messages()).filter(({ type }) => type === "tool");
}
