// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the spec's placeholders
import { pdfOf } from "../support/documents.ts";
import { call, decide, expect, forever, parallel, test, until } from "../support/index.ts";

const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

const toolAt = (name: string, url: string, more = {}) => ({ name, description: "Does it.", http: { url, ...more } });

/** Lets the model make the calls, and gives each tool's result as `[status, content]`, by name. */
async function resultsOf(tenant, model, calls, body = {}) {
  const thread = await tenant.newThread({ user_id: "u1" });
  const run = await thread.ask(model.script(parallel(...calls), "Done."), body);
  expect(run).toMatchObject({ status: "success", output: "Done." });
  const results = (await tenant.all(`${thread.path}/messages`)).filter(({ type }) => type === "tool");
  return Object.fromEntries(results.map(({ name, status, content }) => [name, [status, content]]));
}

const callEach = (tools) => tools.map(({ name }) => call(name));
const failure = (cause: RegExp) => ["error", expect.stringMatching(cause)];

test("a call posts its arguments with filled-in headers and a key of its own", async ({ newTenant, model, shop }) => {
  const headers = { authorization: "Bearer ${secret.SHOP}", "x-who": "${run.user_id} ${context.note}" };
  const tenant = await newTenant({ tools: [shop.tool("lookup", () => "found", { headers })] });
  await tenant.put("/secrets/SHOP", { value: "shop-key-1" });

  const results = await resultsOf(tenant, model, [call("lookup", { item: "é" }), call("lookup", { item: "é" })], {
    context: { note: "${secret.SHOP}" },
  });

  expect(results.lookup).toEqual(["success", "found"]);
  expect(shop.calls[0]).toMatchObject({
    method: "POST",
    args: { item: "é" },
    headers: { authorization: "Bearer shop-key-1", "x-who": "u1 ${secret.SHOP}" },
  });
  expect(new Set(shop.calls.map(({ headers }) => headers["idempotency-key"])).size).toBe(2);
});

test("a call that cannot be made right is not sent, and the model is told why", async ({ newTenant, model, shop }) => {
  const sending = (name: string, value: string) => shop.tool(name, undefined, { headers: { "x-a": value } });
  const tools = [
    shop.tool("typed"),
    shop.tool("patterned", undefined, { input_schema: { properties: { item: { pattern: "^(a+)+$" } } } }),
    sending("no_secret", "${secret.GONE}"),
    sending("wrong_host", "${secret.FAR}"),
    sending("no_context", "${context.gone}"),
    sending("broken", "${context.lines}"),
    sending("foreign", "${context.name}"),
  ];
  const tenant = await newTenant({ tools });
  await tenant.put("/secrets/FAR", { value: "far-key-1", allowed_hosts: ["far.example"] });
  const calls = [
    call("typed", { item: 1 }),
    call("patterned", { item: `${"a".repeat(99)}!` }),
    ...callEach(tools.slice(2)),
  ];

  expect(await resultsOf(tenant, model, calls, { context: { lines: "a\r\nx-b: c", name: "李" } })).toEqual({
    typed: failure(/item: must be string/),
    patterned: failure(/must match pattern/),
    no_secret: failure(/not sent.*GONE/),
    wrong_host: failure(/not sent.*FAR/),
    no_context: failure(/not sent.*context.gone/),
    broken: failure(/x-a.*line break/),
    foreign: failure(/x-a.*Latin-1/),
  });
  expect(shop.calls).toEqual([]);
});

test("a bad status, a hang-up and silence become error results, each after one request", async ({
  newTenant,
  model,
  shop,
}) => {
  const tools = [
    toolAt(
      "missing",
      shop.route("/a", (_call, response) => response.writeHead(404).end("no such order")),
    ),
    toolAt(
      "down",
      shop.route("/b", (_call, response) => response.writeHead(503).end(`x${"😀".repeat(2e5)}`)),
    ),
    toolAt(
      "cut",
      shop.route("/c", (_call, response) => response.destroy()),
    ),
    toolAt("silent", shop.route("/d", forever), { timeout_seconds: 0.5 }),
  ];

  expect(await resultsOf(await newTenant({ tools }), model, callEach(tools))).toEqual({
    missing: failure(/HTTP 404: no such order/),
    down: failure(/HTTP 503: x😀{3999} .cut short/u),
    cut: failure(/failed: other side closed/),
    silent: failure(/timed out after 0.5 s/),
  });
  expect(shop.calls.map(({ index }) => index)).not.toContain(1);
});

