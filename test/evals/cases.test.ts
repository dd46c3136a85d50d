import {
  call,
  delegate,
  describeOnPostgres,
  expect,
  MODEL_KEY,
  parallel,
  subagent,
  test,
  until,
} from "../support/index.ts";
import { echo, evaluate } from "./evaluate.ts";

const PATH = "/datasets/support/cases/late";
const fromRun = ({ thread_id, run_id }, more = {}) => ({ from_run: { thread_id, run_id }, ...more });
const write = (file_path: string, content: string) => call("write_file", { file_path, content });

test("cases are saved, read, listed and deleted", async ({ tenant }) => {
  const name = "refunds/späte Lieferung?";
  const path = `/datasets/support/cases/${encodeURIComponent(name)}`;
  await tenant.put(PATH, { content: "First." });
  await tenant.put(PATH, { content: "Second\0.", expect: { contains: "x" } });
  await tenant.put(path, { content: [{ type: "text", text: "Blocks." }] });
  await tenant.put("/datasets/dry/cases/one?dry_run=true", { content: "Hello." });

  expect(await tenant.get(PATH)).toMatchObject({ dataset: "support", name: "late", content: "Second\0." });
  expect(await tenant.all("/datasets")).toMatchObject([{ name: "support", cases: 2 }]);
  expect(await tenant.all("/datasets/support/cases?limit=1")).toMatchObject([
    { name: "late", checks: ["contains"] },
    { name, preview: "Blocks." },
  ]);
  await tenant.delete(path);
  expect((await tenant.raw("GET", path)).status).toBe(404);
  await tenant.delete("/datasets/support");
  expect(await tenant.all("/datasets")).toEqual([]);
});

test("of two saves on one condition, one succeeds and the other changes nothing", async ({ tenant }) => {
  const race = async (headers: Record<string, string>) => {
    const replies = await Promise.all(["One.", "Two."].map((content) => tenant.raw("PUT", PATH, { content }, headers)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 412]);
    const [saved, read] = [replies.find(({ status }) => status === 200), await tenant.raw("GET", PATH)];
    expect(read.body).toEqual(saved.body);
    expect(read.headers.get("etag")).toBe(saved.body.etag);
    return saved.body.etag;
  };

  const first = await race({ "if-none-match": "*" });
  await tenant.put(`${PATH}?dry_run=true`, { content: "Tried." });
  const second = await race({ "if-match": first });

  await tenant.delete(PATH);
  expect((await tenant.raw("PUT", PATH, { content: "Back." }, { "if-match": second })).status).toBe(412);
});

