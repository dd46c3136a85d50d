import { resultsOf } from "../mcp/servers.ts";
import { say, sdkFor } from "../protocols/langgraph/sdk.ts";
import {
  call,
  decide,
  delegate,
  describe,
  describeOnPostgres,
  expect,
  MODEL_KEY,
  subagent,
  testWith,
} from "../support/index.ts";

const subagents = [
  { name: "find", description: "Finds.", run: () => `found${DOMAIN}` },
  { name: "fail", description: "Fails.", run: () => Promise.reject(new Error(`thrown${DOMAIN}`)) },
];
const test = testWith({ config: { subagents } });
const middleware = [{ name: "pii", pii_type: "email" }];
const DOMAIN = "@private.example";

describeOnPostgres("the original of redacted text", () => {
  test("is neither stored nor sent to a model, wherever it comes in", async ({ newTenant, model, shop, db }) => {
    const fail = shop.route("/fail", (_call, response) => response.writeHead(500).end(`error${DOMAIN}`));
    const tools = [
      shop.tool("look", () => `result${DOMAIN}`),
      shop.tool("dump", () => `${"word ".repeat(20_000)}large${DOMAIN}`),
      { name: "fail", description: "Fails.", http: { url: fail } },
      { name: "ask", description: "Asks.", client: true },
    ];
    const tenant = await newTenant({ middleware, tools, subagents: [subagent("clerk", { tools: ["look"] })] });
    const [thread, client] = [await tenant.newThread(), sdkFor(tenant)];
    const data = Buffer.from(`attached${DOMAIN}`).toString("base64");
    const steps = [
      call("look"),
      call("dump"),
      call("fail"),
      delegate("clerk", model.script(call("look"), "Seen.")),
      call("ask"),
      "Done.",
    ];

    const paused = await thread.ask([
      { type: "text", text: `${model.script(...steps)} typed${DOMAIN}` },
      { type: "file", mimeType: "text/csv", data },
    ]);
    const queued = await thread.send(`${model.script("Later.")} queued${DOMAIN}`, { multitask_strategy: "enqueue" });
    const whilePaused = await db.dump();
    await thread.resume(decide(paused.interrupts[0], "respond", { value: { to: `answered${DOMAIN}` } }));
    await thread.ended(queued);
    await (await thread.listen()).command({
      op: "message",
      content: `${model.script("Heard.")} socket${DOMAIN}`,
      wait: true,
    });
    await client.threads.updateState(thread.id, {
      values: { messages: [{ role: "user", content: [{ type: "text", text: `state${DOMAIN}` }] }] },
    });
    await client.runs.wait(thread.id, "main", say(`${model.script("Read.")} sdk${DOMAIN}`));

    const seen = whilePaused + (await db.dump()) + JSON.stringify(model.requests);
    expect(seen.match(/\w+@private\.example/g)).toBeNull();
    expect(seen).not.toContain(data);
    expect(JSON.stringify(model.requests.at(-1)?.messages).match(/\[REDACTED_EMAIL\]/g)).toHaveLength(10);
  });

  test("is kept from a plan's board and its critic", async ({ newTenant, model, db }) => {
    const thread = await (await newTenant({ middleware, planning: true, subagents: ["find", "fail"] })).newThread();
    const tasks = subagents.map(({ name }) => ({ id: name, objective: "Look.", capability: name }));

    await thread.ask(model.script(call("run_plan", { tasks }), "Done."));

    expect(((await db.dump()) + JSON.stringify(model.requests)).match(/\w+@private\.example/g)).toBeNull();
    expect((await resultsOf(thread))[0].content.match(/\[REDACTED_EMAIL\]/g)).toHaveLength(2);
  });
});

test("what a thread held before it had the entry is redacted in the prompt", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({ tools: [shop.tool("look", () => `result${DOMAIN}`)] });
  const thread = await tenant.newThread();
  await thread.ask(`${model.script(call("look"), "Done.")} typed${DOMAIN}`);
  await tenant.define({ middleware });

  await thread.ask(model.script("Again."));

  expect(JSON.stringify(model.requests.at(-1)?.messages).match(/REDACTED_EMAIL|@private/g)).toEqual([
    "REDACTED_EMAIL",
    "REDACTED_EMAIL",
  ]);
});

test("memory is redacted in the prompt, and the model's own final answer is not", async ({ newTenant, model }) => {
  const response_format = { type: "object", properties: { contact: { type: "string" } } };
  const thread = await (await newTenant({ middleware, memory: ["/notes.md"], response_format })).newThread();
  await thread.writeFile("/notes.md", `Writes from ann${DOMAIN}`);

  const run = await thread.ask(model.script(call("final_answer", { contact: "help@shop.example" })));

  expect(model.requests[0]?.systemPrompt).toContain("Writes from [REDACTED_EMAIL]");
  expect(run.structured_response).toEqual({ contact: "help@shop.example" });
});

