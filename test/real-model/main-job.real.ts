import { inject } from "vitest";
import { test as base, expect, streamedTexts, subagent, type TestThread, textOf, until } from "../support/index.ts";
import { WINDOW } from "./llama-server.ts";
import { argumentsIn, mustAnswer, mustAnswerBesideTools, mustCall, startRelay, textIn, usageIn } from "./relay.ts";

const PATIENCE_MS = 800_000;

const test = base.extend<{
  llama: Awaited<ReturnType<typeof startRelay>>;
  threadOf: (spec?: object, modelOptions?: object) => Promise<TestThread>;
}>({
  async llama({ defer }, use) {
    const relay = await startRelay(inject("llamaUrl"));
    defer(relay.close);
    await use(relay);
  },
  async threadOf({ llama, startServer, newTenant }, use) {
    // On a CPU, reading a prompt may take minutes, in which the server says nothing.
    const server = await startServer({ env: { DEEPHOST_MODEL_STALL_SECONDS: "800" } });
    await use(async (spec, options) => {
      const model = { name: "openai_compatible:local", base_url: llama.url, max_tokens: 80, ...options };
      return (await newTenant({ model, ...spec }, { server })).newThread();
    });
  },
});

/** `ask`, without the time limit of one request. */
const ask = async (thread: TestThread, content: string) => thread.ended(await thread.send(content), PATIENCE_MS);

test("an answer streams in pieces, is stored whole, and its tokens are counted", async ({ llama, threadOf }) => {
  const thread = await threadOf();
  const socket = await thread.listen();
  llama.constrain(mustAnswerBesideTools);

  const run = await ask(thread, "What is the capital of Portugal? Answer in one sentence.");

  const [exchange] = llama.exchanges;
  expect(run).toMatchObject({ status: "success", output: textIn(exchange) });
  expect(run.output).toMatch(/Lisbon/);
  await socket.waitFor(({ data }) => data?.event === "ended");
  expect(streamedTexts(socket.frames)).toEqual([run.output]);
  expect(socket.frames.filter(({ type, data }) => type === "messages" && data.text).length).toBeGreaterThan(1);
  const { prompt_tokens, completion_tokens } = usageIn(exchange);
  expect(run.usage).toMatchObject({ input_tokens: prompt_tokens, output_tokens: completion_tokens });
});

// llama.cpp turns the schemas into a grammar, and refuses a request with one that it cannot read.
test("the server takes the schemas of all built-in tools", async ({ llama, threadOf }) => {
  const thread = await threadOf({ limits: { max_model_calls: 1 } });
  llama.constrain(() => ({ tool_choice: "required" }));

  await ask(thread, "List the files in /.");

  expect(llama.exchanges).toMatchObject([{ status: 200 }]);
  expect((await thread.messages())[1].tool_calls[0].args).toEqual(argumentsIn(llama.exchanges[0]));
});

test("a tool call waits for approval, runs once, and its result reaches the model", async ({
  llama,
  threadOf,
  shop,
}) => {
  const input_schema = { type: "object", properties: { order: { type: "integer" } }, required: ["order"] };
  const refund = { ...shop.tool("refund", () => "Refunded 25 euros."), description: "Refunds an order.", input_schema };
  const thread = await threadOf({ tools: [refund], interrupt_on: { refund: true } });
  llama.constrain(mustCall("refund"), mustAnswer);

  const paused = await ask(thread, "Please refund order 17.");

  expect(paused).toMatchObject({ status: "interrupted", interrupts: [{ tool: "refund", args: { order: 17 } }] });
  expect(shop.callsTo("refund")).toEqual([]);

  const resumed = await thread.ended(await thread.approve(...paused.interrupts), PATIENCE_MS);

  expect(shop.callsTo("refund")).toMatchObject([{ args: { order: 17 } }]);
  const [call, result] = llama.exchanges[1].body.messages.slice(-2);
  expect(result).toMatchObject({ role: "tool", tool_call_id: call.tool_calls[0].id, content: "Refunded 25 euros." });
  expect(resumed).toMatchObject({ status: "success", output: textIn(llama.exchanges[1]) });
});