test.for([
  [{}, 422, /either content or from_run/],
  [{ content: "x", expect: { contain: ["x"] } }, 422, /expect.contain: unknown key/],
  [{ content: "x", expect: { contains: [1.5] } }, 422, /in quotes/],
  [{ content: "x", expect: { calls: [] } }, 422, /use not_calls/],
  [{ content: "x", files: { "../x": "" } }, 422, /must start with \//],
  [{ content: "x".repeat(5 * 2 ** 20) }, 413, /limit of 4 MiB/],
] as const)(
  "a wrong case is refused with the cause, and replaces nothing: %#",
  async ([body, status, detail], { tenant }) => {
    await tenant.put(PATH, { content: "Kept." });

    expect((await tenant.raw("PUT", PATH, body)).body).toMatchObject({ status, detail: expect.stringMatching(detail) });
    expect((await tenant.get(PATH)).content).toBe("Kept.");
  },
);

test("a run's case has the history before it, and the results of the whole turn", async ({
  newTenant,
  model,
  shop,
}) => {
  const lookup = shop.tool("lookup", ({ item }, { index }) => `${item} ${index}`);
  const tenant = await newTenant({
    tools: [lookup, shop.tool("refund"), { name: "ask", description: "Asks.", client: true }],
    interrupt_on: { refund: true },
    subagents: [subagent("helper", { tools: ["lookup"] })],
  });
  const thread = await tenant.newThread();
  const earlier = model.script(call("lookup", { item: "old" }), "Earlier.");
  await thread.ask(earlier);
  const inner = model.script(call("lookup", { item: "red sofa" }), echo);
  const lamp = call("lookup", { item: "lamp" });
  const content = model.script(lamp, delegate("helper", inner), call("refund"), lamp, call("ask"), "Done.");
  const first = await thread.ask(content);
  const [question] = (await thread.approve(...first.interrupts)).interrupts;
  const last = await thread.resume({ interrupt_id: question.interrupt_id, type: "respond", message: "Yes." });
  await thread.ask(model.script(call("lookup", { item: "later" }), "Later."));

  const saved = await tenant.put(PATH, fromRun(last));

  expect(saved).toMatchObject({ content, warnings: [] });
  expect(saved.history.map(({ content }) => content)).toEqual([earlier, "", "old 0", "Earlier."]);
  expect(saved.recorded_calls.map(({ result }) => result)).toEqual([
    "lamp 1",
    "red sofa 2",
    "refund succeeded",
    "lamp 3",
    "Yes.",
  ]);

  const other = model.script(call("lookup", { item: "the sofa" }), lamp, lamp, lamp, call("refund"), echo);
  await tenant.put(
    PATH,
    fromRun(first, { content: other, tool_results: { refund: { ok: false } }, date: "2020-02-29" }),
  );
  await tenant.delete(thread.path);
  const { results } = await evaluate(tenant, { dataset: "support" });
  expect(results[0].output).toBe('old 0 | red sofa 2 | lamp 1 | lamp 3 | lamp 3 | {"ok":false}');
  expect(model.requestsFor(other)[0].systemPrompt).toContain("Saturday, 2020-02-29");
});

test("a tool of the spec's own is recorded although `search` would reserve its name", async ({
  newTenant,
  model,
  shop,
}) => {
  const tenant = await newTenant({ tools: [shop.tool("search_files", () => "From the shop.")] });
  const run = await (await tenant.newThread()).ask(model.script(call("search_files"), echo));

  await tenant.put(PATH, fromRun(run));

  expect((await evaluate(tenant, { dataset: "support" })).results[0].output).toBe("From the shop.");
  expect(shop.calls).toHaveLength(1);
});

test("a token from the context that a tool repeats is in no record and no case", async ({ newTenant, model, shop }) => {
  const headers = { authorization: "Bearer ${context.token}" };
  const tenant = await newTenant({ tools: [shop.tool("crm", (_, sent) => sent.headers.authorization, { headers })] });
  const thread = await tenant.newThread();
  const run = await thread.ask(model.script(call("crm"), "Done."), { context: { token: "tok-0123456789abcdef" } });
  const calls = `${thread.path}/runs/${run.run_id}/calls`;

  const { request } = await tenant.get(`${calls}/${(await tenant.all(calls)).at(-1).call_id}`);

  expect(request.messages.at(-1).content).toBe("Bearer [redacted]");
  expect((await tenant.put(PATH, fromRun(run))).recorded_calls).toMatchObject([{ result: "Bearer [redacted]" }]);
});

test("a run's case starts from the files as they were before the turn", async ({ newTenant, model }) => {
  const tenant = await newTenant({ mounts: { "/team/": { scope: "tenant", read_only: false } } });
  const thread = await tenant.newThread({ user_id: "u1" });
  const given = { "/same": "same", "/edited": "a b c\n", "/read": "one\ntwo", "/deleted": "gone", "/lost": "lost" };
  for (const [path, text] of Object.entries({ ...given, "/memories/me": "tea" })) await thread.writeFile(path, text);
  await thread.writeFile("/logo.bin", new Uint8Array([0, 255]));
  await thread.ask(model.script(write("/draft", "first draft"), "Drafted."));
  const edit = (file_path, old_string, new_string) => call("edit_file", { file_path, old_string, new_string });
  const run = await thread.ask(
    model.script(
      parallel(call("read_file", { file_path: "/read" }), call("read_file", { file_path: "/deleted" })),
      parallel(
        edit("/edited", "b", "B"),
        edit("/memories/me", "tea", "coffee"),
        call("delete", { file_path: "/deleted" }),
      ),
      parallel(...["/read", "/draft", "/lost", "/answer", "/team/log"].map((path) => write(path, "new"))),
      "Done.",
    ),
  );
  await thread.ask(model.script(edit("/edited", "c", "C"), "Edited."));
  await thread.writeFile("/uploaded-later", "later");

  const { files, warnings } = await tenant.put(PATH, fromRun(run));

  const { "/lost": _, ...known } = given;
  const rest = { "/draft": "first draft", "/memories/me": "tea", "/logo.bin": { base64: "AP8=" }, "/team/log": null };
  expect(files).toEqual({ ...known, ...rest });
  expect(warnings).toEqual([expect.stringMatching(/starts without.*\/answer.*\/lost.*\/uploaded-later/)]);
  await tenant.put(
    PATH,
    fromRun(run, { content: model.script(call("glob", { pattern: "**/*" }), ({ toolResults }) => toolResults.at(-1)) }),
  );
  const { results } = await evaluate(tenant, { dataset: "support" });
  expect(results[0].output.split("\n")).toEqual(
    Object.keys(files)
      .filter((path) => files[path] !== null)
      .sort(),
  );
});

test("a large result, a failed run and an async task's results are copied", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({
    tools: [shop.tool("dump", () => `${"x\n".repeat(50_000)}needle`), shop.tool("slow")],
    subagents: [subagent("later", { mode: "async", tools: ["slow"] })],
  });
  const [first, second] = [await tenant.newThread(), await tenant.newThread()];
  const content = model.script(call("dump"), { failure: { status: 401, error: {}, headers: {} } });
  const failed = await tenant.put(PATH, fromRun(await first.ask(content)));
  const description = model.script(call("slow"), "Finished.");
  const run = await second.ask(
    model.script(call("start_async_task", { subagent_type: "later", description }), "Started."),
  );
  await expect.poll(async () => (await second.texts()).length, { timeout: 20_000 }).toBe(6);

  expect(failed.content).toBe(content);
  expect(Object.values(failed.files)).toEqual([expect.stringMatching(/needle$/)]);
  await expect
    .poll(async () => (await tenant.raw("PUT", PATH, fromRun(run))).body.recorded_calls)
    .toMatchObject([{ name: "slow", result: "slow succeeded" }]);
});

