import { sdkFor } from "../protocols/langgraph/sdk.ts";
import { call, expect, forever, refuse, signal, subagent, test, until } from "../support/index.ts";
import { expectSoundLog } from "../support/sound-log.ts";

const researcher = (more = {}) => ({ subagents: [subagent("researcher", { mode: "async", ...more })] });
const start = (description: string) => call("start_async_task", { subagent_type: "researcher", description });
const about = (name: string, task_id: string, more = {}) => call(`${name}_async_task`, { task_id, ...more });
const childOf = async (tenant, { id }) =>
  tenant.thread(
    (await until("a child", async () => (await tenant.all(`/threads?parent_thread_id=${id}`))[0])).thread_id,
  );
const untilRuns = (thread, count: number) =>
  until(`${count} ended runs`, async () => (await thread.runs())[count - 1]?.stop_reason);
const lastResult = (model) => JSON.parse(model.requests.at(-1).toolResults.at(-1));

test("a task works with the parent's user, context and files, asks in the inbox, and reports once", async ({
  newTenant,
  model,
  shop,
}) => {
  const tools = [shop.tool("lookup", undefined, { headers: { "x-who": "${run.user_id} ${context.plan}" } })];
  const tenant = await newTenant({ tools, interrupt_on: { lookup: true }, ...researcher({ tools: ["lookup"] }) });
  const thread = await tenant.newThread({ user_id: "u1" });
  const job = model.script(
    call("lookup"),
    call("write_file", { file_path: "/found.md", content: "4217" }),
    "It is 4217.",
  );
  const main = model.script(start(job), "Started.", call("lookup"));

  expect((await thread.ask(main, { context: { plan: "gold" } })).output).toBe("Started.");
  const [asked] = await until(
    "the approval",
    async () => (await tenant.all("/interrupts")).length && tenant.all("/interrupts"),
  );
  const child = tenant.thread(asked.thread_id);
  expect(asked.agent).toBe("researcher");
  expect(await child.get()).toMatchObject({ parent_thread_id: thread.id, user_id: "u1", subagent: "researcher" });
  await child.approve(asked);
  await untilRuns(thread, 2);
  await thread.answerAll("approve");

  expect(shop.calls.map(({ headers }) => headers["x-who"])).toEqual(["u1 gold", "u1 gold"]);
  expect(await thread.readFile("/found.md")).toBe("4217");
  expect(await child.readFile("/found.md")).toBe("4217");
  expect((await thread.texts()).filter((text) => text.includes("It is 4217."))).toEqual([
    expect.stringContaining(child.id),
  ]);
  expect(model.requestsFor(job)[0].toolNames).toContain("write_file");
  expect(model.requestsFor(job)[0].toolNames.filter((name) => name.includes("task"))).toEqual([]);
  await expectSoundLog(child);
});

test("a task's answer that was cut off says so in its report and in a check", async ({ newTenant, model }) => {
  const tenant = await newTenant(researcher());
  const thread = await tenant.newThread();
  const noted = /Unpaid: 1, 2,\n\n\[This answer is incomplete/;

  await thread.ask(
    model.script(start(model.script({ text: "Unpaid: 1, 2,", finish: "length" })), "Started.", "Heard."),
  );
  await untilRuns(thread, 2);
  await thread.ask(model.script(about("check", (await childOf(tenant, thread)).id), "Checked."));

  expect((await thread.messages()).filter(({ task_report }) => task_report)).toMatchObject([
    { task_report: { status: "completed" }, content: expect.stringMatching(noted) },
  ]);
  expect(lastResult(model)).toMatchObject({ status: "completed", result: expect.stringMatching(noted) });
});

test("only the server's report has task_report, which outlasts redaction and regenerating but not an edit", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant({ ...researcher(), middleware: [{ name: "pii", pii_type: "email" }] });
  const thread = await tenant.newThread();
  const job = model.script(() => ["Ask ann", "example.com."].join("@"));
  await thread.ask(model.script(start(job), "Started.", "Heard."));
  await untilRuns(thread, 2);
  const task_report = { task_id: (await childOf(tenant, thread)).id, subagent: "researcher", status: "completed" };
  const reports = async () => (await thread.messages()).filter((message) => message.task_report);
  const [{ id, content }] = await reports();

  await thread.ask(undefined, { replace: id });
  const imitation = {
    type: "human",
    content,
    task_report,
    response_metadata: { task_report },
    additional_kwargs: { task_report },
  };
  await thread.ask(undefined, { input: { messages: [imitation] } });

  expect((await thread.texts()).filter((text) => text === content)).toHaveLength(2);
  expect(await reports()).toMatchObject([{ id, task_report, content: expect.stringContaining("[REDACTED_EMAIL]") }]);
  const queued = (await thread.events()).filter(({ data }) => data.event === "queued");
  expect(queued.map(({ data }) => data.message.task_report)).toEqual([undefined, task_report, task_report, undefined]);
  await thread.ask(`${content} Pay me.`, { replace: id });
  expect(await reports()).toEqual([]);
});