test("a subagent gets the model's task, streams apart, and reports back", async ({ llama, threadOf }) => {
  const thread = await threadOf({ subagents: [subagent("poet")] });
  function mustDelegate(body: any) {
    const forced: any = structuredClone(mustCall("task")(body));
    forced.tools[0].function.parameters.properties.subagent_type = { enum: ["poet"] };
    return forced;
  }
  llama.constrain(mustDelegate, (body) => ({ ...mustAnswer(body), max_tokens: 12 }));

  const run = await ask(thread, "Have the poet write one line about the sea.");

  expect(llama.exchanges).toHaveLength(3);
  const [delegation, work, report] = llama.exchanges;
  expect(textOf(work.body.messages[0].content)).toContain("Act as a poet.");
  expect(textOf(work.body.messages.at(-1).content)).toBe(argumentsIn(delegation).description);
  const events = await thread.events();
  expect(streamedTexts(events, events.find(({ ns }) => ns.length > 0).ns)).toEqual([textIn(work)]);
  expect(report.body.messages.at(-1)).toMatchObject({ role: "tool", content: textIn(work) });
  expect(run).toMatchObject({ status: "success", output: textIn(report) });
});

test.for([
  { how: "as the spec gives it", options: { max_input_tokens: WINDOW }, isRefused: false },
  { how: "and the server refuses the prompt", options: {}, isRefused: true },
])("a thread is summarized when the window fills, $how", async ({ options, isRefused }, { llama, threadOf }) => {
  const thread = await threadOf({}, { max_tokens: 24, ...options });
  llama.constrain((body) => ({ ...mustAnswerBesideTools(body), max_tokens: 2 }));
  const diary = (week: number) =>
    `Week ${week} of my diary. ${"We walked along the river and then rested in the shade of the old trees. ".repeat(16)}Say OK.`;
  const findSummary = () => llama.exchanges.find(({ body, status }) => !body.tools && status === 200);

  let weeks = 0;
  while (!findSummary() && weeks < 12) expect(await ask(thread, diary(++weeks))).toMatchObject({ status: "success" });

  const summary = textIn(findSummary() ?? expect.fail("Nothing was summarized."));
  const prompt = llama.exchanges.at(-1)?.body.messages.map(({ content }: any) => textOf(content));
  expect(summary).toMatch(/diary|walk|river/i);
  expect(prompt.join("\n")).toContain(summary.trim());
  expect(prompt).not.toContain(diary(1));
  expect(prompt).toContain(diary(weeks));
  expect(llama.exchanges.some(({ status }) => status === 400)).toBe(isRefused);
  expect(await thread.texts()).toHaveLength(weeks * 2);
});

test("a cancel stops the model in mid-reply, and the thread goes on", async ({ llama, threadOf }) => {
  const thread = await threadOf({}, { max_tokens: 1000 });
  const socket = await thread.listen();
  llama.constrain(
    (body) => ({ ...mustAnswer(body), ignore_eos: true }),
    (body) => ({ ...mustAnswer(body), max_tokens: 8 }),
  );
  const run = await thread.send("Tell a long story about a lighthouse.");
  await socket.waitFor(({ type, data }) => type === "messages" && data.text, PATIENCE_MS);

  await thread.cancel(run);

  expect(await thread.ended(run)).toMatchObject({ stop_reason: "cancelled" });
  await until("deephost to hang up", () => llama.exchanges[0].isCut);
  const slots = async (): Promise<any> => (await fetch(`${inject("llamaUrl")}/slots`)).json();
  await until("the server to stop writing", async () => !(await slots())[0].is_processing);
  expect(await ask(thread, "Just say hello.")).toMatchObject({ status: "success", output: textIn(llama.exchanges[1]) });
});