test("an edited or regenerated message is copied without the turn that it replaced", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  const [first, edited] = [model.script("One."), model.script("Three.")];
  await thread.ask(first);
  await thread.ask(model.script("Two."));
  const replace = async (content?: string) => thread.ask(content, { replace: (await thread.messages())[2].id });

  for (const content of [edited, undefined]) {
    const saved = await tenant.put(PATH, fromRun(await replace(content)));
    expect(saved).toMatchObject({ content: edited, history: [{ content: first }, { content: "One." }] });
  }
  const [result] = (await evaluate(tenant, { dataset: "support" })).results;
  expect((await tenant.raw("PUT", PATH, fromRun(result))).body.detail).toMatch(/an evaluation's run/);
});

test("a key needs manage to save a case or try a spec, and read to copy a run", async ({ tenant, model }) => {
  const run = await (await tenant.newThread()).ask(model.script("Hello."));
  const [manager, runner] = [await tenant.withScopes("manage"), await tenant.withScopes("run")];
  const cases = [{ name: "one", content: "Hello." }];

  expect((await manager.raw("PUT", PATH, fromRun(run))).status).toBe(403);
  expect((await runner.raw("POST", "/evals", { agent: "main", cases, spec: {} })).status).toBe(403);
  expect((await runner.raw("POST", "/evals", { agent: "main", cases, judge_model: model.spec })).status).toBe(403);
});

describeOnPostgres("what is stored", () => {
  test("gives the main agent's results after pruning and the events' retention", async ({
    newTenant,
    model,
    shop,
    db,
  }) => {
    const tenant = await newTenant({ tools: [shop.tool("lookup")] });
    const thread = await tenant.newThread();
    const run = await thread.ask(
      model.script(call("lookup"), delegate("general-purpose", model.script("Hi.")), "Done."),
    );
    await db.sql("update deephost.events set at = at - interval '30 days' where thread_id = $1", [thread.id]);
    await db.sql("update deephost.runs set updated_at = now() - interval '1 hour' where thread_id = $1", [thread.id]);
    const isPruned = "select from deephost.runs where thread_id = $1 and pruned";
    await until("pruning", async () => (await db.sql(isPruned, [thread.id])).length);

    await expect
      .poll(() => tenant.put(PATH, fromRun(run)), { timeout: 20_000 })
      .toMatchObject({
        recorded_calls: [{ result: "lookup succeeded" }],
        warnings: [expect.stringMatching(/lacks the results of its subagents/)],
      });
  });

  test("has no secret, context value or credential in the clear", async ({ tenant, model, db }) => {
    await tenant.put(PATH, {
      content: `${model.script("Hello.")} ${MODEL_KEY}`,
      files: { "/env": MODEL_KEY },
      context: { token: "context-value-1" },
    });
    const spec = { model: { ...model.spec, api_key: "sk-literal-credential" } };

    const started = await tenant.post("/evals", {
      agent: "main",
      dataset: "support",
      spec,
      context: { a: "context-value-2" },
    });

    const shown = JSON.stringify([started, await tenant.get(PATH)]) + (await db.dump());
    expect(shown.match(new RegExp(`${MODEL_KEY}|context-value|sk-literal`))).toBeNull();
    await expect
      .poll(() => model.requests.at(-1)?.headers.authorization, { timeout: 20_000 })
      .toBe("Bearer sk-literal-credential");
    expect(await tenant.all("/agents/main/versions")).toHaveLength(1);
  });

  test("is exported and erased with its user, and goes with its evaluation", async ({ tenant, model, db }) => {
    const [mark, other] = [crypto.randomUUID(), crypto.randomUUID()];
    const thread = await tenant.newThread({ user_id: "u1" });
    await tenant.put(
      PATH,
      fromRun(await thread.ask(`${model.script(`Said ${mark}`)} ${mark}`), { expect: { judge: "It is right." } }),
    );
    await tenant.put("/datasets/support/cases/other", { content: model.script(other) });
    await tenant.delete(thread.path);
    const { eval_id } = await evaluate(tenant, { dataset: "support", repeat: 2 });
    const exported = (await tenant.raw("GET", "/users/u1/export")).text
      .split("\n")
      .filter((line) => line.includes(mark));

    await tenant.delete("/users/u1");

    expect(exported.map((line) => JSON.parse(line).type)).toEqual(["case", "eval_result", "eval_result"]);
    expect((await db.dump()).includes(mark)).toBe(false);
    expect(await tenant.get(`/evals/${eval_id}`)).toMatchObject({
      total: 2,
      results: [{ case: "other" }, { case: "other" }],
    });
    await tenant.delete(`/evals/${eval_id}`);
    expect((await db.dump()).includes(other)).toBe(false);
  });
});
