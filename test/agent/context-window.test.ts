import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import fc from "fast-check";
import { squeeze } from "../../src/agent/window/shorten.ts";
import { estimateMessages } from "../../src/models/estimate.ts";
import { assertProperty, call, delegate, expect, parallel, refuse, subagent, test, textOf } from "../support/index.ts";
import { expectSoundLog } from "../support/sound-log.ts";

const WINDOW = 8000;
const small = (model, more = {}) => ({ model: { ...model.spec, max_input_tokens: WINDOW }, ...more });
const words = (tokens: number, word = "hay ") => word.repeat(tokens);
const tokensOf = ({ body }) => Buffer.byteLength(JSON.stringify([body.messages, body.tools])) / 4;
const summaries = (model) => model.requests.filter(({ toolNames }) => toolNames.length === 0);
const expectWithinWindow = (model) => expect(Math.max(...model.requests.map(tokensOf))).toBeLessThanOrEqual(WINDOW);
const warnings = async (thread) => (await thread.events("types=warning")).map(({ data }) => data.code);
const history = async (thread) =>
  Promise.all((await thread.files("prefix=/conversation_history/")).map(({ path }) => thread.readFile(path)));
const read = (file_path: string) => call("read_file", { file_path });
const OVERFLOW = refuse(400, { code: "context_length_exceeded", message: "The prompt is too long." });

async function chat(thread, model, turns: number, tokens: number) {
  const runs = [];
  for (let turn = 0; turn < turns; turn++)
    runs.push(await thread.ask(`${model.script(`reply ${turn}`)} topic-${turn}; $& $' ${words(tokens)}`));
  expect(runs.map(({ output }) => output)).toEqual(runs.map((_, turn) => `reply ${turn}`));
  return runs;
}

test("a long thread fits the window, stays whole, and has each old message in one file", async ({
  newTenant,
  model,
}) => {
  const thread = await (await newTenant(small(model))).newThread();
  model.withoutTools = "They spoke of $& and $$.";

  const runs = await chat(thread, model, 10, 1500);

  expectWithinWindow(model);
  expect(summaries(model)[1].userTexts[0]).toMatch(/They spoke of \$& and \$\$\..*; \$& \$' hay/s);
  expect(runs.reduce((sum, { usage }) => sum + usage.model_calls, 0)).toBe(model.requests.length);
  expect(await thread.messages()).toHaveLength(20);
  await expectSoundLog(thread);
  const { userTexts } = model.requests.at(-1);
  const [files, paths] = [await history(thread), (await thread.files()).map(({ path }) => path)];
  expect([...files, ...userTexts].join().match(/topic-\d/g)).toEqual(runs.map((_, turn) => `topic-${turn}`));
  expect(userTexts[0], "the summary names the newest history file").toContain(paths.at(-1));
  expect(files.at(-1), "that file names the one before").toContain(paths.at(-2));
});

test("the newest message stays word for word while its own turn is summarized, also in subagents", async ({
  newTenant,
  model,
}) => {
  const thread = await (await newTenant(small(model, { subagents: [subagent("reader")] }))).newThread();
  await thread.writeFile("/page", words(1200));
  const reading = (name: string) => {
    let reads = 0;
    return `${model.script(() => (reads++ < 7 ? read("/page") : `${name} is done.`))} ${words(1000, name)}`;
  };
  const tasks = [reading("one "), reading("two ")];

  const run = await thread.ask(model.script(parallel(...tasks.map((task) => delegate("reader", task))), "Done."));

  expect(run.output).toBe("Done.");
  expect(model.requests.at(-1).toolResults).toEqual(["one  is done.", "two  is done."]);
  expectWithinWindow(model);
  for (const task of tasks) {
    const last = model.requests.findLast(({ userTexts }) => userTexts.at(-1) === task);
    expect(last.userTexts).toEqual([expect.stringContaining(model.withoutTools), task]);
  }
  expect(
    (await history(thread)).flatMap((text) => [...new Set(text.match(/(one|two)(?= \1)/g))].join() || []).sort(),
  ).toEqual(["one", "two"]);
  expect(JSON.stringify(await thread.events("types=messages"))).not.toContain("summary");
});

test("many large results of one reply, and a large call, are cut down and can be read again", async ({
  newTenant,
  model,
}) => {
  const thread = await (await newTenant(small(model))).newThread();
  const content = `${words(1500, "文 ")}needle${words(1500, "文 ")}`;
  await thread.writeFile("/page", content);
  const reads = parallel(
    call("write_file", { file_path: "/copy", content: words(20_000) }),
    ...Array(8).fill(read("/page")),
  );

  expect((await thread.ask(model.script(reads, "Done."))).output).toBe("Done.");

  expectWithinWindow(model);
  const { toolResults } = model.requests.at(-1);
  expect(toolResults).toHaveLength(9);
  expect(toolResults.join().includes("needle")).toBe(false);
  expect(await thread.readFile(toolResults[1].match(/\/large_tool_results\/\S+/)[0])).toContain(content);
  expect((await thread.texts())[3]).toContain(content);
});

test("memory counts toward the window, and a long newest message is whole if it fits", async ({ newTenant, model }) => {
  const thread = await (await newTenant(small(model, { memory: ["/AGENTS.md"] }))).newThread();
  await thread.writeFile("/AGENTS.md", words(1990, "mem "));

  await chat(thread, model, 3, 2500);
  const whole = textOf(model.requests.at(-1).messages.at(-1).content);
  await chat(thread, model, 1, 5500);

  expectWithinWindow(model);
  expect(whole).toContain(words(2500));
  expect(model.requests.at(-1).userTexts.at(-1)).toMatch(/saved at \/conversation_history\/.*topic-0/s);
});

test.for([
  { form: "text", thought: { text: words(1000) }, tokens: 1000 },
  { form: "a summary and a signature", thought: { text: words(10), signature: "A".repeat(16_000) }, tokens: 3000 },
  { form: "sealed data", thought: { text: "", data: { encrypted_content: "A".repeat(16_000) } }, tokens: 3000 },
  { form: "tags in a finished turn", thought: { text: words(1000), data: { field: "think_tags" } }, tokens: 0 },
])("reasoning that came as $form counts for $tokens tokens of the window", ({ thought, tokens }) => {
  const reply = new AIMessage({ content: "Done.", additional_kwargs: { thoughts: [thought] } });

  expect(estimateMessages([reply]) - estimateMessages([new AIMessage("Done.")])).toBeCloseTo(tokens, -2);
});

test("a history of many windows is summarized in a few requests that each fit", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  await chat(thread, model, 12, 5000);
  model.requests.length = 0;
  await tenant.define(small(model));

  await chat(thread, model, 1, 4000);

  expectWithinWindow(model);
  expect(summaries(model)).toHaveLength(6);
  expect((await history(thread)).join().match(/topic-\d+/g)).toHaveLength(12);
});

