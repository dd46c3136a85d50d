import { expect, test, until } from "../support/index.ts";

test("a full disk is named in replies and by /ready, until there is room again", async ({
  newDatabase,
  startServer,
  newTenant,
}) => {
  const db = await newDatabase();
  const server = await startServer({ env: { DATABASE_URL: db.url } });
  const tenant = await newTenant({}, { server });
  // Postgres's own error for it, without filling a disk.
  await db.sql(
    `create function fail() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
     create trigger fail before insert on deephost.threads execute function fail()`,
  );
  const full = { status: 503, detail: expect.stringContaining("disk is full") };

  expect((await tenant.raw("POST", "/threads", { agent: "main" })).body).toMatchObject(full);
  expect((await tenant.raw("GET", "/ready")).body).toMatchObject(full);
  expect((await tenant.raw("GET", "/threads")).status).toBe(200);

  await db.sql("drop function fail cascade");
  await until("/ready to recover", async () => (await tenant.raw("GET", "/ready")).status === 200);
});
