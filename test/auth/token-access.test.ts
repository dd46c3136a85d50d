// Which agents and shared folders an end user's token reaches.
import { createCipher } from "../../src/secrets/cipher.ts";
import { say } from "../protocols/langgraph/sdk.ts";
import { call, describe, describeOnPostgres, expect, SECRET_KEY, subagent, test } from "../support/index.ts";

const REFUSED = { status: 403, detail: expect.stringContaining("Name its agent in agents") };
const hello = say("Hello.");

describe("a token and agents", () => {
  test("it starts only the agents that it names, in every way that a thread gets one", async ({ tenant }) => {
    await tenant.define({}, "payroll");
    const { assistant_id: preset } = await tenant.post("/langgraph/assistants", { graph_id: "payroll" });
    const user = await tenant.asUser("ann", { agents: ["main"] });
    const open = (await user.post("/langgraph/threads")).thread_id;
    const given = await tenant.newThread({ agent: "payroll", user_id: "ann" });
    const fresh = `/langgraph/threads/${crypto.randomUUID()}/runs`;
    const attempts: [string, string, object?][] = [
      ["POST", "/threads", {}],
      ["POST", "/threads", { agent: "payroll" }],
      ["POST", "/threads", { agent: "absent" }],
      ["POST", `/threads/${open}/messages`, { content: "Hello." }],
      ["POST", "/langgraph/threads", { metadata: { graph_id: "payroll" } }],
      ["POST", "/langgraph/threads", { metadata: { assistant_id: preset } }],
      ["PATCH", `/langgraph/threads/${open}`, { metadata: { graph_id: "assistant" } }],
      ["POST", `/langgraph/threads/${open}/runs`, { ...hello, assistant_id: "assistant" }],
      ["POST", `/langgraph/threads/${open}/runs`, { ...hello, assistant_id: preset }],
      ["POST", fresh, { ...hello, assistant_id: "payroll", if_not_exists: "create" }],
      ["POST", "/langgraph/runs", { ...hello, assistant_id: "payroll" }],
      ["POST", "/langgraph/runs/batch", [{ ...hello, assistant_id: "payroll" }]],
      ["POST", `/langgraph${given.path}/runs`, { ...hello, assistant_id: preset }],
      ["POST", `/langgraph${given.path}/copy`],
    ];

    for (const [method, path, body] of attempts) {
      expect((await user.raw(method, path, body)).body, `${path} ${JSON.stringify(body)}`).toMatchObject(REFUSED);
    }
    const copy = (await user.post(`/langgraph/threads/${open}/copy`)).thread_id;
    expect((await user.raw("POST", `/threads/${copy}/messages`, { content: "Hello." })).body).toMatchObject(REFUSED);
    expect(
      (await user.post(`/langgraph/threads/${open}/runs`, { ...hello, assistant_id: "main" })).run_id,
    ).toBeDefined();
  });

  test("it lists and reads no other", async ({ tenant }) => {
    await tenant.define({}, "payroll");
    const hidden = await tenant.post("/langgraph/assistants", { graph_id: "payroll" });
    const moved = await tenant.post("/langgraph/assistants", { graph_id: "payroll", name: "desk" });
    await tenant.patch(`/langgraph/assistants/${moved.assistant_id}`, { graph_id: "main" });
    const user = await tenant.asUser("ann", { agents: ["main"] });
    const graphsAt = async (path: string) => (await user.post(path)).map(({ graph_id }) => graph_id);

    expect(await graphsAt("/langgraph/assistants/search")).toEqual(["main", "main"]);
    expect(await user.post("/langgraph/assistants/count")).toBe(2);
    expect(await graphsAt(`/langgraph/assistants/${moved.assistant_id}/versions`)).toEqual(["main"]);
    for (const key of ["payroll", "assistant", hidden.assistant_id]) {
      for (const view of ["", "/graph", "/schemas", "/subgraphs"]) {
        expect((await user.raw("GET", `/langgraph/assistants/${key}${view}`)).status, key + view).toBe(404);
      }
    }
  });

  test("it uses a thread that a key made for its user, with that thread's preset", async ({ tenant, model }) => {
    const { assistant_id } = await tenant.post("/langgraph/assistants", { graph_id: "main" });
    const { thread_id } = await tenant.post("/langgraph/threads", { user_id: "ann", metadata: { assistant_id } });
    const user = await tenant.asUser("ann", { agents: [] });
    const ask = async (key: string) => {
      const request = { ...say(model.script("Hello.")), assistant_id: key };
      return (await user.post(`/langgraph/threads/${thread_id}/runs/wait`, request)).messages.at(-1).content;
    };

    expect((await user.thread(thread_id).ask(model.script("Hello."))).output).toBe("Hello.");
    expect(await ask(assistant_id)).toBe("Hello.");
    expect(await ask("main")).toBe("Hello.");
    expect(await user.post("/langgraph/threads/count", { metadata: { assistant_id: "main" } })).toBe(1);
  });

  test("one without agents, also of 0.1.0, starts only assistant", async ({ tenant }) => {
    const { token, agents } = await tenant.post("/tokens", { user_id: "ann" });
    const cipher = createCipher([SECRET_KEY]);
    const { agents: _, ...claims } = cipher.open<{ agents: string[] }>("token", token.slice("dht_".length));

    expect(agents).toEqual(["assistant"]);
    for (const user of [token, `dht_${cipher.seal("token", claims)}`].map(tenant.withKey)) {
      expect((await user.raw("POST", "/threads", {})).status).toBe(201);
      expect((await user.raw("POST", "/threads", { agent: "main" })).body).toMatchObject(REFUSED);
    }
  });
});

