import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { call, describeOnPostgres, expect, forever, test, until } from "../support/index.ts";

test("a thread is created with its defaults, and its id can be chosen once", async ({ tenant }) => {
  const thread_id = crypto.randomUUID();

  const thread = await tenant.post("/threads", { thread_id: thread_id.toUpperCase() });

  expect(thread).toMatchObject({ thread_id, agent: "assistant", user_id: null, status: "idle", metadata: {} });
  expect((await tenant.raw("POST", "/threads", { thread_id })).status).toBe(409);
  expect((await tenant.raw("POST", "/threads")).status).toBe(201);
});

test("a wrong thread request names the field and makes nothing", async ({ tenant }) => {
  const deep = `${'{"a":'.repeat(65)}1${"}".repeat(65)}`;
  const cases = [
    [{ agent: "missing" }, 422, /agent.*missing/],
    [{ agent: "main", agent_version: 9 }, 422, /version/],
    [{ thread_id: "seven" }, 422, /thread_id/],
    [{ user_id: "a\0b" }, 422, /user_id/],
    [{ metadata: { list: [{ "\ud800": 1 }] } }, 422, /metadata/],
    [{ metadata: { big: "x".repeat(70_000) } }, 413, /metadata/],
    [{ metdata: {} }, 422, /metdata/],
    ["[]", 422, /object/],
    ['{"agent": "main",}', 400, /JSON/],
    [`{"metadata": ${deep}}`, 422, /nesting/],
    [`[${"{},".repeat(300_000)}{}]`, 413, /250000 values/],
    [`{"metadata": {"list": [${"1,".repeat(300_000)}1]}}`, 413, /250000 values/],
    [JSON.stringify({ metadata: { big: "x".repeat(9 * 2 ** 20) } }), 413, /8 MiB/],
  ];

  for (const [body, status, detail] of cases) {
    const reply = await tenant.raw("POST", "/threads", body);
    expect(reply.status).toEqual(status);
    expect(reply.headers.get("content-type")).toEqual(expect.stringContaining("problem+json"));
    expect(reply.body.detail).toMatch(detail);
  }
  expect(await tenant.all("/threads")).toEqual([]);
});

test("paging returns each thread once while others are created, and filters combine", async ({ tenant }) => {
  const threads = await Promise.all(Array.from({ length: 9 }, (_, n) => tenant.newThread({ user_id: `u${n % 3}` })));
  const seen = [];

  for (
    let page = await tenant.get("/threads?limit=2");
    ;
    page = await tenant.get(`/threads?limit=2&cursor=${page.next_cursor}`)
  ) {
    seen.push(...page.data.map(({ thread_id }) => thread_id));
    await tenant.newThread();
    if (!page.next_cursor) break;
  }

  expect(seen.sort()).toEqual(threads.map(({ id }) => id).sort());
  expect(await tenant.all("/threads?user_id=u1&agent=main&status=idle")).toHaveLength(3);
  expect(await tenant.all("/threads?user_id=u1&status=busy")).toEqual([]);
  expect((await tenant.raw("GET", "/threads?cursor=WyJ4Il0")).status).toBe(422);
});

test("a patch merges metadata, and never changes the user", async ({ tenant }) => {
  const thread = await tenant.newThread({ user_id: "u1", metadata: { kept: null, changed: 1, dropped: 1 } });

  const patched = await tenant.patch(thread.path, { metadata: { changed: 2, dropped: null, added: 3 } });

  expect(patched.metadata).toEqual({ kept: null, changed: 2, added: 3 });
  expect((await tenant.raw("PATCH", thread.path, { user_id: "u2" })).status).toBe(422);
});

test("a message uses the newest version unless the thread pins one, which a token cannot", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant({ system_prompt: "First." });
  const [pinned, free] = [await tenant.newThread({ agent_version: 1, user_id: "u1" }), await tenant.newThread()];
  await tenant.define({ system_prompt: "Second." });

  const runs = [await pinned.ask(model.script("ok")), await free.ask(model.script("ok"))];

  expect(runs.map((run) => run.agent_version)).toEqual([1, 2]);
  expect(model.requests.map(({ systemPrompt }) => systemPrompt.split(".")[0])).toEqual(["First", "Second"]);
  const user = await tenant.asUser("u1");
  expect((await user.raw("POST", "/threads", { agent: "main", agent_version: 1 })).status).toBe(403);
  expect((await user.raw("PATCH", pinned.path, { agent_version: null })).status).toBe(403);
  expect((await user.raw("POST", "/threads", { agent: "main", user_id: "u2" })).status).toBe(403);
});

