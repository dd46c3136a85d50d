import { randomUUID } from "node:crypto";
import { call, delegate, expect, subagent, testWith } from "../support/index.ts";

// A shared agent is offered to every tenant, so these tests have a server of their own.
const test = testWith({}).extend<{ shared: any }>({
  async shared({ admin, model }, use) {
    await admin.put("/admin/secrets/MODEL", { value: "operator-model-key-31" });
    const name = `shared-${randomUUID().slice(0, 8)}`;
    const path = `/admin/agents/${name}`;
    const spec = { ...model.spec, api_key: "${operator_secret.MODEL}" };
    const save = (more = {}) => admin.put(path, { model: spec, ...more });
    await use({ name, path, save, roll: (rollout) => admin.put(`${path}/rollout`, rollout) });
  },
});

const statusOf = async (api, ...request) => (await api.raw(...request)).status;
const read = (file_path) => call("read_file", { file_path });

test("no tool's error names the address of the operator's API", async ({ tenant, model, shop, shared }) => {
  const url = shop.route("/private/orders", (_, response) => response.writeHead(404).end(`No ${url} here.`));
  const { origin, pathname, host } = new URL(url);
  const document = {
    openapi: "3.1.0",
    servers: [{ url: origin }],
    paths: { [pathname]: { get: { operationId: "a" } } },
  };
  const [byDocument, byTool] = [
    { openapi: { a: { document } } },
    { tools: [{ name: "a_a", description: "A", http: { url } }] },
  ];

  for (const spec of [byDocument, byTool]) {
    await shared.save(spec);
    const thread = await tenant.newThread({ agent: shared.name });
    await thread.ask(model.script(call("a_a"), "Done."));
    const shown = JSON.stringify(await thread.events());
    expect(shown).toContain("HTTP 404: No [redacted] here.");
    expect(shown).not.toContain(host);
  }
});

test("no route or export shows a tenant the operator's prompt, files or secrets", async ({
  admin,
  tenant,
  model,
  shared,
}) => {
  await admin.put("/admin/files/handbook/a.md", "hush handbook");
  const spec = {
    system_prompt: "hush prompt",
    files: { "/policy.md": "hush policy" },
    mounts: { "/handbook/": { scope: "operator" } },
  };
  await shared.save({ ...spec, variables: { tone: { default: "hush default" } } });
  const thread = await tenant.newThread({ agent: shared.name });
  await thread.ask(model.script("Hello."));

  const paths = [
    "/agents",
    `/agents/${shared.name}`,
    `/agents/${shared.name}/versions`,
    `/agents/${shared.name}/rollout`,
    "/secrets",
    "/files",
    `/files/handbook/a.md?agent=${shared.name}&user_id=u`,
    ...["files", "files/policy.md", "files/handbook/a.md"].map((rest) => `/threads/${thread.id}/${rest}`),
  ];
  const replies = await Promise.all(paths.map((path) => tenant.raw("GET", path)));
  const archive = await admin.raw("GET", `/admin/tenants/${tenant.id}/export`);

  expect(model.requests[0].headers.authorization).toBe("Bearer operator-model-key-31");
  expect(JSON.stringify([...replies, archive].map(({ body }) => body))).not.toMatch(/hush|operator_secret|"MODEL"/);
  expect((await tenant.get(`/threads/${thread.id}/files`)).data).toEqual([]);
  expect(await tenant.all("/agents")).toContainEqual(
    expect.objectContaining({ name: shared.name, version: 1, source: "operator" }),
  );
  expect((await admin.get(shared.path)).spec).toMatchObject(spec);
});

