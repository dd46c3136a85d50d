import { describeOnPostgres, expect, test, until } from "../support/index.ts";

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();
const scopes = ["read", "run", "tokens", "manage"];

test("a key cannot expire in the past, nor make a key that outlasts it", async ({ tenant }) => {
  const expires_at = inDays(30);
  const brief = tenant.withKey((await tenant.post("/keys", { name: "brief", scopes, expires_at })).api_key);

  expect((await tenant.raw("POST", "/keys", { name: "late", scopes, expires_at: inDays(-1) })).status).toBe(422);
  expect((await brief.raw("POST", "/keys", { name: "long", scopes, expires_at: inDays(31) })).status).toBe(403);
  expect((await brief.post("/keys", { name: "child", scopes })).expires_at).toBe(expires_at);
});

describeOnPostgres("a key", () => {
  test("ends at its time, with its tokens and streams", async ({ tenant, db }) => {
    const { key_id, api_key } = await tenant.post("/keys", { name: "brief", scopes, expires_at: inDays(90) });
    const brief = tenant.withKey(api_key);
    const user = tenant.withKey((await brief.post("/tokens", { user_id: "ann" })).token);
    const socket = await (await brief.newThread()).listen();

    await db.sql("update api_keys set expires_at = now() where key_id = $1", [key_id]);

    expect((await brief.raw("GET", "/me")).body).toMatchObject({
      status: 401,
      detail: expect.stringContaining("expired"),
    });
    expect((await user.raw("GET", "/me")).status).toBe(401);
    expect(await socket.closed).toBe(4401);
  });

  test("shows its last use, which is written once a minute", async ({ tenant, db }) => {
    const { key_id, api_key, last_used_at } = await tenant.post("/keys", { name: "busy", scopes });
    const lastUse = async () => (await tenant.all("/keys")).find((key) => key.key_id === key_id).last_used_at;
    const version = async () => (await db.sql("select xmin::text from api_keys where key_id = $1", [key_id]))[0].xmin;
    expect(last_used_at).toBeNull();

    await tenant.withKey(api_key).get("/me");
    const first = await until("the use to show", lastUse);
    const written = await version();
    for (let n = 0; n < 10; n++) await tenant.withKey(api_key).get("/me");
    expect(await version()).toBe(written);

    await db.sql("update api_keys set last_used_at = last_used_at - interval '2 minutes' where key_id = $1", [key_id]);
    await tenant.withKey(api_key).get("/me");
    await until("the later use to show", async () => (await lastUse()) > first);
  });
});
