// A subgraph stands at a breakpoint while a branch beside it waits for something else.
import { createRequire } from "node:module";
import { Annotation, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createMiddleware } from "langchain";
import { runScope } from "../../src/index.ts";
import { withCalendar } from "../accounts/provider.ts";
import { sdkFor } from "../protocols/langgraph/sdk.ts";
import {
  call,
  decide,
  delegate,
  expect,
  forever,
  parallel,
  type TestThread,
  testWith,
  until,
} from "../support/index.ts";
import { chatModel, define, graphThread, list, oneNode } from "./projects.ts";

/** The threads in which the node behind the breakpoint has run. */
const paid: string[] = [];
const paymentsIn = ({ id }: TestThread) => paid.filter((one) => one === id).length;

const Trail = Annotation.Root({ trail: list<string>() });
const paying = (
  stop: object = { interruptBefore: ["pay"] },
  state: any = Trail,
  after = (_run): any => ({}),
  Graph = StateGraph,
): any =>
  new Graph(state)
    .addNode("check", () => ({}))
    .addNode("pay", (_state, run) => {
      paid.push(runScope(run).thread_id);
      return after(run);
    })
    .addEdge(START, "check")
    .addEdge("check", "pay")
    .compile(stop);
const beside = (node: any, subgraph: any) => oneNode(node, Trail).addNode("paying", subgraph).addEdge(START, "paying");

const looking = (_state, run) =>
  runScope(run)
    .oauth("calendar")
    .then(
      () => ({ trail: ["connected"] }),
      (error) => (error.name === "GraphInterrupt" ? Promise.reject(error) : { trail: ["refused"] }),
    );
const asking = () => ({ trail: [interrupt("Sure?")] });
const chatting = async (_state, run) => {
  for (const text of ["One.", "Two."]) await chatModel(run).invoke(text);
  return {};
};
const hidden = paying({ interruptAfter: ["check"] });

/** As in a program that embeds the server and has a LangGraph of its own. */
const { StateGraph: OtherGraph } = createRequire(import.meta.url)("@langchain/langgraph");
const other = paying(undefined, Trail, undefined, OtherGraph);

/** The question comes first, so `Promise.all` drops the graph's stop. */
const together =
  (graph: any, ask = asking) =>
  async (state) => {
    const both = [Promise.resolve().then(ask), graph.invoke(state)];
    await Promise.allSettled(both);
    return (await Promise.all(both))[0];
  };

const last = paying({ interruptAfter: ["pay"] });
const WITH_MEMORY = { interruptBefore: ["pay"], checkpointer: true };
const [remembering, rememberingAndAsking] = [paying(WITH_MEMORY), paying(WITH_MEMORY, Trail, asking)];

/** The threads in which `failOnce` will fail. */
const failing = new Set<string>();
function failOnce(run) {
  if (failing.delete(runScope(run).thread_id)) throw new Error("Try again.");
}
const retrying = (node: any) =>
  new StateGraph(Trail)
    .addNode("only", node, { retryPolicy: { initialInterval: 1, jitter: false, logWarning: false } })
    .addEdge(START, "only");
const forUsers = (graph: any) => ({ graph, approver: "user", client_input: ["trail"] });

const settle = () => hidden.invoke({ trail: [] }).then(() => "Settled.");
const settling = () =>
  createMiddleware({
    name: "settling",
    async wrapToolCall(request, handler) {
      if (request.toolCall.name === "lookup") await settle();
      return handler(request);
    },
  });