test("a turn stores none of the operator's prompts, skills or memory with the tenant", async ({
  admin,
  tenant,
  model,
  shared,
}) => {
  await shared.save({
    system_prompt: "hush prompt",
    subagents: [subagent("scout", { system_prompt: "hush scout" })],
    files: { "/skills/a/SKILL.md": "---\nname: a\ndescription: hush skill\n---\n", "/AGENTS.md": "hush memory" },
    skills: ["/skills/"],
    memory: ["/AGENTS.md"],
  });
  const thread = await tenant.newThread({ agent: shared.name, user_id: "ann" });
  await thread.ask(model.script(delegate("scout", model.script("Found.")), "A plain reply."));

  const paths = ["/users/ann/export", `${thread.path}/state`, `/langgraph${thread.path}/state`];
  const shown = await Promise.all(paths.map((path) => tenant.get(path)));
  const archive = String(await admin.get(`/admin/tenants/${tenant.id}/export`));
  const stored = archive.replace(/\\x([\da-f]+)/g, (_, hex) => Buffer.from(hex, "hex").toString());

  expect(model.requests[0].systemPrompt).toMatch(/hush skill/);
  expect(model.requests[0].systemPrompt).toMatch(/hush memory/);
  expect(shown.map((body) => (Buffer.isBuffer(body) ? String(body) : JSON.stringify(body))).join()).not.toContain(
    "hush",
  );
  expect(stored).toMatch(/"checkpoint_\w+".*A plain reply/);
  expect(stored).not.toContain("hush");
});

test("a tenant's secret cannot lead the operator's request to another path", async ({
  tenant,
  model,
  shop,
  shared,
}) => {
  shop.route("/mcp", (_call, response) => response.end());
  await shared.save({ mcp_servers: { crm: { url: `${shop.url}/own/\${secret.PART}/mcp` } } });
  await tenant.put("/secrets/PART", { value: ".." });
  const thread = await tenant.newThread({ agent: shared.name });

  await thread.ask(model.script("Done."));

  expect(JSON.stringify(await thread.events())).toContain("would change its path");
  expect(shop.calls).toEqual([]);
});

test("a delayed turn keeps only its own agent from being deleted, not a namesake", async ({
  admin,
  tenant,
  shared,
}) => {
  await shared.save();
  await tenant.define({}, shared.name);
  const input = { messages: [{ role: "user", content: "Later." }] };
  await tenant.post("/langgraph/runs", { assistant_id: shared.name, input, after_seconds: 3600 });

  expect(await statusOf(tenant, "DELETE", `/agents/${shared.name}`)).toBe(409);
  expect(await statusOf(admin, "DELETE", shared.path)).toBe(204);
});

test("an agent reads its spec's and the operator's files among its own, and changes neither", async ({
  admin,
  tenant,
  model,
  shared,
}) => {
  await admin.put("/admin/files/guide/b.md", "the guide");
  const skill = "---\nname: refunds\ndescription: Gives money back.\n---\n";
  const files = { "/skills/refunds/SKILL.md": skill, "/m.md": { base64: btoa("from the spec") } };
  await shared.save({ files, skills: ["/skills/"], mounts: { "/guide/": { scope: "operator" } } });
  const thread = await tenant.newThread({ agent: shared.name });
  for (const name of ["a.md", "m.md", "z.md"]) await tenant.put(`/threads/${thread.id}/files/${name}`, "stored");
  const write = (file_path) => call("write_file", { file_path, content: "x" });

  const steps = [
    call("glob", { pattern: "**/*.md" }),
    call("ls", { path: "/skills" }),
    read("/m.md"),
    read("/guide/b.md"),
  ];
  await thread.ask(model.script(...steps, write("/m.md/x"), write("/guide/c.md"), "Done."));

  const [found, listed, ofSpec, ofOperator, ...refusals] = model.requests.at(-1).toolResults;
  expect(found.match(/\/\S+\.md/g)).toEqual(["/a.md", "/guide/b.md", "/m.md", "/skills/refunds/SKILL.md", "/z.md"]);
  expect(listed).toContain("/skills/refunds/");
  expect(ofSpec).toContain("from the spec");
  expect(ofOperator).toContain("the guide");
  expect(refusals).toEqual([expect.stringContaining("read-only"), expect.stringContaining("read-only")]);
  expect(model.requests[0].systemPrompt).toContain("Gives money back.");
});

