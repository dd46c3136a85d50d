import { mockMcp, resultsOf } from "../mcp/servers.ts";
import { call, expect, parallel, test, unusedPort } from "../support/index.ts";

const retry = { name: "tool_retry", max_retries: 1, initial_delay_ms: 0 };
const toolAt = (name: string, url: string, more = {}) => ({ name, description: name, http: { url }, ...more });

test.for([
  ["a 500", 500, {}, {}, 1],
  ["a gateway's 503", 503, {}, {}, 1],
  ["a dropped connection", 0, {}, {}, 1],
  ["a 429", 429, {}, {}, 2],
  ["a 500 from an idempotent tool", 500, { idempotent: true }, {}, 2],
  ["a dropped connection to a listed tool", 0, {}, { tools: ["pay"] }, 2],
] as const)("after %s", async ([, status, marks, options, sent], { newTenant, model, shop }) => {
  const url = shop.route("/pay", (_call, response) => (status ? response.writeHead(status).end() : response.destroy()));
  const tenant = await newTenant({ tools: [toolAt("pay", url, marks)], middleware: [{ ...retry, ...options }] });

  await (await tenant.newThread()).ask(model.script(call("pay"), "Done."));

  expect(shop.calls).toHaveLength(sent);
});

test("a failure after a redirect is not taken for a call that was never sent", async ({ newTenant, model, shop }) => {
  const nowhere = `http://127.0.0.1:${await unusedPort()}/`;
  const redirect = (path: string, location: string) =>
    shop.route(path, (_call, response) => response.writeHead(303, { location }).end());
  const busy = shop.route("/busy", (_call, response) => response.writeHead(429).end());
  const tools = [
    toolAt("down", nowhere),
    toolAt("pay", redirect("/pay", nowhere)),
    toolAt("ship", redirect("/ship", busy)),
  ];
  const thread = await (await newTenant({ tools, middleware: [retry] })).newThread();

  await thread.ask(model.script(parallel(call("down"), call("pay"), call("ship")), "Done."));

  const [down, pay] = await resultsOf(thread);
  expect(down.content).toContain("It was not sent.");
  expect(pay.content).toContain("may or may not have taken effect");
  expect(shop.callsTo("/pay")).toHaveLength(1);
  expect(shop.callsTo("/ship")).toHaveLength(1);
});

test("an MCP call that broke off is sent again only to an idempotent tool", async ({ newTenant, model, shop }) => {
  const run = (_args: unknown, response: any) => new Promise(() => response.destroy());
  const bank = mockMcp(shop, { pay: { run }, look: { run } });
  const tenant = await newTenant({
    mcp_servers: { bank: { ...bank.spec, idempotent: ["look"] } },
    middleware: [retry],
  });

  await (await tenant.newThread()).ask(model.script(call("bank_pay"), call("bank_look"), "Done."));

  expect(bank.ran.map(({ name }) => name)).toEqual(["pay", "look", "look"]);
});
