import { pino } from "pino";
import { guardRoutes } from "../../src/http/auth.ts";
import { createHttpServer } from "../../src/http/server.ts";
import type { Services } from "../../src/http/services.ts";
import { buildOpenApi } from "../../src/openapi.ts";
import { type ApiClient, call, describe, describeOnPostgres, expect, signal, test, until } from "../support/index.ts";

const statusOf = async (client: ApiClient, path = "/threads") => (await client.raw("GET", path)).status;

async function burst(clients: ApiClient[], each: number) {
  const replies = await Promise.all(
    clients.flatMap((client) => Array.from({ length: each }, () => client.raw("GET", "/threads"))),
  );
  return {
    served: replies.filter(({ status }) => status === 200).length,
    refused: replies.filter(({ status }) => status === 429),
  };
}

describe("tenants", () => {
  test("a patch changes only the limits that it names", async ({ admin }) => {
    const limits = { max_queued_runs: 5, monthly_tokens: 9, per_user: { monthly_tokens: 7 } };
    const created = await admin.post("/admin/tenants", { name: "acme", limits });
    const path = `/admin/tenants/${created.tenant_id}`;

    await Promise.all([
      admin.patch(path, { limits: { monthly_tokens: null } }),
      admin.patch(path, { limits: { per_user: { requests_per_minute: 3 } } }),
      admin.patch(path, { operator_allow: ["run_tests"] }),
    ]);

    const per_user = {
      max_concurrent_runs: null,
      monthly_tokens: 7,
      monthly_usd: null,
      requests_per_minute: 3,
      storage_bytes: null,
    };
    const tenant = await admin.get(path);
    expect(tenant.limits).toEqual({ ...created.limits, max_queued_runs: 5, monthly_tokens: null, per_user });
    expect(tenant).toMatchObject({ name: "acme", operator_allow: ["run_tests"], suspended: false });
    expect(await admin.all("/admin/tenants?limit=1")).toContainEqual(tenant);
  });

  test("bad input names its field, and an unknown tenant is 404", async ({ admin, tenant }) => {
    const patches = {
      "limits.per_user.storage": { limits: { per_user: { storage: 1 } } },
      "limits.requests_per_minute": { limits: { requests_per_minute: 0 } },
      "allowed_origins[0]": { allowed_origins: ["https://app.example/login"] },
      "allowed_origins[1]": { allowed_origins: ["*", "app.example"] },
      name: { name: "a\0b" },
    };
    for (const [field, patch] of Object.entries(patches)) {
      const { body } = await admin.raw("PATCH", `/admin/tenants/${tenant.id}`, patch);
      expect(body).toMatchObject({ status: 422, detail: expect.stringContaining(field) });
    }
    for (const [method, suffix] of [
      ["GET", ""],
      ["PATCH", ""],
      ["DELETE", ""],
      ["POST", "/keys"],
      ["GET", "/export"],
    ]) {
      expect((await admin.raw(`${method}`, `/admin/tenants/${crypto.randomUUID()}${suffix}`)).status).toBe(404);
    }
  });

  test("a suspension stops requests, sockets and runs, and the runs go on after it", async ({
    admin,
    tenant,
    model,
  }) => {
    const thread = await tenant.newThread();
    const script = model.script((_, retries) =>
      retries ? "Back." : { text: "a b", hold: { afterWords: 1, until: signal() } },
    );
    const [run, queued] = [await thread.send(script), await thread.send(model.script("Next."))];
    const stream = await thread.listen();
    await stream.waitFor((event) => event.type === "messages");

    await admin.patch(`/admin/tenants/${tenant.id}`, { suspended: true });

    expect((await tenant.raw("GET", "/threads")).body).toMatchObject({ status: 403, code: "tenant_suspended" });
    await stream.closed;
    await until("the model call to be cut", () => model.requests[0]?.aborted);
    expect(model.requests).toHaveLength(1);
    await admin.patch(`/admin/tenants/${tenant.id}`, { suspended: false });
    expect((await thread.ended(run)).output).toBe("Back.");
    expect((await thread.ended(queued)).output).toBe("Next.");
  });

  test("a page may call with a tenant's credential only from that tenant's origins", async ({ admin, newTenant }) => {
    const [acme, other] = [await newTenant({}, { allowed_origins: ["https://Shop.example:443/"] }), await newTenant()];
    const origin = "https://shop.example";
    const asked = { "access-control-request-method": "PUT", "access-control-request-headers": "authorization" };
    const allowed = async (client: ApiClient, method: string, headers: Record<string, string>, path = "/threads") =>
      (await client.raw(method, path, undefined, headers)).headers.get("access-control-allow-origin");

    const preflight = await acme.withKey().raw("OPTIONS", "/threads", undefined, { origin, ...asked });

    expect(preflight.status).toBe(204);
    expect(preflight.headers.get("access-control-allow-headers")).toBe("authorization");
    expect(preflight.headers.get("access-control-allow-origin")).toBe(origin);
    expect(await allowed(acme.withKey(), "OPTIONS", { origin: "https://else.example", ...asked })).toBeNull();
    expect(await allowed(acme, "GET", { origin })).toBe(origin);
    expect(await allowed(acme.withKey("dht_dead"), "GET", { origin })).toBe(origin);
    expect(await allowed(other, "GET", { origin })).toBeNull();
    expect(await allowed(admin, "GET", { origin }, "/admin/tenants")).toBeNull();
    const events = await fetch(`${acme.url}${(await acme.newThread()).path}/events`, {
      headers: { ...acme.auth, origin, accept: "text/event-stream" },
    });
    await events.body?.cancel();
    expect(events.headers.get("access-control-allow-origin")).toBe(origin);
  });
});

