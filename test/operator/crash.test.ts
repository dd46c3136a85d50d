import { AIMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createAgent, createMiddleware, FakeToolCallingModel } from "langchain";
import { delegate, expect, forever, test, until } from "../support/index.ts";

const twoSteps = (first, second) =>
  new StateGraph(MessagesAnnotation).addSequence({ first, second }).addEdge(START, "first");

const RUNNABLES = {
  "a graph": (first, second) => twoSteps(first, second).compile(),
  "an agent": (first, second) =>
    createAgent({
      model: new FakeToolCallingModel(),
      middleware: [createMiddleware({ name: "steps", beforeAgent: first, afterAgent: second })],
    }),
  "a graph without checkpoints": (first, second) => twoSteps(first, second).compile({ checkpointer: false }),
  "a chain": (first, second) => RunnableLambda.from(first).pipe(second),
};

test.for([
  ["a graph", ["first", "second", "second"], /^Report$/],
  ["an agent", ["first", "second", "second"], /^Report$/],
  ["a graph without checkpoints", ["first", "second"], /outcome of this call is unknown/],
  ["a chain", ["first", "second"], /outcome of this call is unknown/],
] as const)(
  "an operator's subagent that is %s repeats no finished step after it was cut off",
  async ([kind, steps, told], { startServer, newTenant, model }) => {
    const entered: string[] = [];
    const runnable = RUNNABLES[kind](
      () => {
        entered.push("first");
        return {};
      },
      () => (entered.push("second") === 2 ? forever() : { messages: [new AIMessage("Report")] }),
    );
    const config = { subagents: [{ name: "worker", description: "Works.", runnable }] };
    const server = await startServer({ config, env: { DEEPHOST_DRAIN_SECONDS: "0" } });
    const thread = await (await newTenant({ subagents: ["worker"] }, { server })).newThread();
    const run = await thread.send(model.script(delegate("worker", "Go."), "Done."));
    await until("the second step", () => entered.length === 2);

    await server.restart();

    expect((await thread.ended(run)).output).toBe("Done.");
    expect(entered).toEqual(steps);
    expect(model.requests.at(-1).toolResults).toEqual([expect.stringMatching(told)]);
  },
);
