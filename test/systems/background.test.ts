import { createHmac } from "node:crypto";
import { CronExpressionParser } from "cron-parser";
import fc from "fast-check";
import { Webhook } from "standardwebhooks";
import { nextTime } from "../../src/schedules/next-time.ts";
import { resultsOf } from "../accounts/provider.ts";
import { sdkFor } from "../protocols/langgraph/sdk.ts";
import { assertProperty, call, describe, expect, refuse, test, until } from "../support/index.ts";

const YEARLY = "0 0 1 1 *";
const NOW = () => new Date().toISOString();

describe("a change of the clocks", () => {
  const parse = (expression, tz, currentDate) =>
    CronExpressionParser.parse(expression, { tz, currentDate }).next().toDate();
  /** The times that fire in the three days from `start`, with a worker that is late by these minutes in turn. */
  function fired(expression, zone, start, lateness = [0]) {
    const times = [];
    for (let now = Date.parse(start); ; ) {
      const next = nextTime(parse, expression, zone, new Date(now)).getTime();
      if (next >= Date.parse(start) + 3 * 86_400_000) return times;
      now = next + lateness[times.push(new Date(next).toISOString().slice(8, 16)) % lateness.length] * 60_000;
    }
  }
  const CHANGES = [
    ["Europe/Paris", "2027-03-27T00:00Z", ["27T01:30", "28T01:30", "29T00:30"]],
    ["Europe/Paris", "2027-10-30T00:00Z", ["30T00:30", "31T00:30", "01T01:30"]],
    ["America/New_York", "2027-03-13T00:00Z", ["13T07:30", "14T07:30", "15T06:30"]],
    ["Australia/Lord_Howe", "2027-10-01T00:00Z", ["01T16:00", "02T15:30", "03T15:30"]],
  ];

  test("neither skips nor repeats a time of day, however late the worker is", () => {
    const lateness = fc.array(fc.integer({ min: 0, max: 180 }), { minLength: 1, maxLength: 3 });
    const firesOnce = fc.property(fc.constantFrom(...CHANGES), lateness, ([zone, start, expected], minutes) => {
      expect(fired("30 2 * * *", zone, start, minutes)).toEqual(expected);
    });
    assertProperty(firesOnce, { seed: 5, numRuns: 60 });
  });

  test("leaves an hourly schedule hourly", () => {
    for (const [zone, start] of CHANGES.slice(0, 3)) expect(new Set(fired("15 * * * *", zone, start)).size).toBe(72);
  });
});