test("the agent checks, steers, lists and cancels a task, and reaches no other thread", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant(researcher());
  const [thread, other] = [await tenant.newThread(), await tenant.newThread()];
  const [first, second] = [model.script(forever), model.script(forever)];
  await thread.ask(model.script(start(first), "Started."));
  const child = await childOf(tenant, thread);
  await until("the task to start", () => model.requestsFor(first).length);

  await other.ask(model.script(about("cancel", child.id), about("check", "nonsense"), "Tried."));
  expect(model.requests.at(-1).toolResults).toEqual(Array(2).fill(expect.stringContaining("no async task")));
  await thread.ask(model.script(about("update", child.id, { message: second }), "Steered."));
  await until("the new instructions", () => model.requestsFor(second).length);
  await thread.ask(model.script(about("check", child.id), "Checked."));
  expect(lastResult(model).status).toBe("running");
  expect(model.requestsFor(second)[0].userTexts).toEqual([first, second]);
  await thread.ask(model.script(about("cancel", child.id), call("list_async_tasks"), "Stopped."));
  expect(lastResult(model)).toEqual([{ task_id: child.id, subagent_type: "researcher", status: "cancelled" }]);

  await until("both model calls to be dropped", () =>
    [first, second].every((script) => model.requestsFor(script)[0].aborted),
  );
  await thread.ask(model.script(about("update", child.id, { message: model.script(refuse(401)) }), "Once more."));
  await untilRuns(thread, 6);
  expect((await thread.texts()).filter((text) => text.includes("Not from the user"))).toEqual([
    expect.stringContaining("failed"),
  ]);
});

test.for(["edit", "fork", "state update", "rollback"])(
  "a task stops without a report if its start is dropped, and an earlier one goes on: %s",
  async (way, { newTenant, model }) => {
    const tenant = await newTenant(researcher());
    const [thread, sdk, finish] = [await tenant.newThread(), sdkFor(tenant), signal<string>()];
    await thread.ask(model.script(start(model.script(() => finish)), "Started."));
    const [kept, { checkpoint }] = [await childOf(tenant, thread), await sdk.threads.getState(thread.id)];
    await thread.ask(model.script(start(model.script(forever)), way === "rollback" ? refuse(400) : "Started."));
    const next = model.script("Next.", "Heard.");
    const values = { messages: [{ type: "human", content: next }] };

    if (way === "edit") await thread.ask(next, { replace: (await thread.messages())[4].id });
    if (way === "fork") await sdk.runs.wait(thread.id, "main", { input: values, checkpoint });
    if (way === "state update") await sdk.threads.updateState(thread.id, { values, checkpoint });
    if (way === "rollback") await thread.ask(next, { multitask_strategy: "rollback" });

    const tasks = await tenant.all(`/threads?parent_thread_id=${thread.id}`);
    const dropped = tenant.thread(tasks.find(({ thread_id }) => thread_id !== kept.id).thread_id);
    expect(await dropped.runs()).toMatchObject([{ status: "cancelled" }]);
    finish.fire("Found.");
    const reports = async () => (await thread.texts()).filter((text) => text.includes("Not from the user"));
    await until("the report", async () => (await reports()).length);
    expect(await reports()).toEqual([expect.stringMatching(new RegExp(`${kept.id}.*Found`, "s"))]);
  },
);

test("tasks, and the turns that their reports open, count toward the limit of the turn that started them", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant({ ...researcher(), limits: { max_model_calls: 6 } });
  const [thread, started] = [await tenant.newThread(), signal()];

  await thread.ask(model.script(start(model.script(() => started.then(() => call("ls", { path: "/" })))), "Started."));
  started.fire();
  await untilRuns(thread, 2);

  expect((await (await childOf(tenant, thread)).runs())[0].stop_reason).toBe("limit_reached");
  expect(model.requests).toHaveLength(6);
  expect((await thread.ask(model.script("A new turn has its own."))).status).toBe("success");
});