const config: any = {
  tools: [define("settle", settle), define("lookup", () => "Found.")],
  middleware: { settling },
  subagents: [{ name: "payer", description: "Pays.", runnable: paying(undefined, MessagesAnnotation) }],
  agents: {
    connecting: { graph: beside(oneNode(looking, Trail).compile(), paying()) },
    hidden: { graph: oneNode(beside(asking, (state) => hidden.invoke(state)).compile(), Trail), approver: "user" },
    togetherBefore: { graph: oneNode(together(paying()), Trail), approver: "user" },
    togetherAfter: { graph: oneNode(together(hidden), Trail), approver: "user" },
    togetherNested: { graph: oneNode(together(oneNode(paying(), Trail).compile()), Trail), approver: "user" },
    togetherTwice: {
      graph: oneNode(
        together(paying(), () => asking() && asking()),
        Trail,
      ),
      approver: "user",
    },
    togetherLast: forUsers(oneNode(together(last), Trail)),
    askingAfterLast: forUsers(oneNode((state) => last.invoke(state).then(asking), Trail)),
    remembering: forUsers(oneNode(remembering, Trail)),
    askingAround: forUsers(oneNode((state) => asking() && rememberingAndAsking.invoke(state), Trail)),
    retrying: forUsers(
      retrying((state, run) => {
        failOnce(run);
        return remembering.invoke(state);
      }),
    ),
    otherCopy: { graph: oneNode(beside(asking, other).compile(), Trail), approver: "user" },
    chatting: { graph: beside(chatting, paying()) },
    chattingLater: {
      graph: oneNode(
        paying(undefined, Trail, (run) => chatting({}, run)),
        Trail,
      ),
    },
    askingLater: { graph: oneNode(paying(undefined, Trail, asking), Trail), approver: "user" },
  },
};
const test = testWith({ config });

/** Waits for the thread's second run, which must leave the breakpoint to a third. */
async function expectHeld(thread: TestThread, tenant: any) {
  const runs = () => tenant.all(`/threads/${thread.id}/runs`);
  await until("the second run to end", async () => (await runs())[1]?.stop_reason);
  expect(paymentsIn(thread)).toBe(0);
  expect((await runs())[1]).toMatchObject({ stop_reason: "awaiting_input", interrupts: [] });

  expect((await tenant.thread(thread.id).resume()).status).toBe("success");
  expect(paymentsIn(thread)).toBe(1);
}

test.for(["connected", "refused"])(
  "an account that is %s passes no breakpoint",
  async (how, { tenant, model, shop }) => {
    const { complete } = await withCalendar({ tenant, model, shop });
    const thread = await graphThread(await tenant.asUser("ann", { agents: ["*"] }), "connecting");
    const [asked] = (await thread.submit({})).interrupts;

    if (how === "connected") await complete(asked.value.url);
    else await thread.resume(decide(asked, "reject"));

    await expectHeld(thread, tenant);
    expect((await thread.state()).values.trail).toContain(how);
  },
);

test.for([
  ["that a nested node's function calls", "hidden"],
  ["that stops before a node, in Promise.all", "togetherBefore"],
  ["that stops after a node, in Promise.all", "togetherAfter"],
  ["that is a node of another, in Promise.all", "togetherNested"],
  ["from another copy of LangGraph", "otherCopy"],
] as const)("an answer passes no breakpoint of a graph %s", async ([, agent], { tenant }) => {
  const thread = await graphThread(await tenant.asUser("ann", { agents: ["*"] }), agent);
  const [asked] = (await thread.submit({})).interrupts;

  await thread.resume(decide(asked, "respond", { message: "yes" }));

  await expectHeld(thread, tenant);
  expect((await thread.state()).values.trail).toContain("yes");
});

test("two answers pass no breakpoint whose stop Promise.all dropped twice", async ({ tenant }) => {
  const thread = await graphThread(await tenant.asUser("ann", { agents: ["*"] }), "togetherTwice");
  const [first] = (await thread.submit({})).interrupts;
  const [second] = (await thread.resume(decide(first, "respond", { message: "yes" }))).interrupts;

  const held = await thread.resume(decide(second, "respond", { message: "yes" }));

  expect(held).toMatchObject({ stop_reason: "awaiting_input", interrupts: [] });
  expect(paymentsIn(thread)).toBe(0);
  expect((await tenant.thread(thread.id).resume()).status).toBe("success");
  expect(paymentsIn(thread)).toBe(1);
});

test("a resume after a spent budget passes no breakpoint", async ({ newTenant, admin, model }) => {
  const tenant = await newTenant({}, { limits: { monthly_tokens: 50 } });
  const thread = await graphThread(tenant, "chatting");
  expect((await thread.submit({}, { context: { model: model.url } })).stop_reason).toBe("budget_exhausted");
  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { monthly_tokens: null } });

  await (await tenant.withScopes("read", "run")).thread(thread.id).resume();

  await expectHeld(thread, tenant);
});

