import { createClient } from "../../src/client/index.ts";
import { expect, test } from "../support/index.ts";

const STALE = { status: 412, code: "precondition_failed" };
const statusesOf = async (replies: Promise<{ status: number }>[]) =>
  (await Promise.all(replies)).map(({ status }) => status).sort();

test("of saves that rest on one version of an agent, one wins", async ({ tenant }) => {
  const { headers, body } = await tenant.raw("GET", "/agents/main");
  const save = (name: string, condition: Record<string, string>) =>
    ["a", "b", "c"].map((system_prompt) => tenant.raw("PUT", `/agents/${name}`, { system_prompt }, condition));

  expect(headers.get("etag")).toBe(body.etag);
  expect(await statusesOf(save("main", { "if-match": body.etag }))).toEqual([200, 412, 412]);
  expect(await statusesOf(save("new", { "if-none-match": "*" }))).toEqual([200, 412, 412]);
  expect(await statusesOf(save("absent", { "if-match": "*" }))).toEqual([412, 412, 412]);
  expect(await statusesOf(save("assistant", { "if-none-match": "*" }))).toEqual([412, 412, 412]);
});

test("an agent's tag does not fit one that was deleted and saved again", async ({ tenant }) => {
  const { agents } = createClient({ url: tenant.url, credential: tenant.key });
  const { etag } = await agents.get("main");
  await agents.delete("main", { ifMatch: etag });
  await agents.put("main", "{}", { ifAbsent: true });

  await expect(agents.put("main", "todos: false", { ifMatch: etag })).rejects.toMatchObject(STALE);
  await expect(agents.put("main", {}, { ifAbsent: true })).rejects.toMatchObject(STALE);
  await expect(agents.delete("main", { ifMatch: etag })).rejects.toMatchObject(STALE);
});

test("of changes that rest on one state of a tenant, one wins", async ({ tenant, admin }) => {
  const { tenants } = createClient({ url: admin.url, credential: admin.key }).admin;
  const path = `/admin/tenants/${tenant.id}`;
  const ifMatch = String((await admin.raw("GET", path)).headers.get("etag"));

  const renames = ["a", "b", "c"].map((name) => admin.raw("PATCH", path, { name }, { "if-match": ifMatch }));

  expect(await statusesOf(renames)).toEqual([200, 412, 412]);
  expect((await admin.raw("PATCH", path, {}, { "if-none-match": "*" })).status).toBe(412);
  await expect(tenants.update(tenant.id, { suspended: true }, { ifMatch })).rejects.toMatchObject(STALE);
  await expect(tenants.delete(tenant.id, { ifMatch })).rejects.toMatchObject(STALE);
  expect((await tenant.raw("GET", "/threads")).status).toBe(200);
  const { etag } = await tenants.update(tenant.id, { limits: { max_queued_runs: 7 } });
  expect((await tenants.get(tenant.id)).etag).toBe(etag);
  await tenants.delete(tenant.id, { ifMatch: etag });
});

test("replacing a secret keeps its hosts, and null lifts them", async ({ tenant }) => {
  const hostsAfter = async (more: object) => (await tenant.put("/secrets/SHOP", { value: "v", ...more })).allowed_hosts;

  expect(await hostsAfter({})).toBeNull();
  expect(await hostsAfter({ allowed_hosts: ["shop.example"] })).toEqual(["shop.example"]);
  expect(await hostsAfter({})).toEqual(["shop.example"]);
  expect(await hostsAfter({ allowed_hosts: null })).toBeNull();
});
