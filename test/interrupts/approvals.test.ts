import { call, decide, delegate, expect, parallel, signal, subagent, test, until } from "../support/index.ts";
import { expectSoundLog } from "../support/sound-log.ts";

const refund = (item: string) => call("refund", { item });
const itemsSent = (shop) => shop.callsTo("refund").map(({ args }) => args.item);
const about = (interrupts, item: string) => interrupts.find(({ args }) => args.item === item);

test("an approval answered many times at once runs the tool once", async ({ tenant, shop }) => {
  const { thread, interrupt } = await tenant.pauseAt("refund");

  const replies = await Promise.all([1, 2, 3, 4].map(() => thread.tryResume(decide(interrupt, "approve"))));

  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  expect((await thread.ended(replies.find(({ status }) => status === 200).body)).output).toBe("Done.");
  expect(shop.callsTo("refund")).toHaveLength(1);
});

test("each decision does what it says, and is kept with who made it", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({
    tools: [shop.tool("refund", ({ item }) => `refunded ${item}`)],
    interrupt_on: { refund: true },
  });
  const thread = await tenant.newThread();
  const paused = await thread.ask(model.script(parallel(...["a", "b", "c", "d"].map(refund)), "Handled."));
  expect(paused.interrupts.map(({ args }) => args.item)).toEqual(["a", "b", "c", "d"]);

  const decisions = [
    { type: "approve" },
    { type: "edit", args: { item: "edited" } },
    { type: "reject", message: "Too late \0." },
    { type: "respond", message: "Paid by hand." },
  ];
  const run = await thread.answerAll(...decisions);

  expect(run).toMatchObject({ output: "Handled.", resumed_from: paused.run_id, turn_id: paused.turn_id });
  expect(itemsSent(shop).sort()).toEqual(["a", "edited"]);
  expect((await thread.messages()).slice(2, 6).map(({ content, status }) => [status, content])).toEqual([
    ["success", "refunded a"],
    ["success", expect.stringMatching(/^refunded edited\n.*reviewer changed.*"edited"/s)],
    ["error", expect.stringMatching(/did not run.*Too late \0\./)],
    ["success", "Paid by hand."],
  ]);
  const [{ key_id }] = await tenant.all("/keys");
  const kept = decisions.map((decision) => ({
    decision,
    decided_by: { key_id, user_id: null },
    decided_at: expect.any(String),
  }));
  expect(await tenant.all("/interrupts?status=answered&limit=3")).toMatchObject(kept);
  await expectSoundLog(thread);
});

test("a request with one wrong decision stores none", async ({ newTenant, model, shop }) => {
  const gate = { allowed_decisions: ["approve", "edit"] };
  const tenant = await newTenant({
    tools: [shop.tool("refund")],
    interrupt_on: { refund: gate, write_file: gate, task: gate },
  });
  const thread = await tenant.newThread();
  const calls = parallel(
    refund("a"),
    call("write_file", { file_path: "/a", content: "a" }),
    delegate("general-purpose", "x"),
  );
  const paused = await thread.ask(model.script(calls));
  const [first, file, task] = paused.interrupts;
  const good = decide(first, "approve");
  const cases = [
    [[good, decide(file, "reject")], 422, /decisions\[1\]\.type/],
    [[good, decide(file, "edit", { args: { content: 7 } })], 422, /decisions\[1\]\.args/],
    [[good, decide(file, "edit")], 422, /decisions\[1\]\.args/],
    [[good, decide(file, "edit", { args: file.args, name: "delete" })], 422, /name/],
    [[good, decide(task, "edit", { args: { ...task.args, subagent_type: "other" } })], 422, /subagent_type/],
    [[good, decide({ interrupt_id: crypto.randomUUID() }, "approve")], 404, /no interrupt/],
    [[good, good], 422, /twice/],
    [[good, "approve", "approve"], 422, /interrupt_id/],
    [["approve"], 422, /3 interrupts/],
    [["yes", "yes", "yes"], 422, /decisions\[0\]/],
    [[], 422, /3 interrupts/],
  ];

  for (const [decisions, status, detail] of cases) {
    expect(
      (await tenant.raw("POST", `${thread.path}/resume`, { decisions, run_id: paused.run_id })).body,
    ).toMatchObject({
      status,
      detail: expect.stringMatching(detail),
    });
  }

  expect(await thread.interrupts()).toEqual(paused.interrupts);
  expect(await thread.runs()).toHaveLength(1);
  expect(shop.calls).toHaveLength(0);
});

