import { call, delegate, expect, parallel, subagent, test } from "./support/index.ts";
import { expectSoundLog } from "./support/sound-log.ts";

const response_format = { type: "object", properties: { verdict: { enum: ["ship", "hold"] } }, required: ["verdict"] };
const verdict = (value) => call("final_answer", { verdict: value });

test("a wrong answer goes back to the model, and the right one is the run's data", async ({ newTenant, model }) => {
  const thread = await (await newTenant({ response_format })).newThread();

  const run = await thread.ask(model.script(verdict("maybe"), verdict("ship")));

  expect(run).toMatchObject({
    status: "success",
    structured_response: { verdict: "ship" },
    output: '{"verdict":"ship"}',
  });
  expect(model.requests.map(({ toolResults }) => toolResults)).toEqual([[], [expect.stringContaining("verdict")]]);
  expect((await thread.ask(model.script(verdict("hold")))).structured_response).toEqual({ verdict: "hold" });
  expect((await thread.run(run)).structured_response).toEqual({ verdict: "ship" });
  await expectSoundLog(thread);
});

test("an answer given beside a gated call survives the pause", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({ response_format, tools: [shop.tool("deploy")], interrupt_on: { deploy: true } });
  const thread = await tenant.newThread();
  const paused = await thread.ask(model.script(parallel(call("deploy"), verdict("ship"))));

  expect((await thread.approve(...paused.interrupts)).structured_response).toEqual({ verdict: "ship" });
});

test("JSON written as text counts, other text gets a reminder, and a model that never complies fails the run", async ({
  newTenant,
  model,
}) => {
  const thread = await (await newTenant({ response_format })).newThread();

  const written = await thread.ask(model.script('```json\n{"verdict": "hold"}\n```'));
  const reminded = await thread.ask(model.script("I would ship it.", verdict("ship")));
  const stubborn = await thread.ask(model.script("I would ship it."));

  expect([written, reminded].map((run) => run.structured_response)).toEqual([{ verdict: "hold" }, { verdict: "ship" }]);
  expect(stubborn).toMatchObject({ status: "error", error: { code: "invalid_structured_response" } });
  await expectSoundLog(thread);
});

test("a subagent reports in its own format, which need not be an object", async ({ newTenant, model }) => {
  const lister = subagent("lister", { response_format: { type: "array", items: { type: "integer" } } });
  const thread = await (await newTenant({ subagents: [lister] })).newThread();

  const run = await thread.ask(
    model.script(delegate("lister", model.script(call("final_answer", { answer: [1, 2] }))), "Listed."),
  );

  expect([run.output, run.structured_response, model.requests.at(-1).toolResults]).toEqual([
    "Listed.",
    null,
    ["[1,2]"],
  ]);
});