describe("keys and tokens", () => {
  test("a key works in either header, and the operator can replace a lost one", async ({ admin, tenant }) => {
    const { api_key, scopes } = await admin.post(`/admin/tenants/${tenant.id}/keys`);

    expect(scopes).toHaveLength(5);
    for (const [name, value] of [
      ["x-api-key", api_key],
      ["authorization", `bearer ${api_key}`],
    ]) {
      expect((await admin.withKey().raw("GET", "/keys", undefined, { [name]: value })).body.data).toHaveLength(2);
    }
    expect(await tenant.all("/keys?limit=1")).toHaveLength(2);
  });

  test("a wrong credential is refused before the body is parsed", async ({ admin }) => {
    expect((await admin.withKey("wrong").raw("POST", "/threads", "{broken")).status).toBe(401);
  });

  test("no credential grants a scope that it lacks", async ({ tenant }) => {
    const limited = await tenant.withScopes("manage", "tokens", "read");
    const grant = async (client: ApiClient, path: string, body: object) =>
      (await client.raw("POST", path, body)).status;

    expect(await grant(limited, "/keys", { name: "wider", scopes: ["read", "approve"] })).toBe(403);
    expect(await grant(limited, "/tokens", { user_id: "u", scopes: ["run"] })).toBe(403);
    expect(await grant(await tenant.withScopes("tokens"), "/tokens", { user_id: "u" })).toBe(403);
    expect((await limited.post("/tokens", { user_id: "u" })).scopes).toEqual(["read"]);
    for (const more of [{ scopes: ["approve"] }, { ttl_seconds: 86_401 }, { context: { a: "x".repeat(5000) } }]) {
      expect(await grant(tenant, "/tokens", { user_id: "u", ...more })).toBe(422);
    }
  });

  test("a token ends when it expires, and no altered one works", async ({ tenant }) => {
    const { token, expires_at } = await tenant.post("/tokens", { user_id: "u", context: { a: "x".repeat(4000) } });
    const brief = await tenant.asUser("u", { ttl_seconds: 1 });

    expect(Date.parse(expires_at) - Date.now()).toBeCloseTo(900_000, -5);
    expect(await statusOf(tenant.withKey(token))).toBe(200);
    const lastChanged = [..."ABCD"].map((char) => token.slice(0, -1) + char).filter((other) => other !== token);
    for (const altered of [...lastChanged, `${token}A`, token.slice(0, -1), "dht_", "dht_."]) {
      expect(await statusOf(tenant.withKey(altered))).toBe(401);
    }
    await until("the token to expire", async () =>
      (await brief.raw("GET", "/threads")).body.detail?.includes("expired"),
    );
  });

  test("revoking a user ends their tokens so far, and no others", async ({ tenant }) => {
    const bob = await tenant.asUser("bob");
    for (let round = 0; round < 3; round++) {
      const user = await tenant.asUser("a/b c");
      const stream = await (await user.newThread()).listen();

      await tenant.post(`/users/${encodeURIComponent("a/b c")}/revoke`);

      expect(await statusOf(user)).toBe(401);
      expect(await stream.closed).toBe(4401);
      expect(await statusOf(bob)).toBe(200);
    }
  });

  test("a route that does not say who may call it cannot be registered", async () => {
    const api = await createHttpServer(pino({ enabled: false }));
    await guardRoutes(api, {} as Services);

    expect(() => api.get("/forgotten", () => "")).toThrow("GET /forgotten does not declare config.access");
  });
});

describe("requests_per_minute", () => {
  test("a user past their limit uses up nothing of the tenant's", async ({ admin, tenant }) => {
    const [alice, bob] = [await tenant.asUser("alice"), await tenant.asUser("bob")];
    await admin.patch(`/admin/tenants/${tenant.id}`, {
      limits: { requests_per_minute: 10, per_user: { requests_per_minute: 3 } },
    });

    const [first, second, rest] = [await burst([alice], 20), await burst([bob], 3), await burst([tenant], 10)];

    expect(first.served).toBe(3);
    expect(second.served).toBe(3);
    expect(rest.served).toBe(4);
    expect(first.refused[0]?.body.detail).toContain("per_user.requests_per_minute of 3");
    expect(Number(rest.refused[0]?.headers.get("retry-after"))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60);
    await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { requests_per_minute: 11 } });
    expect(await statusOf(tenant)).toBe(200);
  });
});

