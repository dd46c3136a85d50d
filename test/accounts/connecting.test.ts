import { createClient } from "../../src/client/index.ts";
import { collect, say, sdkFor, texts, threadFor } from "../protocols/langgraph/sdk.ts";
import {
  call,
  decide,
  delegate,
  describe,
  describeOnPostgres,
  expect,
  parallel,
  sendJson,
  subagent,
  until,
} from "../support/index.ts";
import { CLIENT_SECRET, follow, mockProvider, resultsOf, test, untilIdle, withCalendar } from "./provider.ts";

describe("a call that needs a connection", () => {
  test("waits unsent, and all the user's waiting runs go on once they have connected", async ({ calendar, tenant }) => {
    const { ask, provider, sent } = await calendar();
    const [first, second, other] = [
      await ask(),
      await ask("ann", parallel(call("events"), call("events"))),
      await ask("bob"),
    ];
    expect(first.run.interrupts).toMatchObject([
      {
        kind: "authorization",
        tool: "events",
        approver: "user",
        value: { app: "calendar" },
        expires_at: expect.any(String),
      },
    ]);
    expect([second.run.interrupts.length, sent()]).toEqual([1, []]);
    const client = createClient({ url: tenant.url, credential: (await tenant.asUser("ann")).key as string });
    expect((await client.view(first.thread.id)).messages[1]).toMatchObject({ tool_calls: [{ status: "waiting" }] });

    const connection = await client.connections.complete("ann", await provider.signIn(first.link));

    await Promise.all([untilIdle(first.thread), untilIdle(second.thread)]);
    expect(sent()).toEqual(Array(3).fill("access-token-1"));
    expect(await resultsOf(second.thread)).toEqual(["events succeeded", "events succeeded"]);
    expect((await other.thread.get()).status).toBe("interrupted");
    expect(connection).toEqual({ app: "calendar", scopes: ["events"], connected_at: expect.any(String) });
    expect(await client.connections.list("ann").all()).toEqual([connection]);
    await expect(follow(second.link)).rejects.toThrow("400: This link has been used");
  });

  test("is approved first and once, in a subagent too, and a call beside it is not repeated", async ({
    calendar,
    tenant,
    model,
    shop,
  }) => {
    const { ask, complete, sent, events } = await calendar();
    const tools = [events, shop.tool("note")];
    await tenant.define({ tools, interrupt_on: { events: true }, subagents: [subagent("clerk", { tools })] });
    const { thread, run } = await ask(
      "ann",
      delegate("clerk", model.script(parallel(call("note"), call("events")), "Sub.")),
    );
    expect(run.interrupts).toMatchObject([{ kind: "approval" }]);

    const [asked] = (await thread.approve(run.interrupts[0])).interrupts;
    expect(asked).toMatchObject({ kind: "authorization", agent: "clerk" });
    expect((await thread.tryResume(decide(asked, "approve"))).status).toBe(422);
    await complete(asked.value.url);

    await untilIdle(thread);
    expect([sent(), shop.callsTo("note").length, await resultsOf(thread)]).toEqual([["access-token-1"], 1, ["Sub."]]);
  });

  test("waits beside an approval and other apps, in a plan and for a subagent's model", async ({
    calendar,
    tenant,
    model,
    shop,
  }) => {
    const { ask, complete, events, provider, sent } = await calendar();
    await tenant.put("/oauth-apps/llm", provider.app);
    await tenant.define({
      tools: [shop.tool("buy")],
      interrupt_on: { buy: true },
      planning: { critic: false },
      subagents: [
        subagent("clerk", { tools: [events] }),
        subagent("poet", { model: { ...model.spec, api_key: "${oauth.llm}" } }),
      ],
    });
    const task = { id: "a", objective: model.script(call("events"), "Read."), capability: "clerk", depends_on: [] };
    const steps = [call("buy"), call("run_plan", { tasks: [task] }), delegate("poet", model.script("Sung."))];
    const { thread, run } = await ask("ann", parallel(...steps));
    expect(run.interrupts.map(({ value, kind }) => value?.app ?? kind).sort()).toEqual(["approval", "calendar", "llm"]);

    await Promise.all(run.interrupts.map((one) => (one.value ? complete(one.value.url) : thread.approve(one))));

    await untilIdle(thread);
    expect(await resultsOf(thread)).toEqual(["buy succeeded", expect.stringContaining("Read."), "Sung."]);
    expect([sent().length, shop.callsTo("buy").length]).toEqual([1, 1]);
  });

  test("tells the model of a user who declines, at the provider or here, or who does nothing", async ({
    calendar,
    tenant,
  }) => {
    const { ask, provider, sent } = await calendar();
    const [there, here] = [await ask("ann", call("events"), call("events")), await ask("bob")];
    const page = await follow(provider.agree(await follow(there.link), { error: "access_denied" }));
    await here.thread.resume(decide(here.run.interrupts[0], "reject", { message: "Not at work." }));
    await tenant.put("/oauth-apps/calendar", { ...provider.app, expires_in_seconds: 0.01 });
    const late = await ask("cy");

    await Promise.all([there, late].map(({ thread }) => untilIdle(thread)));
    expect(page.href).toBe("https://app.example/connected?tab=1&connection_error=access_denied");
    expect(await resultsOf(there.thread)).toEqual(
      Array(2).fill(expect.stringContaining("declined to connect calendar")),
    );
    expect(await resultsOf(here.thread)).toEqual([expect.stringContaining("Not at work.")]);
    expect(await resultsOf(late.thread)).toEqual([expect.stringContaining("before the request expired")]);
    await expect(follow(late.link)).rejects.toThrow("400");
    expect(sent()).toEqual([]);
  });

  test("fails with the cause without a user, an app or a host that the app allows", async ({
    calendar,
    tenant,
    model,
  }) => {
    const { ask, connect, provider, sent } = await calendar();
    await connect();
    const nobodys = await tenant.newThread();
    await nobodys.ask(model.script(call("events"), "Done."));
    await tenant.put("/oauth-apps/calendar", { ...provider.app, allowed_hosts: ["calendar.example"] });
    const elsewhere = await ask();
    await tenant.delete("/oauth-apps/calendar");

    expect(await resultsOf(nobodys)).toEqual([expect.stringContaining("the thread has no user_id")]);
    expect(await resultsOf(elsewhere.thread)).toEqual([expect.stringContaining("may not be sent to 127.0.0.1")]);
    expect(await resultsOf((await ask()).thread)).toEqual([expect.stringContaining("no OAuth app calendar")]);
    expect([sent(), await tenant.all("/users/ann/connections")]).toEqual([[], []]);
  });

  test("asks again when the app comes to want another scope, host or client", async ({ calendar, tenant }) => {
    const { ask, connect, provider, sent } = await calendar({ app: { allowed_hosts: ["calendar.example"] } });
    for (const change of [{}, { scopes: ["events", "mail"] }, { client_id: "client-2" }]) {
      await connect();
      await tenant.put("/oauth-apps/calendar", { ...provider.app, ...change });
      const { thread, run } = await ask();
      expect(run.status).toBe("interrupted");
      // Or the next connection would let this run go on, with a token that the user has just agreed to.
      await tenant.delete(thread.path);
    }
    expect(sent()).toEqual([]);
  });

  test("may be a model's, and shows in LangGraph's API with its link", async ({ calendar, tenant, model }) => {
    const { complete } = await calendar();
    await tenant.define({ model: { ...model.spec, api_key: "${oauth.calendar}" } });
    const { threads, runs } = sdkFor(await tenant.asUser("ann"));
    const { thread_id } = await threads.create();

    const {
      __interrupt__: [{ value }],
    } = (await runs.wait(thread_id, "main", say(model.script("Hello.")))) as any;
    expect([value.app, value.action_requests[0].description]).toEqual(["calendar", expect.stringContaining(value.url)]);
    const stream = threadFor(await tenant.asUser("ann"), "sse", thread_id);
    const events = await stream.subscribe(["input", "lifecycle", "values"]);
    await collect(events);
    expect(stream.interrupts).toMatchObject([{ payload: { type: "authorization", app: "calendar", url: value.url } }]);
    await complete(value.url);

    await untilIdle(tenant.thread(thread_id));
    await until("the reply", async () =>
      (await collect(events)).some(
        ({ method, params }) => method === "values" && texts(params.data).includes("Hello."),
      ),
    );
    expect(model.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer access-token-1"]);
  });

  test("shows its token to nobody, even where the service echoes it", async ({ calendar, tenant, server, model }) => {
    const { ask, connect } = await calendar({ answer: ({ headers }, response) => sendJson(response, 200, headers) });
    await connect();
    const { thread } = await ask();

    const shown = [
      await thread.events(),
      model.requests.map(({ body }) => body),
      await tenant.all("/audit"),
      await tenant.all("/oauth-apps"),
      await tenant.get("/users/ann/export"),
      server.log(),
    ];
    expect(await resultsOf(thread)).toEqual([expect.stringContaining("Bearer [")]);
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`-token-1|${CLIENT_SECRET}`));
  });

  test("has its tokens hidden also in a run that does not send them", async ({ calendar, tenant, shop }) => {
    const { ask, connect, events } = await calendar();
    await connect();
    await tenant.define({ tools: [events, shop.tool("logs", () => "Got access-token-1 for refresh-token-1")] });

    expect(await resultsOf((await ask("ann", call("logs"))).thread)).toEqual(["Got [redacted] for [redacted]"]);
  });
});

