import { echo, tryCase } from "../evals/evaluate.ts";
import { pdfOf, workbookOf } from "../support/documents.ts";
import { call, delegate, expect, subagent, testWith, until } from "../support/index.ts";
import { DOCS, found, pathsOf, search, searchNow, toolResult, upload } from "./searching.ts";

// A shared agent is offered to every tenant, so these tests have a server of their own.
const test = testWith({});
const deny = (path: string) => [{ operations: ["read"], paths: [path], mode: "deny" }];

test("the tool cites a passage with a link, and says where read_file has it", async ({ newTenant, model }) => {
  const tenant = await newTenant(DOCS);
  await upload(tenant, {
    "/docs/staff (2026).pdf": pdfOf(["Welcome aboard.", "Parental leave lasts sixteen weeks."]),
    "/docs/travel.md": `${"x".repeat(4500)}\r\n\r\n# Trains\r\nBook second class.`,
    "/docs/parts.xlsx": workbookOf({ Pumps: [["impeller", 12]] }),
    "/docs/.DS_Store": Buffer.from([0, 0, 0, 1, 66, 117, 100, 49, 0, 0, 16, 0, 0, 0, 8, 0, 255, 254, 0, 3]),
  });
  const thread = await tenant.newThread();

  expect(await toolResult(thread, model, { query: "parental leave" })).toBe(
    "@@ [staff (2026).pdf, page 2](/docs/staff%20%282026%29.pdf#page=2) | read_file /docs/staff (2026).pdf offset 3 @@\n" +
      "Parental leave lasts sixteen weeks.\n\n[Not searched, as they have no index: /docs/.DS_Store.]",
  );
  expect(await toolResult(thread, model, { query: "train" })).toContain(
    "[travel.md, Trains](/docs/travel.md#L5) | read_file /docs/travel.md offset 4",
  );
  await thread.ask(model.script(call("read_file", { file_path: "/docs/travel.md", offset: 4 }), "Done."));
  expect(model.requests.at(-1).toolResults.at(-1)).toMatch(/^@@ lines 5-6 .*\n# Trains/);
  expect(await search(tenant, "impeller")).toMatchObject({
    data: [{ path: "/docs/parts.xlsx", page: null, heading: "Pumps" }],
    skipped: [{ path: "/docs/.DS_Store", reason: expect.stringContaining("binary") }],
    ranked_by: "words",
  });
});

test("a late row comes with its sheet's header, and HTML without its markup", async ({ newTenant }) => {
  const tenant = await newTenant(DOCS);
  const rows = Array.from({ length: 200 }, (_, n) => [`washer ${n}`, n]);
  await upload(tenant, {
    "/docs/parts.xlsx": workbookOf({
      Pumps: [["Pump", "Price"], ...rows],
      Valves: [["Stock, 2026"], ["Valve", "Count"], ...rows, ["gasket", 7]],
    }),
    "/docs/leave.htm": "<script>track()</script>\n<p>Parental <b>leave</b></p>",
  });

  expect((await search(tenant, "gasket")).data).toMatchObject([
    { heading: "Valves", text: expect.stringMatching(/^Valve \| Count\nwasher.*gasket \| 7$/s) },
  ]);
  expect((await search(tenant, "parental")).data).toMatchObject([{ line: 2, text: "Parental leave" }]);
  expect(await found(tenant, "track")).toEqual([]);
});

test("words are found in any script, form and encoding, and a part number among its neighbours", async ({
  newTenant,
}) => {
  const tenant = await newTenant({ mounts: DOCS.mounts });
  await upload(tenant, {
    "/docs/ja.txt": "育児休暇は十六週間です。",
    "/docs/ru.txt": Buffer.from("\uFEFFПравила отпуска для сотрудников", "utf16le"),
    "/docs/fr.txt": "Le congé dure seize semaines.",
    "/docs/it.txt": "Ask IT about passwords.",
    "/docs/2000.txt": "The pump XJ-2000/B is leaking.",
    "/docs/2001.txt": "The pump XJ-2001/B, or XJ for short, sold 2000 times.",
    "/docs/acme.txt": "Either party may terminate.",
    "/docs/zenith.txt": "Either party may terminate.",
  });
  await tenant.define(DOCS);
  const best = {
    休暇: "ja",
    отпуск: "ru",
    CONGE: "fr",
    "who is IT": "it",
    xj2000: "2000",
    "XJ-2000": "2000",
    leaks: "2000",
    "termination at Zenith": "zenith",
  };

  for (const [query, name] of Object.entries(best))
    expect((await found(tenant, query))[0], query).toBe(`/docs/${name}.txt`);
  expect(await found(tenant, "zenith")).toEqual([]);
  expect(await found(tenant, "?\0\ud800")).toEqual([]);
  expect(await found(tenant, "pump", { path: "/docs/2001.txt" })).toEqual(["/docs/2001.txt"]);
});

test("no score depends on a file that the search may not see", async ({ newTenant }) => {
  const [tenant, other] = [await newTenant({ ...DOCS, permissions: deny("/docs/board") }), await newTenant(DOCS)];
  await tenant.define({ ...DOCS, search: { paths: ["/docs/", "/skills/"] } }, "wider");
  await upload(tenant, { "/docs/a.md": "The merger closes in May.", "/docs/b.md": "Lunch is at noon." });
  const before = await search(tenant, "merger");

  await upload(other, { "/docs/c.md": "merger merger" });
  await upload(tenant, {
    "/docs/board/c.md": "A merger.",
    "/docs/board/d.png": pdfOf([]),
    "/skills/e.md": "merger",
    "/docs/gone.md": "merger",
  });
  await search(other, "merger");
  expect(await found(tenant, "merger", { agent: "/agents/wider" })).toHaveLength(4);
  await tenant.delete("/files/docs/gone.md");

  expect(before.data).toHaveLength(1);
  expect(await searchNow(tenant, "merger")).toEqual(before);
});

test("text that a tool, a command or an erasure took away is not found, even at once", async ({ newTenant, model }) => {
  const mounts = { "/docs/": { scope: "tenant", read_only: false } };
  const tenant = await newTenant({
    mounts,
    sandbox: { provider: "virtual" },
    search: { paths: ["/docs/", "/memories/"] },
  });
  await upload(
    tenant,
    Object.fromEntries(["edited", "deleted", "piped", "kept"].map((name) => [`/docs/${name}`, "merger"])),
  );
  await upload(tenant, { "/memories/note": "merger" }, "user_id=ann");
  expect(await found(tenant, "merger", { user_id: "ann" })).toHaveLength(5);

  await (await tenant.newThread()).ask(
    model.script(
      call("edit_file", { file_path: "/docs/edited", old_string: "merger", new_string: "lunch" }),
      call("delete", { file_path: "/docs/deleted" }),
      call("execute", { command: "echo lunch > /docs/piped" }),
      "Done.",
    ),
  );
  await tenant.delete("/users/ann");

  expect(pathsOf(await searchNow(tenant, "merger", { user_id: "ann" }))).toEqual(["/docs/kept"]);
  expect(await found(tenant, "lunch")).toEqual(["/docs/edited", "/docs/piped"]);
});

test("each scope is searched for its owner alone, and a subagent under its own permissions", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant({
    mounts: { "/own/": { scope: "agent" }, ...DOCS.mounts },
    files: { "/docs/spec.md": "merger in the spec" },
    search: { paths: ["/"] },
    subagents: [subagent("clerk", { tools: ["search_files"], permissions: deny("/own") })],
  });
  await upload(tenant, { "/own/a": "merger" }, "agent=main");
  await upload(tenant, { "/own/b": "merger" }, "agent=other");
  await upload(tenant, { "/docs/spec.md": "merger under the spec", "/unmounted": "merger" });
  for (const user of ["ann", "bob"]) await upload(tenant, { [`/memories/${user}`]: "merger" }, `user_id=${user}`);
  const [ann, bob] = [await tenant.newThread({ user_id: "ann" }), await tenant.newThread({ user_id: "bob" })];
  await bob.writeFile("/bobs", "merger");
  await toolResult(bob, model, { query: "merger" });
  await ann.writeFile("/upload", "merger");
  const cited = (text: string) => [...text.matchAll(/read_file (\S+)/g)].map(([, path]) => path).sort();

  const result = await toolResult(ann, model, { query: "merger" });
  await ann.ask(
    model.script(delegate("clerk", model.script(call("search_files", { query: "merger" }), echo)), "Done."),
  );

  expect(cited(result)).toEqual(["/docs/spec.md", "/memories/ann", "/own/a", "/upload"]);
  expect(result).not.toContain("under the spec");
  expect(cited(model.requests.at(-1).toolResults.at(-1))).toEqual(["/docs/spec.md", "/memories/ann", "/upload"]);
});

