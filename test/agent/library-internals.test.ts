// What agent/ assumes about the insides of deepagents and LangGraph. An upgrade that changes it fails here.
import { AIMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { Annotation, MemorySaver, Send, START, StateGraph } from "@langchain/langgraph";
import { createDeepAgent } from "deepagents";
import { expect, test } from "vitest";
import { nextTasks } from "../../src/agent/checkpoints/next-tasks.ts";
import { hasNextStep } from "../../src/agent/checkpoints/state.ts";

const middlewareOf = (middleware = []) =>
  createDeepAgent({ model: new FakeListChatModel({ responses: [] }), middleware }).options.middleware;

test("deepagents has just the middleware that build.ts replaces, with the parent notifier outermost", () => {
  expect(middlewareOf().map(({ name }) => name)).toEqual([
    "parentNotifierMiddleware",
    "FilesystemMiddleware",
    "subAgentMiddleware",
    "SummarizationMiddleware",
    "patchToolCallsMiddleware",
    "UnsupportedContentMiddleware",
  ]);
});

test("a middleware with the name of one of deepagents' own takes its place", () => {
  const ours = middlewareOf().map(({ name }) => ({ name, isOurs: true }));

  expect(ours).not.toEqual([]);
  expect(middlewareOf(ours.toReversed())).toEqual(ours);
});

test("deepagents adds a prompt for a model that it knows by `modelName`, and not by `model`", async () => {
  async function promptFor(name: object) {
    const prompts = [];
    const wrapModelCall = ({ systemMessage }) => prompts.push(systemMessage.text) && new AIMessage("Done.");
    const model = Object.assign(new FakeListChatModel({ responses: [] }), { getName: () => "ChatAnthropic" }, name);
    await createDeepAgent({ model, middleware: [{ name: "Look", wrapModelCall }] }).invoke({ messages: ["Hello."] });
    return prompts[0];
  }
  const plain = await promptFor({});

  expect(await promptFor({ modelName: "claude-sonnet-4-6" })).not.toBe(plain);
  expect(await promptFor({ model: "claude-sonnet-4-6" })).toBe(plain);
});

test("a graph has the mark that tells it from a chain", () => {
  const agent = createDeepAgent({ model: new FakeListChatModel({ responses: [] }) });

  expect(agent.graph.lg_is_pregel).toBe(true);
  expect(RunnableLambda.from(String)).not.toHaveProperty("lg_is_pregel");
});

test("the tasks that we work out from a checkpoint are those that LangGraph would run", async () => {
  const checkpointer = new MemorySaver();
  const graph = new StateGraph(Annotation.Root({ text: Annotation<string> }))
    .addNode("sent", () => ({}))
    .addNode("triggered", () => ({}))
    .addConditionalEdges(START, () => [new Send("sent", {}), new Send("sent", {}), "triggered"])
    .compile({ checkpointer });
  const thread = { configurable: { thread_id: "one" } };
  await graph.invoke({ text: "" }, thread);

  const counts = [];
  for await (const { config, tasks } of graph.getStateHistory(thread)) {
    const tuple = await checkpointer.getTuple(config);
    expect(nextTasks(tuple).map(({ id, name }) => ({ id, name }))).toEqual(tasks.map(({ id, name }) => ({ id, name })));
    expect(hasNextStep(tuple)).toBe(tasks.length > 0);
    counts.push(tasks.length);
  }
  expect(counts).toEqual([0, 3, 1]);
});