describe("a sign-in", () => {
  test("goes on in an imported copy once the original is stopped", async ({ calendar, tenant, admin, defer }) => {
    const { ask, provider, complete, sent } = await calendar();
    const [ann, bob] = [await ask(), await ask("bob")];
    await follow(ann.link);
    const { bytes } = await admin.raw("GET", `/admin/tenants/${tenant.id}/export`);
    const imported = await admin.post("/admin/tenants/import", bytes, { "content-type": "application/x-ndjson" });
    defer(() => admin.delete(`/admin/tenants/${imported.tenant_id}`));
    const copy = tenant.withKey(imported.api_key);
    await admin.patch(`/admin/tenants/${imported.tenant_id}`, { suspended: false });
    await complete(bob.link, "bob");
    await untilIdle(bob.thread);

    await admin.patch(`/admin/tenants/${tenant.id}`, { suspended: true });
    await copy.post("/users/ann/connections", { code: await provider.signIn(ann.link) });

    await untilIdle(copy.thread(ann.thread.id));
    expect(sent()).toEqual(["access-token-1", "access-token-2"]);
  });

  test("takes each state and each code once, and only from the link's own user", async ({
    calendar,
    tenant,
    newTenant,
  }) => {
    const { ask, provider } = await calendar();
    const { link } = await ask();
    const post = (api, user, code) =>
      api.raw("POST", `/users/${user}/connections`, { code }).then(({ status }) => status);
    const bob = await tenant.asUser("bob");

    const back = provider.agree(await follow(link));
    const code = (await follow(back)).searchParams.get("connection_code");
    await expect(follow(back)).rejects.toThrow("400: This sign-in is over");
    expect([await post(bob, "ann", code), await post(bob, "bob", code), await post(tenant, "ann", code)]).toEqual([
      404, 404, 404,
    ]);
    expect(await post(await newTenant(), "ann", await provider.signIn(link))).toBe(404);
    expect(provider.requests()).toEqual([]);

    const good = await provider.signIn(link);
    expect([await post(tenant, "ann", good), await post(tenant, "ann", good)]).toEqual([200, 404]);
  });

  test("outlasts a preview of its link, and refuses a code that another provider sends", async ({ calendar }) => {
    const { ask, provider } = await calendar();
    const { link } = await ask();
    const page = await follow(link);
    await follow(link);
    expect((await follow(provider.agree(page))).searchParams.has("connection_code")).toBe(true);

    const mixedUp = await follow(provider.agree(await follow(link), { iss: "https://other.example" }));
    expect(mixedUp.search).toBe("?tab=1&connection_error=invalid_redirect");
  });

  test("names the provider's refusal, and the link can be opened again", async ({ calendar, tenant }) => {
    const { ask, provider, complete } = await calendar();
    const { link, thread } = await ask();
    const error = { error: "invalid_client", error_description: `${CLIENT_SECRET} is wrong` };
    provider.beforeAnswer = (response) => sendJson(response, 401, error);

    const { body } = await tenant.raw("POST", "/users/ann/connections", { code: await provider.signIn(link) });
    expect(body.detail).toMatch(/invalid_client: \[.*\] is wrong/);

    provider.beforeAnswer = undefined;
    await complete(link);
    await untilIdle(thread);
  });

  test("is undone at the provider by disconnecting, and by erasing the user", async ({ calendar, tenant }) => {
    const { ask, connect, provider } = await calendar();
    await connect("ann");
    await connect("bob");
    const ann = await tenant.asUser("ann");

    expect((await ann.raw("DELETE", "/users/bob/connections/calendar")).status).toBe(404);
    await ann.delete("/users/ann/connections/calendar");
    expect(provider.revoked().sort()).toEqual(["access-token-1", "refresh-token-1"]);
    expect((await ann.raw("DELETE", "/users/ann/connections/calendar")).status).toBe(404);

    const code = await provider.signIn((await ask("ann")).link);
    for (const user of ["ann", "bob"]) await tenant.delete(`/users/${user}`);
    expect(provider.revoked()).toContain("refresh-token-2");
    expect((await tenant.raw("POST", "/users/ann/connections", { code })).status).toBe(404);
    expect(await tenant.all("/users/bob/connections")).toEqual([]);
  });
});