test("a provider's own smaller window is found by its refusals, also for the summary", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  await chat(thread, model, 8, 4000);
  const within = (reply: string) => (request) => (tokensOf(request) > WINDOW ? OVERFLOW : reply);
  model.withoutTools = within("A summary.");

  const fitted = await thread.ask(`${model.script(within("It fits."))} ${words(30_000)}`);
  const next = await thread.ask(model.script(within("It still fits.")));
  const hopeless = await thread.ask(model.script(OVERFLOW));

  expect(fitted.output).toBe("It fits.");
  expect(next.output).toBe("It still fits.");
  expect(hopeless.error?.code).toBe("context_overflow");
  expect(summaries(model).filter((request) => tokensOf(request) <= WINDOW).length).toBeLessThan(25);
  expect((await thread.ask(model.script("Usable."))).output).toBe("Usable.");
});

test.for([refuse(400), ""])(
  "a summary that fails costs a warning, and excerpts stand in",
  async (failure, { newTenant, model }) => {
    const thread = await (await newTenant(small(model))).newThread();
    model.withoutTools = failure;

    await chat(thread, model, 3, 2500);

    expectWithinWindow(model);
    expect(await warnings(thread)).toEqual(["summary_failed"]);
    expect(model.requests.at(-1).userTexts[0]).toMatch(/conversation_history.*Excerpts.*topic-0/s);
  },
);

test("the part of a summary that was written is not paid for twice", async ({ newTenant, model }) => {
  const thread = await (await newTenant(small(model))).newThread();
  const limited = refuse(429, {}, { "retry-after": "0" });
  model.withoutTools = limited;
  await chat(thread, model, 5, 2500);
  const isFirstPart = ({ userTexts }) => userTexts[0].includes("topic-0");
  let written = 0;
  model.withoutTools = (request) => (isFirstPart(request) ? `Written ${++written}.` : limited);

  for (const text of ["Again.", "Once more."]) await thread.ask(model.script(text));

  expect(written).toBe(1);
  expect(model.requests.at(-1).userTexts[0]).toMatch(/<summary>\nWritten 1\.\n\nExcerpts/);
});