describe("a schedule", () => {
  const runsOf = (tenant, { schedule_id }) => tenant.all(`/schedules/${schedule_id}/runs`);
  const ended = (tenant, schedule) =>
    until("its run", async () => (await runsOf(tenant, schedule)).find(({ output, error }) => output || error));

  test("says that an answer was cut off, and counts no failure for it", async ({ tenant, model }) => {
    const content = model.script({ text: "You owe 1", finish: "length" });
    const schedule = await tenant.post("/schedules", { agent: "main", content, at: NOW() });

    const occurrence = await ended(tenant, schedule);

    expect(occurrence).toMatchObject({ status: "success", stop_reason: "reply_cut", output: "You owe 1" });
    expect((await tenant.get(`/schedules/${schedule.schedule_id}`)).failures).toBe(0);
  });

  test("fires once for its user, with its context, and again only for a new time", async ({
    newTenant,
    model,
    shop,
  }) => {
    const tenant = await newTenant({
      tools: [shop.tool("look", undefined, { headers: { "x-plan": "${context.plan}" } })],
    });
    const content = model.script(call("look"), "Digest.");
    const schedule = await tenant.post("/schedules", {
      agent: "main",
      content,
      at: NOW(),
      user_id: "ann",
      context: { plan: "gold" },
    });
    const path = `/schedules/${schedule.schedule_id}`;

    const { thread_id, output } = await ended(tenant, schedule);

    expect([output, (await tenant.thread(thread_id).get()).user_id, shop.calls[0].headers["x-plan"]]).toEqual([
      "Digest.",
      "ann",
      "gold",
    ]);
    await tenant.patch(path, { enabled: false });
    expect(await tenant.patch(path, { enabled: true })).toMatchObject({ next_run_at: null, content, cron: null });
    expect(await tenant.patch(path, { cron: YEARLY })).toMatchObject({
      at: null,
      next_run_at: expect.stringContaining("-01-01T"),
    });
    expect(await sdkFor(tenant).crons.search()).toMatchObject([{ cron_id: schedule.schedule_id, user_id: "ann" }]);
    const [ann, bob] = [await tenant.asUser("ann"), await tenant.asUser("bob")];
    expect([
      (await ann.all("/schedules")).length,
      await bob.all("/schedules"),
      (await ann.raw("DELETE", path)).status,
    ]).toEqual([1, [], 403]);
    expect(await tenant.get("/users/ann/export")).toContain('"type":"schedule"');
    await tenant.delete("/users/ann");
    expect(await tenant.all("/schedules")).toEqual([]);
  });

  test("says why it started nothing, and does not pile up", async ({ tenant, model }) => {
    await tenant.pauseAt("refund");
    const schedule = await tenant.post("/schedules", {
      agent: "main",
      content: model.script(call("refund"), "Done."),
      cron: YEARLY,
    });
    const fire = () => tenant.post(`/schedules/${schedule.schedule_id}/run`);
    const first = await fire();
    const { interrupts } = await tenant.thread(first.thread_id).ended(first);

    expect(await fire()).toMatchObject({ status: "skipped", run_id: null, error: { code: "thread_busy" } });
    expect(await tenant.get(`/schedules/${schedule.schedule_id}`)).toMatchObject({
      failures: 1,
      last_error: {
        code: "thread_busy",
        detail: expect.stringContaining(`an answer in the thread ${first.thread_id}`),
      },
    });
    await tenant.thread(first.thread_id).approve(interrupts[0]);
    await fire();
    expect((await runsOf(tenant, schedule)).slice(1)).toMatchObject([
      { status: "skipped" },
      { status: "success", output: "Done." },
    ]);
  });

  test("goes on when there is budget again, though its last run ran out", async ({ newTenant, admin, model }) => {
    const tenant = await newTenant({}, { limits: { monthly_tokens: 1 } });
    const content = model.script(call("ls"), "Done.");
    const { schedule_id } = await tenant.post("/schedules", { agent: "main", content, cron: YEARLY });
    const fire = () => tenant.post(`/schedules/${schedule_id}/run`);
    const first = await fire();
    expect((await tenant.thread(first.thread_id).ended(first)).stop_reason).toBe("budget_exhausted");

    await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { monthly_tokens: null } });

    expect(await fire()).toMatchObject({ run_id: expect.any(String), error: null });
  });

  test("says that its agent was deleted", async ({ tenant }) => {
    await tenant.put("/agents/brief", {});
    const { schedule_id } = await tenant.post("/schedules", { agent: "brief", content: "Hi.", cron: YEARLY });
    await tenant.delete("/agents/brief");

    const { body } = await tenant.raw("POST", `/schedules/${schedule_id}/run`);

    expect(body.detail).toContain("The schedule's agent has been deleted");
  });

  test("does not move a thread back to the agent that scheduled a follow-up", async ({ newTenant, model }) => {
    const tenant = await newTenant({ schedules: true });
    await tenant.put("/agents/strict", { model: "demo", interrupt_on: { task: true } });
    const thread = await tenant.newThread({ user_id: "ann" });
    await thread.ask(model.script(call("schedule_follow_up", { instruction: "Ask.", in_minutes: 90 }), "Done."));
    await tenant.patch(`/threads/${thread.id}`, { agent: "strict" });
    const [{ schedule_id }] = await tenant.all("/schedules");

    const run = await thread.ended(await tenant.post(`/schedules/${schedule_id}/run`));

    expect(run.agent).toBe("strict");
    expect((await thread.get()).agent).toBe("strict");
  });

  test("is refused with the cause", async ({ tenant }) => {
    const { id } = await tenant.newThread({ user_id: "ann" });
    const refusal = async (more) =>
      (await tenant.raw("POST", "/schedules", { content: "Hi.", cron: YEARLY, ...more })).body.detail;
    expect(await refusal({ at: NOW() })).toContain("either cron or at");
    expect(await refusal({ cron: undefined, at: "2027-03-01T09:00" })).toContain("with its offset");
    for (const at of ["0000-01-01T00:00:00Z", "9999-12-31T23:59:59-10:00"])
      expect(await refusal({ cron: undefined, at })).toContain("out of range");
    expect(await refusal({ agent: "nobody" })).toContain("agent:");
    expect(await refusal({ thread_id: id, user_id: "bob" })).toContain("not that user's");
    expect(await refusal({ thread_id: id, agent: "assistant" })).toContain("the thread's is");
  });

  test("may be the agent's follow-up for its own user, gated and within a limit", async ({ newTenant, model }) => {
    const tenant = await newTenant({ schedules: { max: 1 }, interrupt_on: { cancel_follow_up: true } });
    const [ann, bob] = [await tenant.newThread({ user_id: "ann" }), await tenant.newThread({ user_id: "bob" })];
    const later = (more) => call("schedule_follow_up", { instruction: "Ask about the lamp.", ...more });
    await ann.ask(
      model.script(later({ cron: "* * * * *" }), later({ in_minutes: 90 }), later({ in_minutes: 5 }), "Done."),
    );
    const [{ schedule_id: id, ...schedule }] = await tenant.all("/schedules");
    const paused = await bob.ask(model.script(call("list_follow_ups"), call("cancel_follow_up", { id }), "Done."));
    await bob.approve(paused.interrupts[0]);

    expect((await resultsOf(ann)).join("\n")).toMatch(/once an hour at most\nScheduled.*lamp\.\n.*which is the limit/);
    expect(await resultsOf(bob)).toEqual(["There are none.", "No follow-up with that id is scheduled."]);
    expect(schedule).toMatchObject({ by_agent: true, user_id: "ann", thread_id: ann.id });
    await ann.ended(await tenant.post(`/schedules/${id}/run`));
    expect((await ann.texts()).at(-2)).toContain("Your note: Ask about the lamp.");
    await (await tenant.asUser("ann")).delete(`/schedules/${id}`);
  });
});

