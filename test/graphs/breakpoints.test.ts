// A subgraph stands at a breakpoint while a branch beside it waits for something else.
import { Annotation, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { runScope } from "../../src/index.ts";
import { withCalendar } from "../accounts/provider.ts";
import { call, decide, delegate, expect, parallel, type TestThread, testWith, until } from "../support/index.ts";
import { chatModel, graphThread, list, oneNode } from "./projects.ts";

/** The threads in which the node behind the breakpoint has run. */
const paid: string[] = [];
const paymentsIn = ({ id }: TestThread) => paid.filter((one) => one === id).length;

const Trail = Annotation.Root({ trail: list<string>() });
const paying = (stop: object = { interruptBefore: ["pay"] }, state: any = Trail, after = (_run): any => ({})): any =>
  new StateGraph(state)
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

const config: any = {
  subagents: [{ name: "payer", description: "Pays.", runnable: paying(undefined, MessagesAnnotation) }],
  agents: {
    connecting: { graph: beside(oneNode(looking, Trail).compile(), paying()) },
    hidden: { graph: oneNode(beside(asking, (state) => hidden.invoke(state)).compile(), Trail), approver: "user" },
    chatting: { graph: beside(chatting, paying()) },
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

test("an answer passes no breakpoint of a graph that a nested node's function calls", async ({ tenant }) => {
  const thread = await graphThread(await tenant.asUser("ann", { agents: ["*"] }), "hidden");
  const [asked] = (await thread.submit({})).interrupts;

  await thread.resume(decide(asked, "respond", { message: "yes" }));

  await expectHeld(thread, tenant);
  expect((await thread.state()).values.trail).toContain("yes");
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