test("a token finds its own files and those that are visible to users, and pii is redacted", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant({
    mounts: { ...DOCS.mounts, "/help/": { scope: "tenant", visible_to_users: true } },
    files: { "/docs/spec": "refund", "/help/spec": "refund" },
    search: { paths: ["/"] },
    middleware: [{ name: "pii", pii_type: "email" }],
  });
  await upload(tenant, {
    "/docs/a": "refund",
    "/docs/b.pdf": "%PDF-1.7\n\0",
    "/help/c": "# ann@example.com\nFor a refund, ask ann@example.com.",
  });
  for (const user of ["ann", "bob"]) await upload(tenant, { [`/memories/${user}`]: "refund" }, `user_id=${user}`);
  const ann = await tenant.asUser("ann");
  await search(tenant, "refund");

  const result = await search(ann, "refund");

  expect(pathsOf(result).sort()).toEqual(["/help/c", "/help/spec", "/memories/ann"]);
  expect(result.skipped).toEqual([]);
  expect(JSON.stringify(result)).not.toContain("example.com");
  expect(await toolResult(await ann.newThread(), model, { query: "ask" })).toMatch(/ask \[REDACTED_EMAIL\]/);
  await expect(searchNow(ann, "refund", { user_id: "bob" })).rejects.toThrow("404");
  await expect(searchNow(await tenant.asUser("ann", { agents: ["assistant"] }), "refund")).rejects.toThrow("404");
});

