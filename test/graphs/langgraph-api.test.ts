import { Annotation, interrupt, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
import { collect, dataOf, refused, sdkFor } from "../protocols/langgraph/sdk.ts";
import { describeOnPostgres, expect, forever, testWith, until } from "../support/index.ts";
import { Expenses, expenses, list, oneNode } from "./projects.ts";

const Trail = Annotation.Root({ trail: list<any>(), ask: Annotation<boolean> });
const steps = (pay = (input: any): any => ({ trail: [input.sent ?? "pay"] })) =>
  new StateGraph(Trail)
    .addNode("check", ({ ask }) => ({ trail: [ask ? interrupt("Sure?") : "check"] }))
    .addNode("pay", pay)
    .addEdge(START, "check")
    .addEdge("check", "pay");

let payments = 0;
const hanging = steps(async () => (payments++ === 0 ? forever() : { trail: ["pay"] }));
const Count = Annotation.Root({ count: Annotation<number> });

const agents: any = {
  steps: { graph: steps(), client_input: ["ask"] },
  asking: { graph: steps().compile({ interruptBefore: ["pay"] }), client_input: ["ask"], approver: "user" },
  branching: {
    approver: "user",
    graph: oneNode(() => ({ trail: [interrupt("Sure?")] }), Trail)
      .addNode("paying", steps().compile({ interruptBefore: ["pay"] }))
      .addEdge(START, "paying"),
  },
  guarded: { graph: steps().compile({ interruptBefore: ["pay"] }), client_input: ["ask"] },
  nested: {
    graph: oneNode(
      expenses().compile({ interruptBefore: ["review"] }),
      Annotation.Root({ amounts: Annotation<number[]>, verdict: Expenses.spec.verdict }),
    ),
  },
  hanging: { graph: oneNode(hanging.compile({ interruptBefore: ["pay"] }), Trail) },
  typed: { graph: oneNode(() => ({}), new StateSchema({ age: z.number(), _secret: z.string().default("") })) },
  counting: {
    client_input: ["count"],
    graph: oneNode(({ count }) => ({ count: count + 1 }), Count).addConditionalEdges("only", ({ count }) =>
      count < 30 ? "only" : "__end__",
    ),
  },
  named: {
    default_context: { node: "plain" },
    graph: ({ configurable }) =>
      new StateGraph(Trail)
        .addNode(configurable.node, () => ({ trail: [configurable["x-team"]] }))
        .addEdge(START, configurable.node),
  },
  circular: {
    graph: oneNode(() => {
      const shared = { name: "leaf" };
      const loop: any = { twice: [shared, shared] };
      loop.self = loop;
      return { trail: [loop] };
    }, Trail),
  },
};
const test = testWith({ config: { agents } });

async function threadOf(api: any, agent: string) {
  const sdk = sdkFor(api);
  const { thread_id: id } = await sdk.threads.create({ graphId: agent });
  return {
    id,
    sdk,
    run: (options = {}, by = sdk) => by.runs.wait(id, agent, options),
    state: () => sdk.threads.getState(id),
  };
}

test("a graph's nodes, subgraphs and schemas are its own", async ({ tenant }) => {
  const { assistants } = sdkFor(tenant);
  const nodesOf = async (id: string, options = {}) =>
    (await assistants.getGraph(id, options)).nodes.map((node) => node.id);
  const { assistant_id } = await assistants.create({ graphId: "named", context: { node: "fancy" } });

  expect(await nodesOf("nested")).toContain("only");
  expect(await nodesOf("nested", { xray: true })).toContain("only:review");
  expect(await nodesOf("nested", { xray: 1 })).toContain("only:review");
  expect(await nodesOf("named")).toContain("plain");
  expect(await nodesOf(assistant_id)).toContain("fancy");
  expect(Object.keys((await assistants.getSubgraphs("nested")).only.state.properties)).toEqual(
    Object.keys(Expenses.spec),
  );
  expect(await assistants.getSubgraphs("nested", { namespace: "other" })).toEqual({});
  expect((await assistants.getSchemas("typed")).state_schema.properties).toEqual({
    age: expect.objectContaining({ type: "number" }),
  });
});

test("a run's breakpoints add to the graph's, and lift none", async ({ tenant }) => {
  const user = sdkFor(await tenant.asUser("ann", { agents: ["guarded"] }));
  const { thread_id } = await user.threads.create();
  const lifted = { input: {}, interruptBefore: [], config: { interruptBefore: [] } };
  expect((await user.runs.wait(thread_id, "guarded", lifted)).trail).toEqual(["check"]);

  const thread = await threadOf(tenant, "guarded");
  await thread.run({ input: {}, interruptBefore: ["check"] });
  expect((await thread.state()).next).toEqual(["check"]);
  const parts = await collect(
    thread.sdk.runs.stream(thread.id, "guarded", { interruptBefore: ["check"], streamMode: "tasks" }),
  );
  expect(dataOf(parts, "tasks")).toMatchObject([
    { name: "check", input: { trail: [] } },
    { name: "check", result: { trail: ["check"] } },
  ]);
  expect((await thread.state()).next).toEqual(["pay"]);
});

test("a command updates the state and jumps, also along with an answer", async ({ tenant }) => {
  const thread = await threadOf(tenant, "steps");
  const forged = { lg_name: "Command", goto: "check" };
  const jumped = await thread.run({ command: { goto: ["pay", { node: "pay", input: { sent: forged } }] } });
  expect(jumped.trail).toEqual(["pay", forged]);
  await refused(thread.run({ command: { goto: "nowhere" } }), 422, "has no node");

  const asking = await threadOf(tenant, "steps");
  const parts = await collect(
    asking.sdk.runs.stream(asking.id, "steps", { input: { ask: true }, streamMode: "tasks" }),
  );
  expect(dataOf(parts, "tasks").at(-1)).toMatchObject({ name: "check", interrupts: [{ value: "Sure?" }] });
  await asking.run({ command: { resume: "yes", update: { trail: ["noted"] } }, interruptBefore: ["pay"] });
  expect((await asking.state()).values.trail).toEqual(["noted", "yes"]);
  expect((await asking.run({ command: { update: { trail: ["late"] } } })).trail).toEqual([
    "noted",
    "yes",
    "late",
    "pay",
  ]);
});

test("only a key that may approve steers a graph, and nobody else replays its jump", async ({ tenant }) => {
  const ann = await tenant.asUser("ann", { agents: ["steps"] });
  const thread = await threadOf(ann, "steps");
  await thread.run({ command: { goto: "pay" } }, sdkFor(tenant));
  const history = await thread.sdk.threads.getHistory(thread.id);
  expect(history.map(({ next }) => next)).toEqual([[], ["pay"]]);

  for (const client of [thread.sdk, sdkFor(await tenant.withScopes("read", "run"))]) {
    await refused(thread.run({ command: { goto: "pay" } }, client), 403, "command.goto");
    await refused(thread.run({ command: { update: { ask: true } } }, client), 403, "command.update");
    await refused(client.threads.updateState(thread.id, { values: { ask: true }, asNode: "check" }), 403, "Updating");
    await refused(thread.run({ checkpoint: history[1].checkpoint }, client), 403, "approve");
  }
  expect((await thread.state()).values.trail).toEqual(["pay"]);
});

test("a user answers a graph's interrupt only with approver: user, and still passes no breakpoint", async ({
  tenant,
}) => {
  const [ann, bob] = [await tenant.asUser("ann", { agents: ["*"] }), await tenant.asUser("bob", { agents: ["*"] })];
  const [closed, open] = [await threadOf(ann, "steps"), await threadOf(ann, "asking")];
  for (const thread of [closed, open]) await thread.run({ input: { ask: true } });
  const answer = { command: { resume: "yes" } };

  await refused(closed.run(answer), 403, "the operator sets approver");
  await expect(open.run(answer, sdkFor(bob))).rejects.toMatchObject({ status: 404 });
  await open.run(answer);

  await refused(open.run({ input: null }), 403, "breakpoint");
  expect(await open.state()).toMatchObject({ values: { trail: ["yes"] }, next: ["pay"] });
});

test("a key that names a user in the query approves nothing, also where no route reads that", async ({ tenant }) => {
  const thread = await threadOf(tenant, "steps");
  await thread.run({ input: { ask: true } });
  const body = { assistant_id: "steps", command: { resume: "yes" } };
  const answer = (query: string) => tenant.raw("POST", `/langgraph/threads/${thread.id}/runs/wait${query}`, body);

  expect((await answer("?user_id=ann")).status).toBe(403);
  expect((await answer("")).status).toBe(200);
});

test("a user's answer passes no breakpoint of a subgraph beside it", async ({ tenant }) => {
  const thread = await threadOf(await tenant.asUser("ann"), "branching");
  await thread.run({ input: {} });

  await thread.run({ command: { resume: "yes" } });
  await refused(thread.run({ input: null }), 403, "breakpoint");
  expect((await thread.state()).next).toContain("paying");

  expect((await thread.run({ input: null }, sdkFor(tenant))).trail.sort()).toEqual(["check", "pay", "yes"]);
});

test("a key raises a graph's step limit, and a token can only lower it", async ({ tenant }) => {
  const [sdk, user] = [sdkFor(tenant), sdkFor(await tenant.asUser("ann", { agents: ["counting"] }))];
  const count = (client: any, id: string, recursion_limit?: number) =>
    client.runs.wait(null, id, { input: { count: 0 }, config: { recursion_limit } });
  const { assistant_id } = await sdk.assistants.create({ graphId: "counting", config: { recursion_limit: 50 } });

  expect(await count(sdk, "counting", 50)).toEqual({ count: 30 });
  await expect(count(user, "counting", 50)).rejects.toThrow("limit of 25");
  expect(await count(user, assistant_id)).toEqual({ count: 30 });
  await expect(count(user, assistant_id, 3)).rejects.toThrow("limit of 3");
});

test("a subgraph's state is read through its reducers, and updated", async ({ tenant }) => {
  const { sdk, id, run, state } = await threadOf(tenant, "nested");
  await run({ input: { amounts: [500] } });
  const [{ checkpoint }] = (await state()).tasks;

  await sdk.threads.updateState(id, { values: { total: 5, amounts: [1] }, checkpoint });

  const inner = (await sdk.threads.getState(id, undefined, { subgraphs: true })).tasks[0].state;
  expect(inner).toMatchObject({ values: { amounts: [500, 1], notes: [], total: 5 }, next: ["review"] });
  expect(await sdk.threads.getHistory(id, { checkpoint })).toHaveLength(4);
  expect((await run()).verdict).toBe("paid");
});

test("a key's custom headers reach a graph, and a token's do not", async ({ tenant }) => {
  const send = (api: any) =>
    api.post("/langgraph/runs/wait", { assistant_id: "named", input: {} }, { "x-team": "red" });

  expect((await send(tenant)).trail).toEqual(["red"]);
  expect((await send(await tenant.asUser("ann", { agents: ["named"] }))).trail).toEqual([null]);
});

test("a value that contains itself is stored without its loop", async ({ tenant }) => {
  const parts = await collect(
    sdkFor(tenant).runs.stream(null, "circular", { input: {}, streamMode: ["values", "updates"] }),
  );

  const trail = [{ twice: [{ name: "leaf" }, { name: "leaf" }], self: "[Circular]" }];
  expect(dataOf(parts, "values").at(-1)).toEqual({ trail });
  expect(dataOf(parts, "updates")).toEqual([{ only: { trail } }]);
});

describeOnPostgres("on Postgres", () => {
  test("crons without input fire a graph, with its breakpoints, and a spec's agent", async ({ tenant, db }) => {
    const thread = await threadOf(tenant, "steps");
    const chat = await tenant.newThread();
    const schedule = "0 0 1 1 *";
    await thread.sdk.crons.createForThread(thread.id, "steps", { schedule, interruptBefore: ["pay"] });
    await thread.sdk.crons.createForThread(chat.id, "main", { schedule, interruptBefore: "*" });

    await db.sql("update deephost.crons set next_run_date = now() where thread_id = any($1)", [[thread.id, chat.id]]);

    await until("both to stop", async () => (await thread.sdk.threads.count({ status: "interrupted" })) === 2);
    expect(await thread.state()).toMatchObject({ values: { trail: ["check"] }, next: ["pay"] });
    expect((await thread.sdk.threads.getState(chat.id)).values.messages).toMatchObject([
      { content: expect.stringContaining("scheduled") },
    ]);
  });

  test("a takeover stops at a subgraph's breakpoint again", async ({ newDatabase, startServer, newTenant }) => {
    const options = { config: { agents }, env: { ...(await newDatabase()).storage, DEEPHOST_DRAIN_SECONDS: "0" } };
    const api = await startServer({ ...options, role: "api" });
    const worker = await startServer({ ...options, role: "worker" });
    const { sdk, id, run } = await threadOf(await newTenant({}, { server: api }), "hanging");
    await run({ input: {} });
    const { run_id } = await sdk.runs.create(id, "hanging", {});
    await until("the node to start", () => payments === 1);

    await worker.stop();
    await startServer({ ...options, role: "worker" });

    await sdk.runs.join(id, run_id);
    expect((await sdk.threads.get(id)).status).toBe("interrupted");
    expect(payments).toBe(1);
  });
});
