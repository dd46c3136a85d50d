import { call, delegate, describeOnPostgres, expect, test, until } from "../../support/index.ts";
import { collect, dataOf, decisions, refused, resume, say, sdkFor, texts } from "./sdk.ts";

test("a spec's agent stops at a run's breakpoint, and passing it passes no gate", async ({
  newTenant,
  model,
  shop,
}) => {
  const tenant = await newTenant({ tools: [shop.tool("refund")], interrupt_on: { refund: true } });
  const [sdk, user] = [sdkFor(tenant), sdkFor(await tenant.asUser("ann"))];
  const { thread_id } = await user.threads.create({ graphId: "main" });
  const script = model.script(call("refund"), "Refunded.");
  const run = (options: object, client = sdk) => client.runs.wait(thread_id, "main", options);

  const parts = await collect(sdk.runs.stream(thread_id, "main", say(script, { interruptBefore: ["tools"] })));
  expect(dataOf(parts, "values").at(-1).__interrupt__).toEqual([]);
  const { next, checkpoint } = await sdk.threads.getState(thread_id);
  expect(next).toEqual(["tools"]);
  await refused(run({}, user), 403, "breakpoint");
  await refused(run({ checkpoint }, user), 403, "breakpoint");

  expect((await run({ checkpoint })).__interrupt__).toHaveLength(1);
  expect(shop.callsTo("refund")).toHaveLength(0);
  await run({ ...resume(decisions("approve")), interruptAfter: ["tools"] });
  expect((await sdk.threads.getState(thread_id)).next).toEqual(["model_request"]);
  expect(texts(await run({})).at(-1)).toBe("Refunded.");
  expect(shop.callsTo("refund")).toHaveLength(1);
});

test("a breakpoint holds for the thread's agent, and not for its subagents", async ({ tenant, model }) => {
  const sdk = sdkFor(tenant);
  const { thread_id } = await sdk.threads.create();
  const script = model.script(delegate("general-purpose", model.script(call("ls", { path: "/" }), "Empty.")), "Done.");

  const values = await sdk.runs.wait(thread_id, "main", say(script, { interruptAfter: ["tools"] }));

  expect(texts(values).at(-1)).toBe("Empty.");
});

test("recursion_limit ends a spec's run, and other keys of config are passed over", async ({ tenant, model }) => {
  const sdk = sdkFor(tenant);
  const script = () => model.script(call("ls", { path: "/" }), call("ls", { path: "/a" }), "Done.");
  const run = (config: object) => sdk.runs.wait(null, "main", say(script(), { config }));

  await expect(run({ recursion_limit: 2 })).rejects.toThrow("limit_reached: GraphRecursionError");
  expect(texts(await run({ max_concurrency: 1, interruptBefore: "*" })).at(-1)).toBe("Done.");
});

test("the modes that show steps tell a token what happens, and no prompt or context", async ({ newTenant, model }) => {
  const tenant = await newTenant({ system_prompt: "PROMPT-MARK", memory: ["/notes.md"] });
  const sdk = sdkFor(tenant);
  const { assistant_id } = await sdk.assistants.create({ graphId: "main", context: { plan: "CONTEXT-MARK" } });
  const user = sdkFor(await tenant.asUser("ann"));
  const { thread_id } = await user.threads.create();
  const script = model.script(delegate("general-purpose", model.script("Fine.")), "All done.");
  const options = { streamMode: ["tasks", "checkpoints", "debug", "events"], streamSubgraphs: true };

  const parts = await collect(user.runs.stream(thread_id, assistant_id, say(script, options)));

  const tasks = dataOf(parts, "tasks").map(({ name, result }) => `${name} ${result ? "ends" : "starts"}`);
  expect(tasks).toEqual(["model_request", "tools", "model_request"].flatMap((n) => [`${n} starts`, `${n} ends`]));
  const history = (await user.threads.getHistory(thread_id)).reverse();
  expect(dataOf(parts, "checkpoints").map((one) => one.checkpoint)).toEqual(history.map((one) => one.checkpoint));
  expect(texts(dataOf(parts, /^checkpoints\|tools:/).at(-1).values).at(-1)).toBe("Fine.");
  expect(dataOf(parts, "debug")).toHaveLength(tasks.length + history.length);
  const events = dataOf(parts, "events");
  const named = (name: string) => events.filter(({ event }) => event === name);
  expect(named("on_chat_model_stream").reduce((sum, { data }) => sum + data.chunk.content, "")).toBe("Fine.All done.");
  expect(named("on_chat_model_end")).toHaveLength(3);
  expect(named("on_tool_end")).toMatchObject([{ name: "task", data: { output: { content: "Fine." } } }]);
  expect(named("on_chain_end")).toHaveLength(named("on_chain_start").length);
  expect(JSON.stringify(parts)).not.toContain("-MARK");

  const { run_id } = parts[0].data;
  const rest = await collect(user.runs.joinStream(thread_id, run_id, { lastEventId: parts[20].id }));
  expect(rest).toEqual(parts.slice(21));
});

