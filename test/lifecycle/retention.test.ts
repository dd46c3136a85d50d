import { call, describeOnPostgres, expect, forever, subagent, test, until } from "../support/index.ts";

const MOMENT = 0.000_001;
const statusOf = async (api, path: string) => (await api.raw("GET", path)).status;

test("old events go, but not those of an unfinished turn or of another tenant", async ({ newTenant, admin, model }) => {
  const [tenant, other] = [await newTenant(), await newTenant()];
  const [running, untouched] = [await tenant.newThread(), await other.newThread()];
  for (const thread of [running, untouched]) await thread.ask(model.script("First."));
  const run = await running.send(model.script({ text: "half a reply", hold: { afterWords: 1, until: forever() } }));
  await until("a piece", async () => (await running.events(`types=messages&after=${run.after_seq}`)).length);
  const paused = await tenant.pauseAt("refund");
  const finished = await tenant.newThread();
  await finished.ask(model.script("Last."));
  const last = (await finished.events()).at(-1).seq;

  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { event_retention_days: MOMENT } });
  await until(
    "the events to go",
    async () => (await finished.events()).length === 0 && (await running.events())[0].seq > 1,
  );

  expect(await statusOf(tenant, `${finished.path}/events?after=${last - 1}`)).toBe(410);
  expect(await finished.events(`after=${last}`)).toEqual([]);
  const firsts = await Promise.all(
    [running, paused.thread, untouched].map(async (thread) => (await thread.events())[0].seq),
  );
  expect(firsts).toEqual([run.after_seq + 1, 1, 1]);
  await running.cancel(run);
  expect((await running.texts()).at(-1)).toMatch(/^half/);
  expect(await finished.ask(model.script("More."))).toMatchObject({ after_seq: last, output: "More." });
  expect(await finished.texts()).toHaveLength(4);
});

test("old threads go, but not with an unfinished turn", async ({ newTenant, admin, model }) => {
  const [tenant, other] = [await newTenant(), await newTenant()];
  const [running, untouched] = [await tenant.newThread(), await other.newThread()];
  await running.send(model.script(forever));
  const paused = await tenant.pauseAt("refund");
  await tenant.newThread();
  const finished = await tenant.newThread();
  await finished.ask(model.script("Hi."));
  const listener = await finished.listen();

  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { thread_retention_days: MOMENT } });

  expect(await listener.closed).toBe(4404);
  await until("two threads to be left", async () => (await tenant.all("/threads")).length === 2);
  expect((await tenant.all("/threads")).map(({ thread_id }) => thread_id)).toEqual([paused.thread.id, running.id]);
  expect(await statusOf(other, untouched.path)).toBe(200);
});

test("an old thread stays while its async task works", async ({ newTenant, admin, model }) => {
  const tenant = await newTenant({ subagents: [subagent("researcher", { mode: "async" })] });
  const parent = await tenant.newThread();
  const task = model.script(forever);
  await parent.ask(
    model.script(call("start_async_task", { subagent_type: "researcher", description: task }), "Started."),
  );
  await until("the task to work", () => model.requestsFor(task).length);
  const younger = await tenant.newThread();

  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { thread_retention_days: MOMENT } });

  // The second thread falls to a later sweep, so the first sweep has certainly ended.
  await until("a younger thread to go", async () => (await statusOf(tenant, younger.path)) === 404);
  const youngest = await tenant.newThread();
  await until("the next sweep", async () => (await statusOf(tenant, youngest.path)) === 404);
  expect((await parent.get()).status).toBe("idle");
});

describeOnPostgres("rows that age", () => {
  test("a long log is cut exactly at its age, and old keys and items go", async ({ tenant, model, db }) => {
    const thread = await tenant.newThread();
    const ask = (key: string) =>
      tenant.post(`${thread.path}/messages`, { content: model.script("Hi."), wait: true }, { "idempotency-key": key });
    const old = await ask("old");
    await db.sql(
      `with t as (update deephost.threads set last_seq = last_seq + 5000 where thread_id = $1 returning *)
       insert into deephost.events (tenant_id, thread_id, seq, run_id, turn_id, type, ns, agent, data)
       select tenant_id, thread_id, last_seq - n, $2, $2, case n when 0 then 'run' else 'custom' end, '', agent, '{}'
       from t, generate_series(0, 4999) n`,
      [thread.id, old.run_id],
    );
    const young = await ask("young");
    for (const [key, ttl] of [
      ["old", 0.001],
      ["young", 60],
    ])
      await tenant.put("/store/items", { namespace: ["n"], key, value: {}, ttl });
    const left = (column: string, table: string) =>
      db.sql(`select ${column} as value from deephost.${table} where tenant_id = $1`, [tenant.id]);

    await db.sql(
      "update deephost.events set at = at - case run_id when $2 then interval '169 hours' else '167 hours' end where thread_id = $1",
      [thread.id, old.run_id],
    );
    await db.sql(
      "update deephost.idempotency_keys set created_at = created_at - case run_id when $2 then interval '25 hours' else '23 hours' end where thread_id = $1",
      [thread.id, old.run_id],
    );

    await expect
      .poll(
        () =>
          Promise.all([
            left("min(seq)::int", "events"),
            left("run_id", "idempotency_keys"),
            left("key", "store_items"),
          ]),
        { timeout: 30_000 },
      )
      .toEqual([young.after_seq + 1, young.run_id, "young"].map((value) => [{ value }]));
    expect(await statusOf(tenant, `${thread.path}/events?after=${young.after_seq - 1}`)).toBe(410);
    expect((await thread.events())[0].run_id).toBe(young.run_id);
  });
});