describe("an OAuth app", () => {
  test("keeps its secret through a save, unless that would go elsewhere", async ({ calendar, tenant, shop }) => {
    const { provider, connect } = await calendar();
    const { client_secret: _, ...rest } = provider.app;
    const put = (more) => tenant.raw("PUT", "/oauth-apps/calendar", { ...rest, ...more });

    expect((await put({})).body).toMatchObject({
      has_client_secret: true,
      redirect_uri: `${tenant.url}/oauth/callback`,
    });
    expect((await put({ token_url: `${shop.url}/other` })).body.detail).toContain("client_secret: send it again");
    expect((await put({ token_url: "http://10.0.0.1/token" })).body.detail).toContain("token_url:");
    expect((await put({ return_url: "javascript:alert(1)" })).status).toBe(422);
    await connect();
    expect(provider.requests()[0].headers.authorization).toBe(`Basic ${btoa(`client-1:${CLIENT_SECRET}`)}`);
  });

  test("of the operator serves tenants that may use it, and no tenant reads it", async ({
    admin,
    newTenant,
    shop,
    model,
    defer,
  }) => {
    const [name, provider] = [`app-${crypto.randomUUID()}`, mockProvider(shop)];
    await expect(admin.put(`/admin/oauth-apps/${name}`, { ...provider.app, client_secret: null })).rejects.toThrow(
      /client_secret: the operator's app needs one/,
    );
    await admin.put(`/admin/oauth-apps/${name}`, provider.app);
    defer(() => admin.delete(`/admin/oauth-apps/${name}`));
    const spec = { tools: [shop.tool("events", undefined, { headers: { "x-token": `\${oauth.${name}}` } })] };
    const [acme, other, barred] = [
      await newTenant(spec),
      await newTenant(spec),
      await newTenant(spec, { operator_allow: [] }),
    ];
    const ask = async (tenant) =>
      (await tenant.newThread({ user_id: "ann" })).ask(model.script(call("events"), "Done."));

    await acme.post("/users/ann/connections", {
      code: await provider.signIn((await ask(acme)).interrupts[0].value.url),
    });

    await until("the call", () => shop.callsTo("events").length);
    expect([(await ask(other)).status, (await ask(barred)).status]).toEqual(["interrupted", "success"]);
    expect([shop.callsTo("events").length, await acme.all("/oauth-apps")]).toEqual([1, []]);
  });
});

describeOnPostgres("on several replicas", () => {
  test("each step of a sign-in may reach another, after a restart too, and none is good for long", async ({
    newDatabase,
    startServer,
    newTenant,
    model,
    shop,
  }) => {
    const db = await newDatabase();
    const api = await startServer({ env: db.storage, role: "api" });
    const worker = await startServer({ env: { ...db.storage, DEEPHOST_PUBLIC_URL: `${api.url}/` } });
    const tenant = await newTenant({}, { server: worker });
    const { ask, provider, sent } = await withCalendar({ tenant, model, shop });
    const { thread, link } = await ask();
    const age = () => db.sql("update deephost.connection_links set step_expires_at = now()");

    const page = await follow(link);
    await age();
    await expect(follow(provider.agree(page))).rejects.toThrow("400");
    const late = await provider.signIn(link);
    await age();
    expect((await tenant.raw("POST", "/users/ann/connections", { code: late })).status).toBe(404);

    await worker.stop();
    await tenant.on(api).post("/users/ann/connections", { code: await provider.signIn(link) });
    await worker.restart();
    await untilIdle(thread);
    expect(sent()).toEqual(["access-token-1"]);
  });
});
