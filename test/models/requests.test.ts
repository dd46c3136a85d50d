import { AIMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { openAtMock, type Received, startProvider } from "../support/hosted-models.ts";
import { delegate, describe, expect, test } from "../support/index.ts";
import { sendJson } from "../support/loopback.ts";

const PROFILE = "bedrock:arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2c3";
const limitOf = ({ body }: Received) => body.max_tokens ?? body.inferenceConfig?.maxTokens;

async function firstRequest(spec: any, input: any = "Hi") {
  const { model, requests } = await openAtMock(spec);
  expect((await model.invoke(input)).content).toBe("Done.");
  return requests[0];
}

describe("the output limit of a spec that sets none", () => {
  test.for([
    ["anthropic:claude-opus-4-6", 128_000],
    ["anthropic:claude-sonnet-4-20250514", 64_000],
    ["anthropic:claude-opus-4-1-20250805", 32_000],
    ["anthropic:claude-3-5-haiku-latest", 8192],
    ["anthropic:claude-ballad-7", 128_000],
    ["anthropic:house-model", 64_000],
    ["bedrock:eu.anthropic.claude-3-haiku-20240307-v1:0", 4096],
    ["bedrock:arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-haiku-4-5-20251001-v1:0", 64_000],
    [PROFILE, 64_000],
    ["bedrock:us.amazon.nova-pro-v1:0", undefined],
    ["openrouter:anthropic/claude-3.7-sonnet", 64_000],
    ["openrouter:openai/gpt-4o", undefined],
    ["fireworks:accounts/fireworks/models/glm", 32_768],
  ] as const)("is for %s %s", async ([name, limit]) => {
    expect(limitOf(await firstRequest(name))).toBe(limit);
  });

  test.for([
    ["anthropic:claude-ballad-7", "max_tokens: 128000 > 20000, which is the maximum allowed number of output tokens"],
    [PROFILE, "The maximum tokens you requested exceeds the model limit of 20000."],
    ["fireworks:x", "Invalid max_tokens value, the valid range of max_tokens is [1, 20,000]"],
  ])("is learned from a refusal by %s, once in a run", async ([name, refusal]) => {
    const { model, requests } = await openAtMock(name, (request) => limitOf(request) > 20_000 && refusal);

    await model.invoke("Hi");
    await model.invoke("Again");

    expect(requests.slice(1).map(limitOf)).toEqual([20_000, 20_000]);
  });

  test("leaves room for the prompt in a window that both share", async () => {
    const limit = limitOf(await firstRequest("anthropic:claude-sonnet-4-0", "word".repeat(140_000)));

    expect(limit).toBeGreaterThan(16_000);
    expect(limit).toBeLessThan(60_000);
  });

  const overWindow = (input: number) => (request: Received) =>
    input + limitOf(request) > 200_000 &&
    `input length and \`max_tokens\` exceed context limit: ${input} + ${limitOf(request)} > 200000`;

  test("shrinks to what the provider says is left", async () => {
    const { model, requests } = await openAtMock("anthropic:claude-sonnet-4-0", overWindow(170_000));

    await model.invoke("Hi");

    expect(requests.map(limitOf)).toEqual([64_000, 30_000]);
  });

  test("gives way to a summary when little is left", async () => {
    const { model } = await openAtMock("anthropic:claude-sonnet-4-0", overWindow(199_000));

    await expect(model.invoke("Hi")).rejects.toMatchObject({ code: "context_overflow" });
  });

  test("is halved when Bedrock cannot reserve it", async () => {
    const throttled = { status: 429, message: "Too many tokens, please wait before trying again." };
    const { model, requests } = await openAtMock(PROFILE, (_, nth) => nth === 0 && throttled);

    await model.invoke("Hi");

    expect(requests.map(limitOf)).toEqual([64_000, 32_000]);
  });
});

test("a limit that the spec sets is never changed", async () => {
  const spec = { name: "anthropic:claude-opus-4-1", max_tokens: 50_000 };
  const { model, requests } = await openAtMock(spec, () => "max_tokens: 50000 > 32000");

  await expect(model.invoke("Hi")).rejects.toMatchObject({ code: "model_rejected" });
  expect(requests).toHaveLength(1);
});

describe("thinking", () => {
  const shown = { type: "adaptive", display: "summarized" };
  const bound = { ...shown, block_binding: { prefix_mismatch_behavior: "drop_block" } };

  test.for([
    ["claude-sonnet-4-6", undefined, undefined, undefined],
    ["claude-sonnet-4-5", "medium", { type: "enabled", budget_tokens: 8192 }, undefined],
    ["claude-opus-4-7", "high", shown, "high"],
    ["claude-sonnet-5", undefined, shown, undefined],
    ["claude-sonnet-5", "none", { type: "disabled" }, undefined],
    ["claude-opus-5-5", "none", bound, "low"],
    ["claude-ballad-7", "max", bound, "max"],
  ] as const)("of %s at effort %s is the same at Anthropic and Bedrock", async ([model, asked, thinking, effort]) => {
    const direct = await firstRequest({ name: `anthropic:${model}`, reasoning_effort: asked });
    const hosted = await firstRequest({ name: `bedrock:us.anthropic.${model}`, reasoning_effort: asked });

    const { anthropic_beta, ...fields } = hosted.body.additionalModelRequestFields;
    const expected = { thinking, output_config: effort && { effort } };
    expect({ thinking: direct.body.thinking, output_config: direct.body.output_config }).toEqual(expected);
    expect(fields).toEqual(expected);
    for (const betas of [direct.headers["anthropic-beta"], anthropic_beta])
      expect(String(betas).includes("thinking-binding-controls")).toBe(thinking === bound);
  });

  test.for([
    ["gemini-3-pro-preview", undefined, { includeThoughts: true }],
    ["gemini-flash-latest", undefined, { includeThoughts: true }],
    ["gemini-2.5-flash", "medium", { thinkingBudget: 8192, includeThoughts: true }],
    ["gemini-2.5-flash", "none", { thinkingBudget: 0, includeThoughts: false }],
    ["gemini-2.0-flash", undefined, undefined],
  ] as const)("of %s at effort %s is %j", async ([model, reasoning_effort, config]) => {
    const { body } = await firstRequest({ name: `google:${model}`, reasoning_effort });

    expect(body.generationConfig.thinkingConfig).toEqual(config);
  });

  test.for([
    ["gpt-5.4", { summary: "auto" }],
    ["gpt-4o", undefined],
  ] as const)("of %s is asked for with %j", async ([model, reasoning]) => {
    expect((await firstRequest({ name: `openai:${model}`, use_responses_api: true })).body.reasoning).toEqual(
      reasoning,
    );
  });
});

test.for([
  [
    { name: "openai:gpt-5.4", use_responses_api: true, reasoning_effort: "high" },
    '"summary"',
    "Your organization must be verified to generate reasoning summaries.",
  ],
  [{ name: "openai:o9", use_responses_api: true }, "encrypted_content", "Encrypted content is not supported."],
  ["anthropic:claude-sonnet-4-6", "eager_input_streaming", "tools.0.eager_input_streaming: Extra inputs"],
  ["anthropic:claude-opus-5-5", "block_binding", "thinking.adaptive.block_binding: Extra inputs"],
  ["bedrock:anthropic.claude-sonnet-4-6", "fine-grained-tool-streaming", "invalid beta flag"],
  [PROFILE, "cachePoint", "extraneous key [cachePoint] is not permitted"],
  ["google:gemini-9-image", "includeThoughts", "Thinking is not supported by this model."],
  ["openai_compatible:x", "stream_options", "Unknown parameter: stream_options"],
  [{ name: "openai_compatible:x", max_tokens: 50 }, '"max_tokens"', "Use 'max_completion_tokens' instead."],
  [{ name: "azure_openai:x", max_tokens: 50 }, "max_completion_tokens", "Extra parameters: max_completion_tokens"],
] as const)("%j is asked without %s once that is refused", async ([spec, field, refusal]) => {
  const { model, requests, seen } = await openAtMock(
    spec,
    ({ body }) => JSON.stringify(body).includes(field) && refusal,
  );

  await model.invoke("Hi");
  await model.invoke("Again");

  expect(requests).toHaveLength(3);
  expect(seen.warnings).toEqual([]);
});

describe("Azure", () => {
  test.for([
    [{ name: "azure_openai:o4-mini" }, "/openai/v1/responses"],
    [{ name: "azure_openai:prod", reasoning_effort: "high" }, "/openai/v1/responses"],
    [{ name: "azure_openai:prod-gpt-5-chat" }, "/openai/v1/chat/completions"],
    [{ name: "azure_openai:gpt-5.4", use_responses_api: false }, "/openai/v1/chat/completions"],
    [
      { name: "azure_openai:o3", api_version: "2024-10-21" },
      "/openai/deployments/o3/chat/completions?api-version=2024-10-21",
    ],
    [
      { name: "azure_openai:o3", base_url: "/openai/deployments/o3" },
      "/openai/deployments/o3/chat/completions?api-version=2025-04-01-preview",
    ],
    [
      { name: "azure_openai:prod", base_url: "/openai/responses?api-version=2025-04-01-preview" },
      "/openai/responses?api-version=2025-04-01-preview",
    ],
  ] as const)("calls %j at %s", async ([spec, url]) => {
    expect((await firstRequest(spec)).url).toBe(url);
  });

  test("limits a deployment of any name in the field that reasoning models take", async () => {
    const { body } = await firstRequest({ name: "azure_openai:prod", max_tokens: 500 });

    expect(body.max_completion_tokens).toBe(500);
    expect(body).not.toHaveProperty("max_tokens");
  });

  test.for([
    [{ name: "azure_openai:grok", reasoning_effort: "low" }, "responses", "The requested operation is unsupported."],
    [{ name: "azure_openai:prod" }, "completions", "Please use /v1/responses instead."],
  ] as const)("calls %j through the other API when it refuses %s", async ([spec, api, refusal]) => {
    const { model, requests } = await openAtMock(spec, ({ url }) => url.endsWith(api) && refusal);

    expect((await model.invoke("Hi")).content).toBe("Done.");
    expect(requests).toHaveLength(2);
  });
});

describe("Ollama", () => {
  test.for([
    [{}, 32_768, 32_768],
    [{ max_input_tokens: 8000, max_tokens: 1000 }, 8000, 9000],
    [{ extra_body: { options: { num_ctx: 6000 } } }, 6000, 6000],
    [{ extra_body: { options: { seed: 1 } } }, 32_768, 32_768],
  ] as const)("with %j is summarized for the window that it is given", async ([options, window, num_ctx]) => {
    const { model, requests } = await openAtMock({ name: "ollama:qwen3", ...options });

    await model.invoke("Hi");

    expect(model.profile.maxInputTokens).toBe(window);
    expect(requests[0].body).toMatchObject({ truncate: false, shift: false, options: { num_ctx } });
  });

  test.for([
    ["gpt-oss:20b", "high"],
    ["qwen3", true],
  ] as const)("gives %s an effort as %s", async ([model, think]) => {
    expect((await firstRequest({ name: `ollama:${model}`, reasoning_effort: "max" })).body.think).toBe(think);
  });
});

test("OpenRouter gets cache markers for Claude alone", async () => {
  const call = new AIMessage({ content: "", tool_calls: [{ id: "c", name: "lookup", args: {} }] });
  const history = [new SystemMessage("Sell."), new HumanMessage("Hi"), call, new ToolMessage("Tea.", "c")];
  const marked = async (name: string) =>
    (await firstRequest(name, history)).body.messages.flatMap(({ content }: any) =>
      content?.[0]?.cache_control ? content[0].text : [],
    );

  expect(await marked("openrouter:anthropic/claude-sonnet-4.6")).toEqual(["Sell.", "Tea."]);
  expect(await marked("openrouter:openai/gpt-4o")).toEqual([]);
});

test("Claude is offered a tool whose schema has alternatives at its root", async () => {
  const by = (name: string) => ({ properties: { [name]: { type: "string" } }, required: [name] });
  const schema = { type: "object" as const, oneOf: [by("id"), by("email")] };
  const { bare, requests } = await openAtMock("anthropic:claude-sonnet-4-6");

  await bare.bindTools([tool(() => "", { name: "find", description: "Finds.", schema })]).invoke("Hi");

  const properties = { id: { type: "string" }, email: { type: "string" } };
  expect(requests[0].body.tools[0].input_schema).toEqual({ type: "object", properties, required: [] });
});

test("an agent's and a subagent's prompt and tools do not depend on the model's name", async ({ newTenant, model }) => {
  async function sentTo(name: string) {
    const mock = await startProvider((response) => sendJson(response, 401, {}));
    const spec = { model: { name, base_url: mock.url }, system_prompt: "You sell tea." };
    const helper = { name: "helper", description: "Helps.", ...spec };
    await (await (await newTenant(spec)).newThread()).ask("Hi");
    await (await (await newTenant({ subagents: [helper] })).newThread()).ask(model.script(delegate("helper", "Hi")));
    expect(mock.requests).toHaveLength(2);
    return mock.requests.map(({ body: { system, tools } }) => ({ system, tools }));
  }

  expect(await sentTo("anthropic:claude-sonnet-4-6")).toEqual(await sentTo("anthropic:claude-sonnet-4-5"));
});
