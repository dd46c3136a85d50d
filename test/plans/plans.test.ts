import { ToolMessage } from "@langchain/core/messages";
import { interrupt } from "@langchain/langgraph";
import fc from "fast-check";
import { createMiddleware } from "langchain";
import { defineConfig, runScope } from "../../src/index.ts";
import { amend } from "../../src/plans/task-graph.ts";
import {
  assertProperty,
  call,
  decide,
  expect,
  forever,
  refuse,
  signal,
  streamedTexts,
  subagent,
  testWith,
  until,
} from "../support/index.ts";
import { expectSoundLog } from "../support/sound-log.ts";

const ran: string[] = [];
const patienceEnds = signal();
const impatient = () =>
  createMiddleware({
    name: "Impatient",
    wrapToolCall: (request, handler) =>
      request.toolCall.name === "run_plan"
        ? Promise.race([handler(request), patienceEnds.then(() => new ToolMessage("Gave up.", request.toolCall.id))])
        : handler(request),
  });
const config = defineConfig({
  middleware: { impatient },
  subagents: [
    { name: "shout", description: "Shouts.", run: (text) => text.toUpperCase() },
    { name: "crash", description: "Throws.", run: () => Promise.reject(new Error("no luck")) },
    { name: "ask", description: "Asks.", run: (text) => `${text} is ${interrupt(text)}` },
    { name: "risky", description: "Is gated.", run: (text) => String(ran.push(text)) },
    {
      name: "extend",
      description: "Adds a task.",
      async run(_text, runtime) {
        const { plan } = runScope(runtime);
        const [first] = await plan.tasks();
        await plan.add({ id: "extra", objective: `after ${first.result}`, capability: "shout", status: "completed" });
        return "extended";
      },
    },
  ],
  interrupt_on: { risky: true },
});
const test = testWith({ config });

const task = (id: string, objective: string, capability = "worker_agent", ...depends_on: string[]) => ({
  id,
  objective,
  capability,
  depends_on,
});
const plan = (...tasks: object[]) => call("run_plan", { tasks });
const noCritic = { planning: { critic: false }, subagents: ["shout", "crash", "ask", "risky", "extend"] };
const boardOf = async (tenant, thread) => (await tenant.get(`${thread.path}/plan`)).tasks;
const statuses = async (tenant, thread) => (await boardOf(tenant, thread)).map(({ id, status }) => `${id} ${status}`);

