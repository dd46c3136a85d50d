import { fakeRun, startProvider } from "../support/hosted-models.ts";
import { call, delegate, expect, parallel, subagent, test } from "../support/index.ts";
import { expectSoundLog } from "../support/sound-log.ts";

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
  expect([written, reminded, stubborn].map(({ usage }) => usage.model_calls)).toEqual([1, 2, 3]);
  expect((await thread.texts()).filter((text) => /I would|does not count/.test(text))).toEqual(["I would ship it."]);
  await expectSoundLog(thread);
});

test("a subagent reports in its own format, which need not be an object", async ({ newTenant, model }) => {
  const lister = subagent("lister", { response_format: { type: "array", items: { type: "integer" } } });
  const thread = await (await newTenant({ subagents: [lister] })).newThread();

  const run = await thread.ask(
    model.script(delegate("lister", model.script(call("final_answer", { answer: [1, 2] }))), "Listed."),
  );

  expect(run.output).toBe("Listed.");
  expect(run.structured_response).toBeNull();
  expect(model.requests.at(-1).toolResults).toEqual(["[1,2]"]);
});

const tree = { type: "object", properties: { kids: { type: "array", items: { $ref: "#/$defs/tree" } } } };

test.for([
  [{ $ref: "#/$defs/tree", $defs: { tree } }, { kids: [{ kids: [] }] }, { kids: [1] }],
  [{ type: "array", items: { anyOf: [{ type: "integer" }, { $ref: "#" }] } }, [1, [2]], [{ answer: [] }]],
  [{ anyOf: [{ type: "boolean" }, { type: "array", items: { $ref: "#/anyOf/0" } }] }, false, [0]],
])("references in the wrapped format %j keep their meaning", async ([format, good, bad], { newTenant, model }) => {
  const thread = await (await newTenant({ response_format: format })).newThread();

  const run = await thread.ask(model.script(...[bad, good].map((answer) => call("final_answer", { answer }))));

  expect(run.structured_response).toEqual(good);
  expect(run.usage.model_calls).toBe(2);
});

test("an answer too long for a tool result comes back whole", async ({ newTenant, model }) => {
  const thread = await (await newTenant({ response_format: { properties: { text: { type: "string" } } } })).newThread();
  const answer = { text: "long ".repeat(20_000) };

  expect((await thread.ask(model.script(call("final_answer", answer)))).structured_response).toEqual(answer);
});

test.for([
  ["anthropic:claude-sonnet-4-6", {}, { type: "any" }],
  ["anthropic:claude-sonnet-4-6", { thinking_budget: 2000 }, { type: "auto" }],
  ["anthropic:claude-sonnet-4-6", { reasoning_effort: "low" }, { type: "auto" }],
  ["bedrock:us.anthropic.claude-sonnet-4-6", { region: "us-east-1" }, { any: {} }],
  ["bedrock:us.anthropic.claude-sonnet-4-6", { region: "us-east-1", thinking_budget: 2000 }, undefined],
  ["bedrock:meta.llama3-3-70b-instruct-v1:0", { region: "us-east-1" }, undefined],
  ["google:gemini-2.5-flash", { thinking_budget: 2000 }, { mode: "ANY" }],
  ["openai:gpt-5", { use_responses_api: true, reasoning_effort: "low" }, "required"],
  ["ollama:qwen3", {}, undefined],
  ...["openai", "azure_openai", "openrouter", "fireworks", "baseten", "groq", "openai_compatible"].map((provider) => [
    `${provider}:some-model`,
    {},
    "required",
  ]),
])("%s with %j is forced to call a tool by %j", async ([name, options, expected]) => {
  const mock = await startProvider((response) => response.writeHead(401).end("{}"));
  const model = await fakeRun().open({ name, base_url: mock.url, api_key: "key", ...options });
  const tool = { type: "function", function: { name: "t", description: "", parameters: response_format } };

  await expect(model.bindTools([tool], { tool_choice: "any" }).invoke("Hi")).rejects.toThrow("refused the API key");

  const { tool_choice, toolConfig } = mock.requests[0].body;
  expect(tool_choice ?? toolConfig?.toolChoice ?? toolConfig?.functionCallingConfig).toEqual(expected);
});