test("an edit of a built-in tool runs with the edited arguments", async ({ newTenant, model }) => {
  const thread = await (await newTenant({ interrupt_on: { write_file: true } })).newThread();
  const paused = await thread.ask(model.script(call("write_file", { file_path: "/a.md", content: "a" }), "Written."));

  await thread.resume(decide(paused.interrupts[0], "edit", { args: { file_path: "/b.md", content: "b" } }));

  expect((await thread.files()).map(({ path }) => path)).toEqual(["/b.md"]);
});

test("a decision pinned to its run or idempotency key cannot answer the next pause", async ({
  newTenant,
  model,
  shop,
}) => {
  const tenant = await newTenant({ tools: [shop.tool("refund")], interrupt_on: { refund: true } });
  const thread = await tenant.newThread();
  const { run_id } = await thread.ask(model.script(refund("a"), refund("a"), "Done."));
  const body = { thread_id: thread.id, run_id, decisions: ["approve"], wait: true };

  const second = await tenant.post("/resume", body, { "idempotency-key": "k" });

  expect((await tenant.post("/resume", body, { "idempotency-key": "k" })).run_id).toBe(second.run_id);
  expect((await tenant.raw("POST", "/resume", body)).status).toBe(409);
  expect(second.status).toBe("interrupted");
  expect(itemsSent(shop)).toEqual(["a"]);
});

test("a provider that repeats a call id gets no approval for free", async ({ newTenant, model, shop }) => {
  const thread = await (await newTenant({ tools: [shop.tool("refund")], interrupt_on: { refund: true } })).newThread();
  const same = (item) => ({ calls: [{ id: "call_0", name: "refund", args: { item } }] });
  const first = await thread.ask(model.script(same("a"), same("b"), "Done."));

  const second = await thread.approve(...first.interrupts);

  expect(second.interrupts.map(({ args }) => args.item)).toEqual(["b"]);
  expect(itemsSent(shop)).toEqual(["a"]);
});

test("a paused turn keeps its gates and tools when the agent changes", async ({ tenant, shop }) => {
  const { thread, interrupt } = await tenant.pauseAt("refund");
  await tenant.define({ tools: [shop.tool("refund")] });

  const run = await thread.resume(decide(interrupt, "reject"));

  expect(run.output).toBe("Done.");
  expect(run.agent_version).toBe(2);
  expect(shop.calls).toHaveLength(0);
});

test("a rejection holds when the operator has removed the gate meanwhile", async ({
  startServer,
  newTenant,
  model,
}) => {
  const server = await startServer({ config: { interrupt_on: { write_file: true } } });
  const thread = await (await newTenant({}, { server })).newThread();
  const write = (file_path) => call("write_file", { file_path, content: "x" });
  const { interrupts } = await thread.ask(model.script(parallel(write("/a"), write("/b")), "Done."));
  await server.restart({ config: {} });

  const run = await thread.resume(decide(interrupts[0], "reject"));

  expect(run.interrupts.map(({ interrupt_id }) => interrupt_id)).toEqual([interrupts[1].interrupt_id]);
  expect(await thread.files()).toEqual([]);
});

