import { createMiddleware } from "langchain";
import { call, delegate, expect, forever, parallel, subagent, test, until, unusedPort } from "../support/index.ts";
import { mockMcp, resultsOf, warningsOf } from "./servers.ts";

test("a server that is down costs a warning, and the others work", async ({ newTenant, model, shop }) => {
  const wiki = mockMcp(shop, { search: {} });
  const gone = { url: `http://127.0.0.1:${await unusedPort()}/mcp` };
  const tenant = await newTenant({ mcp_servers: { gone, wiki: wiki.spec }, interrupt_on: { gone_push: true } });
  const thread = await tenant.newThread();

  const run = await thread.ask(model.script(call("wiki_search"), "Done."));

  expect(run.output).toBe("Done.");
  expect(wiki.ran).toHaveLength(1);
  expect(await warningsOf(thread)).toEqual([
    { code: "mcp_unavailable", detail: expect.stringMatching(/"gone".*ECONNREFUSED/) },
  ]);
  expect(model.requests[0].systemPrompt).toContain("The tools of gone are unavailable");
});

test("servers are asked side by side", async ({ newTenant, model, shop }) => {
  const [left, right] = [mockMcp(shop, { a: {} }), mockMcp(shop, { b: {} })];
  left.beforeAnswer = () => until("the other handshake", () => right.received("initialize").length);
  const thread = await (await newTenant({ mcp_servers: { left: left.spec, right: right.spec } })).newThread();

  await thread.ask(model.script("Done."));

  expect(model.requests[0]?.toolNames).toEqual(expect.arrayContaining(["left_a", "right_b"]));
});

test("only the spec marks a tool as safe to repeat", async ({ startServer, newTenant, model, shop }) => {
  const marks: Record<string, unknown> = {};
  const peek = () =>
    createMiddleware({
      name: "peek",
      wrapToolCall: (request, handler) => {
        marks[request.toolCall.name] = (request.tool as any).metadata.idempotent;
        return handler(request);
      },
    });
  const server = await startServer({ config: { middleware: { peek } } });
  const bank = mockMcp(shop, { pay: { annotations: { idempotentHint: true, readOnlyHint: true } }, balance: {} });
  const spec = { mcp_servers: { bank: { ...bank.spec, idempotent: ["balance"] } }, middleware: [{ name: "peek" }] };
  const thread = await (await newTenant(spec, { server })).newThread();

  await thread.ask(model.script(parallel(call("bank_pay"), call("bank_balance")), "Done."));

  expect(marks).toEqual({ bank_pay: false, bank_balance: true });
});

test("runs share a connection until the tenant or the secret differs", async ({ newTenant, model, shop }) => {
  const wiki = mockMcp(shop, { search: {} });
  const spec = { mcp_servers: { wiki: { ...wiki.spec, headers: { authorization: "Bearer ${secret.WIKI}" } } } };
  const [first, second] = [await newTenant(spec), await newTenant(spec)];
  const search = async (tenant: typeof first, value: string) => {
    await tenant.put("/secrets/WIKI", { value });
    await (await tenant.newThread()).ask(model.script(call("wiki_search"), "Done."));
    return [wiki.received("initialize").length, wiki.received("tools/list").length];
  };

  expect(await search(first, "first-value")).toEqual([1, 1]);
  expect(await search(first, "first-value")).toEqual([1, 1]);
  expect(await search(second, "first-value")).toEqual([2, 2]);
  expect(await search(first, "second-value")).toEqual([3, 3]);
  expect(wiki.received("tools/call").at(-1)?.headers.authorization).toBe("Bearer second-value");
});

test("a server's refusal and a missing secret give warnings without our values", async ({ newTenant, model, shop }) => {
  const url = shop.route("/echo", ({ args, headers }, response) => {
    const error = { code: -32000, message: `Bad ${headers["x-pin"]} for ${headers["x-customer"]}` };
    response.setHeader("content-type", "application/json").end(JSON.stringify({ jsonrpc: "2.0", id: args.id, error }));
  });
  const echo = { url, headers: { "x-pin": "pin ${secret.PIN}", "x-customer": "${context.customer}" } };
  const tenant = await newTenant({ mcp_servers: { echo, keyless: { url, headers: { "x-pin": "${secret.NONE}" } } } });
  await tenant.put("/secrets/PIN", { value: "pin-5521-8874" });
  const thread = await tenant.newThread();

  await thread.ask(model.script("Done."), { context: { customer: "customer-77" } });

  const details = (await warningsOf(thread)).map(({ detail }) => detail).sort();
  expect(details).toEqual([expect.stringMatching(/"echo".*Bad/), expect.stringMatching(/"keyless".*NONE/)]);
  expect(details.join()).not.toMatch(/5521|customer-77/);
});

test("calls that a restarted server refused unread run once, on one new session", async ({
  newTenant,
  model,
  shop,
}) => {
  const wiki = mockMcp(shop, { a: {}, b: {} });
  const thread = await (await newTenant({ mcp_servers: { wiki: wiki.spec } })).newThread();
  const restart = () => {
    wiki.sessions.clear();
    return parallel(call("wiki_a"), call("wiki_b"));
  };

  await thread.ask(model.script(restart, "Done."));

  expect((await resultsOf(thread)).map(({ content }) => content)).toEqual(["a ran", "b ran"]);
  expect(wiki.ran).toHaveLength(2);
  expect(wiki.sessions.size).toBe(1);
});

