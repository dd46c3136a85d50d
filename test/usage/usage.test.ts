import { describeOnPostgres, expect, test, until } from "../support/index.ts";

const sums = (calls: number, cached = 0) => ({
  input_tokens: 100 * calls,
  cached_input_tokens: cached,
  output_tokens: 10 * calls,
  model_calls: calls,
  cache_write_tokens: 0,
  unpriced_calls: calls,
  cost_usd: 0,
});

test("usage adds up in every grouping, and outlives threads and users", async ({ tenant, newTenant, model, admin }) => {
  const idle = await newTenant();
  await tenant.define({}, "second");
  const usage = {
    prompt_tokens: 100,
    completion_tokens: 10,
    total_tokens: 110,
    prompt_tokens_details: { cached_tokens: 40 },
  };
  const threads = [];
  for (const body of [{ user_id: "ann" }, { user_id: "Bo", agent: "second" }, {}])
    threads.push(await tenant.newThread(body));
  for (const thread of threads) await thread.ask(model.script("Hi."));
  await threads[0].ask(model.script({ text: "Again.", usage }));
  const by = (group: string) => tenant.all(`/usage?group_by=${group}&limit=1`);

  expect(await tenant.get("/usage")).toEqual({ data: [sums(4, 40)], next_cursor: null });
  expect(await by("model")).toEqual([{ model: model.spec.name, ...sums(4, 40) }]);
  expect(await by("agent")).toEqual([
    { agent: "main", ...sums(3, 40) },
    { agent: "second", ...sums(1) },
  ]);
  expect(await by("user")).toEqual([
    { user_id: null, ...sums(1) },
    { user_id: "Bo", ...sums(1) },
    { user_id: "ann", ...sums(2, 40) },
  ]);
  expect((await by("thread")).map(({ thread_id }) => thread_id)).toEqual(threads.map(({ id }) => id).sort());
  expect(await idle.all("/usage")).toEqual([sums(0)]);
  expect(await idle.all("/usage?group_by=day")).toEqual([]);

  const mine = async (query: string) =>
    (await admin.all(`/admin/usage?limit=1&${query}`)).filter((row) => [tenant.id, idle.id].includes(row.tenant_id));
  expect(Object.fromEntries((await mine("")).map((row) => [row.tenant_id, row]))).toMatchObject({
    [tenant.id]: sums(4, 40),
    [idle.id]: sums(0),
  });
  expect(await mine("group_by=agent")).toMatchObject(await by("agent"));
  expect(await admin.all(`/admin/usage?tenant_id=${idle.id}`)).toMatchObject([sums(0)]);

  await tenant.delete("/users/ann");
  expect(await by("user")).toEqual([
    { user_id: null, ...sums(3, 40) },
    { user_id: "Bo", ...sums(1) },
  ]);
  expect((await by("thread"))[0]).toEqual({ thread_id: null, ...sums(2, 40) });
});

test("a call that is cut off by deleting its thread still counts, and names no user who was erased", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant({}, { limits: { per_user: { monthly_tokens: 1 } } });
  const endless = { text: "Nearly the whole answer.", hold: { afterWords: 3, until: new Promise(() => {}) } };
  const [ann, bo] = [await tenant.asUser("ann"), await tenant.asUser("bo")];
  const threads = [await ann.newThread(), await bo.newThread()];
  for (const thread of threads) {
    await thread.send(model.script(endless));
    await until("the reply to begin", async () => (await thread.events("types=messages")).length);
  }

  await ann.delete(threads[0].path);
  await tenant.delete("/users/bo");

  await until("both calls to be charged", async () => (await tenant.all("/usage"))[0].model_calls === 2);
  expect((await tenant.all("/usage?group_by=user")).map(({ user_id }) => user_id)).toEqual([null, "ann"]);
  expect((await (await ann.newThread()).trySend("Again.")).body.code).toBe("budget_exhausted");
});

test("usage refuses tokens, other scopes and queries that mean nothing", async ({ tenant }) => {
  for (const api of [await tenant.asUser("u1"), await tenant.withScopes("run")])
    expect((await api.raw("GET", "/usage")).status).toBe(403);
  const queries = [
    "group_by=week",
    "from=yesterday",
    "from=2026-02-30",
    "to=2026-03-01T10:00:00+02:00",
    "to=2026-03-01&from=2026-03-02",
    "cursor=x",
  ];
  for (const query of queries) {
    expect((await tenant.raw("GET", `/usage?${query}`)).body).toMatchObject({
      status: 422,
      detail: expect.stringContaining(query.split("=")[0]),
    });
  }
  expect(await tenant.all("/usage?from=0000-01-01&to=9999-12-31")).toEqual([sums(0)]);
});

describeOnPostgres("usage over time", () => {
  test("a date takes in its whole UTC day, and a time ends the period before itself", async ({ tenant, model, db }) => {
    for (const at of [
      "2026-02-28T23:59:59.999Z",
      "2026-03-01T00:00:00Z",
      "2026-03-01T23:59:59.999Z",
      "2026-03-02T00:00:00Z",
    ]) {
      const thread = await tenant.newThread();
      await thread.ask(model.script("Hi."));
      await db.sql("update deephost.model_calls set at = $2 where thread_id = $1", [thread.id, at]);
    }
    const periods = {
      "from=2026-03-01&to=2026-03-01": 2,
      "from=2026-03-01": 3,
      "to=2026-03-01T00:00:00Z": 1,
      "from=2026-03-01T00:00&to=2026-03-02T00:00:00": 2,
      "from=2026-03-02T01:00:00%2B02:00": 2,
      "from=2026-03-03": 0,
    };

    for (const [query, calls] of Object.entries(periods))
      expect(await tenant.all(`/usage?${query}`), query).toEqual([sums(calls)]);
    const days = (await tenant.all("/usage?group_by=day&limit=2")).map(({ day, model_calls }) => [day, model_calls]);
    expect(days).toEqual([
      ["2026-02-28", 1],
      ["2026-03-01", 2],
      ["2026-03-02", 1],
    ]);
  });
});