test("parallel subagents are answered in reverse order across a restart, beside one that finished", async ({
  startServer,
  newTenant,
  model,
  shop,
}) => {
  const server = await startServer();
  const spec = { tools: [shop.tool("refund"), shop.tool("free")], interrupt_on: { refund: true } };
  const tenant = await newTenant(
    { ...spec, subagents: [subagent("clerk", { tools: ["refund", "free"] })] },
    { server },
  );
  const thread = await tenant.newThread();
  const job = (name, ...steps) => delegate(name, model.script(...steps, "Reported."));
  const jobs = [
    job("clerk", call("free"), refund("a")),
    job("clerk", call("free")),
    job("general-purpose", refund("b")),
  ];
  const { interrupts } = await thread.ask(model.script(parallel(...jobs), "All done."));
  expect(interrupts.map(({ agent, args }) => [agent, args.item])).toEqual([
    ["clerk", "a"],
    ["general-purpose", "b"],
  ]);

  expect((await thread.approve(interrupts[1])).interrupts).toEqual([interrupts[0]]);
  await server.restart();
  const run = await thread.approve(interrupts[0]);

  expect(run.output).toBe("All done.");
  expect(itemsSent(shop)).toEqual(["b", "a"]);
  expect(shop.callsTo("free")).toHaveLength(2);
  const events = await thread.events();
  const told = events.filter(({ type, ns }) => type !== "messages" && ns.join() === interrupts[0].ns.join());
  expect(told.flatMap(({ type, data }) => (data.event ? `${type} ${data.event}` : []))).toEqual([
    ...["subagent started", "tools started", "tools finished"],
    ...["interrupt requested", "interrupt answered"],
    ...["tools started", "tools finished", "subagent finished"],
  ]);
  expect((await thread.ask(model.script("Next turn."))).output).toBe("Next turn.");
  await expectSoundLog(thread);
});

test("a resume that arrives during another goes next, before a queued message", async ({ newTenant, model, shop }) => {
  const slow = signal();
  const tools = [shop.tool("refund", ({ item }) => (item === "a" ? slow.then(() => "slow") : "quick"))];
  const thread = await (await newTenant({ tools, interrupt_on: { refund: true } })).newThread();
  const { interrupts } = await thread.ask(model.script(parallel(refund("a"), refund("b")), "Both."));
  const queued = await thread.send(model.script("Queued."), { multitask_strategy: "enqueue" });
  expect((await thread.get()).status).toBe("interrupted");
  await thread.tryResume(decide(about(interrupts, "a"), "approve"));
  await until("the first call", () => shop.calls.length);

  await thread.tryResume(decide(about(interrupts, "b"), "approve"));
  slow.fire();
  await thread.ended(queued);

  const ended = (await thread.events("types=run")).filter(({ data }) => data.event === "ended");
  expect(ended.map(({ data }) => data.output)).toEqual([null, null, "Both.", "Queued."]);
  expect(itemsSent(shop)).toEqual(["a", "b"]);
  await expectSoundLog(thread);
});

test("a message to a paused thread is refused with the ways on, and a cancel withdraws the question", async ({
  tenant,
  model,
  shop,
}) => {
  const { thread, run, interrupt } = await tenant.pauseAt("refund");
  expect((await thread.trySend("hello?")).body).toMatchObject({
    status: 409,
    detail: expect.stringMatching(/resume.*interrupt/),
  });

  expect(await thread.cancel(run)).toMatchObject({ status: "cancelled", resumed_from: run.run_id });

  expect((await thread.tryResume(decide(interrupt, "approve"))).body).toMatchObject({
    status: 409,
    detail: expect.stringContaining("withdrawn"),
  });
  expect((await thread.tryResume()).status).toBe(409);
  expect((await thread.ask(model.script("Moved on."))).output).toBe("Moved on.");
  expect(shop.calls).toHaveLength(0);
  expect(model.requests.at(-1).toolResults).toEqual([expect.stringContaining("did not run")]);
  await expectSoundLog(thread);
});

test("answering needs the approve scope, unless the gate is the user's", async ({ tenant }) => {
  const [runner, approver] = [await tenant.withScopes("run"), await tenant.withScopes("approve")];
  const answer = async (api, { thread, interrupt }) =>
    (await api.thread(thread.id).tryResume(decide(interrupt, "approve"))).status;
  const [forStaff, forUser] = [await tenant.pauseAt("refund"), await tenant.pauseAt("mail", {}, { approver: "user" })];

  expect(await answer(runner, forStaff)).toBe(403);
  expect(await answer(approver, forStaff)).toBe(200);
  expect(await answer(runner, forUser)).toBe(200);
});

