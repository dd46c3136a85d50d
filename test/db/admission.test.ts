import pg from "pg";
import { onTestFinished } from "vitest";
import { heavySteps } from "../../src/concurrency/throttle.ts";
import { describeOnPostgres, expect, signal, type TestDatabase, test, until } from "../support/index.ts";

/** Makes every statement on the threads wait, as a slow one would, until the returned function is called. */
async function lockThreads(db: TestDatabase, threads: { id: string }[]) {
  const rival = new pg.Client(db.url).on("error", () => {});
  await rival.connect();
  onTestFinished(() => rival.end());
  await rival.query("begin");
  await rival.query("select from deephost.threads where thread_id = any($1) for update", [threads.map(({ id }) => id)]);
  return () => rival.query("rollback");
}

const WAITING = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
const times = <T>(count: number, job: () => Promise<T>) => Promise.all(Array.from({ length: count }, job));

async function poolWaiters({ admin }): Promise<number> {
  return Number(/\{state="waiting"\} (\d+)/.exec(await admin.get("/metrics"))?.[1]);
}

describeOnPostgres("the pool of connections", () => {
  test("gives a tenant half and a user less, and refuses only those who wait too long", async ({
    newDatabase,
    startServer,
    newTenant,
    model,
  }) => {
    const db = await newDatabase();
    const server = await startServer({
      env: { ...db.storage, DEEPHOST_POOL_SIZE: "10", DEEPHOST_STATEMENT_SECONDS: "600" },
    });
    const [noisy, quiet] = [await newTenant({}, { server }), await newTenant({}, { server })];
    const [thread, user, neighbour] = [
      await noisy.newThread({ user_id: "u1" }),
      await noisy.asUser("u1"),
      await noisy.asUser("u2"),
    ];
    const unlock = await lockThreads(db, [thread]);
    const replies = [];
    const flood = (api) =>
      times(12, async () => replies.push(await api.thread(thread.id).trySend(model.script("Late."))));
    const held = async () => (await db.sql(WAITING)).length;

    const byUser = flood(user);
    await until("the user's requests to wait", async () => (await poolWaiters(server)) === 9 && (await held()) === 3);
    expect((await (await neighbour.newThread()).ask(model.script("Served."))).output).toBe("Served.");
    const byKey = flood(noisy);
    await until("the key's requests to wait", async () => (await poolWaiters(server)) === 19 && (await held()) === 5);
    expect((await (await quiet.newThread()).ask(model.script("Served."))).output).toBe("Served.");

    await until("the refusals", () => replies.length === 19);
    const refusals = replies.map(({ status, body, headers }) => [status, body.code, headers.has("retry-after")]);
    expect(refusals).toEqual(Array(19).fill([429, "overloaded", true]));
    await unlock();
    await Promise.all([byUser, byKey]);
    expect(await thread.runs()).toHaveLength(5);
  });

  test("does not hold up readiness or heartbeats when all of it is taken", async ({
    newDatabase,
    startServer,
    newTenant,
    model,
  }) => {
    const db = await newDatabase();
    const server = await startServer({
      env: { ...db.storage, DEEPHOST_POOL_SIZE: "2", DEEPHOST_STATEMENT_SECONDS: "600" },
    });
    const [quiet, ...noisy] = await times(3, () => newTenant({}, { server }));
    const [live, go] = [await quiet.newThread(), signal()];
    const script = model.script({ text: "one two three", hold: { afterWords: 1, until: go } });
    const run = await live.send(script);
    await until("the reply to begin", async () => (await live.events("types=messages")).length);
    const threads = await Promise.all(noisy.map((tenant) => tenant.newThread()));
    const unlock = await lockThreads(db, threads);
    const stuck = threads.map((thread) => thread.trySend(model.script("Late.")));
    await until("the pool to be taken", async () => (await db.sql(WAITING)).length === 2);

    const [{ since }] = await db.sql("select now()::text as since");
    await until(
      "a heartbeat",
      async () => (await db.sql("select from deephost_queue.job where heartbeat_on > $1", [since])).length,
    );
    expect((await quiet.raw("GET", "/ready")).status).toBe(200);

    await unlock();
    await Promise.all(stuck);
    go.fire();
    expect((await live.ended(run)).output).toBe("one two three");
    expect(model.requestsFor(script)).toHaveLength(1);
  });

  test("runs a tenant's slow reads one at a time, and its quick ones meanwhile", async ({
    newDatabase,
    startServer,
    newTenant,
  }) => {
    const db = await newDatabase();
    const server = await startServer({ env: db.storage });
    const tenant = await newTenant({}, { server });
    const rival = new pg.Client(db.url).on("error", () => {});
    await rival.connect();
    onTestFinished(() => rival.end());
    await rival.query("begin; lock table deephost.secrets");

    const reads = times(5, () => tenant.get("/secrets"));
    await until(
      "all but one to wait for a turn",
      async () => heavySteps.waiting() === 4 && (await db.sql(WAITING)).length === 1,
    );
    expect((await tenant.get("/threads")).data).toEqual([]);
    await rival.query("rollback");

    expect((await reads).map(({ data }) => data.length)).toEqual([1, 1, 1, 1, 1]);
  });

  test("stops a statement at its time limit with a 429, and nothing takes effect", async ({
    newDatabase,
    startServer,
    newTenant,
  }) => {
    const db = await newDatabase();
    const server = await startServer({ env: { ...db.storage, DEEPHOST_STATEMENT_SECONDS: "1" } });
    const thread = await (await newTenant({}, { server })).newThread();
    const unlock = await lockThreads(db, [thread]);

    const { status, body, headers } = await thread.trySend("Hello.");
    await unlock();

    expect({ status, code: body.code, wait: headers.get("retry-after") }).toEqual({
      status: 429,
      code: "overloaded",
      wait: "5",
    });
    expect(await thread.runs()).toEqual([]);
  });
});