test("ready tasks run side by side under the cap, each under its own namespace, and hand their results on", async ({
  newTenant,
  model,
  shop,
}) => {
  const tenant = await newTenant({
    planning: { critic: false, max_parallel: 2 },
    tools: [shop.tool("lookup")],
    subagents: [subagent("pricer")],
  });
  const [thread, release] = [await tenant.newThread(), signal()];
  const load = { now: 0, most: 0 };
  const held = (text) =>
    model.script(async () => {
      load.most = Math.max(load.most, ++load.now);
      await release;
      load.now--;
      return text;
    });
  const report = model.script(call("read_plan", { id: "c" }), "The report.");
  const tasks = [
    task("a", held("A is 1.")),
    task("b", held("B is 2."), "pricer"),
    task("c", held("C is 3."), "research_agent"),
  ];
  const run = await thread.send(
    model.script(plan(...tasks, task("sum", report, "producer_agent", "a", "b", "c")), "Planned."),
  );
  await until("two tasks", () => load.now === 2);
  expect(await statuses(tenant, thread)).toEqual(["a running", "b running", "c pending", "sum pending"]);

  release.fire();

  expect((await thread.ended(run)).output).toBe("Planned.");
  expect(load.most).toBe(2);
  const [first, second] = model.requestsFor(report);
  expect(first.userTexts[0]).toMatch(/^\[script.*A is 1\..*B is 2\..*C is 3\.$/s);
  expect(first.toolNames.includes("lookup")).toBe(false);
  expect(JSON.parse(second.toolResults[0]).result).toBe("C is 3.");
  expect(model.requestsFor(tasks[0].objective)[0].toolNames).toContain("lookup");
  expect(model.requests.at(-1).toolResults[0]).toContain("The report.");
  const events = await thread.events();
  const started = events.filter(({ type, data }) => type === "subagent" && data.event === "started");
  expect(started.map(({ ns, data, agent }) => [data.task_id, agent, ns.length, ...streamedTexts(events, ns)])).toEqual([
    ["a", "worker_agent", 2, "A is 1."],
    ["b", "pricer", 2, "B is 2."],
    ["c", "research_agent", 2, "C is 3."],
    ["sum", "producer_agent", 2, "The report."],
  ]);
  const told = events.flatMap(({ data }) => data.run_plan?.plan.tasks ?? []);
  expect([...new Map(told.map((one) => [one.id, one])).values()]).toEqual(await boardOf(tenant, thread));
  await expectSoundLog(thread);
});

test("a failed review runs the task again with the feedback, up to max_attempts, and is never streamed", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant({ planning: { critic: { max_attempts: 2 } } });
  const thread = await tenant.newThread();
  const work = (passes) =>
    model.script(({ toolNames, userTexts: [text] }) => {
      if (!toolNames.includes("submit_review")) return text.includes("Add prices.") ? "With prices." : "A draft.";
      return {
        text: "Reviewing.",
        ...call("submit_review", { passed: passes && text.includes("With prices."), feedback: "Add prices." }),
      };
    });

  const run = await thread.ask(
    model.script(
      plan(task("good", work(true)), task("bad", work(false)), task("next", "x", "worker_agent", "bad")),
      "Done.",
    ),
  );

  expect(await boardOf(tenant, thread)).toMatchObject([
    { status: "completed", attempts: 2, result: "With prices." },
    { status: "failed", attempts: 2, feedback: "Add prices." },
    { status: "skipped", attempts: 0 },
  ]);
  expect(run.usage.model_calls).toBe(10);
  expect(JSON.stringify(await thread.events("types=messages"))).not.toContain("Reviewing.");
  await expectSoundLog(thread);
});

test("a second run_plan replaces a failed task, revives its dependants and keeps completed ones", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant(noCritic);
  const thread = await tenant.newThread();
  const once = task("a", model.script("From a."));
  const steps = [
    plan(once, task("b", "x", "crash"), task("c", "then", "shout", "a", "b")),
    plan(once, task("b", "mended", "shout")),
  ];

  await thread.ask(model.script(...steps, "Done."));

  expect(model.requests.at(-1).toolResults[0]).toMatch(/"failed".*no luck.*"skipped"/s);
  expect(await statuses(tenant, thread)).toEqual(["a completed", "b completed", "c completed"]);
  expect((await boardOf(tenant, thread))[2].result).toEqual(expect.stringMatching(/FROM A.*MENDED/s));
  expect(model.requestsFor(once.objective)).toHaveLength(1);
  await thread.ask(model.script(plan(task("a", "new work", "shout")), "Done."));
  expect((await boardOf(tenant, thread))[0].result).toBe("NEW WORK");
});

test("a later turn keeps a completed task only if it would be given the same results", async ({ newTenant, model }) => {
  const tenant = await newTenant(noCritic);
  const thread = await tenant.newThread();
  const report = model.script(({ userTexts }) => userTexts[0].split("\n").at(-1));
  const rest = [task("3", "send", "shout", "2"), task("2", report, "worker_agent", "1")];
  const sent = [];

  for (const city of ["paris", "paris", "rome"]) {
    await thread.ask(model.script(plan(...rest, task("1", city, "shout")), "Done."));
    sent.push((await boardOf(tenant, thread))[0].result.split("\n").at(-1));
  }

  expect(sent).toEqual(["PARIS", "PARIS", "ROME"]);
  expect(model.requestsFor(report)).toHaveLength(2);
});

test("a critic gets a result that fits its window, and may fail it without feedback", async ({ newTenant, model }) => {
  const tenant = await newTenant({ planning: { critic: { max_attempts: 1 } } });
  const thread = await tenant.newThread();
  const work = model.script(({ toolNames, userTexts: [text] }) => {
    if (!toolNames.includes("submit_review")) return "x".repeat(20_000);
    if (text.length > 10_000) return refuse(400, { code: "context_length_exceeded" });
    return call("submit_review", { passed: false, feedback: null });
  });

  const run = await thread.ask(model.script(plan(task("a", work)), "Done."));

  expect(run.output).toBe("Done.");
  expect(await statuses(tenant, thread)).toEqual(["a failed"]);
});

