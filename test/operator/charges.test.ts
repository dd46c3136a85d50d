import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { delegate, expect, forever, refuse, streamedTexts, testWith, until } from "../support/index.ts";

let baseURL = "";
const runnable = new StateGraph(MessagesAnnotation)
  .addNode("talk", async ({ messages }) => {
    const own = new ChatOpenAI({ model: "own", apiKey: "none", maxRetries: 0, configuration: { baseURL } });
    return { messages: [await own.invoke(messages)] };
  })
  .addEdge(START, "talk")
  .compile();
const test = testWith({
  config: { subagents: [{ name: "talker", description: "Has a model of its own.", runnable }] },
});

async function start({ newTenant, model }: any, step: object) {
  baseURL = `${model.url}/v1`;
  model.withoutTools = step;
  const tenant = await newTenant({ subagents: ["talker"] });
  const thread = await tenant.newThread();
  const run = await thread.send(model.script(delegate("talker", "word ".repeat(400)), "Done."));
  const charged = async () =>
    (await tenant.all("/usage?group_by=model")).find((row: any) => row.model === "operator:own");
  return { thread, run, charged };
}

const text = "one two three four five six seven eight";

test("a call that breaks off in an operator's graph is charged by an estimate", async ({ newTenant, model }) => {
  const { thread, run, charged } = await start({ newTenant, model }, { text, cutAfterWords: 6, paceMs: 20 });

  await thread.ended(run);

  const { model_calls, input_tokens, output_tokens } = await charged();
  expect(model_calls).toBe(1);
  expect(input_tokens).toBeGreaterThanOrEqual(500);
  expect(output_tokens).toBeGreaterThan(0);
});

test("so is one that a cancel cuts off, once", async ({ newTenant, model }) => {
  const { thread, run, charged } = await start(
    { newTenant, model },
    { text, hold: { afterWords: 3, until: forever() } },
  );
  await until("its first words", async () => {
    const events = await thread.events();
    return streamedTexts(events, events.find(({ agent }: any) => agent === "talker")?.ns).length;
  });

  await thread.cancel(run);

  expect((await until("the charge", charged)).model_calls).toBe(1);
});

test("one that the provider refused is not", async ({ newTenant, model }) => {
  const { thread, run, charged } = await start({ newTenant, model }, refuse(400));

  expect((await thread.ended(run)).output).toBe("Done.");
  expect(await charged()).toBeUndefined();
});