describe("a token and shared folders", () => {
  const mounts = {
    "/margins/": { scope: "tenant", read_only: false },
    "/margins/public/": { scope: "tenant", visible_to_users: true },
    "/margins/public/drafts/": { scope: "tenant" },
    "/lessons/": { scope: "agent" },
  };
  const HIDDEN = ["/margins/a.csv", "/margins/public/drafts/b.csv", "/lessons/c.md", "/skills/d.md"];

  test("it reaches only those that are visible to users, also through a task's thread", async ({
    newTenant,
    model,
  }) => {
    const tenant = await newTenant({ mounts, subagents: [subagent("clerk", { mode: "async" })] });
    for (const path of [...HIDDEN, "/margins/public/prices.csv"]) {
      await tenant.put(`/files${path}${path.startsWith("/lessons") ? "?agent=main" : ""}`, Buffer.from(path));
    }
    const thread = await tenant.newThread({ user_id: "ann" });
    const task = call("start_async_task", { subagent_type: "clerk", description: model.script("Filed.") });
    model.unscripted = () => "Noted.";
    await thread.ask(model.script(task, "Started."));
    const [child] = await tenant.all(`/threads?parent_thread_id=${thread.id}`);
    const user = await tenant.asUser("ann");

    expect(await tenant.all(`${thread.path}/files`)).toHaveLength(5);
    for (const files of [`${thread.path}/files`, `/threads/${child.thread_id}/files`]) {
      expect((await user.all(files)).map(({ path }) => path)).toEqual(["/margins/public/prices.csv"]);
      expect(await user.get(`${files}/margins/public/prices.csv`)).toBe("/margins/public/prices.csv");
      for (const url of [...HIDDEN, "/margins/absent.csv"].map((path) => files + path)) {
        expect((await user.raw("GET", url)).body.detail).toContain("visible_to_users: true");
        expect((await user.raw("GET", `${url}?as=text`)).status).toBe(403);
        for (const method of ["HEAD", "PUT", "DELETE"]) expect((await user.raw(method, url)).status, method).toBe(403);
      }
    }
    const written = { values: { files: { "/margins/a.csv": "/margins/a.csv" } } };
    const other = await user.newThread();
    expect((await user.raw("POST", `/langgraph${other.path}/state`, written)).status).toBe(403);
    expect((await user.get(`/langgraph${other.path}/state`)).values.files ?? {}).toEqual({});
  });

  test("the agent still reads them on the user's behalf", async ({ newTenant, model }) => {
    const tenant = await newTenant({ mounts });
    await tenant.put("/files/margins/a.csv", Buffer.from("lamp,62%"));
    const script = model.script(call("read_file", { file_path: "/margins/a.csv" }), "Read.");

    await (await (await tenant.asUser("ann")).newThread()).ask(script);

    expect(model.requestsFor(script).at(-1)?.toolResults[0]).toContain("lamp,62%");
  });

  test("a user's own folder cannot be hidden from them", async ({ tenant }) => {
    const spec = { mounts: { "/notes/": { scope: "user", visible_to_users: false } } };

    expect((await tenant.raw("PUT", "/agents/main", spec)).body.detail).toContain("a user always sees their own");
  });
});

describeOnPostgres("Postgres", () => {
  test("shows an end user only the agents and shared folders that were granted", async ({ tenant, db }) => {
    await tenant.define({}, "payroll");
    for (const path of ["/open/a", "/closed/b"]) await tenant.put(`/files${path}`, Buffer.from("x"));
    const count = (table: string, agents = "", folders = "") =>
      `do $$ begin
         perform set_config('deephost.tenant_id', '${tenant.id}', true), set_config('deephost.user_id', 'ann', true),
           set_config('deephost.agents', '${agents}', true), set_config('deephost.folders', '${folders}', true);
         -- The end users' role, whatever this installation calls it.
         perform set_config('role', roles[1], true) from pg_policies where (tablename, policyname) = ('threads', 'user_rows');
         raise exception 'sees %', (select count(*) from deephost.${table});
       end $$`;

    await expect(db.sql(count("agents"))).rejects.toThrow("sees 0");
    await expect(db.sql(count("agents", "{main}"))).rejects.toThrow("sees 1");
    await expect(db.sql(count("files"))).rejects.toThrow("sees 0");
    await expect(db.sql(count("files", "", "{tenant:/open/}"))).rejects.toThrow("sees 1");
  });
});