test("a long result that was cut off says so to the critic and on the board", async ({ newTenant, model }) => {
  const tenant = await newTenant({ planning: {} });
  const thread = await tenant.newThread();
  const work = model.script(({ toolNames }) =>
    toolNames.includes("submit_review")
      ? call("submit_review", { passed: true })
      : { text: "x".repeat(61_000), finish: "length" },
  );

  await thread.ask(model.script(plan(task("a", work)), "Done."));

  const [review] = model.requests.find(({ toolNames }) => toolNames.includes("submit_review")).userTexts;
  expect(review).toMatch(/not shown\.\]\nx+\n\n\[This answer is incomplete/);
  expect((await boardOf(tenant, thread))[0].result).toContain("This answer is incomplete");
});

test("the main agent is told of a result that the critic would not review", async ({ newTenant, model }) => {
  const tenant = await newTenant({ planning: {} });
  const thread = await tenant.newThread();
  const work = (review) => model.script(({ toolNames }) => (toolNames.includes("submit_review") ? review : "42"));
  const tasks = [task("a", work("Hard to say.")), task("b", work(call("submit_review", { passed: true })))];

  await thread.ask(model.script(plan(...tasks), "Done."));

  const board = model.requests.at(-1).toolResults[0].split("\n");
  expect(board.map((row) => JSON.parse(row))).toEqual([
    expect.objectContaining({ id: "a", status: "completed", feedback: expect.stringContaining("not been reviewed") }),
    { id: "b", capability: expect.any(String), status: "completed", attempts: 1, result: "42" },
  ]);
});

test("a plan that cannot run is a tool error that says why, and stores nothing", async ({ newTenant, model }) => {
  const tenant = await newTenant(noCritic);
  const thread = await tenant.newThread();
  const bad = [
    plan(task("a", "x", "shout", "b"), task("b", "x", "shout", "a")),
    plan(task("a", "x", "nobody")),
    plan(task("a", "x", "shout", "ghost")),
    plan(task("a", "x"), task("a", "y")),
    plan(task("a\0", "x")),
  ];

  await thread.ask(model.script(...bad, "Sorry."));

  const causes = [
    /cycle: a -> b -> a/,
    /unknown capability "nobody"/,
    /unknown dependency "ghost"/,
    /"a" is given twice/,
    /printable/,
  ];
  expect(model.requests.at(-1).toolResults).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  expect(await boardOf(tenant, thread)).toEqual([]);
});

test("approvals and questions inside a plan are answered in any order, and each task gets its own result", async ({
  newTenant,
  model,
  shop,
}) => {
  const tenant = await newTenant({
    ...noCritic,
    tools: [shop.tool("refund", ({ item }) => `refunded ${item}`)],
    interrupt_on: { refund: true },
  });
  const thread = await tenant.newThread();
  const refunding = (item) =>
    task(
      item,
      model.script(call("refund", { item }), ({ toolResults }) => toolResults[0]),
    );
  const free = task("free", model.script("Free."));
  ran.length = 0;
  const tasks = [
    free,
    refunding("a"),
    refunding("b"),
    task("q", "colour", "ask"),
    task("r", "gated", "risky"),
    task("end", "end", "shout", "a"),
  ];
  const { interrupts } = await thread.ask(model.script(plan(...tasks), "Done."));
  expect(interrupts.map(({ kind, agent }) => `${kind} ${agent}`)).toEqual([
    "approval worker_agent",
    "approval worker_agent",
    "custom ask",
    "approval main",
  ]);

  for (const asked of interrupts.toReversed()) {
    await thread.resume(
      asked.kind === "custom" ? decide(asked, "respond", { message: "red" }) : decide(asked, "approve"),
    );
  }

  expect((await boardOf(tenant, thread)).map(({ result }) => result)).toEqual([
    "Free.",
    "refunded a",
    "refunded b",
    "colour is red",
    "1",
    expect.stringContaining("REFUNDED A"),
  ]);
  expect(shop.calls.map(({ args }) => args.item)).toEqual(["b", "a"]);
  expect(model.requestsFor(free.objective)).toHaveLength(1);
  expect(ran).toEqual(["gated"]);
  await expectSoundLog(thread);
});