describe("a trigger", () => {
  const SECRET = `whsec_${btoa("a signing secret")}`;
  const hex = (secret, text) => createHmac("sha256", secret).update(text).digest("hex");
  const SIGNERS = {
    standard_webhooks: (secret, body, time, id) => ({
      "webhook-id": id,
      "webhook-timestamp": time,
      "webhook-signature": new Webhook(secret).sign(id, new Date(time * 1000), body),
    }),
    github: (secret, body, _time, id) => ({
      "x-github-delivery": id,
      "x-github-event": "issues",
      "x-hub-signature-256": `sha256=${hex(secret, body)}`,
    }),
    stripe: (secret, body, time) => ({
      "stripe-signature": `t=${time},v1=${hex("old", body)},v1=${hex(secret, `${time}.${body}`)}`,
    }),
    slack: (secret, body, time) => ({
      "x-slack-request-timestamp": time,
      "x-slack-signature": `v0=${hex(secret, `v0:${time}:${body}`)}`,
    }),
  };
  async function open(tenant, scheme, settings) {
    await tenant.put("/secrets/HOOK", { value: SECRET });
    const trigger = await tenant.post("/triggers", {
      agent: "main",
      verify: { scheme, secret: "${secret.HOOK}" },
      ...settings,
    });
    async function deliver(
      id,
      payload = {},
      { secret = SECRET, age = 0, body = JSON.stringify({ id, event_id: id, ...payload }), headers = {} } = {},
    ) {
      const signed = SIGNERS[scheme](secret, body, Math.floor(Date.now() / 1000) - age, id);
      const reply = await fetch(trigger.url, {
        method: "POST",
        body,
        headers: { "content-type": "application/json", ...signed, ...headers },
      });
      return { ...(await reply.json()), status: reply.status };
    }
    return { path: `/triggers/${trigger.trigger_id}`, deliver };
  }

  test.for(Object.keys(SIGNERS))(
    "of %s starts one run for a delivery, and none for a forged one",
    async (scheme, { tenant, model }) => {
      const { deliver } = await open(tenant, scheme, { content: model.script("Seen.") });

      const [first, ...repeats] = await Promise.all(
        [1, 2, 3].map(() => deliver("a", { text: "é ${secret.HOOK}\n```" })),
      );

      expect([first.status, ...repeats]).toEqual([202, first, first]);
      expect((await deliver("b", {}, { secret: `whsec_${btoa("another")}` })).status).toBe(401);
      expect((await deliver("c", {}, { age: 400 })).status).toBe(scheme === "github" ? 202 : 401);
      await tenant.thread(first.thread_id).ended(first);
      expect((await tenant.thread(first.thread_id).texts())[0]).toContain('"é ${secret.HOOK}\\n```"}\n```');
      await tenant.delete(`/threads/${first.thread_id}`);
      expect(await deliver("a")).toEqual(first);
    },
  );

  test("shares a thread only for one trigger, user and subject", async ({ tenant, model }) => {
    const settings = { content: model.script("Seen."), thread_key: "/a~1b/0", user_key: "/user" };
    const [one, other] = [await open(tenant, "stripe", settings), await open(tenant, "stripe", settings)];
    const send = async ({ deliver }, id, user, subject) =>
      (await deliver(id, {}, { body: `{"id": "${id}", "user": "${user}", "a/b": [${subject}]}` })).thread_id;
    const big = "9007199254740993";

    const threads = [
      await send(one, "1", "ann", big),
      await send(one, "2", "ann", big),
      await send(one, "3", "bob", big),
      await send(other, "4", "ann", big),
      await send(one, "5", "ann", "9007199254740992"),
      await send(one, "6", "ann", "null"),
      await send(one, "7", "ann", "null"),
    ];

    expect(threads.map((id) => threads.indexOf(id))).toEqual([0, 0, 2, 3, 4, 5, 6]);
    expect((await tenant.thread(threads[2]).get()).user_id).toBe("bob");
    expect(await one.deliver("8")).toMatchObject({ status: 422, detail: expect.stringContaining("names no user") });
  });

  test("answers a check of its URL, takes a form, and shows that it keeps failing", async ({ tenant, model }) => {
    const { deliver, path } = await open(tenant, "slack", { content: model.script(refuse(401)) });
    expect(await deliver("", { type: "url_verification", challenge: "abc" })).toEqual({
      status: 200,
      challenge: "abc",
    });
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    const run = await deliver("", {}, { body: "command=%2Fask&trigger_id=1&payload=a&payload=b", headers });
    await tenant.thread(run.thread_id).ended(run);
    await deliver("a", {}, { secret: "wrong" });
    await tenant.patch(path, { enabled: false });
    expect((await deliver("b")).status).toBe(409);

    expect(await tenant.get(path)).toMatchObject({ failures: 3, last_error: { detail: "The trigger is disabled." } });
    expect((await tenant.all(`${path}/runs`)).map(({ status }) => status)).toEqual(["skipped", "skipped", "error"]);
    expect(model.requests[0].userTexts[0]).toContain('{"command":"/ask","trigger_id":"1","payload":["a","b"]}');
    await tenant.patch(path, { enabled: true, content: model.script("Seen.") });
    const again = await deliver("b");
    await tenant.thread(again.thread_id).ended(again);
    expect(await tenant.get(path)).toMatchObject({ failures: 0, last_error: null });
  });
});