test("a summary that failed for a passing cause is made at the next call", async ({ newTenant, model }) => {
  const thread = await (await newTenant(small(model))).newThread();
  model.withoutTools = refuse(429, {}, { "retry-after": "0" });
  await chat(thread, model, 3, 2500);
  expect(model.requests.at(-1).userTexts[0]).toContain("Excerpts");

  model.withoutTools = "Three topics were raised.";
  await thread.ask(model.script("Again."));

  expect(summaries(model).some(({ userTexts }) => userTexts[0].includes("Excerpts"))).toBe(false);
  expect(model.requests.at(-1).userTexts[0]).toContain("<summary>\nThree topics were raised.\n</summary>");
  expectWithinWindow(model);
});

test("a summary outlasts a pause, a restart and a cancel, and a rollback takes it back", async ({
  startServer,
  newTenant,
  model,
  shop,
}) => {
  const server = await startServer();
  const spec = small(model, { tools: [shop.tool("pay")], interrupt_on: { pay: true } });
  const thread = await (await newTenant(spec, { server })).newThread();
  await chat(thread, model, 2, 2200);
  const longTurn = (summary: string) => {
    model.withoutTools = summary;
    return thread.ask(`${model.script(call("pay"), call("pay"))} ${summary} ${words(2200)}`);
  };

  await longTurn("FORGOTTEN");
  await thread.ask(model.script("Back."), { multitask_strategy: "rollback" });
  expect(
    model.requests
      .at(-1)
      .userTexts.join()
      .match(/topic-\d|FORGOTTEN/g),
  ).toEqual(["topic-0", "topic-1"]);
  const paused = await longTurn("KEPT");
  await server.restart();
  await thread.approve(...paused.interrupts);
  await thread.ask(model.script("On."), { multitask_strategy: "interrupt" });

  expect(summaries(model)).toHaveLength(2);
  expect(model.requests.slice(-3).map(({ userTexts }) => userTexts[0])).toEqual(
    Array(3).fill(expect.stringContaining("<summary>\nKEPT")),
  );
  expect(await history(thread)).toHaveLength(1);
});

test("a cancel reaches the summary, and leaves none behind", async ({ newTenant, model }) => {
  const thread = await (await newTenant(small(model))).newThread();
  await chat(thread, model, 2, 2500);
  model.withoutTools = { text: "Half a summary", hold: { afterWords: 1, until: new Promise(() => {}) } };
  const run = await thread.send(words(2500));
  await expect.poll(() => summaries(model)).toHaveLength(1);

  await thread.cancel(run);
  await expect.poll(() => summaries(model)[0].aborted).toBe(true);
  model.withoutTools = "A whole one.";
  await chat(thread, model, 1, 10);

  expect(JSON.stringify([await thread.events(), model.requests.at(-1).messages])).not.toMatch(/Half|summary_failed/);
  expect(model.requests.at(-1).userTexts[0]).toContain("A whole one.");
});

test("any step is squeezed into its room with its ids, and no character cut in two", async () => {
  const tree = { stat: async () => ({}) };
  const text = fc
    .tuple(fc.constantFrom("a", "文", "😀", "x y\n"), fc.nat(9000))
    .map(([unit, count]) => unit.repeat(count));
  const property = fc.asyncProperty(text, fc.array(fc.tuple(text, text), { maxLength: 4 }), async (asked, calls) => {
    const tool_calls = calls.map(([value], at) => ({ id: `c${at}`, name: "t", args: { value } }));
    const results = calls.map(([, content], at) => new ToolMessage({ tool_call_id: `c${at}`, content }));
    const messages = [new HumanMessage(asked), new AIMessage({ content: "", tool_calls }), ...results];

    const squeezed = await squeeze(tree, messages, 0, 5000);

    const ids = (list) => list.map((one) => one.tool_call_id ?? one.tool_calls?.map(({ id }) => id));
    expect(ids(squeezed)).toEqual(ids(messages));
    expect(estimateMessages(squeezed)).toBeLessThanOrEqual(5000);
    expect(squeezed.map(({ text }) => text).join()).not.toMatch(/\p{Surrogate}/u);
  });
  await assertProperty(property, { seed: 3, numRuns: 100 });
});