test("a paused turn keeps its version and variables, also once the tenant has an agent of that name", async ({
  admin,
  tenant,
  model,
  shop,
  shared,
}) => {
  const version = (word) => ({
    system_prompt: `${word} for \${var.company}.`,
    variables: { company: {} },
    files: { "/policy.md": `Policy ${word}.` },
    tools: [shop.tool("refund")],
    interrupt_on: { refund: true },
  });
  await shared.save(version("one"));
  await admin.patch(`/admin/tenants/${tenant.id}`, { variables: { company: "Acme" } });
  const thread = await tenant.newThread({ agent: shared.name });
  const paused = await thread.ask(model.script(call("refund"), read("/policy.md"), "Done."));
  await shared.save(version("two"));
  await admin.patch(`/admin/tenants/${tenant.id}`, { variables: { company: null } });
  await tenant.define({ system_prompt: "The tenant's own." }, shared.name);
  expect(await statusOf(admin, "DELETE", shared.path)).toBe(409);

  await thread.approve(...paused.interrupts);

  expect(model.requests.at(-1).systemPrompt).toContain("one for Acme.");
  expect(model.requests.at(-1).toolResults.at(-1)).toContain("Policy one.");
  await thread.ask(model.script("Again."));
  expect(model.requests.at(-1).systemPrompt).toContain("The tenant's own.");
  expect(await statusOf(admin, "DELETE", shared.path)).toBe(204);
});