describeOnPostgres("across replicas", () => {
  test("a rate limit is shared, and a revoked key is dead at once with its tokens", async ({
    server,
    startServer,
    admin,
    tenant,
    db,
  }) => {
    const replica = await startServer({ env: server.storage, role: "api" });
    const { key_id, api_key } = await tenant.post("/keys", { name: "backend", scopes: ["read", "run", "tokens"] });
    const key = replica.admin.withKey(api_key);
    const user = key.withKey((await key.post("/tokens", { user_id: "u", agents: ["main"] })).token);
    const stream = await (await user.newThread()).listen();

    await tenant.delete(`/keys/${key_id}`);
    expect(await statusOf(key)).toBe(401);
    expect(await statusOf(user)).toBe(401);
    expect(await stream.closed).toBe(4401);

    await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { requests_per_minute: 4 } });
    expect((await burst([tenant], 4)).served).toBe(4);
    await db.sql("update request_windows set ends_at = now() where tenant_id = $1", [tenant.id]);
    expect((await burst([tenant.on(replica)], 6)).served).toBe(4);

    await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { requests_per_minute: 201 } });
    const { served, refused } = await burst([tenant, tenant.on(replica)], 130);
    expect(served).toSatisfy((count) => count === 200 || count === 201);
    expect(refused).toHaveLength(260 - served);
  });
});

describe("secrets", () => {
  test("are listed and deleted, but never read", async ({ tenant }) => {
    const saved = await tenant.put("/secrets/SHOP", { value: "hunter-2222", allowed_hosts: ["*.shop.example"] });

    expect(saved).toEqual({
      name: "SHOP",
      allowed_hosts: ["*.shop.example"],
      etag: expect.any(String),
      updated_at: expect.any(String),
    });
    expect((await tenant.all("/secrets?limit=1")).map(({ name }) => name)).toEqual(["MODEL_KEY", "SHOP"]);
    expect(await statusOf(tenant, "/secrets/SHOP")).toBe(404);
    await tenant.delete("/secrets/SHOP");
    expect((await tenant.raw("DELETE", "/secrets/SHOP")).status).toBe(404);
  });

  test("are bounded, each and together", async ({ tenant }) => {
    const put = async (name: string, body: object) => (await tenant.raw("PUT", `/secrets/${name}`, body)).status;
    for (const body of [
      { value: "" },
      { value: "x".repeat(32_769) },
      { value: "x", allowed_hosts: ["https://a.example"] },
    ]) {
      expect(await put("BAD", body)).toBe(422);
    }

    const statuses = await Promise.all(
      Array.from({ length: 26 }, (_, n) => put(`S${n}`, { value: "x".repeat(32_768) })),
    );

    expect(statuses.sort()).toEqual([...Array(23).fill(200), 429, 429, 429]);
  });

  test("go only to their allowed hosts, as they are at the time of the call", async ({ newTenant, model, shop }) => {
    const tenant = await newTenant({
      tools: [shop.tool("lookup", undefined, { headers: { "x-key": "${secret.SHOP}" } })],
    });
    await tenant.put("/secrets/SHOP", { value: "first-value", allowed_hosts: ["shop.example"] });
    const mend = async () => {
      await tenant.put("/secrets/SHOP", { value: "second-value", allowed_hosts: [new URL(shop.url).host] });
      return call("lookup");
    };
    const thread = await tenant.newThread();

    await thread.ask(model.script(call("lookup"), mend, "Done."));

    expect((await thread.texts())[2]).toContain("allowed_hosts");
    expect(shop.calls.map(({ headers }) => headers["x-key"])).toEqual(["second-value"]);
  });
});

describe("the API's description", () => {
  test("is built without a database, and gives each operation its access and its problem reply", async ({ admin }) => {
    const served = await admin.withKey().get("/openapi.json");

    expect(served).toEqual(JSON.parse(JSON.stringify(await buildOpenApi())));
    expect(served.paths["/keys"].post).toMatchObject({
      "x-access": { scopes: ["manage"], tokens: false },
      security: [{ bearer: [] }, { apiKey: [] }],
      responses: {
        default: { content: { "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } } } },
      },
    });
    for (const [, name = ""] of JSON.stringify(served).matchAll(/"\$ref":"([^"]+)"/g)) {
      expect(served.components.schemas[name.replace("#/components/schemas/", "")], name).toBeDefined();
    }
  });

  test("is shown at /docs from the server's own files", async ({ admin }) => {
    const nobody = admin.withKey();
    const links = [...(await nobody.get("/docs")).matchAll(/(?:src|href)="([^"]+)"/g)].map(
      ([, link]) => new URL(link, `${nobody.url}/docs`),
    );

    expect(links.length).toBeGreaterThan(3);
    expect(new Set(links.map(({ origin }) => origin))).toEqual(new Set([nobody.url]));
    for (const { pathname } of links) expect(await statusOf(nobody, pathname)).toBe(200);
  });
});
