import { randomUUID } from "node:crypto";
import { OPERATOR_TENANT_ID } from "../../src/tenants/operator-tenant.ts";
import { expect, test } from "../support/index.ts";

test("the admin key acts for the tenant that x-tenant-id names", async ({ admin, tenant }) => {
  const acting = { "x-tenant-id": tenant.id };

  const me = await admin.ok("GET", "/me", undefined, acting);
  const { token } = await admin.post("/tokens", { user_id: "alice" }, acting);

  expect(me).toMatchObject({ tenant_id: tenant.id, type: "admin", key_id: "admin", user_id: null });
  expect(await admin.withKey(token).get("/me")).toMatchObject({ tenant_id: tenant.id, type: "user", name: "alice" });
  await tenant.post("/users/alice/revoke");
  expect((await admin.withKey(token).raw("GET", "/me")).status).toBe(401);
});

test("x-tenant-id must name a tenant, and only the admin key may name another", async ({ admin, tenant }) => {
  const statusOf = async (api, id) => (await api.raw("GET", "/me", undefined, id && { "x-tenant-id": id })).status;

  expect({
    missing: await statusOf(admin, undefined),
    malformed: await statusOf(admin, "acme"),
    unknown: await statusOf(admin, randomUUID()),
    reserved: await statusOf(admin, OPERATOR_TENANT_ID),
    own: await statusOf(tenant, tenant.id.toUpperCase()),
    another: await statusOf(tenant, randomUUID()),
  }).toEqual({ missing: 401, malformed: 422, unknown: 404, reserved: 404, own: 200, another: 403 });
});

test("the operator's reserved tenant is not listed, and cannot be erased", async ({ admin, tenant }) => {
  const ids = (await admin.all("/admin/tenants")).map(({ tenant_id }) => tenant_id);

  expect(ids).toContain(tenant.id);
  expect(ids).not.toContain(OPERATOR_TENANT_ID);
  expect((await admin.raw("DELETE", `/admin/tenants/${OPERATOR_TENANT_ID}`)).status).toBe(422);
});
