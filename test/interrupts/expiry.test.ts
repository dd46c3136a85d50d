import { call, decide, delegate, describeOnPostgres, expect, parallel, test, until } from "../support/index.ts";
import { expectSoundLog } from "../support/sound-log.ts";

const SOON = { expires_in_seconds: 1 };
const reaches = (thread, status: string) =>
  until(`the thread to be ${status}`, async () => (await thread.get()).status === status);
const expiredIn = (thread) => until("an expiry", async () => (await thread.interrupts("status=expired"))[0]);

test("an overdue approval in a subagent is rejected, and its sibling stays open", async ({
  newTenant,
  model,
  shop,
}) => {
  const tenant = await newTenant({
    tools: [shop.tool("refund"), shop.tool("ship")],
    interrupt_on: { refund: SOON, ship: true },
  });
  const thread = await tenant.newThread();
  const inner = model.script(call("refund"), "Not refunded.");
  const paused = await thread.ask(model.script(parallel(delegate("general-purpose", inner), call("ship")), "Done."));
  const [refund, ship] = ["refund", "ship"].map((name) => paused.interrupts.find(({ tool }) => tool === name));

  expect(await expiredIn(thread)).toEqual({ ...refund, status: "expired" });
  const continued = await thread.ended((await thread.runs())[1]);

  expect(continued).toMatchObject({ resumed_from: paused.run_id, turn_id: paused.turn_id, interrupts: [ship] });
  expect(Date.parse(continued.created_at)).toBeGreaterThanOrEqual(Date.parse(refund.expires_at));
  expect((await thread.tryResume(decide(refund, "approve"))).body.code).toBe("interrupt_closed");
  expect((await thread.approve(ship)).output).toBe("Done.");
  expect(JSON.stringify(model.requestsFor(inner).at(-1))).toMatch(/did not run.*expired/);
  expect(shop.calls.map(({ name }) => name)).toEqual(["ship"]);
  const told = (await thread.events("types=interrupt")).filter(({ data }) => data.event === "expired");
  expect(told).toMatchObject([{ ns: refund.ns, run_id: continued.run_id }]);
  await expectSoundLog(thread);
});

test("a suspended tenant's turn goes on only once it is released", async ({ tenant, admin, shop }) => {
  const { thread } = await tenant.pauseAt("refund", {}, SOON);
  const witness = await tenant.pauseAt("refund", {}, SOON);
  const suspend = (suspended: boolean) => admin.patch(`/admin/tenants/${tenant.id}`, { suspended });
  const calls = async () => (await admin.all(`/admin/usage?tenant_id=${tenant.id}`))[0].model_calls;
  await suspend(true);

  await until("both to be long overdue", () => Date.now() > Date.parse(witness.interrupt.expires_at) + 1000);

  expect(await calls()).toBe(2);
  await suspend(false);
  await reaches(thread, "idle");
  expect((await thread.texts()).at(-1)).toBe("Done.");
  expect(shop.calls).toEqual([]);
});

describeOnPostgres("expiry on replicas", () => {
  test("racing with a resume, a cancel or a deletion, an interrupt closes once", async ({
    startServer,
    newTenant,
    newDatabase,
    model,
    shop,
  }) => {
    const db = await newDatabase();
    const servers = [await startServer({ env: db.storage }), await startServer({ env: db.storage, role: "worker" })];
    const tenant = await newTenant(
      { tools: [shop.tool("refund")], interrupt_on: { refund: { expires_in_seconds: 600 } } },
      { server: servers[0] },
    );
    const rivals = [
      () => {},
      ({ thread, run }) => thread.tryResume(decide(run.interrupts[0], "approve")),
      ({ thread, run }) => thread.cancel(run),
      ({ thread }) => tenant.delete(thread.path),
    ];
    const cases = await Promise.all(
      Array.from({ length: 24 }, async (_, index) => {
        const thread = await tenant.newThread();
        return {
          thread,
          kind: index % 4,
          run: await thread.ask(model.script(call("refund", { item: thread.id }), "Done.")),
        };
      }),
    );

    await db.sql("update deephost.interrupts set expires_at = now() + interval '100 ms'");
    const first = Promise.all(cases.slice(0, 12).map((one) => rivals[one.kind](one)));
    await until(
      "the first expiry",
      async () => (await db.sql("select from deephost.interrupts where status = 'expired'")).length,
    );
    await Promise.all([first, ...cases.slice(12).map((one) => rivals[one.kind](one))]);

    for (const { thread, kind } of cases.filter(({ kind }) => kind < 3)) {
      await reaches(thread, "idle");
      const [, closing, ...more] = (await thread.events("types=interrupt")).map(({ data }) => data.event);
      const sent = shop.calls.filter(({ args }) => args.item === thread.id).length;
      expect(["expired", ["expired", "answered", "withdrawn"][kind]]).toContain(closing);
      expect(more).toEqual([]);
      expect(sent).toEqual(Number(closing === "answered"));
      expect(await thread.runs()).toHaveLength(2);
    }
    expect(servers.flatMap((server) => server.logLines()).filter(({ level }) => level >= 50)).toEqual([]);
  });
});
