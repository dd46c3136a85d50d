import { call, describeOnPostgres, expect, forever, signal, subagent, test, until } from "../support/index.ts";
import { expectSoundLog } from "../support/sound-log.ts";

const UNKNOWN = expect.stringMatching(/outcome of this call is unknown/);
const PASS = call("submit_review", { passed: true });

const isReview = ({ toolNames }) => toolNames.includes("submit_review");
const task = (id, objective, ...depends_on) => ({ id, objective, capability: "worker_agent", depends_on });
const boardOf = async (tenant, thread) => (await tenant.get(`${thread.path}/plan`)).tasks;
const statuses = async (tenant, thread) => (await boardOf(tenant, thread)).map(({ status }) => status).join();

/** A task's script, whose reviews `critic` answers. They quote the objective, and so reach its first step. */
const reviewed = (model, critic, first, ...rest) =>
  model.script((request) => (isReview(request) ? critic : first), ...rest);

/** How many requests the worker of a script made, and how many its critic. */
function countRequests(model, script: string) {
  const requests = model.requestsFor(script);
  return [requests.filter((request) => !isReview(request)).length, requests.filter(isReview).length];
}

describeOnPostgres("delegated work", { timeout: 300_000, concurrent: true }, () => {
  test("a plan and an async task whose worker is killed end elsewhere, and nothing runs twice", async ({
    newDatabase,
    startServer,
    startProcess,
    newTenant,
    model,
    shop,
  }) => {
    const db = await newDatabase();
    const env = db.storage;
    const [api, victim] = await Promise.all([startServer({ env, role: "api" }), startProcess({ env, role: "worker" })]);
    const tenant = await newTenant(
      {
        tools: [shop.tool("look"), shop.tool("charge", forever)],
        planning: true,
        subagents: [subagent("researcher", { mode: "async", tools: ["look", "charge"] })],
      },
      { server: api },
    );
    const [planner, parent] = [await tenant.newThread(), await tenant.newThread()];
    const look = (item) => call("look", { item });
    const finished = reviewed(model, PASS, look("finished"), "First.");
    const inTool = reviewed(model, PASS, look("in tool"), call("charge", { item: "in tool" }), "Second.");
    const inReview = reviewed(model, () => (victim.isAlive() ? forever() : PASS), look("in review"), "Third.");
    const last = reviewed(model, PASS, "Last.");
    const tasks = [task("a", finished), task("b", inTool), task("c", inReview), task("d", last, "a", "b", "c")];
    const job = model.script(look("async"), call("charge", { item: "async" }), "It is 4217.");
    const start = call("start_async_task", { subagent_type: "researcher", description: job });
    const run = await planner.send(model.script(call("run_plan", { tasks }), "Planned."));
    await parent.ask(model.script(start, "Started.", "Reported."));
    await until("two calls and a review", () => shop.calls.length === 6 && model.requestsFor(inReview).some(isReview));
    await until("the board", async () => (await statuses(tenant, planner)) === "completed,running,reviewing,pending");

    await victim.kill();
    // Spares the wait for the leases to lapse.
    await db.sql("update deephost_queue.job set heartbeat_on = now() - interval '1 hour'");
    await startServer({ env, role: "worker" });

    expect((await planner.ended(run, 60_000)).output).toBe("Planned.");
    expect(await boardOf(tenant, planner)).toMatchObject(
      ["First.", "Second.", "Third.", "Last."].map((result) => ({ status: "completed", attempts: 1, result })),
    );
    expect(model.requestsFor(last)[0].userTexts[0]).toMatch(/First\..*Second\..*Third\./s);
    await until("the report's turn", async () => (await parent.runs())[1]?.stop_reason, 60_000);
    const children = await tenant.all(`/threads?parent_thread_id=${parent.id}`);
    expect(children).toHaveLength(1);
    expect((await parent.runs()).map(({ output }) => output)).toEqual(["Started.", "Reported."]);
    expect((await parent.texts()).filter((text) => text.includes("It is 4217."))).toHaveLength(1);
    // Only the review that the kill cut off is asked for again.
    expect(countRequests(model, finished)).toEqual([2, 1]);
    expect(countRequests(model, inTool)).toEqual([3, 1]);
    expect(countRequests(model, inReview)).toEqual([2, 2]);
    expect(countRequests(model, last)).toEqual([1, 1]);
    expect(countRequests(model, job)).toEqual([3, 0]);
    expect(shop.calls).toHaveLength(6);
    for (const script of [inTool, job]) {
      expect(model.requestsFor(script)[2].toolResults).toEqual(["look succeeded", UNKNOWN]);
    }
    for (const thread of [planner, parent, tenant.thread(children[0].thread_id)]) await expectSoundLog(thread);
  });

  test("SIGTERM lets a plan's steps finish, starts no others, and hands the rest over", async ({
    startServer,
    startProcess,
    newTenant,
    model,
    shop,
  }) => {
    const leaving = await startProcess({ env: { DEEPHOST_DRAIN_SECONDS: "60" } });
    const draining = signal();
    const tools = [shop.tool("step", ({ item }) => draining.then(() => item))];
    const tenant = await newTenant({ tools, planning: true }, { server: leaving });
    const thread = await tenant.newThread();
    const inTool = reviewed(model, PASS, call("step", { item: "one" }), call("step", { item: "two" }), "First.");
    const inReview = reviewed(model, () => draining.then(() => PASS), "Second.");
    const next = reviewed(model, PASS, "Third.");
    const tasks = [task("a", inTool), task("b", inReview), task("c", next, "b")];
    const run = await thread.send(model.script(call("run_plan", { tasks }), "Planned."));
    await until("a call and a review", () => shop.calls.length && model.requestsFor(inReview).some(isReview));
    const counts = () => [inTool, inReview, next].flatMap((script) => countRequests(model, script));

    const exit = leaving.stop();
    await until("/ready to refuse", async () => (await leaving.admin.raw("GET", "/ready")).status === 503);
    draining.fire();

    expect(await exit).toBe(0);
    expect(counts()).toEqual([1, 0, 1, 1, 0, 0]);
    const moved = tenant.on(await startServer({ env: leaving.storage }));
    expect((await moved.thread(thread.id).ended(run)).output).toBe("Planned.");
    expect(await statuses(moved, thread)).toBe("completed,completed,completed");
    expect(counts()).toEqual([3, 1, 1, 1, 1, 1]);
    expect(shop.calls).toHaveLength(2);
    expect(model.requestsFor(inTool)[2].toolResults).toEqual(["one", "two"]);
    await expectSoundLog(moved.thread(thread.id));
  });
});