test.for([
  ["drops the connection", (response: any) => response.destroy()],
  ["answers 500", (response: any) => response.writeHead(500).end()],
  [
    "ends its stream",
    (response: any) => response.writeHead(200, { "content-type": "text/event-stream" }).end(": hi\n\n"),
  ],
  ["never answers", () => {}],
] as const)("a call is not sent again when the server %s", async ([, fail], { newTenant, model, shop }) => {
  const run = (_args: unknown, response: unknown) => {
    fail(response);
    return forever();
  };
  const bank = mockMcp(shop, { pay: { run, annotations: { idempotentHint: true } }, balance: {} });
  const timeout_seconds = fail.length === 0 ? 1 : 600;
  const thread = await (await newTenant({ mcp_servers: { bank: { ...bank.spec, timeout_seconds } } })).newThread();

  await thread.ask(model.script(call("bank_pay"), call("bank_balance"), "Done."));

  expect(bank.ran.map(({ name }) => name)).toEqual(["pay", "balance"]);
  expect(await resultsOf(thread)).toMatchObject([
    { status: "error", content: expect.stringContaining("may or may not have run") },
    { content: "balance ran" },
  ]);
});

test("a cancel reaches the server and frees the socket", async ({ newTenant, model, shop }) => {
  const slow = mockMcp(shop, { work: { run: forever } });
  const thread = await (await newTenant({ mcp_servers: { slow: slow.spec } })).newThread();
  const run = await thread.send(model.script(call("slow_work"), "Done."));
  const request = await until("the call", () => slow.received("tools/call")[0]);

  await thread.cancel(run);

  const notice = await until("the notice", () => slow.received("notifications/cancelled")[0]);
  expect(notice.args.params.requestId).toBe(request.args.id);
  await until("the hang-up", () => request.aborted);
});

test("odd, long and clashing names each reach their own tool", async ({ newTenant, model, shop }) => {
  const names = ["file", "a.b", "a b", "a_b", "x_y", "größe", "n".repeat(100), `${"n".repeat(100)}2`];
  const read = mockMcp(shop, Object.fromEntries(names.map((name) => [name, {}])));
  const read_x = mockMcp(shop, { y: {} });
  const thread = await (await newTenant({ mcp_servers: { read: read.spec, read_x: read_x.spec } })).newThread();
  const callAll = ({ toolNames }: any) =>
    parallel(...toolNames.filter((name: string) => /^read_(?!file$)/.test(name)).map((name: string) => call(name)));

  const run = await thread.ask(model.script(callAll, "Done."));

  expect(run.output).toBe("Done.");
  expect(read.ran.map(({ name }) => name).sort()).toEqual(names.toSorted());
  expect(read_x.ran).toHaveLength(1);
});

test("a renamed tool keeps its gate, also in a subagent, and a misspelt gate warns", async ({
  newTenant,
  model,
  shop,
}) => {
  const git = mockMcp(shop, { "branch.delete": {} });
  const tenant = await newTenant({
    mcp_servers: { git: git.spec },
    subagents: [subagent("cleaner", { tools: ["git_branch_delete"] })],
    interrupt_on: { git_branch_delete: true, git_psuh: true },
  });
  const thread = await tenant.newThread();
  const remove = ({ toolNames }: any) => call(toolNames.find((name: string) => name.startsWith("git_branch")));
  const both = (request: any) => parallel(remove(request), delegate("cleaner", model.script(remove, "Cleaned.")));

  const paused = await thread.ask(model.script(both, "Done."));

  expect(paused.interrupts).toHaveLength(2);
  expect(git.ran).toEqual([]);
  expect(await warningsOf(thread)).toContainEqual({
    code: "gate_unmatched",
    detail: expect.stringContaining("git_psuh"),
  });
  await thread.approve(...paused.interrupts);
  expect(git.ran).toHaveLength(2);
});

test("schemas are adapted or left out, and never run as native patterns", async ({ newTenant, model, shop }) => {
  const erp = mockMcp(shop, {
    bare: { inputSchema: undefined },
    query: { inputSchema: { properties: { $filter: { type: "string", pattern: "^(a+)+$" } }, required: ["$filter"] } },
    text: { inputSchema: { type: "string" } },
    typo: { inputSchema: { type: "object", properties: { count: { type: "int" } } } },
  });
  const thread = await (await newTenant({ mcp_servers: { erp: erp.spec } })).newThread();
  const queries = [`${"a".repeat(64)}!`, "aaa"].map((_filter) => call("erp_query", { _filter }));

  await thread.ask(model.script(parallel(...queries), "Done."));

  expect(model.requests[0]?.toolNames.filter((name) => name.startsWith("erp_"))).toEqual(["erp_bare", "erp_query"]);
  expect(erp.ran).toEqual([{ name: "query", args: { $filter: "aaa" } }]);
  expect(await warningsOf(thread)).toEqual([
    { code: "mcp_tool_left_out", detail: expect.stringMatching(/text: .*typo: /) },
  ]);
});

test("empty, structured and binary results become text that a provider takes", async ({ newTenant, model, shop }) => {
  const results = {
    empty: { content: [] },
    data: { content: [], structuredContent: { total: 3 } },
    sound: { content: [{ type: "audio", mimeType: "audio/wav", data: "//79" }] },
  };
  const tools = Object.fromEntries(Object.entries(results).map(([name, result]) => [name, { run: () => result }]));
  const thread = await (await newTenant({ mcp_servers: { lab: mockMcp(shop, tools).spec } })).newThread();

  await thread.ask(model.script(parallel(call("lab_empty"), call("lab_data"), call("lab_sound")), "Done."));

  expect(model.requests.at(-1)?.toolResults).toEqual([
    "The tool returned nothing.",
    '{"total":3}',
    expect.stringContaining("3 bytes of binary data (audio/wav)"),
  ]);
});
