// Graphs whose code, as people really write it, would otherwise slip past a budget, a gate or a tenant's boundary.
import { AIMessage } from "@langchain/core/messages";
import { Annotation, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { InMemoryCache } from "@langchain/langgraph-checkpoint";
import { createAgent } from "langchain";
import { z } from "zod";
import { runScope } from "../../src/index.ts";
import { call, decide, expect, streamedTexts, testWith } from "../support/index.ts";
import { chatModel, define, graphThread, oneNode } from "./projects.ts";

const Seen = Annotation.Root({ given: Annotation<any>, seen: Annotation<any> });
const cached = () =>
  new StateGraph(Seen)
    .addNode("look", (_state, config) => ({ seen: runScope(config).tenant_id }), { cachePolicy: { keyFunc: () => "" } })
    .addEdge(START, "look")
    .compile({ cache: new InMemoryCache() });
const hidden = cached();

let deployed = 0;
const tools = [
  define("deploy", () => `Deployed ${++deployed}.`),
  define("look_up", () => "Row 17"),
  Object.assign(
    define("quote", () => "170 euros"),
    { returnDirect: true },
  ),
];
const deploying = { messages: [new AIMessage({ content: "", tool_calls: [{ id: "1", name: "deploy", args: {} }] })] };
const inner = oneNode(new ToolNode(tools)).compile();
const own = { configurable: { thread_id: "own" } };
const Account = z.object({ role: z.string() });

const agents = {
  cached: { graph: cached() },
  cachedNode: { graph: oneNode(cached(), Seen) },
  cachedCall: { graph: oneNode((state) => hidden.invoke(state), Seen) },
  traced: {
    graph: oneNode(async ({ messages }, run) => {
      const callbacks = [{ handleLLMEnd() {} }];
      await chatModel(run).invoke(messages, { callbacks });
      const chain = chatModel(run).pipe((reply) => reply);
      return { messages: await chain.invoke(messages, { callbacks, configurable: {} }) };
    }),
  },
  ownToolNode: { graph: oneNode(() => new ToolNode(tools).invoke(deploying, own)) },
  ownGraph: { graph: oneNode(() => inner.invoke(deploying, own)) },
  endsWithTool: {
    graph: new StateGraph(MessagesAnnotation)
      .addNode("think", async ({ messages }, run) => ({
        messages: await chatModel(run).bindTools(tools).invoke(messages),
      }))
      .addNode("tools", new ToolNode(tools))
      .addEdge(START, "think")
      .addEdge("think", "tools"),
  },
  direct: { graph: (run) => createAgent({ model: chatModel(run), tools }) },
  headers: { graph: oneNode((_state, { context }) => ({ seen: context }), Seen) },
  sameInput: { graph: oneNode(() => ({}), { state: Account, input: Account }) },
};
const test = testWith({ config: { agents, interrupt_on: { deploy: true } } });
const via = (model) => ({ context: { model: model.url } });

test.for(["cached", "cachedNode", "cachedCall"])(
  "the node cache of %s gives no tenant the result of another",
  async (agent, { tenant, newTenant }) => {
    await (await graphThread(tenant, agent)).submit({ given: 1 });
    const other = await newTenant();
    const thread = await graphThread(other, agent);

    await thread.submit({ given: 1 });

    expect((await thread.state()).values.seen).toBe(other.id);
  },
);

test("model calls with callbacks of their own are charged once each, and do not stream", async ({ tenant, model }) => {
  const thread = await graphThread(tenant, "traced");

  const run = await thread.ask("Go.", via(model));

  expect(run.usage).toMatchObject({ model_calls: 2, input_tokens: 200 });
  expect(streamedTexts(await thread.events())).toEqual([]);
});

test.for(["ownToolNode", "ownGraph"])(
  "a gate holds in %s, which is given its own config",
  async (agent, { tenant }) => {
    deployed = 0;
    const thread = await graphThread(tenant, agent);

    const { interrupts } = await thread.ask("Go.");

    expect({ deployed, asked: interrupts.map(({ tool }) => tool) }).toEqual({ deployed: 0, asked: ["deploy"] });
    await thread.resume(decide(interrupts[0], "approve"));
    expect(deployed).toBe(1);
  },
);

test.for([
  ["endsWithTool", "look_up", ""],
  ["direct", "quote", "170 euros"],
])("the output of %s after %s is %j", async ([agent, tool, output], { tenant, model }) => {
  const run = await (await graphThread(tenant, agent)).ask(model.script(call(tool)), via(model));

  expect(run).toMatchObject({ status: "success", output });
});

test("no header with a credential or of a proxy reaches a graph", async ({ tenant }) => {
  const { api_key: key } = await tenant.post("/keys", { name: "backend", scopes: ["read", "run"] });
  const headers = {
    "x-team": "red",
    "x-api-key": key,
    "x-deephost": key,
    "x-auth-token": "a",
    "x-goog-api-key": "b",
    "x-amz-security-token": "c",
    "x-upstream": "Bearer d",
    "x-identity": "eyJhbGciOiJub25lIn0.eyJzdWIiOiJhIn0.",
    "x-forwarded-for": "192.0.2.1",
    "x-envoy-external-address": "192.0.2.1",
  };

  const { seen } = await tenant
    .withKey(key)
    .post("/langgraph/runs/wait", { assistant_id: "headers", input: {} }, headers);

  expect(seen).toEqual({ "x-team": "red" });
});

test("an input schema that is the state's own opens no key to a token", async ({ tenant }) => {
  const thread = await graphThread(await tenant.asUser("ann"), "sameInput");

  expect((await thread.trySubmit({ role: "admin" })).body.detail).toMatch(/^input\.role: a token may set only/);
});
