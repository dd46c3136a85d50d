import { vi } from "vitest";
import { runAs } from "../../src/concurrency/owner.ts";
import { withSchemaProcess } from "../../src/json-schema/subprocess.ts";
import { decisions, resume, say, sdkFor } from "../protocols/langgraph/sdk.ts";
import { call, decide, describeOnPostgres, expect, signal, test, until } from "../support/index.ts";

/** Too slow to compile on the event loop, and quick to apply once the child process has compiled it. */
const slow = { type: "object", properties: { a: { pattern: `(?i)${"[b-\u{1e942}]".repeat(100)}` } } };
const [good, bad] = [{ a: "b".repeat(100) }, { a: "1" }];

describeOnPostgres("a check that needs the child process", () => {
  test("waits without a connection or a lock, holds up no other tenant, and takes effect once", async ({
    startServer,
    newTenant,
    model,
    onTestFinished,
  }) => {
    const server = await startServer({ env: { DEEPHOST_POOL_SIZE: "2" } });
    const tenant = await newTenant({ context_schema: slow }, { server });
    const thread = await tenant.newThread();
    const busy = signal();
    void runAs({ tenantId: tenant.id }, () => withSchemaProcess(undefined, () => busy));
    // Each job starts its deadline as it joins the line.
    const deadlines = vi.spyOn(AbortSignal, "timeout");
    onTestFinished(() => {
      busy.fire();
      deadlines.mockRestore();
    });

    const replies = [good, good, good, bad].map((context) => thread.trySend(model.script("Hi."), { context }));

    await until("all to wait", () => deadlines.mock.calls.filter(([ms]) => ms === 20_000).length >= 4);
    expect((await tenant.patch(thread.path, { metadata: { free: true } })).metadata).toEqual({ free: true });
    const other = await (await newTenant({ context_schema: slow }, { server })).newThread();
    expect((await other.trySend(model.script("Hi."), { context: good })).status).toBe(200);
    busy.fire();
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 200, 200, 422]);
    expect(await thread.runs()).toHaveLength(3);
  });

  test("whose turn does not come is a 429, and no verdict on the value", async ({ tenant, model, onTestFinished }) => {
    await tenant.define({ context_schema: slow });
    const thread = await tenant.newThread();
    const { timeout } = AbortSignal;
    const over = AbortSignal.abort(new DOMException("Over.", "TimeoutError"));
    const deadlines = vi.spyOn(AbortSignal, "timeout").mockImplementation((ms) => (ms === 20_000 ? over : timeout(ms)));
    onTestFinished(() => deadlines.mockRestore());

    const { status, body } = await thread.trySend(model.script("Hi."), { context: good });

    expect({ status, code: body.code }).toEqual({ status: 429, code: "overloaded" });
  });

  test("works for a context on every way in", async ({ tenant, model, db }) => {
    await tenant.define({ context_schema: slow });
    const [thread, sdk] = [await tenant.newThread(), sdkFor(tenant)];
    const terms = () => say(model.script("Hi."), { context: good });

    const stream = await thread.listen();
    expect(await stream.command({ op: "message", content: model.script("Hi."), context: good })).toMatchObject({
      ok: true,
    });
    await sdk.runs.create(thread.id, "main", terms());
    expect(
      await tenant.post("/langgraph/runs/batch", [
        { assistant_id: "main", ...terms(), context: { a: "c".repeat(100) } },
        { assistant_id: "main", ...terms() },
      ]),
    ).toHaveLength(2);
    const { cron_id } = await sdk.crons.createForThread(thread.id, "main", { schedule: "0 0 1 1 *", ...terms() });
    await db.sql("update deephost.crons set next_run_date = now() where cron_id = $1", [cron_id]);

    await until("the cron's run", async () => (await thread.runs()).length === 3);
  });

  test("works for edited arguments on every way in", async ({ tenant, model, shop }) => {
    await tenant.define({
      tools: [shop.tool("refund", undefined, { input_schema: slow })],
      interrupt_on: { refund: true },
    });
    const thread = await tenant.newThread();
    const { interrupts } = await thread.ask(model.script(call("refund"), call("refund"), call("refund"), "Done."));
    const edit = { type: "edit", args: good };

    expect((await thread.tryResume(decide(interrupts[0], "edit", { args: bad }))).body.detail).toMatch(
      /args: a: must match/,
    );
    const { run_id } = await thread.answerAll(edit);
    await tenant.post("/resume", { thread_id: thread.id, run_id, decisions: [edit], wait: true });
    await sdkFor(tenant).runs.wait(
      thread.id,
      "main",
      resume(decisions({ type: "edit", edited_action: { args: good } })),
    );

    expect(shop.callsTo("refund").map(({ args }) => args)).toEqual([good, good, good]);
  });
});