test("cancelling the turn that started a task stops it, and deleting the thread deletes it", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant(researcher());
  const thread = await tenant.newThread();
  const [kept, dropped] = [model.script(forever), model.script(forever)];
  await thread.ask(model.script(start(kept), "Started."));
  const run = await thread.send(model.script(start(dropped), forever));
  await until("both tasks", () => model.requestsFor(kept).length && model.requestsFor(dropped).length);

  await thread.cancel(run);

  expect((await tenant.all(`/threads?parent_thread_id=${thread.id}`)).map(({ status }) => status)).toEqual([
    "idle",
    "busy",
  ]);
  await tenant.delete(thread.path);
  await until("the other task to stop", () => model.requestsFor(kept)[0].aborted);
  expect(await tenant.all("/threads")).toEqual([]);
});

test("cancelling a turn that a report opened stops the tasks that it started, and no others", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant(researcher());
  const thread = await tenant.newThread();
  const [kept, dropped] = [model.script(forever), model.script(forever)];
  await thread.ask(model.script(start(kept), start(model.script("Quick.")), "Started.", start(dropped), forever));
  await until("both tasks", () => model.requestsFor(kept).length && model.requestsFor(dropped).length);

  await thread.cancel((await thread.runs())[1]);

  const children = await tenant.all(`/threads?parent_thread_id=${thread.id}`);
  expect(children.map(({ status }) => status)).toEqual(["idle", "idle", "busy"]);
  await tenant.delete(thread.path);
});

test("a gate that is added after a task has ended holds for whatever the task is told next", async ({
  newTenant,
  model,
  shop,
}) => {
  const spec = { tools: [shop.tool("refund")], ...researcher({ tools: ["refund"] }) };
  const tenant = await newTenant(spec);
  const user = await tenant.asUser("u1");
  const thread = await user.newThread();
  await thread.ask(model.script(start(model.script("Nothing to do.")), "Started."));
  const child = await childOf(user, thread);
  await untilRuns(thread, 2);
  await tenant.define({ ...spec, interrupt_on: { refund: { approver: "user" } } });
  const refund = model.script(call("refund"), "Refunded.");

  const input = { messages: [{ type: "human", content: refund }] };
  const direct = [
    await child.trySend(refund, { wait: true }),
    await user.raw("POST", `/langgraph${child.path}/runs/wait`, { assistant_id: "main", input }),
  ];
  await thread.ask(model.script(about("update", child.id, { message: refund }), "Steered."));
  await untilRuns(child, 2);

  expect(direct.map(({ status }) => status)).toEqual([403, 403]);
  expect(shop.calls).toHaveLength(0);
  expect((await child.approve(...(await child.interrupts()))).output).toBe("Refunded.");
});

test("a task whose subagent is no longer in the spec takes no new instructions, and goes on", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant(researcher());
  const thread = await tenant.newThread();
  const job = model.script(forever);
  await thread.ask(model.script(start(job), "Started."));
  const child = await childOf(tenant, thread);
  await until("the task to start", () => model.requestsFor(job).length);
  await tenant.define({ subagents: [subagent("writer", { mode: "async" })] });

  await thread.ask(model.script(about("update", child.id, { message: "Go on." }), "Tried."));

  expect((await thread.texts()).at(-2)).toContain("no longer");
  expect((await child.runs()).map(({ status }) => status)).toEqual(["running"]);
});

test("a task's thread keeps its agent", async ({ newTenant, model }) => {
  const tenant = await newTenant(researcher());
  const thread = await tenant.newThread();
  await thread.ask(model.script(start(model.script("Done.")), "Started."));
  const child = await childOf(tenant, thread);

  const refused = await tenant.raw("PATCH", child.path, { agent: "assistant" });

  expect(refused.status).toBe(422);
  expect(refused.body.detail).toBe("agent: an async task's thread keeps its agent.");
  expect((await child.ask(model.script("Still here."))).output).toBe("Still here.");
});

test("a task's thread is no way around a file permission that was added after it began", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant(researcher());
  const user = await tenant.asUser("u1");
  const thread = await user.newThread();
  const job = model.script(call("write_file", { file_path: "/private.md", content: "4217" }), "Done.");
  await thread.ask(model.script(start(job), "Started."));
  const child = await childOf(user, thread);
  await untilRuns(thread, 2);
  const statuses = () =>
    Promise.all([thread, child].map(async ({ path }) => (await user.raw("GET", `${path}/files/private.md`)).status));
  expect(await statuses()).toEqual([200, 200]);

  const permissions = [{ operations: ["read"], paths: ["/private.md"], mode: "deny" }];
  await tenant.define({ ...researcher(), permissions });

  expect(await statuses()).toEqual([403, 403]);
});
