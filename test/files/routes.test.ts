import { randomBytes } from "node:crypto";
import { pdfOf } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";

const pathsOf = (files: { path: string }[]) => files.map(({ path }) => path);
const MOUNTS = {
  "/team/": { scope: "tenant" },
  "/team/mine": { scope: "user" },
  "/notes/": { scope: "agent" },
  "/inputs/": { scope: "thread", read_only: true },
};

test("a file comes back byte for byte, whatever its content type", async ({ tenant }) => {
  const thread = await tenant.newThread();
  const cases = [
    ["application/json", Buffer.from('{ "not": json')],
    ["text/plain; charset=utf-8", Buffer.from([0xff, 0, 13, 10])],
    ["application/x-www-form-urlencoded", Buffer.from("a=1&b")],
    ["no type at all", Buffer.from("x")],
    ["application/json", Buffer.alloc(0)],
  ] as const;

  for (const [index, [type, bytes]] of cases.entries()) {
    const saved = await tenant.raw("PUT", `${thread.path}/files/f${index}`, bytes, { "content-type": type });
    expect(saved.status).toBe(201);
    expect(saved.body.size).toEqual(bytes.length);
    expect((await tenant.raw("GET", `${thread.path}/files/f${index}`)).bytes).toEqual(bytes);
  }
  expect((await tenant.raw("PUT", `${thread.path}/files/f0`)).body.size).toBe(0);
});

test("a file may have 25 MiB and no more", async ({ tenant }) => {
  const bytes = randomBytes(25 * 2 ** 20 + 1);

  await tenant.put("/files/large.bin", bytes.subarray(1));
  const refused = await tenant.raw("PUT", "/files/large.bin", bytes);

  expect(refused.status).toBe(413);
  expect(refused.body.detail).toEqual(expect.stringContaining("25 MiB"));
  expect((await tenant.raw("GET", "/files/large.bin")).bytes.equals(bytes.subarray(1))).toBe(true);
});

test("a download is an attachment that no name can break", async ({ tenant }) => {
  const name = 'a";\r\nset-cookie: x=1; 100% é😀.html';
  await tenant.put(`/files/${encodeURIComponent(name)}`, "<script>alert(1)</script>", { "content-type": "text/html" });

  const { headers } = await tenant.raw("GET", `/files/${encodeURIComponent(name)}`);

  const [, encoded] =
    /^attachment; filename="[\w .-]+"; filename\*=UTF-8''([\w%.-]+)$/.exec(headers.get("content-disposition") ?? "") ??
    [];
  expect(decodeURIComponent(encoded ?? "")).toBe(name);
  expect(headers.get("content-type")).toBe("application/octet-stream");
  expect(headers.get("x-content-type-options")).toBe("nosniff");
  expect(headers.get("set-cookie")).toBeNull();
});

test("of writers that hold the same ETag, one wins and the others are told", async ({ tenant }) => {
  const race = async (headers: Record<string, string>, round: string) => {
    const replies = await Promise.all([1, 2, 3, 4].map((n) => tenant.raw("PUT", "/files/a.txt", round + n, headers)));
    return replies.sort((a, b) => a.status - b.status);
  };

  const created = await race({ "if-none-match": "*" }, "first");
  const stale = created[0]?.headers.get("etag") ?? "";
  const changed = await race({ "if-match": stale }, "second");

  expect(created.map(({ status }) => status)).toEqual([201, 412, 412, 412]);
  expect(changed.map(({ status }) => status)).toEqual([200, 412, 412, 412]);
  const { etag } = changed[0]?.body ?? {};
  const status = async (method: string, headers = {}) =>
    (await tenant.raw(method, "/files/a.txt", undefined, headers)).status;
  expect(await status("GET", { "if-none-match": `"other", W/${etag}` })).toBe(304);
  expect(await status("GET", { "if-none-match": stale })).toBe(200);
  expect(await status("DELETE", { "if-match": stale })).toBe(412);
  expect(await status("DELETE", { "if-match": etag })).toBe(204);
  expect(await status("PUT", { "if-match": "*" })).toBe(412);
  expect(await status("DELETE")).toBe(404);
});

test("a bad path is refused with its cause, and an odd one is a normal file", async ({ tenant }) => {
  const thread = await tenant.newThread();
  await thread.writeFile("/dir/file", "x");
  const refusals = [
    ["a%2F..%2F..%2Fb", 422, /\.\./],
    ["a%00b", 422, /NUL/],
    ["x".repeat(1024), 422, /1024 bytes/],
    ["new/", 422, /name/],
    ["dir", 409, /is a folder/],
    ["memories", 409, /is a folder/],
    ["dir/file/below", 409, /\/dir\/file is a file/],
  ] as const;

  for (const [path, status, cause] of refusals) {
    const { body } = await tenant.raw("PUT", `${thread.path}/files/${path}`, "x");
    expect(path).toEqual(path);
    expect(body.status).toEqual(status);
    expect(body.detail).toEqual(expect.stringMatching(cause));
  }
  for (const path of ["/a..b", "/100%_?#", "/cafe\u0301", `/${"x".repeat(1023)}`]) await thread.writeFile(path, "odd");

  expect(await thread.readFile("/café")).toBe("odd");
  expect(pathsOf(await thread.files())).toEqual(["/100%_?#", "/a..b", "/café", "/dir/file", `/${"x".repeat(1023)}`]);
});

