import {
  anthropicMessage,
  bedrockMessage,
  completion,
  sendBedrockEvents,
  sendEvents,
  startProvider,
} from "../support/hosted-models.ts";
import {
  call,
  delegate,
  describe,
  expect,
  MODEL_KEY,
  parallel,
  refuse,
  streamedTexts,
  subagent,
  test,
  testWith,
  unusedPort,
} from "../support/index.ts";

const testImpatiently = testWith({ env: { DEEPHOST_MODEL_STALL_SECONDS: "1" } });
const never = new Promise(() => {});

describe("provider faults", () => {
  test("a rate limit is waited out for as long as the provider asks", async ({ tenant, model }) => {
    const times: number[] = [];
    const script = model.script(() =>
      times.push(performance.now()) > 1 ? "Through." : refuse(429, {}, { "retry-after": "1" }),
    );

    const run = await (await tenant.newThread()).ask(script);

    expect(run.output).toBe("Through.");
    expect(run.usage.model_calls).toBe(1);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
  });

  test("a stream that is cut, or ends without a finish reason, is tried again without doubled text", async ({
    tenant,
    model,
  }) => {
    const faults = [
      { text: "Lost in the middle", cutAfterWords: 2 },
      { ...call("write_file", { file_path: "/a", content: "" }), text: "Lost", finish: null },
    ];
    const thread = await tenant.newThread();

    const run = await thread.ask(model.script((_, retries) => faults[retries] ?? "Whole at last."));

    expect(run.output).toBe("Whole at last.");
    expect(await thread.files()).toEqual([]);
    expect(streamedTexts(await thread.events())).toEqual(["Whole at last."]);
  });

  test("an error inside a stream is tried again", async ({ newTenant }) => {
    const broken = [completion([{ content: "Lost" }])[0], { error: { message: "The server had an error" } }];
    const mock = await startProvider((response, _, nth) =>
      sendEvents(response, nth ? completion([{ content: "Fine." }]) : broken),
    );
    const thread = await (await newTenant({ model: { name: "openai_compatible:x", base_url: mock.url } })).newThread();

    expect((await thread.ask("Hi")).output).toBe("Fine.");
    expect(streamedTexts(await thread.events())).toEqual(["Fine."]);
  });

  testImpatiently("silence in mid-stream is tried again", async ({ tenant, model }) => {
    const silent = { text: "Lost to silence", hold: { afterWords: 1, until: never } };
    const script = model.script((_, retries) => (retries ? "Spoke up." : silent));
    const thread = await tenant.newThread();

    expect((await thread.ask(script)).output).toBe("Spoke up.");
    expect(streamedTexts(await thread.events())).toEqual(["Spoke up."]);
    expect(model.requestsFor(script)[0].aborted).toBe(true);
  });

  test("a provider that stays down fails the run after four tries", async ({ newTenant, model }) => {
    const base_url = `http://127.0.0.1:${await unusedPort()}`;
    const thread = await (await newTenant({ model: { ...model.spec, base_url } })).newThread();

    const { error } = await thread.ask("Hi");

    expect(error).toEqual({ code: "model_unavailable", detail: expect.stringMatching(/ECONNREFUSED.*tried 4 times/) });
  });

  test.for([
    ["model_auth", refuse(401, { message: `Incorrect API key provided: ${MODEL_KEY}` })],
    ["model_quota", refuse(429, { code: "insufficient_quota" })],
    ["model_not_found", refuse(404, { message: "The model does not exist" })],
  ] as const)(
    "%s fails the run at once, also from a subagent, and the next turn works",
    async ([code, refusal], { tenant, model }) => {
      const inner = model.script(refusal);
      const thread = await tenant.newThread();

      const run = await thread.ask(model.script(delegate("general-purpose", inner), "Carried on."));

      expect(run.status).toBe("error");
      expect(run.error.code).toEqual(code);
      expect(model.requestsFor(inner)).toHaveLength(1);
      expect(JSON.stringify([run, await thread.events()])).not.toContain(MODEL_KEY);
      expect((await thread.ask(model.script("Recovered."))).output).toBe("Recovered.");
    },
  );

  test("a prompt that overflows the window is summarized and sent again", async ({ tenant, model }) => {
    const thread = await tenant.newThread();
    for (let turn = 0; turn < 5; turn++) await thread.ask(model.script(`Answer ${turn}.`));
    const overflow = refuse(400, { message: "the request exceeds the available context size" });
    const script = model.script((_, retries) => (retries ? "It fits now." : overflow));

    const run = await thread.ask(script);

    expect(run.output).toBe("It fits now.");
    expect(run.usage.model_calls).toBe(2);
    expect(model.requestsFor(script)[1].userTexts[0]).toContain(model.withoutTools);
  });

  test("a secret that is missing, or meant for another host, fails the run before any request", async ({
    tenant,
    model,
  }) => {
    const thread = await tenant.newThread();
    await tenant.put("/secrets/MODEL_KEY", { value: MODEL_KEY, allowed_hosts: ["llm.example"] });
    const elsewhere = await thread.ask("Hi");
    await tenant.raw("DELETE", "/secrets/MODEL_KEY");
    const missing = await thread.ask("Hi");

    for (const { error } of [elsewhere, missing])
      expect(error).toEqual({ code: "model_credentials", detail: expect.stringContaining("MODEL_KEY") });
    expect(model.requests).toEqual([]);
  });
});

