import { call, describeOnPostgres, expect, test, until } from "../../support/index.ts";
import { refused, say, sdkFor, texts } from "./sdk.ts";

const headers = { "x-values": "${context.plan} ${context.locale}" };

test("an assistant is a versioned preset of an agent and a context", async ({ newTenant, model, shop, admin }) => {
  const context_schema = { type: "object" };
  const tenant = await newTenant({
    tools: [shop.tool("lookup", undefined, { headers })],
    client_context: ["locale"],
    context_schema,
  });
  const [sdk, user] = [sdkFor(tenant), sdkFor(await tenant.asUser("ann"))];
  const { assistants } = sdk;
  const preset = {
    graphId: "main",
    name: "Gold Desk",
    context: { plan: "golden" },
    config: { configurable: { locale: "en" } },
  };
  const { assistant_id: id } = await assistants.create({ ...preset, metadata: { team: "a" } });
  const { thread_id } = await user.threads.create();
  const valuesSeen = async (more = {}) => {
    await user.runs.wait(thread_id, id, say(model.script(call("lookup"), "Found."), more));
    return shop.calls.at(-1)?.headers["x-values"];
  };

  expect(await valuesSeen()).toBe("golden en");
  const second = await assistants.update(id, { context: { plan: "silver" }, metadata: { tier: 2 } });
  expect(second).toMatchObject({
    version: 2,
    name: "Gold Desk",
    metadata: { team: "a", tier: 2 },
    config: preset.config,
  });
  expect(await valuesSeen({ context: { locale: "fr" } })).toBe("silver fr");
  expect((await assistants.getVersions(id)).map(({ version }: any) => version)).toEqual([2, 1]);
  expect(await assistants.setLatest(id, 1)).toMatchObject({ version: 1, context: preset.context });
  expect((await user.assistants.get(id)).context).toEqual({});
  expect(await admin.get(`/admin/tenants/${tenant.id}/export`)).not.toContain("golden");

  const [main] = await assistants.search({ graphId: "main", metadata: { created_by: "system" } });
  expect(await assistants.get(main.assistant_id)).toEqual(main);
  expect(await assistants.getVersions("main")).toEqual([main]);
  expect(
    await assistants.search({
      sortBy: "graph_id",
      sortOrder: "asc",
      limit: 1,
      select: ["name"],
      includePagination: true,
    }),
  ).toEqual({
    assistants: [{ name: "assistant" }],
    next: "1",
  });
  expect(await assistants.count()).toBe(3);
  expect(await assistants.count({ name: "gold" })).toBe(1);
  expect(await assistants.getSchemas(id)).toMatchObject({ graph_id: "main", context_schema });
  expect(await assistants.getSubgraphs(id, { namespace: "tools" })).toEqual({});
  expect((await assistants.create({ ...preset, assistantId: id, ifExists: "do_nothing" })).version).toBe(1);
  await refused(assistants.create({ ...preset, assistantId: main.assistant_id }), 409, "taken");
  await refused(assistants.create({ graphId: "nobody" }), 404, "nobody");
  await refused(assistants.setLatest(id, 9), 404, "version 9");
  await refused(assistants.update("main", { name: "x" }), 422, "default assistant");

  await tenant.newThread();
  await sdk.crons.create(id, { schedule: "0 0 1 1 *", ...say("Hi") });
  expect(await sdk.threads.count({ metadata: { assistant_id: id } })).toBe(1);
  await assistants.delete(id, { deleteThreads: true });
  expect(await assistants.count()).toBe(2);
  expect(await sdk.threads.count()).toBe(1);
  expect(await sdk.crons.count()).toBe(0);
});