test("tool_retry repeats a passing fault under the same key, and leaves a refusal alone", async ({
  newTenant,
  model,
  shop,
}) => {
  const flaky = shop.route("/flaky", ({ index }, response) => response.writeHead(index ? 200 : 503).end("fine"));
  const firm = shop.route("/firm", (_call, response) => response.writeHead(400).end("no"));
  const tenant = await newTenant({
    tools: [toolAt("flaky", flaky), toolAt("firm", firm)],
    middleware: [{ name: "tool_retry", max_retries: 1, tools: ["flaky", "firm"] }],
  });

  expect(await resultsOf(tenant, model, [call("flaky"), call("firm")])).toEqual({
    flaky: ["success", "fine"],
    firm: failure(/400/),
  });

  const [first, second] = shop.callsTo("/flaky").map(({ headers }) => headers["idempotency-key"]);
  expect(second).toEqual(first);
  expect(shop.callsTo("/firm")).toHaveLength(1);
});

test("a reply of any kind becomes something that a model can take", async ({ newTenant, model, shop }) => {
  const serving = (name: string, type: string, body: Buffer | string) =>
    toolAt(
      name,
      shop.route(`/${name}`, (_call, response) => response.setHeader("content-type", type).end(body)),
    );
  const tools = [
    serving("latin", "text/plain; charset=iso-8859-1", Buffer.from("café", "latin1")),
    serving("ansi", "text/csv", Buffer.from("Crème brûlée", "latin1")),
    serving("bill", "application/pdf", pdfOf(["Due: 41"])),
    serving("blocks", "application/json", '[{"type":"text"}]'),
    serving("nul", "application/octet-stream", "a\0b"),
    serving("empty", "text/plain", ""),
    serving("zip", "application/zip", Buffer.from("504b0304ff00", "hex")),
    serving("fake", "image/png", "not an image"),
    serving("photo", "image/jpeg", PNG),
  ];

  expect(await resultsOf(await newTenant({ tools }), model, callEach(tools))).toEqual({
    latin: ["success", "café"],
    ansi: ["success", "Crème brûlée"],
    bill: ["success", "[page 1]\nDue: 41\n"],
    blocks: ["success", '[{"type":"text"}]'],
    nul: ["success", "a\0b"],
    empty: ["success", "The reply was empty (HTTP 200)."],
    zip: ["success", expect.stringMatching(/6 bytes of binary data \(application\/zip\)/)],
    fake: ["success", expect.stringMatching(/binary data/)],
    photo: ["success", [{ type: "image", mimeType: "image/png", data: PNG.toString("base64") }]],
  });
  const toolMessages = model.requests.at(-1).messages.filter(({ role }) => role === "tool");
  expect(JSON.stringify(toolMessages)).not.toContain(PNG.toString("base64"));
});

test("a cancel aborts the request", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({ tools: [shop.tool("slow", forever)] });
  const thread = await tenant.newThread();
  const run = await thread.send(model.script(call("slow")));
  const request = await until("the call", () => shop.calls[0]);

  await tenant.post(`${thread.path}/runs/${run.run_id}/cancel`);

  expect(await until("the hang-up", () => request.aborted)).toBe(true);
});

test("a client tool is answered by the caller", async ({ newTenant, model }) => {
  const thread = await (
    await newTenant({ tools: [{ name: "pick_date", description: "Asks for a date.", client: true }] })
  ).newThread();
  const [interrupt] = (await thread.ask(model.script(call("pick_date"), "Booked."))).interrupts;

  await thread.resume(decide(interrupt, "respond", { message: "2027-03-01" }));

  expect(interrupt.kind).toBe("client_tool");
  expect(model.requests.at(-1).toolResults).toEqual(["2027-03-01"]);
});