test("an expiry passes no breakpoint of an operator's subagent", async ({ newTenant, model, shop }) => {
  const interrupt_on = { refund: { expires_in_seconds: 1 } };
  const tenant = await newTenant({ tools: [shop.tool("refund")], subagents: ["payer"], interrupt_on });
  const thread = await tenant.newThread();

  await thread.ask(model.script(parallel(call("refund"), delegate("payer", "Pay.")), "Done."));

  await expectHeld(thread, tenant);
});

test("a breakpoint that was passed does not hold up the answer to a later question", async ({ tenant }) => {
  const thread = await graphThread(await tenant.asUser("ann", { agents: ["*"] }), "askingLater");
  await thread.submit({});
  const [asked] = (await tenant.thread(thread.id).resume()).interrupts;

  expect((await thread.resume(decide(asked, "respond", { message: "yes" }))).status).toBe("success");
});

test("a breakpoint that was passed does not hold up a resume after a spent budget", async ({
  newTenant,
  admin,
  model,
}) => {
  const tenant = await newTenant({}, { limits: { monthly_tokens: 50 } });
  const thread = await graphThread(tenant, "chattingLater");
  await thread.submit({}, { context: { model: model.url } });
  expect((await thread.resume()).stop_reason).toBe("budget_exhausted");
  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { monthly_tokens: null } });

  expect((await thread.resume()).status).toBe("success");
});

test("an answer releases no result of a graph that stops after its last node", async ({ tenant }) => {
  const thread = await graphThread(await tenant.asUser("ann", { agents: ["*"] }), "togetherLast");
  const [asked] = (await thread.submit({})).interrupts;

  const held = await thread.resume(decide(asked, "respond", { message: "yes" }));

  expect(held).toMatchObject({ stop_reason: "awaiting_input", interrupts: [] });
  expect((await tenant.thread(thread.id).resume()).status).toBe("success");
});

test("a pass after a graph's last node holds for a later question, and is shown nowhere", async ({ tenant }) => {
  const thread = await graphThread(tenant, "askingAfterLast");
  await thread.submit({});
  const [asked] = (await thread.resume()).interrupts;
  const state = await sdkFor(tenant).threads.getState(thread.id, undefined, { subgraphs: true });

  expect((await thread.resume(decide(asked, "respond", { message: "yes" }))).status).toBe("success");

  expect(paymentsIn(thread)).toBe(1);
  expect(JSON.stringify([state, await thread.events()])).not.toContain("__deephost_passed");
});

test("in a copy, only an approver passes the breakpoint of a graph with a memory", async ({ tenant }) => {
  const ann = await tenant.asUser("ann", { agents: ["*"] });
  const thread = await graphThread(ann, "remembering");
  await thread.submit({});

  for (const [caller, payments] of [
    [ann, 0],
    [tenant, 1],
  ] as const) {
    const { thread_id } = await sdkFor(ann).threads.copy(thread.id);
    await sdkFor(caller).runs.wait(thread_id, "remembering", { input: null });
    expect(paymentsIn(tenant.thread(thread_id))).toBe(payments);
  }
});

test("a retry policy passes no breakpoint that an earlier turn left", async ({ tenant }) => {
  const ann = await tenant.asUser("ann", { agents: ["*"] });
  const thread = await graphThread(ann, "retrying");
  await thread.submit({});
  failing.add(thread.id);

  await sdkFor(ann).runs.wait(thread.id, "retrying", { input: { trail: [] } });

  expect(failing.has(thread.id)).toBe(false);
  expect(paymentsIn(thread)).toBe(0);
});

test("a pass does not hold for the next turn", async ({ tenant }) => {
  const ann = await tenant.asUser("ann", { agents: ["*"] });
  const thread = await graphThread(ann, "askingAround");
  const answer = async () => {
    const [asked] = (await tenant.all(`/threads/${thread.id}/runs`)).at(-1).interrupts;
    return thread.resume(decide(asked, "respond", { message: "yes" }));
  };
  await thread.submit({});
  await answer();
  await tenant.thread(thread.id).resume();
  expect(paymentsIn(thread)).toBe(1);
  await sdkFor(ann).runs.wait(thread.id, "askingAround", { input: { trail: [] } });

  expect(await answer()).toMatchObject({ stop_reason: "awaiting_input", interrupts: [] });

  expect(paymentsIn(thread)).toBe(1);
});

