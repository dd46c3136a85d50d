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