test("an imported turn goes on with its own spec under any number, or else with the rollout's", async ({
  admin,
  tenant,
  model,
  shop,
  shared,
  startServer,
}) => {
  const gated = { system_prompt: "Careful.", tools: [shop.tool("refund")], interrupt_on: { refund: true } };
  const saveAt = (api, more) =>
    api.put(shared.path, { model: { ...model.spec, api_key: "an-inline-key-47" }, ...more });
  const pauseOn = async (spec) => {
    await saveAt(admin, spec);
    const thread = await tenant.newThread({ agent: shared.name });
    return thread.ask(model.script(call("refund", { n: 1 }), call("refund", { n: 2 }), "Done."));
  };
  const [known, unknown] = [await pauseOn(gated), await pauseOn({ ...gated, system_prompt: "Only there." })];
  const other = await startServer();
  const archive = await admin.get(`/admin/tenants/${tenant.id}/export`);
  const importThere = () =>
    other.admin.post("/admin/tenants/import", archive, { "content-type": "application/x-ndjson" });
  expect(await importThere(), "before the agent is saved").toMatchObject({
    suspended: true,
    notice: expect.stringMatching(/^This server has no shared agent .* The copy is suspended/),
  });
  for (const spec of [{ tools: gated.tools }, gated, { ...gated, system_prompt: "Newest." }])
    await saveAt(other.admin, spec);

  const copy = await importThere();
  const resume = ({ thread_id, run_id }) =>
    other.admin
      .withKey(copy.api_key)
      .post(`/threads/${thread_id}/resume`, { run_id, decisions: ["approve"], wait: true });

  expect(copy.notice).toMatch(/^No version [^.]* archive's version 2, .* version 3\.$/);
  expect(await resume(known)).toMatchObject({ status: "interrupted", agent_version: 2 });
  expect(model.requests.at(-1).systemPrompt).toMatch(/^Careful/);
  expect(await resume(unknown)).toMatchObject({ status: "interrupted", agent_version: 3 });
  expect(shop.callsTo("refund")).toHaveLength(2);
});

test("only the operator pins a version that the rollout does not give", async ({ admin, tenant, model, shared }) => {
  for (const system_prompt of ["one", "two"]) await shared.save({ system_prompt });
  await shared.roll({ version: 1 });
  const pin = (agent_version) => ({ agent: shared.name, agent_version });
  const versionOf = async ({ thread_id }) => (await tenant.thread(thread_id).ask(model.script("ok"))).agent_version;

  expect(await statusOf(tenant, "POST", "/threads", pin(2))).toBe(403);
  const [early, byAdmin] = [
    await tenant.post("/threads", pin(1)),
    await admin.post("/threads", pin(2), { "x-tenant-id": tenant.id }),
  ];
  expect(await versionOf(byAdmin)).toBe(2);
  await shared.roll({ version: 1, candidate: { version: 2, tenants: [tenant.id] } });
  expect({ pinned: await versionOf(early), listed: (await tenant.get(`/agents/${shared.name}`)).version }).toEqual({
    pinned: 1,
    listed: 2,
  });

  await admin.delete(`/admin/tenants/${tenant.id}`);
  expect(await admin.get(`${shared.path}/rollout`)).toEqual({ version: 1, candidate: { version: 2, tenants: [] } });
});

test("a tenant's rollout goes by user, and a user stays on the candidate while it grows", async ({ tenant, model }) => {
  await tenant.define({ system_prompt: "two" });
  const users = Array.from({ length: 12 }, (_, n) => `user-${n}`);
  async function onCandidate(percent) {
    await tenant.put("/agents/main/rollout", { version: 1, candidate: { version: 2, percent } });
    const runs = await Promise.all(
      users.map(async (user_id) => (await tenant.newThread({ user_id })).ask(model.script("ok"))),
    );
    return users.filter((_, at) => runs[at].agent_version === 2);
  }

  const [some, more] = [await onCandidate(30), await onCandidate(70)];

  expect(some.length).toBeGreaterThan(0);
  expect(more).toEqual(expect.arrayContaining(some));
  expect(more.length).toBeGreaterThan(some.length);
  expect(more.length).toBeLessThan(users.length);
  expect(await statusOf(tenant, "PUT", "/agents/main/rollout", { version: 3 })).toBe(422);
});

test("a variable is filled in once, and escaped in a URL", async ({ admin, tenant, model, shop, shared }) => {
  const tool = shop.tool("look");
  const url = shop.route("/echo", (_call, response, request) => response.end(request.url));
  const http = { url: `${url}?for=\${var.company}`, headers: { "x-company": "${var.company}" } };
  await shared.save({ variables: { company: {} }, tools: [{ ...tool, description: "Of ${var.company}.", http }] });
  const thread = await tenant.newThread({ agent: shared.name });
  expect((await tenant.raw("POST", `/threads/${thread.id}/messages`, { content: "hi" })).body.detail).toContain(
    "company",
  );
  const company = "A&B ${operator_secret.MODEL} ${var.company} $&";
  await admin.patch(`/admin/tenants/${tenant.id}`, { variables: { company } });

  await thread.ask(model.script(call("look"), "Done."));

  const [request] = shop.calls;
  expect(request.headers["x-company"]).toBe(company);
  expect(model.requests[1].toolResults[0]).toContain(`?for=${encodeURIComponent(company)}`);
  expect(JSON.stringify(model.requests[0].body.tools)).toContain(`Of ${company}.`);
});

test.for(
  [
    [{ model: { name: "openai:a", api_key: "${operator_secret.MODEL}" } }, "only the operator's shared agents"],
    [{ mounts: { "/a/": { scope: "operator" } } }, "only the operator's shared agents"],
    [{ variables: { a: {} }, system_prompt: "${var.b}" }, "not declared"],
    [
      { variables: { a: {} }, model: { name: "openai:a", base_url: "https://${var.a}/v1", api_key: "sk-written-out" } },
      "variable for its host",
    ],
    [{ files: { "/a": "", "/a/b": "" } }, "beside /a"],
    [{ files: { "/skills/a/SKILL.md": "no front matter" } }, "SKILL.md"],
    [{ files: { "/a": "x".repeat(4 * 2 ** 20 + 1) } }, "4 MiB"],
  ].map(([spec, cause]) => ({ spec, cause })),
)("a tenant's spec is refused: $cause", async ({ spec, cause }, { tenant }) => {
  const { status, body } = await tenant.raw("PUT", "/agents/wrong", spec);
  expect({ status, detail: body.detail }).toEqual({ status: 422, detail: expect.stringContaining(cause) });
});

test("operator_allow limits which shared agents a tenant has", async ({ newTenant, shared }) => {
  await shared.save();
  const tenant = await newTenant({}, { operator_allow: [] });

  expect((await tenant.all("/agents")).map(({ name }) => name)).toEqual(["assistant", "main"]);
  expect(await statusOf(tenant, "POST", "/threads", { agent: shared.name })).toBe(422);
});

test("one save writes the same rows with 5,000 tenants as with a few", async ({ startServer, newDatabase }) => {
  const db = await newDatabase();
  const { admin } = await startServer({ env: { DATABASE_URL: db.url } });
  const tables = (
    await db.sql(
      "select tablename from pg_tables where schemaname = 'deephost' and tablename not in ('storage_totals', 'listeners')",
    )
  ).map((row) => row.tablename);
  async function rowsWrittenBy(system_prompt) {
    const [{ start }] = await db.sql("select txid_current() as start");
    await admin.put("/admin/agents/support", { system_prompt, files: { "/a.md": system_prompt } });
    const counts = tables.map(
      (name) => `select '${name}' as name, count(*)::int from deephost.${name} where xmin::text::bigint > $1`,
    );
    return db.sql(`select * from (${counts.join(" union all ")}) counts where count > 0 order by name`, [start]);
  }

  const few = await rowsWrittenBy("one");
  await db.sql(
    "insert into deephost.tenants (tenant_id, name, limits) select gen_random_uuid(), n::text, limits from deephost.tenants, generate_series(1, 5000) n",
  );

  expect(few).toEqual([
    { name: "agent_versions", count: 1 },
    { name: "agents", count: 1 },
    { name: "audit_entries", count: 1 },
  ]);
  expect(await rowsWrittenBy("two")).toEqual(few);
});

test("a spec of the module gets a version when it changes, and a paused turn keeps its own", async ({
  startServer,
  newDatabase,
  newTenant,
  model,
  shop,
}) => {
  const env = { DATABASE_URL: (await newDatabase()).url };
  const start = (system_prompt) => {
    const support = { model: model.spec, system_prompt, tools: [shop.tool("refund")], interrupt_on: { refund: true } };
    return startServer({ env, config: { agents: { support } } });
  };
  const first = await start("Prompt one.");
  const tenant = await newTenant({}, { server: first });
  const thread = await tenant.newThread({ agent: "support" });
  const paused = await thread.ask(model.script(call("refund"), "Done."));
  await first.close();
  await (await start("Prompt two.")).close();
  const last = await start("Prompt two.");

  await tenant
    .on(last)
    .thread(thread.id)
    .approve(...paused.interrupts);

  expect(model.requests.at(-1).systemPrompt).toContain("Prompt one.");
  expect((await last.admin.all("/admin/agents/support/versions")).map(({ version }) => version)).toEqual([1, 2]);
  expect(await statusOf(last.admin, "PUT", "/admin/agents/support", {})).toBe(409);
});

test("a spec of the module keeps its tools if its OpenAPI document is away at a start", async ({
  startServer,
  newTenant,
  model,
  shop,
}) => {
  const document = JSON.stringify({ openapi: "3.1.0", paths: { "/orders": { get: { operationId: "list" } } } });
  const url = shop.route("/api.json", ({ index }, response) =>
    response.writeHead(index === 0 ? 200 : 503).end(document),
  );
  const configOf = (system_prompt) => ({
    agents: { support: { model: model.spec, system_prompt, openapi: { shop: { url } } } },
  });
  const server = await startServer({ config: configOf("One.") });
  const thread = await (await newTenant({}, { server })).newThread({ agent: "support" });

  await server.restart();
  expect(await thread.ask(model.script("Done."))).toMatchObject({ error: null, output: "Done." });

  expect([shop.calls.length, model.requests[0].toolNames]).toEqual([2, expect.arrayContaining(["shop_list"])]);
  await expect(server.restart({ config: configOf("Two.") })).rejects.toThrow("its URL answered HTTP 503");
});
