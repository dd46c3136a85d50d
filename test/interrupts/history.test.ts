import { call, decide, delegate, expect, forever, subagent, test, until } from "../support/index.ts";

test("a closed interrupt says who closed it and how its call ended, and can be found by that", async ({
  newTenant,
  model,
  shop,
}) => {
  const tools = [
    shop.tool("refund"),
    shop.tool("ship", forever),
    {
      ...shop.tool("mail"),
      http: { url: shop.route("/down", (_, response) => response.writeHead(500).end("No mail today")) },
    },
  ];
  const tenant = await newTenant({ tools, interrupt_on: { refund: true, ship: true, mail: true } });
  const ada = tenant.withKey((await tenant.post("/keys", { name: "Ada", scopes: ["read", "run", "approve"] })).api_key);
  const thread = await ada.newThread({ user_id: "alice" });
  const pause = async (tool) =>
    (await thread.ask(model.script(call(tool, { item: "\0\\u\ud800" }), "Done."))).interrupts[0];

  await thread.approve(await pause("refund"));
  await thread.approve(await pause("mail"));
  await thread.resume(decide(await pause("refund"), "reject"));
  const { body: shipping } = await thread.tryResume(decide(await pause("ship"), "approve"));
  await until("the call", () => shop.callsTo("ship").length > 0);
  await thread.cancel(shipping);
  const withdrawn = await pause("refund");
  await tenant.thread(thread.id).cancel(withdrawn);

  const found = async (query, client = tenant) =>
    (await client.all(`/interrupts?status=answered&${query}`)).map(({ tool, outcome }) => `${tool} ${outcome?.status}`);
  expect(await found("order=newest&limit=1")).toEqual([
    "ship stopped",
    "refund undefined",
    "mail failed",
    "refund finished",
  ]);
  expect(await found("tool=refund&decision=approve&decided_by=Ada&agent=main")).toEqual(["refund finished"]);
  expect(await found("decided_by=Bob")).toEqual([]);
  const path = `${thread.path}/interrupts/${withdrawn.interrupt_id}`;
  expect(await ada.get(path)).toMatchObject({ status: "withdrawn", decided_by: { key_name: "first key" } });

  const alice = await tenant.asUser("alice");
  expect(await found("decided_by=Ada", alice)).toEqual([]);
  const seenByAlice = [
    await alice.get(path),
    await alice.all("/interrupts?status=answered"),
    await alice.thread(thread.id).events(),
  ];
  expect(JSON.stringify(seenByAlice)).not.toContain("key_name");
});

test("a subagent's interrupt names its task", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({
    subagents: [subagent("clerk", { tools: [shop.tool("refund")] })],
    interrupt_on: { refund: true },
  });
  const task = `Order 7. ${model.script(call("refund"))}`;
  const paused = await (await tenant.newThread()).ask(model.script(delegate("clerk", task)));
  expect(paused.interrupts).toMatchObject([{ agent: "clerk", subagent_task: task }]);
});
