import { pino } from "pino";
import { onTestFinished } from "vitest";
import { createMcpConnections } from "../../src/mcp/connections.ts";
import { createOutbound } from "../../src/outbound/outbound.ts";
import { expect, sendJson, signal, test, until } from "../support/index.ts";
import { EVERYTHING, mockMcp } from "./servers.ts";

const never = new AbortController().signal;
const options = { signal: never, timeoutMs: 20_000 };

function openPool(limits = {}, allow = ["127.0.0.1"]) {
  const outbound = createOutbound(allow);
  const pool = createMcpConnections(outbound, pino({ level: "silent" }), limits);
  onTestFinished(async () => {
    await pool.close();
    await outbound.close();
  });
  return pool;
}

const at = ({ url }: { url: string }, user = "one", tenantId = "acme") => ({
  tenantId,
  address: { url, headers: { "x-user": user }, owner: "tenant" as const },
});

test("a server that hangs costs one full wait, then short ones, and is used once it answers", async ({ shop }) => {
  const pool = openPool({ waitMs: 500, knownBadWaitMs: 50 });
  const wiki = mockMcp(shop, { search: {} });
  const awake = signal();
  wiki.beforeAnswer = () => awake;

  await expect(pool.list(at(wiki.spec), never)).rejects.toThrow("no answer within 0.5 s");
  await expect(pool.list(at(wiki.spec), never)).rejects.toThrow("no answer within 0.05 s");
  await expect(pool.list(at(wiki.spec, "two"), never)).rejects.toThrow("no answer within 0.05 s");
  awake.fire();

  const listing = await until("the tools", () => pool.list(at(wiki.spec), never).catch(() => undefined));
  expect([...listing.tools.keys()]).toEqual(["search"]);
  expect(wiki.received("initialize")).toHaveLength(2);
});

test("a server that refused is tried again by the next run", async ({ shop }) => {
  const pool = openPool();
  const wiki = mockMcp(shop, { search: {} });
  wiki.beforeAnswer = (response) => response.writeHead(503).end();
  await expect(pool.list(at(wiki.spec), never)).rejects.toThrow();

  wiki.beforeAnswer = undefined;

  expect((await pool.list(at(wiki.spec), never)).tools.size).toBe(1);
});

test("a stale tool list is fetched again, also from a server that restarted", async ({ shop }) => {
  const pool = openPool({ refreshMs: 0 });
  const tools: Record<string, object> = { old: {} };
  const wiki = mockMcp(shop, tools);
  await pool.list(at(wiki.spec), never);

  tools.added = {};
  wiki.sessions.clear();

  expect([...(await pool.list(at(wiki.spec), never)).tools.keys()]).toEqual(["old", "added"]);
});

test("a tenant over its share loses its oldest idle connections, and no busy one", async ({ shop }) => {
  const pool = openPool({ perTenant: 2 });
  const done = signal<string>();
  const wiki = mockMcp(shop, { work: { run: () => done } });
  await pool.list(at(wiki.spec, "one", "globex"), never);
  const { tools } = await pool.list(at(wiki.spec), never);
  const busy = pool.call(at(wiki.spec), tools.get("work") as any, {}, options);

  for (const user of ["two", "three", "four"]) await pool.list(at(wiki.spec, user), never);

  await until("two sessions to end", () => wiki.sessions.size === 3);
  done.fire("finished");
  expect((await busy).content).toBe("finished");
  await pool.list(at(wiki.spec, "one", "globex"), never);
  expect(wiki.received("initialize")).toHaveLength(5);
});

test("an idle connection is closed", async ({ shop }) => {
  const wiki = mockMcp(shop, {});

  await openPool({ idleMs: 100 }).list(at(wiki.spec), never);

  expect(wiki.received("initialize")).toHaveLength(1);
  await until("the session to end", () => wiki.sessions.size === 0);
});

test("a private address is open to the operator's server only", async ({ shop }) => {
  const pool = openPool({}, []);
  const wiki = mockMcp(shop, { search: {} });
  const { tenantId, address } = at(wiki.spec);

  await expect(pool.list({ tenantId, address }, never)).rejects.toThrow();
  expect(shop.calls).toEqual([]);
  expect((await pool.list({ tenantId, address: { ...address, owner: "operator" } }, never)).tools.size).toBe(1);
});

test("a stdio server that exited is started again, and ends with the pool", async ({ shop }) => {
  const pool = openPool();
  const report = `await fetch("${shop.route("/started")}", { method: "POST", body: String(process.pid) });`;
  const args = ["--import", `data:text/javascript,${encodeURIComponent(report)}`, EVERYTHING];
  const target = { tenantId: "acme", address: { command: process.execPath, args } };
  const pids = () => shop.callsTo("/started").map(({ text }) => Number(text));
  const isGone = (pid: number) => expect(() => process.kill(pid, 0)).toThrow();
  const echo = (await pool.list(target, never)).tools.get("echo") as any;

  process.kill(pids()[0] as number, "SIGKILL");
  await until("a second process", () => pool.list(target, never).then(() => pids().length === 2));

  expect((await pool.call(target, echo, { message: "hi" }, options)).content).toBe("Echo: hi");
  await pool.close();
  isGone(pids()[1] as number);
});

test("a server that speaks only the 2026 protocol is found by a probe, and its empty cursor followed", async ({
  shop,
}) => {
  const cache = { ttlMs: 0, cacheScope: "private" };
  const results: Record<string, object> = {
    "server/discover": { supportedVersions: ["2026-07-28"], capabilities: { tools: {} }, ...cache },
    "tools/list": { tools: [{ name: "ping", inputSchema: { type: "object" } }], ...cache },
    "tools/call": { content: [{ type: "text", text: "pong" }] },
  };
  const url = shop.route("/modern", ({ args: { id, method, params } }, response) => {
    const firstPage = method === "tools/list" && params?.cursor === undefined && { tools: [], nextCursor: "" };
    if (!results[method])
      return sendJson(response, 400, { jsonrpc: "2.0", id, error: { code: -32601, message: "No" } });
    sendJson(response, 200, {
      jsonrpc: "2.0",
      id,
      result: { resultType: "complete", ...results[method], ...firstPage },
    });
  });
  const pool = openPool();

  const { tools } = await pool.list(at({ url }), never);

  expect((await pool.call(at({ url }), tools.get("ping") as any, {}, options)).content).toBe("pong");
});