test("an idempotency key makes one thread or run, even when raced, and only for its own body, user and path", async ({
  tenant,
  model,
}) => {
  const key = { "idempotency-key": "one" };
  const made = await Promise.all(
    [1, 2, 3].map(() => tenant.post("/threads", { agent: "main", metadata: { a: 1, b: 2 } }, key)),
  );
  const reordered = await tenant.post("/threads", { metadata: { b: 2, a: 1 }, agent: "main" }, key);
  const path = `/threads/${reordered.thread_id}/messages`;
  const body = { content: model.script("Once."), wait: true };

  const runs = await Promise.all([1, 2, 3].map(() => tenant.post(path, body, key)));

  expect(new Set([...made, reordered].map(({ thread_id }) => thread_id)).size).toBe(1);
  expect(runs.map(({ run_id, output }) => [run_id, output])).toEqual(Array(3).fill([runs[0].run_id, "Once."]));
  expect(model.requests).toHaveLength(1);
  expect((await tenant.raw("POST", path, { content: "other" }, key)).body).toMatchObject({ status: 422 });
  expect((await (await tenant.asUser("u1")).post("/threads", { agent: "main" }, key)).user_id).toBe("u1");
});

test("a long transcript pages in order", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  await thread.ask(model.script(call("ls", { path: "/" }), call("ls", { path: "/" }), "First."));
  await thread.ask([{ type: "text", text: model.script("Second.") }]);

  const whole = await thread.messages();

  expect(whole.map(({ type }) => type)).toEqual(["human", "ai", "tool", "ai", "tool", "ai", "human", "ai"]);
  for (const limit of [1, 3, 8]) expect(await tenant.all(`${thread.path}/messages?limit=${limit}`)).toEqual(whole);
  expect((await tenant.get(`${thread.path}/messages?limit=8`)).next_cursor).toBeNull();
  expect(await tenant.all(`${thread.path}/runs?limit=1`)).toEqual(await thread.runs());
});

describeOnPostgres("deleting a thread", () => {
  test("stops its tool, answers whoever waits, and leaves only its audit entry", async ({
    newTenant,
    model,
    shop,
    db,
  }) => {
    const tenant = await newTenant({ tools: [shop.tool("stuck", forever)] });
    const thread = await tenant.newThread();
    const script = model.script(call("write_file", { file_path: "/a.txt", content: "a" }), call("stuck"));
    const waiting = tenant.raw(
      "POST",
      `${thread.path}/messages`,
      { content: script, wait: true },
      { "idempotency-key": "k" },
    );
    await until("the tool call", () => shop.calls.length);
    await thread.send("queued behind it");

    await tenant.delete(thread.path);

    expect((await waiting).status).toBe(404);
    await until("the tool call to be dropped", () => shop.calls[0].aborted);
    const left = (await db.dump()).split("\n").filter((row) => row.includes(thread.id));
    expect(left).toEqual([expect.stringMatching(/^deephost.audit_entries .*thread.deleted/)]);
  });
});

test("a request that offers an upgrade to HTTP/2, as Java's client does, is served as it is", async ({ tenant }) => {
  const headers = {
    ...tenant.auth,
    "content-type": "application/json",
    connection: "Upgrade, HTTP2-Settings",
    upgrade: "h2c",
  };

  const [reply] = await once(
    request(`${tenant.url}/threads`, { method: "POST", headers }).end('{"user_id": "u1"}'),
    "response",
  );

  expect(await json(reply)).toMatchObject({ user_id: "u1" });
});

test("an id that is not a UUID is as unknown as any other", async ({ tenant }) => {
  const { path } = await tenant.newThread();

  for (const unknown of ["/threads/nope", `${path}/runs/nope`])
    expect((await tenant.raw("GET", unknown)).status).toBe(404);
});

test("a paused turn keeps its own agent from being deleted after the thread has changed agents", async ({ tenant }) => {
  const { thread, interrupt } = await tenant.pauseAt("refund");
  await tenant.define({}, "other");
  await tenant.patch(thread.path, { agent: "other" });
  const remove = async (name: string) => (await tenant.raw("DELETE", `/agents/${name}`)).status;

  expect(await remove("main")).toBe(409);
  expect(await remove("other")).toBe(204);
  expect(await thread.approve(interrupt)).toMatchObject({ agent: "main", output: "Done." });
  expect(await remove("main")).toBe(204);
});