test.for([
  ["a tool", { tools: ["settle"] }, () => call("settle")],
  ["a middleware", { tools: ["lookup"], middleware: [{ name: "settling" }] }, () => call("lookup")],
  [
    "a subagent's tool",
    { subagents: [{ name: "clerk", description: "Settles.", system_prompt: "Settle.", tools: ["settle"] }] },
    (model) => delegate("clerk", model.script(call("settle"), "Settled.")),
  ],
] as const)(
  "an approval passes no breakpoint of a graph that %s calls",
  async ([, spec, calling], { newTenant, model, shop }) => {
    const tools = [shop.tool("refund"), ...("tools" in spec ? spec.tools : [])];
    const tenant = await newTenant({ ...spec, tools, interrupt_on: { refund: true } });
    const thread = await tenant.newThread();
    const [asked] = (await thread.ask(model.script(parallel(call("refund"), calling(model)), "Done."))).interrupts;

    await thread.resume(decide(asked, "approve"));

    await expectHeld(thread, tenant);
    expect(shop.callsTo("refund")).toHaveLength(1);
  },
);

/** The threads in which a graph has stopped. */
const stopped = new Set<string>();
/** Calls the graph. Its first stop at a breakpoint in each thread never reaches the task around it. */
const cutOff = (graph: any) => (_input, run) =>
  graph.invoke({ trail: [] }).catch((error) => {
    const { thread_id } = runScope(run);
    if (stopped.has(thread_id) || error.interrupts[0]?.value) throw error;
    stopped.add(thread_id);
    return forever();
  });

test("a takeover passes no breakpoint whose stop was not saved", async ({ startServer, newTenant, model }) => {
  const config: any = {
    tools: [define("settle", cutOff(paying()), { idempotent: true })],
    subagents: [{ name: "payer", description: "Pays.", runnable: oneNode(cutOff(paying())).compile() }],
    agents: { before: { graph: oneNode(cutOff(paying()), Trail) }, after: { graph: oneNode(cutOff(hidden), Trail) } },
  };
  const server = await startServer({ config, env: { DEEPHOST_DRAIN_SECONDS: "0" } });
  const tenant = await newTenant({ tools: ["settle"], subagents: ["payer"] }, { server });
  const cases: any[] = [];
  for (const agent of ["before", "after"]) {
    const thread = await graphThread(tenant, agent);
    cases.push({ name: agent, thread, run: await thread.submit({}, { wait: false }) });
  }
  for (const [name, step] of Object.entries({ tool: call("settle"), subagent: delegate("payer", "Pay.") })) {
    const thread = await tenant.newThread();
    cases.push({ name, thread, run: await thread.send(model.script(step, "Done.")) });
  }
  await until("every graph to stop", () => cases.every(({ thread }) => stopped.has(thread.id)));

  await server.restart();

  for (const { name, thread, run } of cases) {
    expect((await thread.ended(run)).stop_reason, name).toBe("awaiting_input");
    expect(paymentsIn(thread), name).toBe(0);
    expect((await thread.resume()).status, name).toBe("success");
    expect(paymentsIn(thread), name).toBe(1);
  }
});

test("an answer passes no breakpoint at which a takeover has stopped", async ({ startServer, newTenant }) => {
  const inner = oneNode(() => ({ trail: [interrupt("Pay?")] }), Trail)
    .addNode("paying", paying())
    .addEdge("only", "paying")
    .compile();
  const graph = oneNode(asking, Trail)
    .addNode("paying", cutOff(inner), { subgraphs: [inner] })
    .addEdge(START, "paying");
  const server = await startServer({ config: { agents: { twice: { graph } } }, env: { DEEPHOST_DRAIN_SECONDS: "0" } });
  const thread = await graphThread(await newTenant({}, { server }), "twice");
  const { interrupts } = await thread.submit({});
  const [pay, sure] = ["Pay?", "Sure?"].map((text) =>
    decide(
      interrupts.find(({ value }) => value === text),
      "respond",
      { message: "yes" },
    ),
  );
  const { body: run } = await thread.tryResume(pay);
  await until("the graph to stop", () => stopped.has(thread.id));
  await server.restart();
  await thread.ended(run);

  expect((await thread.resume(sure)).stop_reason).toBe("awaiting_input");

  expect(paymentsIn(thread)).toBe(0);
  expect((await thread.resume()).status).toBe("success");
  expect(paymentsIn(thread)).toBe(1);
});
