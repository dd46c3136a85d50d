import { AIMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { Command, END, getWriter, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { tool } from "langchain";
import { z } from "zod";
import { defineConfig, runScope } from "../../src/index.ts";
import { call, decide, delegate, expect, parallel, streamedTexts, subagent, testWith } from "../support/index.ts";
import { expectSoundLog } from "../support/sound-log.ts";

const entered: string[] = [];
const define = (name, run) =>
  tool(run, { name, description: `The ${name} tool.`, schema: z.object({ item: z.string().optional() }) });
const graphOf = (node) =>
  new StateGraph(MessagesAnnotation).addNode("only", node).addEdge(START, "only").addEdge("only", END).compile();

const looper = new StateGraph(MessagesAnnotation)
  .addNode("again", () => ({}))
  .addEdge(START, "again")
  .addEdge("again", "again")
  .compile()
  .withConfig({ recursionLimit: 5 });

const config = defineConfig({
  tools: [
    define("who", async (_args, runtime) => {
      const { secret, files, ...ids } = runScope(runtime);
      const key = secret("SHOP");
      runtime.writer({ using: key });
      await runtime.store.put(["visits"], "last", { by: runtime.context.customer });
      const wrote = await files.write("/visit.txt", "here").then(
        () => true,
        () => false,
      );
      return JSON.stringify({ ...ids, wrote, key, keyLength: key.length });
    }),
    define("ask_twice", ({ item }) => {
      entered.push(item);
      return `${interrupt({ question: "first", item })} ${JSON.stringify(interrupt("second"))}`;
    }),
    define("silent", () => {
      getWriter()("from getWriter");
      return new Command({ update: { todos: [] } });
    }),
    define("throws", () => Promise.reject(new Error("out of stock"))),
  ],
  subagents: [
    {
      name: "asker",
      description: "Asks.",
      runnable: graphOf(() => ({ messages: [new AIMessage(`heard ${interrupt("name?")}`)] })),
    },
    {
      name: "talker",
      description: "Has a model of its own.",
      runnable: graphOf(async ({ messages }) => ({
        messages: [await new FakeListChatModel({ responses: ["own words"] }).invoke(messages)],
      })),
    },
    {
      name: "whose",
      description: "Names the user.",
      run: (task, runtime) => `${task} for ${runScope(runtime).user_id}`,
    },
    { name: "looper", description: "Never ends.", runnable: looper },
    { name: "risky", description: "Is gated.", run: () => String(entered.push("risky")) },
    { name: "broken", description: "Throws.", run: () => Promise.reject(new Error("no data")) },
  ],
  interrupt_on: { risky: true },
});
const test = testWith({ config });

test("a tool in a subagent gets the run's identity, secrets, store, stream and that subagent's files", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant({
    tools: ["who"],
    subagents: [subagent("reader", { tools: ["who"], read_only: true })],
  });
  await tenant.put("/secrets/SHOP", { value: "shop-secret-value" });
  const thread = await tenant.newThread({ user_id: "u1" });
  const inner = model.script(call("who"), "ok");

  const run = await thread.ask(model.script(delegate("reader", inner), call("who"), "Done."), {
    context: { customer: "c1", user_id: "forged" },
  });

  const [inSubagent, inMain] = [model.requestsFor(inner)[1], model.requests.at(-1)].map(({ toolResults }) =>
    JSON.parse(toolResults.at(-1)),
  );
  const identity = { tenant_id: tenant.id, user_id: "u1", thread_id: thread.id, run_id: run.run_id, keyLength: 17 };
  expect(inSubagent).toMatchObject({ ...identity, wrote: false });
  expect(inMain).toMatchObject({ ...identity, wrote: true });
  expect(inSubagent.idempotency_key).not.toBe(inMain.idempotency_key);
  expect((await thread.events("types=custom")).map(({ agent, ns }) => [agent, ns.length])).toEqual([
    ["reader", 1],
    ["main", 0],
  ]);
  expect(JSON.stringify([await thread.events(), model.requests])).not.toContain("shop-secret-value");
  expect((await tenant.get("/store/items?namespace=visits&key=last")).value).toEqual({ by: "c1" });
});

test("interrupt() in a tool asks each question once, and an unanswered sibling does not run again", async ({
  newTenant,
  model,
}) => {
  const thread = await (await newTenant({ tools: ["ask_twice"] })).newThread();
  entered.length = 0;
  const first = await thread.ask(
    model.script(parallel(call("ask_twice", { item: "a" }), call("ask_twice", { item: "b" })), "Done."),
  );
  const respond = (asked, answer) => thread.resume(decide(asked, "respond", answer));
  expect(first.interrupts).toMatchObject(
    ["a", "b"].map((item) => ({ kind: "custom", tool: "ask_twice", value: { question: "first", item } })),
  );

  const second = await respond(first.interrupts[0], { message: "a1" });
  expect(second.interrupts.map(({ value }) => value.item ?? value)).toEqual(["b", "second"]);
  expect(entered).toEqual(["a", "b", "a"]);
  const third = await respond(second.interrupts[0], { message: "b1" });
  const run = await thread.resume(
    ...third.interrupts.map((asked, at) => decide(asked, "respond", { value: at === 0 ? false : [2] })),
  );

  expect(run.output).toBe("Done.");
  expect(model.requests.at(-1).toolResults).toEqual(["a1 false", "b1 [2]"]);
  await expectSoundLog(thread);
});

test("an approved tool can still ask a question of its own", async ({ newTenant, model }) => {
  const thread = await (await newTenant({ tools: ["ask_twice"], interrupt_on: { ask_twice: true } })).newThread();
  await thread.ask(model.script(call("ask_twice"), "Done."));

  for (const decision of ["approve", { type: "respond", message: "x" }, { type: "respond", message: "y" }])
    await thread.answerAll(decision);

  expect(model.requests.at(-1).toolResults).toEqual(['x "y"']);
});

test("a graph asks under its own namespace, and another streams and is metered", async ({ newTenant, model }) => {
  const thread = await (await newTenant({ subagents: ["asker", "talker"] })).newThread();
  const paused = await thread.ask(model.script(parallel(delegate("asker", "go"), delegate("talker", "go")), "Done."));
  expect(paused).toMatchObject({
    interrupts: [{ kind: "custom", agent: "asker", value: "name?" }],
    usage: { model_calls: 2 },
  });

  await thread.answerAll({ type: "respond", message: "Ada" });

  expect(model.requests.at(-1).toolResults).toEqual(["heard Ada", "own words"]);
  const events = await thread.events();
  expect(streamedTexts(events, events.find(({ agent }) => agent === "talker").ns)).toEqual(["own words"]);
  await expectSoundLog(thread);
});

test("a function subagent has the scope, waits for the operator's gate, and may fail", async ({ newTenant, model }) => {
  const tenant = await newTenant({ tools: ["throws"], subagents: ["whose", "risky", "broken"] });
  const thread = await tenant.newThread({ user_id: "u1" });
  entered.length = 0;
  const calls = parallel(...["whose", "risky", "broken"].map((name) => delegate(name, "work")), call("throws"));
  const paused = await thread.ask(model.script(calls, "Done."));
  expect(paused.interrupts.map(({ args }) => args.subagent_type)).toEqual(["risky"]);
  expect(entered).toEqual([]);

  await thread.approve(...paused.interrupts);

  expect(model.requests.at(-1).toolResults).toEqual(["work for u1", "1", "Error: no data", "Error: out of stock"]);
  await expectSoundLog(thread);
});

test("wrong arguments, a bare state update and a graph at its own limit each give a plain result", async ({
  newTenant,
  model,
}) => {
  const thread = await (await newTenant({ tools: ["silent"], subagents: ["looper"] })).newThread();

  await thread.ask(model.script(call("silent", { item: 7 }), call("silent"), delegate("looper", "go"), "Done."));

  const [wrong, ...rest] = model.requests.at(-1).toolResults;
  expect(wrong.includes("item")).toBe(true);
  expect(wrong.includes("node_modules")).toBe(false);
  expect(rest).toEqual(["Done.", expect.stringContaining("limit of 5")]);
  expect((await thread.events("types=custom")).map(({ data }) => data)).toEqual(["from getWriter"]);
});