test("a budget pauses a plan, and a top-up runs no finished task again", async ({ newTenant, admin, model }) => {
  const tenant = await newTenant(noCritic, { limits: { monthly_tokens: 200 } });
  const thread = await tenant.newThread();
  const paused = await thread.ask(
    model.script(plan(task("a", model.script("A.")), task("b", model.script("B."), "worker_agent", "a")), "Done."),
  );
  expect(paused.stop_reason).toBe("budget_exhausted");
  expect(await statuses(tenant, thread)).toEqual(["a completed", "b running"]);

  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { monthly_tokens: null } });

  expect((await thread.resume()).output).toBe("Done.");
  expect(model.requests).toHaveLength(4);
  await expectSoundLog(thread);
});

test("a capability reads results and adds a task, which really runs", async ({ newTenant, model }) => {
  const tenant = await newTenant(noCritic);
  const thread = await tenant.newThread();

  await thread.ask(model.script(plan(task("a", "one", "shout"), task("b", "x", "extend", "a")), "Done."));

  expect((await boardOf(tenant, thread))[2]).toMatchObject({ id: "extra", attempts: 1, result: "AFTER ONE" });
});

test("a turn that answers without its plan's end closes the plan in its events", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({
    ...noCritic,
    middleware: [{ name: "impatient" }],
    tools: [shop.tool("stuck", forever)],
  });
  const thread = await tenant.newThread();
  const tasks = [task("a", model.script(call("stuck"))), task("b", "x", "shout", "a")];
  const ended = thread.ask(model.script(plan(...tasks), "Done anyway."));
  await until("the tool call", () => shop.calls.length === 1);
  patienceEnds.fire();

  expect((await ended).status).toBe("success");
  const last = (await thread.events()).findLast(({ data }) => data?.run_plan?.plan);
  expect(last.data.run_plan.plan.tasks).toMatchObject([
    { id: "a", status: "failed" },
    { id: "b", status: "skipped" },
  ]);
});

test("a cancel or a failure leaves no task running, and a rollback forgets the turn's plan", async ({
  newTenant,
  model,
  shop,
}) => {
  const tenant = await newTenant({ ...noCritic, tools: [shop.tool("stuck", forever)] });
  const thread = await tenant.newThread();
  const stuck = (id) =>
    model.script(
      plan(
        task("a", "x", "shout"),
        task(id, model.script(call("stuck")), "worker_agent", "a"),
        task(`${id}2`, "x", "shout", id),
      ),
    );
  const run = await thread.send(stuck("b"));
  await until("the tool call", () => shop.calls.length === 1);
  await thread.cancel(run);
  await thread.send(stuck("c"));
  await until("the second tool call", () => shop.calls.length === 2);

  const failed = await thread.ask(model.script(plan(task("d", model.script(refuse(401))))), {
    multitask_strategy: "rollback",
  });

  expect(failed.status).toBe("error");
  expect(await statuses(tenant, thread)).toEqual(["a completed", "b failed", "b2 skipped", "d failed"]);
  await thread.ask(model.script(plan(task("b", "other work under an old id", "shout")), "Done."));
  expect((await statuses(tenant, thread)).slice(1, 3)).toEqual(["b completed", "b2 skipped"]);
  await expectSoundLog(thread);
});

test("a request is accepted exactly when its tasks can be put in an order", () => {
  const graph = fc.array(fc.subarray(["0", "1", "2", "3", "4"], { maxLength: 2 }), { minLength: 1, maxLength: 5 });
  const property = fc.property(graph, (edges) => {
    const tasks = edges.map((dependencies, id) => task(String(id), "x", "w", ...dependencies));
    const ordered = new Set<string>();
    for (const _ of tasks)
      for (const one of tasks) if (one.depends_on.every((id) => ordered.has(id))) ordered.add(one.id);
    const accept = () => amend(new Map(), tasks, ["w"], "call");
    if (ordered.size === tasks.length) expect(accept()).toHaveLength(tasks.length);
    else expect(accept).toThrow(/cycle|unknown dependency/);
  });
  assertProperty(property, { seed: 31, numRuns: 300 });
});
