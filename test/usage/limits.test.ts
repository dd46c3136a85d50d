import { call, delegate, expect, forever, parallel, refuse, signal, test, until } from "../support/index.ts";
import { expectSoundLog } from "../support/sound-log.ts";

const look = call("ls", { path: "/" });

test("max_model_calls counts subagents and resumes but not retries, and starts anew each turn", async ({
  newTenant,
  model,
  shop,
}) => {
  const tenant = await newTenant({
    limits: { max_model_calls: 5 },
    tools: [shop.tool("gated")],
    interrupt_on: { gated: true },
  });
  const thread = await tenant.newThread();
  const flaky = (_request, retries) => (retries ? call("gated") : refuse(429, {}, { "retry-after": "0" }));
  const loops = [model.script(look), model.script(look)].map((script) => delegate("general-purpose", script));
  const paused = await thread.ask(model.script(flaky, parallel(...loops)));

  const run = await thread.approve(...paused.interrupts);

  expect(run).toMatchObject({
    status: "error",
    stop_reason: "limit_reached",
    error: { detail: expect.stringContaining("max_model_calls") },
  });
  expect(model.requests.length).toBeLessThanOrEqual(6);
  expect(model.requests.length).toBeGreaterThanOrEqual(5);
  expect((await thread.ask(model.script(look, look, look, look, "Five."))).output).toBe("Five.");
  await expectSoundLog(thread);
});

test("max_seconds stops a tool that never answers", async ({ newTenant, model, shop }) => {
  const thread = await (
    await newTenant({ limits: { max_seconds: 2 }, tools: [shop.tool("stuck", forever)] })
  ).newThread();

  const run = await thread.ask(model.script(call("stuck")));

  expect(run).toMatchObject({
    stop_reason: "limit_reached",
    error: { detail: expect.stringContaining("max_seconds") },
  });
  await until("the call to be dropped", () => shop.callsTo("stuck")[0]?.aborted);
  await expectSoundLog(thread);
});

test("a wait for the provider does not count toward max_seconds", async ({ newTenant, model }) => {
  const thread = await (await newTenant({ limits: { max_seconds: 2.5 } })).newThread();

  const run = await thread.ask(
    model.script((_request, retries) => (retries ? "In time." : refuse(429, {}, { "retry-after": "3" }))),
  );

  expect(run.output).toBe("In time.");
});

test("a spent budget pauses inside a subagent, and a top-up continues without repeating a call", async ({
  newTenant,
  admin,
  model,
  shop,
}) => {
  const tenant = await newTenant({ tools: [shop.tool("step")] }, { limits: { monthly_tokens: 200 } });
  const thread = await tenant.newThread();

  const paused = await thread.ask(
    model.script(delegate("general-purpose", model.script(call("step"), "Stepped.")), "Finished."),
  );

  expect(paused.status).toBe("interrupted");
  expect(paused.stop_reason).toBe("budget_exhausted");
  expect(model.requests).toHaveLength(2);
  expect(await tenant.get("/limits")).toMatchObject({ limits: { monthly_tokens: 200 }, tokens_this_month: 220 });
  for (const refused of [await thread.tryResume(), await (await tenant.newThread()).trySend("more")]) {
    expect(refused.status).toBe(429);
    expect(refused.body.code).toBe("budget_exhausted");
    expect(refused.headers.has("retry-after")).toBe(true);
  }
  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { monthly_tokens: null } });
  expect((await thread.resume()).output).toBe("Finished.");
  expect(model.requests).toHaveLength(4);
  expect(shop.calls).toHaveLength(1);
  await expectSoundLog(thread);
});

test("a budget that is set during a run holds from its next model call", async ({ newTenant, admin, model, shop }) => {
  const setBudget = () => admin.patch(`/admin/tenants/${tenant.id}`, { limits: { monthly_tokens: 1 } });
  const tenant = await newTenant({ tools: [shop.tool("step", setBudget)] });

  const run = await (await tenant.newThread()).ask(model.script(call("step"), "Overspent."));

  expect(run.stop_reason).toBe("budget_exhausted");
  expect(model.requests).toHaveLength(1);
});