describe("model output", () => {
  test("an answer that was cut off says so to its caller", async ({ newTenant, model }) => {
    const thread = await (await newTenant({ subagents: [subagent("clerk")] })).newThread();
    const listing = model.script({ text: "Unpaid: 1, 2,", finish: "content_filter" });

    const cut = await thread.ask(model.script(delegate("clerk", listing), { text: "You owe 1", finish: "length" }));

    expect(cut).toMatchObject({ status: "success", stop_reason: "reply_cut", output: "You owe 1" });
    expect(model.requests.at(-1).toolResults).toEqual([expect.stringMatching(/^Unpaid: 1, 2,\s+.*incomplete/)]);
    expect((await thread.ask(model.script("You owe 120."))).stop_reason).toBe("completed");
  });

  test("nothing runs from a fragment or under a reserved name, and the model can try again", async ({
    tenant,
    model,
  }) => {
    const cutOff = { ...call("write_file", '{"file_path": "/cut.md", "content": "half'), finish: "length" };
    const script = model.script(
      cutOff,
      call("extract-1"),
      call("write_file", { file_path: "/whole.md", content: "all" }),
      "Done.",
    );
    const thread = await tenant.newThread();

    expect((await thread.ask(script)).output).toBe("Done.");

    expect((await thread.files()).map(({ path }) => path)).toEqual(["/whole.md"]);
    expect((await thread.events("types=warning")).map(({ data }) => data.code)).toEqual(["model_reply_cut"]);
    const results = (await thread.messages()).filter(({ type }) => type === "tool");
    expect(results.slice(0, 2)).toMatchObject([
      { status: "error", content: expect.stringContaining("length limit") },
      { status: "error", content: expect.stringContaining("extract-1") },
    ]);
  });

  test("a provider that repeats its ids overwrites no message and skips no call", async ({ tenant, model }) => {
    const write = (file_path: string) => ({
      id: "same",
      calls: [{ id: "call_0", name: "write_file", args: { file_path, content: "x" } }],
    });
    const thread = await tenant.newThread();

    await thread.ask(model.script(parallel(write("/a"), write("/b")), write("/c"), { id: "same", text: "Done." }));

    const ids = (await thread.messages()).flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }: any) => id));
    expect(new Set(ids).size).toBe(3);
    expect(await thread.files()).toHaveLength(3);
  });

  test("an empty reply leaves a history without an empty message", async ({ tenant, model }) => {
    const thread = await tenant.newThread();
    await thread.ask(model.script({ text: "Looking.", ...call("ls") }, {}));

    expect((await thread.ask(model.script("Here."))).output).toBe("Here.");
    expect(model.requests.at(-1)?.messages.at(-2)).toEqual({ role: "assistant", content: "(no reply)" });
  });
});

describe("prompt caching", () => {
  test("Anthropic gets cache markers on the prompt and the history", async ({ newTenant }) => {
    const events = anthropicMessage([
      [
        { type: "text", text: "" },
        { type: "text_delta", text: "Hello." },
      ],
    ]);
    const mock = await startProvider((response) => sendEvents(response, events));
    const tenant = await newTenant({
      model: { name: "anthropic:claude-sonnet-4-6", base_url: mock.url },
      system_prompt: "Be brief.",
    });

    expect((await (await tenant.newThread()).ask("Hi")).output).toBe("Hello.");

    expect(mock.requests[0].body.cache_control).toMatchObject({ type: "ephemeral" });
    expect(mock.requests[0].body.system.at(-1).cache_control).toMatchObject({ type: "ephemeral" });
  });

  test("Bedrock gets cache points after the prompt, the tools and the history", async ({ newTenant }) => {
    const mock = await startProvider((response) =>
      sendBedrockEvents(response, bedrockMessage([[null, { text: "Hello." }]])),
    );
    const tenant = await newTenant({
      model: { name: "bedrock:us.anthropic.claude-sonnet-4-6", base_url: mock.url },
      system_prompt: "Be brief.",
    });

    expect((await (await tenant.newThread()).ask("Hi")).output).toBe("Hello.");

    const { system, toolConfig, messages } = mock.requests[0].body;
    for (const list of [system, toolConfig.tools, messages[0].content])
      expect(list.at(-1)).toEqual({ cachePoint: { type: "default" } });
  });
});
