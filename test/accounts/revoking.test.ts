import { createClient } from "../../src/client/index.ts";
import { expect, forever, sendJson, until } from "../support/index.ts";
import { mockProvider, test, withCalendar } from "./provider.ts";

const tokensOf = (...grants: number[]) => grants.flatMap((n) => [`access-token-${n}`, `refresh-token-${n}`]).sort();

async function connectTo(tenant, provider, app: string, user: string) {
  const { url } = await tenant.post(`/users/${user}/connections/${app}/link`);
  await tenant.post(`/users/${user}/connections`, { code: await provider.signIn(url) });
}

test("erasing a tenant and deleting an app revoke their grants, and no others", async ({ admin, newTenant, shop }) => {
  const [name, shared, own] = [`app-${crypto.randomUUID()}`, mockProvider(shop, "/shared"), mockProvider(shop, "/own")];
  await admin.put(`/admin/oauth-apps/${name}`, shared.app);
  const [acme, globex] = [await newTenant(), await newTenant()];
  for (const tenant of [acme, globex]) {
    await tenant.put("/oauth-apps/calendar", own.app);
    await connectTo(tenant, own, "calendar", "ann");
    await connectTo(tenant, shared, name, "ann");
  }
  const revoked = () => ({ own: own.revoked().sort(), shared: shared.revoked().sort() });

  await acme.delete("/oauth-apps/calendar");
  expect(revoked()).toEqual({ own: tokensOf(1), shared: [] });

  await admin.delete(`/admin/tenants/${globex.id}`);
  expect(revoked()).toEqual({ own: tokensOf(1, 2), shared: tokensOf(2) });

  await admin.delete(`/admin/oauth-apps/${name}`);
  expect(revoked()).toEqual({ own: tokensOf(1, 2), shared: tokensOf(1, 2) });
  expect(await acme.all("/users/ann/connections")).toEqual([]);
  expect((await acme.all("/audit")).filter(({ action }) => action === "oauth_app.deleted")).toHaveLength(1);
});

test("an erasure that keeps the grants revokes none", async ({ admin, newTenant, shop, model }) => {
  const tenant = await newTenant();
  const { connect, provider } = await withCalendar({ tenant, model, shop });
  await connect();

  await createClient({ url: admin.url, credential: admin.key }).admin.tenants.delete(tenant.id, { keepGrants: true });

  expect((await admin.raw("GET", `/admin/tenants/${tenant.id}`)).status).toBe(404);
  expect(provider.revoked()).toEqual([]);
});

test("grants that a copy shares outlast the deletion of either, unless the erasure asks", async ({
  admin,
  newTenant,
  shop,
}) => {
  const [original, provider] = [await newTenant(), mockProvider(shop, "/own")];
  await original.put("/oauth-apps/calendar", provider.app);
  for (const user of ["ann", "bob"]) await connectTo(original, provider, "calendar", user);
  const archive = await admin.get(`/admin/tenants/${original.id}/export`);
  const copy = () => admin.post("/admin/tenants/import", archive, { "content-type": "application/x-ndjson" });
  const [trial, withoutApp, moved] = [await copy(), await copy(), await copy()];
  await connectTo(original, provider, "calendar", "bob");

  await admin.withKey(withoutApp.api_key).delete("/oauth-apps/calendar");
  for (const id of [trial.tenant_id, original.id]) await admin.delete(`/admin/tenants/${id}`);
  expect(provider.revoked().sort(), "only what was granted after the export").toEqual(tokensOf(3));

  const { tenants } = createClient({ url: admin.url, credential: admin.key }).admin;
  await tenants.delete(moved.tenant_id, { keepGrants: false });
  expect(provider.revoked().sort()).toEqual(tokensOf(1, 2, 3));
});

test("an erasure revokes 16 grants at a time, and ends though the provider hangs or fails", async ({
  admin,
  newTenant,
  shop,
  model,
}) => {
  const tenant = await newTenant();
  const { connect, provider } = await withCalendar({ tenant, model, shop });
  for (let user = 0; user < 18; user++) await connect(`user-${user}`);
  let abortedBeforeMore = false;
  shop.route("/provider/revoke", ({ index }, response) => {
    if (index < 32) return forever();
    abortedBeforeMore ||= index === 32 && shop.callsTo("/provider/revoke").some(({ aborted }) => aborted);
    sendJson(response, 500, {});
  });

  await admin.delete(`/admin/tenants/${tenant.id}`);

  expect(abortedBeforeMore).toBe(true);
  expect(provider.revoked().length).toBeGreaterThan(32);
  await until(
    "the requests to end",
    () => shop.callsTo("/provider/revoke").filter(({ aborted }) => aborted).length === 32,
  );
  expect((await admin.raw("GET", `/admin/tenants/${tenant.id}`)).status).toBe(404);
});