test("a request that is repeated with its key makes no second schedule, run or trigger", async ({ tenant, model }) => {
  const post = async (path, body) => (await tenant.raw("POST", path, body, { "idempotency-key": "k" })).body;
  const run = { agent: "main", content: model.script("Done.") };
  const schedule = { ...run, at: "2099-01-01T09:00:00+01:00", context: { plan: "gold" } };
  const trigger = { ...run, verify: { scheme: "github", secret: "${secret.HOOK}" } };

  for (const [path, body, change] of [
    ["/schedules", schedule, { context: { plan: "free" } }],
    ["/triggers", trigger, { content: "Other." }],
  ]) {
    const [first, second] = await Promise.all([post(path, body), post(path, body)]);
    expect([second, ...(await tenant.all(path))]).toEqual([first, first]);
    expect((await post(path, { ...body, ...change })).detail).toContain("another body");
  }
  const path = `/schedules/${(await post("/schedules", schedule)).schedule_id}/run`;
  const first = await post(path);
  await tenant.thread(first.thread_id).ended(first);
  expect(await post(path)).toMatchObject({ run_id: first.run_id, status: "success" });
});

test.for(["", "/admin"])(
  "a delivery to %s/webhooks that was given up is listed, and sent again by hand",
  async (prefix, { tenant, admin, model, shop, defer }) => {
    const owner = prefix ? admin : tenant;
    const url = shop.route("/hook", ({ index }, response) => response.writeHead(index === 0 ? 410 : 200).end());
    const { webhook_id } = await owner.post(`${prefix}/webhooks`, { url, events: ["run.ended"] });
    defer(() => owner.delete(`${prefix}/webhooks/${webhook_id}`));
    const path = `${prefix}/webhooks/${webhook_id}/deliveries`;
    const { thread_id } = await (await tenant.newThread()).ask(model.script("Done."));
    const withStatus = (status) => until(status, async () => (await owner.all(`${path}?status=${status}`))[0]);

    const failed = await withStatus("failed");
    expect(failed).toMatchObject({ type: "run.ended", tries: 1, last_error: "The receiver answered 410.", thread_id });
    await owner.post(`${path}/${failed.delivery_id}/retry`);

    expect(await withStatus("delivered")).toMatchObject({ tries: 2, type: "run.ended" });
    expect(shop.calls.map(({ headers, text }) => [headers["webhook-id"], text])).toEqual(
      Array(2).fill([failed.delivery_id, shop.calls[0].text]),
    );
    expect((await owner.raw("POST", `${path}/${failed.delivery_id}/retry`)).status).toBe(409);
  },
);