test("a gate on read_file holds the tool, and only search reserves its name", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({ ...DOCS, interrupt_on: { read_file: true } });
  const run = await (await tenant.newThread()).ask(model.script(call("search_files", { query: "a" }), "Done."));
  const tools = [shop.tool("search_files")];

  expect(run.status).toBe("interrupted");
  await expect(tenant.define({ ...DOCS, tools }, "other")).rejects.toThrow("built-in tool of the key search");
  await tenant.define({ tools }, "other");
  await expect(searchNow(tenant, "a", { agent: "/agents/other" })).rejects.toThrow("does not search");
  await expect(tenant.define({ search: { paths: ["/docs/*.md"] } })).rejects.toThrow("not a pattern");
  await tenant.define({ search: DOCS.search });
  expect((await searchNow(tenant, "a")).warning).toContain("without a mount");
});

test("a shared agent searches each tenant's files and the operator's, which the route gives no tenant", async ({
  admin,
  newTenant,
  model,
  db,
}) => {
  const earlier = await newTenant();
  await upload(earlier, { "/docs/earlier": "merger" });
  await upload(admin, { "/law/act": "merger", "/law/hush.pdf": "%PDF-1.7\n\0" }, "", "/admin");
  await admin.put("/admin/secrets/MODEL", { value: "operator-model-key" });
  await admin.put("/admin/agents/counsel", {
    model: { ...model.spec, api_key: "${operator_secret.MODEL}" },
    mounts: { ...DOCS.mounts, "/law/": { scope: "operator" } },
    files: { "/policy": "merger" },
    search: { paths: ["/"] },
  });
  const later = await newTenant();
  await upload(later, { "/docs/later": "merger" });
  const agent = "/agents/counsel";
  const indexed = () =>
    db.sql("select from deephost.search_documents where path = any($1) and status = 'indexed'", [
      ["/docs/earlier", "/docs/later", "/law/act", "/policy"],
    ]);
  await until("all four to be indexed, once and unasked", async () => (await indexed()).length === 4);

  const result = await toolResult(await later.newThread({ agent: "counsel" }), model, { query: "merger" });

  expect(result.match(/(?<=read_file )\S+/g)).toEqual(["/docs/later", "/law/act", "/policy"]);
  expect(await search(earlier, "merger", { agent })).toMatchObject({ data: [{ path: "/docs/earlier" }], skipped: [] });
  expect(await found(admin, "merger", { agent: `/admin${agent}` })).toEqual(["/law/act", "/policy"]);
  await admin.delete(`/admin${agent}`);
  await until("its indexes to go", async () => (await indexed()).length === 0);
});

test("a thread that is pinned to an older version searches that version's folders", async ({ newTenant, model }) => {
  const tenant = await newTenant(DOCS);
  await tenant.define({ search: { paths: ["/skills/"] } });
  await upload(tenant, { "/docs/old": "merger", "/skills/new": "merger" });
  expect(await found(tenant, "merger")).toEqual(["/skills/new"]);

  const result = await toolResult(await tenant.newThread({ agent_version: 1 }), model, { query: "merger" });

  expect(result.match(/(?<=read_file )\S+/g)).toEqual(["/docs/old"]);
});

test("an evaluation searches with an unsaved spec, and finds its case's files in place of the real ones", async ({
  tenant,
  model,
}) => {
  await upload(tenant, { "/docs/real": "merger in May", "/docs/replaced": "merger in June" });
  const content = model.script(call("search_files", { query: "merger" }), echo);

  const { output } = await tryCase(
    tenant,
    { content, files: { "/docs/replaced": "merger in July" } },
    { spec: { model: model.spec, ...DOCS } },
  );

  expect(output.match(/merger in \w+/g).sort()).toEqual(["merger in July", "merger in May"]);
});

test("a search for a user covers the version that the rollout gives that user", async ({ newTenant }) => {
  const tenant = await newTenant({ ...DOCS, search: { paths: ["/docs/old/"] } });
  await upload(tenant, { "/docs/old/a.txt": "Trains leave at noon.", "/docs/new/a.txt": "Trains leave at one." });
  const { version } = await tenant.get("/agents/main");
  await tenant.put("/agents/main/rollout", { version });
  await tenant.define({ ...DOCS, search: { paths: ["/docs/new/"] } });

  expect(await found(tenant, "trains", { user_id: "ann" })).toEqual(["/docs/old/a.txt"]);
  expect(await found(tenant, "trains")).toEqual(["/docs/new/a.txt"]);
});