test("a user's budget stops only that user, and deleting threads refunds nothing", async ({ newTenant, model }) => {
  const tenant = await newTenant({}, { limits: { per_user: { monthly_tokens: 100 } } });
  const [spender, other] = [await tenant.asUser("u1"), await tenant.asUser("u2")];
  const thread = await spender.newThread();
  await thread.ask(model.script("Spent."));

  await spender.delete(thread.path);

  expect((await (await spender.newThread()).trySend("more")).body).toMatchObject({
    status: 429,
    detail: expect.stringContaining("per_user"),
  });
  expect((await (await other.newThread()).ask(model.script("Fine."))).output).toBe("Fine.");
});

/** Sends `count` messages to new threads, whose model answers only after `release`, and notes the most that it had at once. */
async function crowd(tenant, model, count: number, thread = {}) {
  const [release, load] = [signal(), { now: 0, most: 0 }];
  const script = model.script(async () => {
    load.most = Math.max(load.most, ++load.now);
    await release;
    load.now--;
    return "Done.";
  });
  const send = async () => (await tenant.newThread(thread)).send(script);
  const runs = await Promise.all(Array.from({ length: count }, send));
  const finish = async () => {
    release.fire();
    return (await Promise.all(runs.map((run) => tenant.thread(run.thread_id).ended(run)))).map(({ output }) => output);
  };
  return { load, finish };
}

test("max_concurrent_runs holds a tenant back, and a raised limit applies to waiting runs", async ({
  newTenant,
  admin,
  model,
}) => {
  const [tenant, neighbour] = [await newTenant({}, { limits: { max_concurrent_runs: 2 } }), await newTenant()];
  const { load, finish } = await crowd(tenant, model, 6);
  await until("two runs", () => load.now === 2);

  expect((await (await neighbour.newThread()).ask(model.script("Not held."))).output).toBe("Not held.");
  expect(load.most).toBe(2);
  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { max_concurrent_runs: 3 } });
  await until("three runs", () => load.now === 3);

  expect(await finish()).toEqual(Array(6).fill("Done."));
  expect(load.most).toBe(3);
});

test("per_user.max_concurrent_runs holds one user back and no other", async ({ newTenant, model }) => {
  const tenant = await newTenant({}, { limits: { per_user: { max_concurrent_runs: 2 } } });
  const { load, finish } = await crowd(tenant, model, 6, { user_id: "u1" });
  await until("two runs", () => load.now === 2);

  expect((await (await tenant.newThread({ user_id: "u2" })).ask(model.script("Not held."))).output).toBe("Not held.");

  expect(await finish()).toEqual(Array(6).fill("Done."));
  expect(load.most).toBe(2);
});

test("max_queued_runs holds exactly, also for a burst from several users", async ({ newTenant, model }) => {
  const tenant = await newTenant({}, { limits: { max_concurrent_runs: 1, max_queued_runs: 3 } });
  const { load } = await crowd(tenant, model, 1);
  await until("the first run", () => load.now === 1);
  const threads = await Promise.all(
    Array.from({ length: 8 }, async (_, n) => (await tenant.asUser(`u${n}`)).newThread()),
  );

  const replies = await Promise.all(threads.map((thread) => thread.trySend("queued")));

  const refused = replies.filter(({ status }) => status === 429);
  expect(refused.map(({ body }) => body.detail)).toEqual(Array(5).fill(expect.stringContaining("max_queued_runs")));
});

test("tenants take turns, so neither a backlog nor a steady stream starves the other", async ({
  startServer,
  newTenant,
  model,
}) => {
  const server = await startServer({ env: { DEEPHOST_CONCURRENCY: "1" } });
  const [big, small] = [await newTenant({}, { server }), await newTenant({}, { server })];
  const blocker = await crowd(big, model, 1);
  await until("the only slot to be taken", () => blocker.load.now);
  const served = [];
  const send = async (tenant, name) => (await tenant.newThread()).send(model.script(() => `${served.push(name)}`));
  for (let n = 0; n < 12; n++) await send(big, "B");
  for (let n = 0; n < 4; n++) await send(small, "s");

  await blocker.finish();
  await until("all runs", () => served.length === 16);

  expect(served.join("")).toBe("BsBsBsBsBBBBBBBB");
});