test("a run's webhook gets the run with its values, and is shown to no reader", async ({ tenant, model, shop }) => {
  const sdk = sdkFor(tenant);
  const webhook = shop.route("/done", ({ index }, response) => response.writeHead(index === 0 ? 500 : 204).end());
  const { thread_id } = await sdk.threads.create();
  const options = say(model.script("Hello."), { webhook, metadata: { order: 7 } });
  await refused(sdkFor(await tenant.withScopes("run")).runs.create(thread_id, "main", options), 403, "scope read");

  const { run_id } = await sdk.runs.create(thread_id, "main", options);

  const { args } = await until("the second try", () => shop.callsTo("/done")[1]);
  expect(args).toMatchObject({ run_id, thread_id, status: "success", metadata: { order: 7 } });
  expect(texts(args.values).at(-1)).toBe("Hello.");
  expect(JSON.stringify(await sdk.runs.list(thread_id))).not.toContain(webhook);
});

test("a large thread's webhook comes without its values", async ({ tenant, shop }) => {
  const sdk = sdkFor(tenant);
  const { thread_id } = await sdk.threads.create({ graphId: "main" });
  for (const letter of "abcdef")
    await sdk.threads.updateState(thread_id, { values: say(letter.repeat(800_000)).input });

  await sdk.runs.create(thread_id, "main", { command: { goto: "__end__" }, webhook: shop.route("/done") });

  expect((await until("the delivery", () => shop.callsTo("/done")[0])).args).toMatchObject({
    status: "success",
    values: null,
  });
});

test("a copy's history names the runs that wrote it, and history is found by a run's metadata", async ({
  tenant,
  model,
}) => {
  const sdk = sdkFor(tenant);
  const { thread_id } = await sdk.threads.create();
  const { run_id } = await sdk.runs.create(thread_id, "main", say(model.script("One."), { metadata: { order: 7 } }));
  await sdk.runs.wait(thread_id, "main", say(model.script("Two.")));

  const copy = await sdk.threads.copy(thread_id);

  const outline = async (id: string, metadata: object) =>
    (await sdk.threads.getHistory(id, { metadata })).map((one) => [one.metadata.run_id, one.values, one.tasks]);
  const original = await outline(thread_id, { order: 7 });
  expect(original.map(([id]) => id)).toEqual([run_id, run_id, run_id]);
  expect(await outline(copy.thread_id, { run_id })).toEqual(original);
});

test("a delayed run lets others pass, and a strategy cancels it without a trace", async ({ tenant, model }) => {
  const sdk = sdkFor(tenant);
  const { thread_id } = await sdk.threads.create();
  const later = await sdk.runs.create(thread_id, "main", say("Later.", { afterSeconds: 3600 }));

  const first = await sdk.runs.wait(thread_id, "main", say(model.script("Now.")));
  expect(texts(first)).toHaveLength(2);
  expect(await sdk.runs.get(thread_id, later.run_id)).toMatchObject({ status: "pending" });
  await refused(sdk.runs.create(thread_id, "main", say("Hi", { multitaskStrategy: "reject" })), 409, "unfinished");

  const options = { afterSeconds: 0.1, multitaskStrategy: "interrupt" };
  const second = await sdk.runs.wait(thread_id, "main", say(model.script("Soon."), options));
  expect(texts(second)).toEqual([...texts(first), expect.any(String), "Soon."]);
  expect(await sdk.runs.get(thread_id, later.run_id)).toMatchObject({ status: "interrupted" });
});

describeOnPostgres("a delayed run", () => {
  test("keeps its thread from expiring, and starts at its time", async ({ tenant, model, db }) => {
    const sdk = sdkFor(tenant);
    const { run_id } = await sdk.runs.create(null, "main", say(model.script("Late."), { afterSeconds: 3600 }));
    const idle = await sdk.threads.create({ ttl: 1 });
    const ids = [[run_id, idle.thread_id]];
    await db.sql("update deephost.threads set updated_at = now() - interval '1 day' where thread_id = any($1)", ids);
    await until(
      "the idle thread to expire",
      async () => (await tenant.raw("GET", `/threads/${idle.thread_id}`)).status === 404,
    );

    await db.sql("update deephost.runs set not_before = now() where run_id = any($1)", ids);

    expect(texts(await sdk.runs.join(run_id, run_id)).at(-1)).toBe("Late.");
  });
});
