import pg from "pg";
import { describeOnPostgres, expect, type TestDatabase, test, until } from "../support/index.ts";
import { seedEvents, seqsOf } from "../support/streams.ts";

/** Holds the locks of `before` until the request waits for one of them, then commits `after` with it. */
async function overtake<T>(db: TestDatabase, before: string, request: () => Promise<T>, after = ""): Promise<T> {
  const rival = new pg.Client(db.url);
  await rival.connect();
  try {
    await rival.query(`begin; set local search_path = deephost; ${before}`);
    const reply = request();
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await until("the request to wait", async () => (await db.sql(waiting)).length);
    await rival.query(`${after}; commit`);
    return await reply;
  } finally {
    await rival.end();
  }
}

describeOnPostgres("a request that a deletion overtakes", () => {
  test("gets 404 if it writes for an erased tenant", async ({ newDatabase, startServer, newTenant }) => {
    const db = await newDatabase();
    const server = await startServer({ role: "api", env: db.storage });
    const writes = [
      ["POST", "/threads", {}],
      ["POST", "/keys", { name: "late", scopes: ["read"] }],
      ["PUT", "/secrets/LATE", { value: "late" }],
      ["PUT", "/store/items", { namespace: ["a"], key: "late", value: {} }],
      ["PUT", "/agents/late", { model: "demo" }],
      ["POST", "/langgraph/assistants", { graph_id: "assistant" }],
    ] as const;

    for (const [method, path, body] of writes) {
      const tenant = await newTenant({}, { server });
      const erase = `delete from tenants where tenant_id = '${tenant.id}'`;

      const reply = await overtake(db, erase, () => tenant.raw(method, path, body));

      expect(reply.status, path).toBe(404);
    }
  });

  test("reads the state that is left", async ({ newDatabase, startServer, newTenant }) => {
    const db = await newDatabase();
    const tenant = await newTenant({}, { server: await startServer({ role: "api", env: db.storage }) });
    const supersteps = ["Kept.", "Forgotten."].map((text) => ({ updates: [{ values: { messages: [text] } }] }));
    const forgetLast = `delete from checkpoint_positions where position = 1;
      delete from checkpoints where parent_checkpoint_id is not null`;
    const reads = [
      ["GET", "", (thread) => [thread]],
      ["GET", "/state", (state) => [state]],
      ["POST", "/history", (states) => states],
    ] as const;

    for (const [method, path, statesOf] of reads) {
      const { thread_id } = await tenant.post("/langgraph/threads", { supersteps });
      const read = () => tenant.ok(method, `/langgraph/threads/${thread_id}${path}`);

      const body = await overtake(db, "lock table checkpoint_messages", read, forgetLast);

      expect(statesOf(body), path).toMatchObject([{ values: { messages: [{ content: "Kept." }] } }]);
    }
  });

  test("reads the events that are left, unless it gave a position", async ({ newDatabase, startServer, newTenant }) => {
    const db = await newDatabase();
    const tenant = await newTenant({}, { server: await startServer({ role: "api", env: db.storage }) });
    const expire = "delete from events where seq <= 2; update threads set expired_seq = 2";
    const overtaken = async (user_id: string, read: (thread) => Promise<any>) => {
      const thread = await tenant.newThread({ user_id });
      await seedEvents(db, thread.id, 3, 1);
      return overtake(db, "lock table events", () => read(thread), expire);
    };

    const listed = await overtaken("ann", (thread) => thread.events());
    const exported = await overtaken("bob", () => tenant.raw("GET", "/users/bob/export"));
    const continued = await overtaken("cy", (thread) => tenant.raw("GET", `${thread.path}/events?after=1`));

    expect(seqsOf(listed)).toEqual([3]);
    const lines = exported.text.trim().split("\n").map(JSON.parse);
    expect(lines.filter(({ type }) => type === "event")).toMatchObject([{ data: { seq: 3 } }]);
    expect(lines.at(-1).type).toBe("end");
    expect(continued.body.code).toBe("cursor_expired");
  });
});