test("a file and a folder that race for one name do not both get it", async ({ tenant }) => {
  const names = ["a", "b", "c", "d", "e"];

  await Promise.all(
    names.flatMap((name) => [name, `${name}/inner`]).map((path) => tenant.raw("PUT", `/files/${path}`, "x")),
  );

  expect(pathsOf(await tenant.all("/files")).map((path) => path[1])).toEqual(names);
});

test("each mount shows its owner's files, and the list pages through them in order", async ({ newTenant }) => {
  const tenant = await newTenant({ mounts: MOUNTS });
  await tenant.define({ mounts: MOUNTS }, "other");
  const thread = await tenant.newThread({ user_id: "ann" });
  const all = ["/inputs/i", "/memories/m", "/notes/n", "/team-b", "/team/a", "/team/mine/u", "/team/z", "/team0"];
  for (const path of all) await thread.writeFile(path, path);
  await tenant.put("/files/team/mine/hidden", "under the user's mount");

  const seenBy = async (body: object) => pathsOf(await (await tenant.newThread(body)).files());

  expect(pathsOf(await thread.files("limit=3"))).toEqual(all);
  expect(pathsOf(await thread.files("prefix=/team/&limit=1"))).toEqual(["/team/a", "/team/mine/u", "/team/z"]);
  expect(await seenBy({ user_id: "bob" })).toEqual(["/notes/n", "/team/a", "/team/z"]);
  expect(await seenBy({ user_id: "ann", agent: "other" })).toEqual([
    "/memories/m",
    "/team/a",
    "/team/mine/u",
    "/team/z",
  ]);
  expect(pathsOf(await tenant.all("/files?user_id=ann"))).toEqual(["/memories/m", "/team/mine/u"]);
  expect(await tenant.get("/files/notes/n?agent=main")).toBe("/notes/n");
  expect(await tenant.get("/files/team/mine/u?agent=main&user_id=ann")).toBe("/team/mine/u");
  expect((await tenant.raw("PUT", "/files/loose?agent=main&user_id=ann", "x")).status).toBe(403);
});

test("shared and read-only folders need manage, and a token reaches only its user's files", async ({ newTenant }) => {
  const tenant = await newTenant({ mounts: { ...MOUNTS, "/team/": { scope: "tenant", read_only: false } } });
  const [own, bobs] = await Promise.all(["ann", "bob"].map((user_id) => tenant.newThread({ user_id })));
  await tenant.put("/files/memories/m?user_id=bob", "Bob's");
  await tenant.put("/files/private/p", "The tenant's");
  const [runner, ann] = [await tenant.withScopes("read", "run"), await tenant.asUser("ann")];
  const inThread = ["a", "memories/a", "team/a", "notes/a", "inputs/a", "skills/a"].map(
    (path) => `${own?.path}/files/${path}`,
  );
  const statuses = (client: typeof ann, method: string, paths: string[]) =>
    Promise.all(paths.map(async (path) => (await client.raw(method, path, method === "PUT" ? "x" : undefined)).status));

  expect(await statuses(runner, "PUT", inThread)).toEqual([201, 201, 403, 403, 403, 403]);
  expect(await statuses(ann, "PUT", inThread)).toEqual([200, 200, 403, 403, 403, 403]);
  expect(await statuses(runner, "PUT", ["/files/a", "/files/a?agent=main", "/files/a?user_id=bob"])).toEqual([
    403, 403, 201,
  ]);
  expect(await statuses(runner, "DELETE", ["/files/private", "/files/private/p"])).toEqual([403, 403]);
  expect(await statuses(ann, "PUT", ["/files/memories/b", "/files/skills/a", "/files/memories/m?user_id=bob"])).toEqual(
    [201, 403, 404],
  );
  expect(
    await statuses(ann, "GET", ["/files/private/p", "/files?user_id=bob", `${bobs?.path}/files`, "/files?agent=main"]),
  ).toEqual([404, 404, 404, 403]);
  expect(pathsOf(await ann.all("/files"))).toEqual(["/memories/a", "/memories/b"]);
});