test("crons are made, found and changed, and a malformed one is refused", async ({ tenant }) => {
  const { crons } = sdkFor(tenant);
  const thread = await tenant.newThread({ user_id: "ann" });
  const terms = { schedule: "30 9 1 1 *", ...say("Report.") };

  const tokyo = await crons.create("main", { ...terms, timezone: "Asia/Tokyo", metadata: { team: "a" } });
  const own = await crons.createForThread(thread.id, "main", terms);

  expect(tokyo.next_run_date.slice(4)).toBe("-01-01T00:30:00.000Z");
  expect(own.next_run_date.slice(4)).toBe("-01-01T09:30:00.000Z");
  expect(own).toMatchObject({ user_id: "ann", payload: { input: terms.input } });
  expect((await crons.update(tokyo.cron_id, { endTime: "2001-01-01T00:00:00Z" })).next_run_date).toBeNull();
  expect((await crons.update(tokyo.cron_id, { endTime: null })).next_run_date).toBe(tokyo.next_run_date);
  expect(await crons.update(own.cron_id, { enabled: false })).toMatchObject({
    next_run_date: null,
    payload: own.payload,
  });
  expect(await crons.search({ assistantId: "main", enabled: true, select: ["cron_id"] })).toEqual([
    { cron_id: tokyo.cron_id },
  ]);
  expect(await crons.count({ threadId: thread.id })).toBe(1);
  expect(await crons.count({ metadata: { team: "b" } })).toBe(0);
  for (const schedule of ["daily", "* * * *", "61 * * * *", "0 0 30 2 *", "H * * * *", "* * * * \0"])
    await refused(crons.create("main", { ...terms, schedule }), 422, "schedule");
  await refused(crons.create("main", { ...terms, timezone: "Mars/Olympus" }), 422, "timezone");
  await refused(crons.update(own.cron_id, { input: { jumpTo: "tools" } }), 422, "jumpTo");
  await refused(crons.update(own.cron_id, { onRunCompleted: "delete" }), 422, "on_run_completed");
  await refused(crons.create("main", { ...terms, webhook: "/done" }), 422, "webhook");

  await crons.delete(tokyo.cron_id);
  await tenant.delete("/users/ann");
  expect(await crons.search()).toEqual([]);
});

describeOnPostgres("a cron", () => {
  test("keeps its next date through a change that is not about its timing", async ({ tenant, db }) => {
    const { crons } = sdkFor(tenant);
    const { cron_id, next_run_date } = await crons.create("main", { schedule: "0 0 1 1 *", ...say("Report.") });
    const date = "2999-01-01T00:00:00.000Z";
    await db.sql("update deephost.crons set next_run_date = $2 where cron_id = $1", [cron_id, date]);

    expect((await crons.update(cron_id, { metadata: { team: "a" } })).next_run_date).toBe(date);
    expect((await crons.update(cron_id, { timezone: "UTC" })).next_run_date).toBe(next_run_date);
  });

  test("fires once across replicas, not while suspended, and again after an import", async ({
    newDatabase,
    startServer,
    newTenant,
    model,
    shop,
  }) => {
    const db = await newDatabase();
    const server = await startServer({ env: db.storage });
    await startServer({ env: db.storage, role: "worker" });
    const tenant = await newTenant({ tools: [shop.tool("lookup", undefined, { headers })] }, { server });
    const [sdk, thread] = [sdkFor(tenant), await tenant.newThread()];
    const script = model.script(call("lookup"), "On time.");
    const input = { messages: [{ id: "same", role: "user", content: script }] };
    const terms = { schedule: "0 0 1 1 *", input, context: { plan: "golden", locale: "en" } };
    await sdk.crons.createForThread(thread.id, "main", terms);
    await sdk.crons.create("main", { ...terms, onRunCompleted: "keep" });
    await tenant.define({}, "gone");
    await sdk.crons.create("gone", terms);
    await tenant.delete("/agents/gone");
    const count = async (rows: string) => (await db.sql(`select from deephost.${rows}`)).length;
    async function tick() {
      await db.sql("update deephost.crons set next_run_date = now() - interval '1 day'");
      await until("the crons to move on", async () => (await count("crons where next_run_date < now()")) === 0);
      await until("their runs to end", async () => (await count("runs where status <> 'success'")) === 0);
      return count("runs");
    }

    expect(await tick()).toBe(2);
    const archive = await server.admin.get(`/admin/tenants/${tenant.id}/export`);
    await server.admin.patch(`/admin/tenants/${tenant.id}`, { suspended: true });
    const copy = await server.admin.post("/admin/tenants/import", archive, { "content-type": "application/x-ndjson" });
    expect(await tick()).toBe(2 + 2);
    await server.admin.patch(`/admin/tenants/${copy.tenant_id}`, { suspended: false });
    expect(await tick()).toBe(2 + 2 + 2);

    const { values } = await sdkFor(tenant.withKey(copy.api_key)).threads.get(thread.id);
    expect(texts(values).filter((text) => text === script)).toHaveLength(2);
    expect(shop.calls.map((one) => one.headers["x-values"])).toEqual(Array(4).fill("golden en"));
    expect(archive).not.toContain("golden");
  });
});