test("a client tool is answered or declined, with text or JSON, and never approved", async ({ newTenant, model }) => {
  const thread = await (await newTenant({ tools: [{ name: "pick", description: "Asks.", client: true }] })).newThread();
  const { interrupts } = await thread.ask(model.script(parallel(call("pick"), call("pick"), call("pick")), "Thanks."));
  expect((await thread.tryResume(decide(interrupts[0], "approve"))).status).toBe(422);

  await thread.answerAll({ type: "respond", message: "Monday" }, { type: "respond", value: { day: 2 } }, "reject");

  expect(interrupts[0]).toMatchObject({ kind: "client_tool", approver: "user" });
  expect(model.requests.at(-1).toolResults).toEqual(["Monday", '{"day":2}', expect.stringContaining("did not run")]);
});

test("a gated client tool reaches the client only once it is approved", async ({ newTenant, model, shop }) => {
  const pay = { ...shop.tool("pay"), http: undefined, client: true };
  const tenant = await newTenant({ tools: [pay], interrupt_on: { pay: true } });
  const [thread, user] = [await tenant.newThread({ user_id: "ann" }), await tenant.asUser("ann")];
  const calls = ["a", "b", "c"].map((item) => call("pay", { item }));
  const { interrupts } = await thread.ask(model.script(parallel(...calls), "Done."));
  const respond = (interrupt) => ({ interrupt_id: interrupt.interrupt_id, type: "respond", message: "Paid." });
  const asUser = (...decisions) => user.raw("POST", `${thread.path}/resume`, { decisions, wait: true });
  expect(interrupts).toMatchObject(Array(3).fill({ kind: "approval", approver: "tenant" }));
  expect((await asUser(respond(interrupts[0]))).status).toBe(403);

  const passed = await thread.answerAll("approve", { type: "edit", args: { item: "less" } }, "reject");
  await asUser(...passed.interrupts.map(respond));

  expect(passed.interrupts).toMatchObject(["a", "less"].map((item) => ({ kind: "client_tool", args: { item } })));
  expect(model.requests.at(-1).toolResults).toEqual([
    "Paid.",
    expect.stringMatching(/^Paid.\s+A reviewer changed.*less/),
    expect.stringContaining("did not run"),
  ]);
});

test("a gate that cannot approve sets the terms of a client tool's one interrupt", async ({ newTenant, model }) => {
  const gate = { allowed_decisions: ["respond"], approver: "user", expires_in_seconds: 600 };
  const tools = [{ name: "pick", description: "Asks.", client: true }];
  const thread = await (await newTenant({ tools, interrupt_on: { pick: gate } })).newThread();

  const { interrupts } = await thread.ask(model.script(call("pick"), "Done."));

  expect(interrupts).toMatchObject([
    { kind: "client_tool", allowed_decisions: ["respond"], expires_at: expect.any(String) },
  ]);
  expect((await thread.answerAll({ type: "respond", message: "Monday" })).output).toBe("Done.");
});

test("nobody is asked about arguments that the tool would refuse", async ({ newTenant, model, shop }) => {
  const pick = { ...shop.tool("pick"), http: undefined, client: true };
  const thread = await (
    await newTenant({ tools: [shop.tool("refund"), pick], interrupt_on: { refund: true } })
  ).newThread();

  const run = await thread.ask(
    model.script(parallel(call("refund", { item: 7 }), call("pick", { item: 7 })), "Sorry."),
  );

  expect(run.output).toBe("Sorry.");
  expect(model.requests.at(-1).toolResults).toEqual(Array(2).fill(expect.stringContaining("item")));
});

test("after a partial answer, the run that an interrupt names still pins it", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({ tools: [shop.tool("refund")], interrupt_on: { refund: true } });
  const thread = await tenant.newThread();
  const { interrupts } = await thread.ask(model.script(parallel(refund("a"), refund("b")), refund("c"), "Done."));
  await thread.approve(interrupts[0]);
  const body = { run_id: interrupts[1].run_id, decisions: [decide(interrupts[1], "approve")], wait: true };

  await tenant.post(`${thread.path}/resume`, body);

  expect((await tenant.raw("POST", `${thread.path}/resume`, { ...body, decisions: ["approve"] })).status).toBe(409);
  expect((await thread.tryResume({ interrupt_id: "nope", type: "approve" })).status).toBe(404);
  expect(itemsSent(shop)).toEqual(["a", "b"]);
});