test("a memory without its user is refused, unless an agent shares that folder", async ({ tenant }) => {
  const forgotten = await tenant.raw("PUT", "/files/memories/AGENTS.md", "x");
  const misspelt = await tenant.raw("PUT", "/files/notes.md?userid=ann", "x");
  await tenant.define({ mounts: { "/memories/": { scope: "tenant" } } });

  expect(forgotten.status).toBe(422);
  expect(forgotten.body.detail).toEqual(expect.stringContaining("user_id"));
  expect(misspelt.status).toBe(422);
  expect(misspelt.body.detail).toEqual(expect.stringContaining("userid"));
  expect((await tenant.raw("PUT", "/files/memories/AGENTS.md", "x")).status).toBe(201);
});

test("the routes obey the agent's permissions, and once it is deleted serve only a manager", async ({ tenant }) => {
  const thread = await tenant.newThread({ user_id: "ann" });
  for (const path of ["/open", "/secret/key"]) await thread.writeFile(path, "x");
  await tenant.define({ permissions: [{ operations: ["read", "write"], paths: ["/secret/**"], mode: "deny" }] });

  for (const method of ["GET", "PUT", "DELETE"]) {
    for (const path of ["secret/key", "secret/missing", "/secret//key"]) {
      expect((await tenant.raw(method, `${thread.path}/files/${path}`)).status).toBe(403);
    }
  }
  expect(pathsOf(await thread.files())).toEqual(["/open"]);
  await tenant.delete("/agents/main");
  expect(await thread.readFile("/open")).toBe("x");
  for (const client of [await tenant.asUser("ann"), await tenant.withScopes("read", "run")]) {
    expect(await client.all(`${thread.path}/files`)).toEqual([]);
    const state = await client.raw("GET", `/langgraph${thread.path}/state`);
    expect(state.status).toBe(200);
    expect(state.text).toEqual(expect.not.stringContaining("/secret/key"));
    for (const method of ["GET", "PUT", "DELETE"]) {
      expect((await client.raw(method, `${thread.path}/files/secret/key`)).status).toBe(403);
    }
  }
});

test("storage_bytes holds against parallel writers, and deleting gives the room back", async ({ newTenant }) => {
  const tenant = await newTenant({}, { limits: { storage_bytes: 100_000 } });
  const threads = await Promise.all(Array.from({ length: 8 }, () => tenant.newThread()));
  const put = async (path: string, size: number) => (await tenant.raw("PUT", path, Buffer.alloc(size))).status;

  const statuses = await Promise.all(threads.map((thread) => put(`${thread.path}/files/a`, 30_000)));

  expect(statuses.toSorted()).toEqual([201, 201, 201, 429, 429, 429, 429, 429]);
  for (const thread of threads) await tenant.delete(thread.path);
  const room = 100_000 - (await tenant.get("/limits")).stored_bytes - "/a".length * 2;
  expect(await put("/files/a?user_id=ann", room + 1)).toBe(429);
  expect(await put("/files/a?user_id=ann", room)).toBe(201);
  expect(await put("/files/a?user_id=ann", room - 1)).toBe(200);
  expect(await put("/files/b", 2)).toBe(429);
  await tenant.delete("/users/ann");
  expect(await put("/files/b", room)).toBe(201);
});

test("a mount or a rule that cannot work is refused with its place", async ({ tenant, model }) => {
  const rule = (path: string) => ({ permissions: [{ operations: ["write"], paths: [path], mode: "deny" }] });
  const specs = [
    [{ mounts: { "team/": { scope: "tenant" } } }, /team.*start with \//],
    [{ mounts: { "/large_tool_results": { scope: "tenant" } } }, /belongs to the thread/],
    [{ mounts: { "/a": { scope: "user" }, "/a/": { scope: "tenant" } } }, /second time/],
    [rule("/a/../b"), /permissions.*\.\./],
    [rule("/@(a|b)/**"), /permissions.*may use only/],
  ] as const;

  for (const [spec, cause] of specs) {
    const { body } = await tenant.raw("PUT", "/agents/main", { model: model.spec, ...spec });
    expect(body.status).toBe(422);
    expect(body.detail).toEqual(expect.stringMatching(cause));
  }
});

test("a document's text comes with its pages, and only to whoever may read the file", async ({ newTenant, tenant }) => {
  const thread = await tenant.newThread();
  await thread.writeFile("/a.pdf", pdfOf(["One"]));
  await thread.writeFile("/scan.pdf", pdfOf([""]));
  const ask = (caller, name: string) => caller.raw("GET", `${thread.path}/files/${name}?as=text`);

  expect((await ask(tenant, "a.pdf")).body).toEqual({
    text: "[page 1]\nOne\n",
    encoding: null,
    sections: [{ kind: "page", name: "1", start: 0, empty: false }],
  });
  expect((await ask(tenant, "scan.pdf")).body).toMatchObject({
    status: 422,
    detail: expect.stringMatching(/scan\.pdf.*OCR/),
  });
  expect((await ask(await newTenant({}), "a.pdf")).status).toBe(404);
});
