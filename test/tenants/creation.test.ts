import { randomUUID } from "node:crypto";
import { expect, test } from "../support/index.ts";

test("a repeated creation gives one tenant, and each reply a key that works", async ({ admin }) => {
  const name = randomUUID();
  const create = (body) => admin.raw("POST", "/admin/tenants", body, { "idempotency-key": name });

  const replies = await Promise.all([create({ name }), create({ name }), create({ name })]);

  const [tenant, ...others] = (await admin.all("/admin/tenants")).filter((one) => one.name === name);
  expect(others).toEqual([]);
  for (const { body } of replies) {
    expect(await admin.withKey(body.api_key).get("/me")).toMatchObject({
      tenant_id: tenant.tenant_id,
      tenant_name: name,
      type: "key",
    });
  }
  expect((await create({ name: "another" })).status).toBe(422);
});

test("a token learns who it is, but not the name of the key that made it", async ({ tenant }) => {
  const me = await (await tenant.asUser("alice", { scopes: ["run"] })).get("/me");
  expect(me).toMatchObject({ tenant_id: tenant.id, type: "user", name: "alice", user_id: "alice", scopes: ["run"] });
});

test("an external_id finds one tenant, and stays with the original of an imported copy", async ({ admin }) => {
  const external_id = randomUUID();
  const fields = { name: "acme", external_id, metadata: { plan: "pro", seats: 3 }, variables: { company: "Acme" } };
  const replies = await Promise.all([1, 2].map(() => admin.raw("POST", "/admin/tenants", fields)));
  const [found, ...others] = await admin.all(`/admin/tenants?external_id=${external_id}`);
  const path = `/admin/tenants/${found.tenant_id}`;
  await admin.patch(path, { metadata: { seats: null }, variables: { tone: "calm" } });

  const copy = await admin.post("/admin/tenants/import", (await admin.raw("GET", `${path}/export`)).bytes, {
    "content-type": "application/x-ndjson",
  });

  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(others).toEqual([]);
  expect(copy).toMatchObject({ external_id: null, notice: expect.stringContaining("external_id") });
  expect(copy.metadata).toEqual({ plan: "pro" });
  expect(copy.variables).toEqual({ company: "Acme", tone: "calm" });
  expect((await admin.raw("PATCH", path, { metadata: { note: "\0" } })).status).toBe(422);
});
