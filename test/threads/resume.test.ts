import { collect, decisions, resume, sdkFor } from "../protocols/langgraph/sdk.ts";
import { call, decide, describe, expect, signal, test, until } from "../support/index.ts";

const refund = (item: string) => call("refund", { item });
const itemsSent = (shop: any) => shop.calls.map(({ args }: any) => args.item);

test("decisions without ids need the run that they answer, on every native route", async ({ tenant, shop }) => {
  const { thread } = await tenant.pauseAt("refund");
  const refusal = { status: 422, detail: expect.stringMatching(/^run_id: .*interrupt_id/) };

  expect((await thread.tryResume("approve")).body).toMatchObject(refusal);
  expect(
    (await tenant.raw("POST", "/resume", { thread_id: thread.id, decisions: [{ type: "approve" }] })).body,
  ).toMatchObject(refusal);
  expect((await (await thread.listen()).command({ op: "resume", decisions: ["approve"] })).error).toMatchObject(
    refusal,
  );
  expect(shop.calls).toEqual([]);
});

describe("context on a resume", () => {
  async function paused({ newTenant, model, shop }: any) {
    const headers = { "x-login": "${context.login}", "x-plan": "${context.plan}" };
    const tenant = await newTenant({
      tools: [shop.tool("send", undefined, { headers })],
      interrupt_on: { send: { approver: "user" } },
      client_context: ["login"],
      context_schema: { type: "object", properties: { login: { type: "string" } } },
    });
    const thread = await tenant.newThread({ user_id: "ann" });
    const run = await thread.ask(model.script(call("send"), call("send", { item: "2" }), "Done."), {
      context: { login: "monday", plan: "pro" },
    });
    const answer = (api: any, context?: object, { interrupts } = run) =>
      api.raw("POST", `${thread.path}/resume`, { decisions: [decide(interrupts[0], "approve")], context, wait: true });
    return {
      tenant,
      answer,
      sent: () => shop.calls.map(({ headers }: any) => `${headers["x-login"]} ${headers["x-plan"]}`),
    };
  }

  test("is laid over the turn's, and stays for the rest of it", async ({ newTenant, model, shop }) => {
    const { tenant, answer, sent } = await paused({ newTenant, model, shop });

    await answer(tenant, undefined, (await answer(tenant, { login: "friday" })).body);

    expect(sent()).toEqual(["friday pro", "friday pro"]);
  });

  test("comes with a token, whose own values win", async ({ newTenant, model, shop }) => {
    const { tenant, answer, sent } = await paused({ newTenant, model, shop });

    const next = await answer(await tenant.asUser("ann", { context: { login: "friday" } }));
    await answer(await tenant.asUser("ann", { context: { login: "sunday" } }), { login: "mine" }, next.body);

    expect(sent()).toEqual(["friday pro", "sunday pro"]);
  });

  test("is under the rules for a message", async ({ newTenant, model, shop }) => {
    const { tenant, answer, sent } = await paused({ newTenant, model, shop });

    expect((await answer(await tenant.asUser("ann"), { plan: "max" })).body.detail).toContain("client_context");
    expect((await answer(tenant, { login: 7 })).body.detail).toContain("context.login");
    expect((await answer(await tenant.withScopes("approve"), { login: "x" })).status).toBe(403);
    expect(sent()).toEqual([]);
  });
});

describe("a LangGraph resume", () => {
  const approve = resume(decisions("approve"));

  async function paused({ newTenant, model, shop }: any, handler?: () => unknown) {
    const tenant = await newTenant({ tools: [shop.tool("refund", handler)], interrupt_on: { refund: true } });
    const thread = await tenant.newThread();
    await thread.ask(model.script(refund("lamp"), refund("piano"), refund("rug"), refund("vase"), "Done."));
    return { tenant, thread, client: sdkFor(tenant) };
  }

  test.for(["wait", "stream"])(
    "that is repeated after its %s broke joins the first",
    async (route, { newTenant, model, shop }) => {
      const done = signal<string>();
      const { tenant, thread, client } = await paused({ newTenant, model, shop }, () => done);
      const broken = new AbortController();
      const send = (signal?: AbortSignal) =>
        fetch(`${tenant.url}/langgraph${thread.path}/runs/${route}`, {
          method: "POST",
          headers: { ...tenant.auth, "content-type": "application/json" },
          body: JSON.stringify({ assistant_id: "main", ...approve }),
          signal,
        });
      await send(broken.signal);
      broken.abort();
      await until("the first refund", () => shop.calls.length);
      done.fire("Refunded.");
      await until("the next pause", async () => (await thread.interrupts())[0]?.args.item === "piano");

      const repeated = await (await send()).text();

      expect(repeated).toContain("piano");
      expect(itemsSent(shop)).toEqual(["lamp"]);
      await client.runs.wait(thread.id, "main", approve);
      expect(itemsSent(shop)).toEqual(["lamp", "piano"]);
    },
  );

  test("whose reply was lost joins the first, until the client reads the thread", async ({
    newTenant,
    model,
    shop,
  }) => {
    const { thread, client } = await paused({ newTenant, model, shop });
    const first = await client.runs.create(thread.id, "main", approve);
    await thread.ended(first);

    expect((await client.runs.create(thread.id, "main", approve)).run_id).toBe(first.run_id);
    await client.threads.getState(thread.id);
    await thread.ended(await client.runs.create(thread.id, "main", approve));
    expect(itemsSent(shop)).toEqual(["lamp", "piano"]);
  });

  test("still joins the first after a read that came while that was running", async ({ newTenant, model, shop }) => {
    const done = signal<string>();
    const { thread, client } = await paused({ newTenant, model, shop }, () => done);
    const first = await client.runs.create(thread.id, "main", approve);
    await client.threads.getState(thread.id);
    done.fire("Refunded.");
    await thread.ended(first);

    expect((await client.runs.create(thread.id, "main", approve)).run_id).toBe(first.run_id);
  });

  test.for(["a search", "a join", "the run's stream", "the thread's stream"])(
    "answers the next pause once %s has shown it",
    async (way, { newTenant, model, shop }) => {
      const done = signal<string>();
      const { thread, client } = await paused({ newTenant, model, shop }, () => done);
      const first = await client.runs.create(thread.id, "main", approve);
      const finish = () => done.fire("Refunded.");
      if (way === "a search") {
        finish();
        await until("the pause", async () => (await client.threads.search({ status: "interrupted" })).length);
      } else if (way === "a join") {
        await Promise.all([client.runs.join(thread.id, first.run_id), finish()]);
      } else if (way === "the run's stream") {
        for await (const _part of client.runs.joinStream(thread.id, first.run_id)) finish();
      } else {
        const options = { lastEventId: "-", streamMode: "lifecycle" };
        for await (const { data } of client.threads.joinStream(thread.id, options)) {
          finish();
          if (data.run_id === first.run_id && data.status === "run_done") break;
        }
      }

      await thread.ended(await client.runs.create(thread.id, "main", approve));

      expect(itemsSent(shop)).toEqual(["lamp", "piano"]);
    },
  );

  test("answers the next pause once the client has been shown it", async ({ newTenant, model, shop }) => {
    const { thread, client } = await paused({ newTenant, model, shop });

    await client.runs.wait(thread.id, "main", approve);
    await client.runs.wait(thread.id, "main", approve);
    await collect(client.runs.stream(thread.id, "main", approve));
    await collect(client.runs.stream(thread.id, "main", approve));

    expect(itemsSent(shop)).toEqual(["lamp", "piano", "rug", "vase"]);
  });
});