test("a detector of numbers leaves the path of a large result whole", async ({ newTenant, model, shop }) => {
  const tools = [shop.tool("dump", () => "word ".repeat(20_000))];
  const thread = await (
    await newTenant({ tools, middleware: [{ name: "pii", pii_type: "number", detector: "\\d[a-f]|[a-f]\\d" }] })
  ).newThread();

  await thread.ask(model.script(call("dump"), "Done."));

  const [saved] = await thread.files("prefix=/large_tool_results/");
  expect(model.requests.at(-1)?.toolResults[0]).toContain(saved.path);
});

test("a placeholder is not redacted again", async ({ newTenant, model }) => {
  const thread = await (
    await newTenant({ middleware: [{ name: "pii", pii_type: "code", detector: "[A-Z]{4}" }] })
  ).newThread();

  await thread.ask(`${model.script("Done.")} ABCD`);

  expect(model.requests[0]?.userTexts[0]).toMatch(/\] \[REDACTED_CODE\]$/);
});

test("block fails the run at a result, and refuses a decision", async ({ newTenant, model, shop }) => {
  const tools = [shop.tool("look", () => `ann${DOMAIN}`), { name: "ask", description: "Asks.", client: true }];
  const thread = await (await newTenant({ middleware: [{ ...middleware[0], strategy: "block" }], tools })).newThread();

  expect((await thread.ask(model.script(call("look"), "Done."))).error.code).toBe("pii_blocked");
  const { interrupts } = await thread.ask(model.script(call("ask"), "Done."));
  expect((await thread.tryResume(decide(interrupts[0], "respond", { message: `bo${DOMAIN}` }))).body.detail).toContain(
    "blocks",
  );
});

test("block fails the run at the result of a plan's task", async ({ newTenant, model }) => {
  const spec = { middleware: [{ ...middleware[0], strategy: "block" }], planning: true, subagents: ["find"] };
  const thread = await (await newTenant(spec)).newThread();
  const tasks = [{ id: "a", objective: "Look.", capability: "find" }];

  expect((await thread.ask(model.script(call("run_plan", { tasks }), "Done."))).error.code).toBe("pii_blocked");
  expect((await thread.ask(model.script("Again."))).output).toBe("Again.");
});

describe("a file's real values", () => {
  const original = `1,ann${DOMAIN}\n`;
  const rewrite =
    (file_path: string) =>
    ({ toolResults }: any) =>
      call("write_file", { file_path, content: `${toolResults[0].split("\n")[1]}\n2,none\n` });
  const read = call("read_file", { file_path: "/list.csv" });

  test.for(["redact", "mask", "hash"])(
    "outlast an agent that writes back what %s showed it",
    async (strategy, { newTenant, model }) => {
      const thread = await (await newTenant({ middleware: [{ ...middleware[0], strategy }] })).newThread();
      await thread.writeFile("/list.csv", original);

      await thread.ask(model.script(read, rewrite("/list.csv"), rewrite("/copy.csv"), "Done."));

      expect(await thread.readFile("/list.csv")).toBe(original);
      expect(await resultsOf(thread)).toMatchObject([
        {},
        { content: expect.stringContaining("edit_file") },
        { status: "success" },
      ]);
    },
  );

  test("outlast a command, which may still add to the file or replace it", async ({ newTenant, model }) => {
    const thread = await (await newTenant({ middleware, sandbox: { provider: "virtual" } })).newThread();
    await thread.writeFile("/list.csv", original);
    const run = (command: string) => thread.ask(model.script(call("execute", { command }), "Done."));

    await run("echo '1,[REDACTED_EMAIL]' > list.csv");
    await run("echo '2,[REDACTED_EMAIL]' >> list.csv");
    expect(await thread.readFile("/list.csv")).toBe(`${original}2,[REDACTED_EMAIL]\n`);
    await run("echo empty > list.csv");
    expect(await thread.readFile("/list.csv")).toBe("empty\n");
  });

  test("include a secret that was redacted", async ({ tenant, model }) => {
    const thread = await tenant.newThread();
    await thread.writeFile("/list.csv", `KEY=${MODEL_KEY}\n`);

    await thread.ask(model.script(read, rewrite("/list.csv"), "Done."));

    expect(await thread.readFile("/list.csv")).toBe(`KEY=${MODEL_KEY}\n`);
  });
});
