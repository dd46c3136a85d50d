import type { ServerResponse } from "node:http";
import { encodeEventStreamFrame } from "@copilotkit/aimock";
import { describe, expect, test } from "vitest";
import { diagnose } from "../../src/models/faults.ts";
import {
  addUp,
  anthropicMessage,
  bedrockMessage,
  completion,
  fakeRun,
  openAtMock,
  sendBedrockEvents,
  sendEvents,
  sseText,
  startProvider,
} from "../support/hosted-models.ts";

/** One call to a provider that gives `answers` in turn. */
async function ask(model: object, ...answers: ((response: ServerResponse) => void)[]) {
  const mock = await startProvider((response, _, nth) => (answers[nth] ?? answers[0])?.(response));
  const run = fakeRun();
  const message = await (await run.open({ ...model, base_url: mock.url, api_key: "key" })).invoke("Hi");
  return { message, ...run.seen };
}

const events = (list: object[]) => (response: ServerResponse) => sendEvents(response, list);

describe("a finish reason", () => {
  const local = { name: "openai_compatible:x" };
  const half = (reason: string) => events(completion([{ content: "Half a" }], reason));

  test.for(["insufficient_system_resource", "abort", "network_error", "UNEXPECTED_TOOL_CALL"])(
    "of %s says that the provider broke off, so the call is made again",
    async (reason) => {
      const { message, discarded } = await ask(local, half(reason), events(completion([{ content: "Whole." }])));

      expect(message.content).toBe("Whole.");
      expect(discarded).toHaveLength(1);
    },
  );

  test.for(["sensitive", "OTHER"])("of %s keeps the text, with a warning", async (reason) => {
    const { message, warnings } = await ask(local, half(reason));

    expect(message.content).toBe("Half a");
    expect(warnings).toEqual(["model_reply_cut"]);
  });
});

describe("an answer without a finish reason", () => {
  const body = (text: string) => (response: ServerResponse) => response.end(text);
  const words = sseText(completion([{ content: "Said." }]).slice(0, -1));
  const halfCall = sseText(
    completion([{ tool_calls: [{ id: "c", function: { name: "ls", arguments: '{"a' } }] }]).slice(0, -1),
  );
  const claude = anthropicMessage([[{ type: "text", text: "Said." }]], null as never);
  const bedrock = bedrockMessage([[null, { text: "Said." }]], null as never);
  const responses = { name: "openai:x", use_responses_api: true };
  const delta = sseText([{ type: "response.output_text.delta", output_index: 0, delta: "Said." }]);
  const END = "data: [DONE]\n\n";

  test.for([
    ["openai_compatible:x", body(words + END)],
    ["groq:x", body(words + END)],
    ["anthropic:x", claude],
    ["bedrock:x", (response: ServerResponse) => sendBedrockEvents(response, bedrock)],
  ] as const)("is kept if %s closes its stream", async ([spec, answer]) => {
    const { model } = await openAtMock(spec, (_, nth) => nth === 0 && answer);

    expect((await model.invoke("Hi")).content).toBe("Said.");
  });

  test.for([
    ["chat completions", "openai_compatible:x", body(words)],
    ["a call that stops halfway", "openai_compatible:x", body(halfCall + END)],
    ["an empty stream", "openai_compatible:x", body(END)],
    ["Anthropic", "anthropic:x", claude.slice(0, -1)],
    ["Bedrock", "bedrock:x", (response: ServerResponse) => sendBedrockEvents(response, bedrock.slice(0, -2))],
    ["Responses", responses, body(delta + END)],
    ["Gemini", "google:x", [{ candidates: [{ content: { parts: [{ text: "Said." }] } }] }]],
    ["Ollama", "ollama:x", body('{"message":{"role":"assistant","content":"Said."},"done":false}\n')],
  ] as const)("is otherwise asked for again: %s", async ([, spec, answer]) => {
    const { model } = await openAtMock(spec, (_, nth) => nth === 0 && (answer as never));

    expect((await model.invoke("Hi")).content).toBe("Done.");
  });
});

describe("silence while a model reasons", () => {
  const spec = { name: "openai:gpt-5.4", use_responses_api: true };
  const opened = sseText([{ type: "response.output_item.added", output_index: 0, item: { type: "reasoning" } }]);

  test("is a stall only after five periods", async () => {
    const { model, seen } = await openAtMock(spec, (_, nth) => nth === 0 && ((to) => to.write(opened)), {
      stallMs: 300,
    });

    expect((await model.invoke("Hi")).content).toBe("Done.");
    expect(seen.details).toEqual([expect.stringContaining("sent nothing for 1.5 s")]);
  });
});

test.for([
  [{ completion_tokens: 10, total_tokens: 360 }, { output_tokens: 310 }],
  [{ completion_tokens: 310, total_tokens: 360 }, { output_tokens: 310 }],
  [
    { completion_tokens: 10, prompt_cache_hit_tokens: 30 },
    { output_tokens: 10, cached_input_tokens: 30 },
  ],
])("the usage %j is charged as %j", async ([counts, charged]) => {
  const usage = { prompt_tokens: 50, ...counts };
  const { model, seen } = await openAtMock("openai_compatible:x", () => [
    ...completion([{ content: "Hi" }]),
    { usage },
  ]);

  await model.invoke("Hi");

  expect(seen.usage).toMatchObject([{ input_tokens: 50, ...charged }]);
});

describe("an answer of 200 that is labelled JSON", () => {
  const json = (body: string) => (response: ServerResponse) =>
    response.writeHead(200, { "content-type": "application/json; charset=utf-8" }).end(body);

  test.for(["openai_compatible", "anthropic", "groq", "google", "ollama"])(
    "from %s is judged by the error in it",
    async (provider) => {
      const refused = ask({ name: `${provider}:x` }, json('{"error":{"message":"Incorrect API key provided."}}'));

      await expect(refused).rejects.toMatchObject({
        code: "model_auth",
        message: expect.stringMatching(/instead of a stream.*Incorrect API key provided/),
      });
    },
  );

  test("is read if it is a stream after all", async () => {
    const stream = completion([{ content: "Hello." }]).map((event) => `data: ${JSON.stringify(event)}\n\n`);

    const { message } = await ask({ name: "openai_compatible:x" }, json(stream.join("")));

    expect(message.content).toBe("Hello.");
  });
});

describe("an error inside a stream", () => {
  const bedrockFailing = (type: string, message: string) => (response: ServerResponse) => {
    const headers = { ":message-type": "exception", ":exception-type": type, ":content-type": "application/json" };
    response.writeHead(200, { "content-type": "application/vnd.amazon.eventstream" });
    response.end(encodeEventStreamFrame(headers, Buffer.from(JSON.stringify({ message }))));
  };

  test("that is Bedrock's limit on tokens per minute is waited out, and not taken for a prompt that is too long", async () => {
    const { message, waits } = await ask(
      { name: "bedrock:x" },
      bedrockFailing("throttlingException", "Too many tokens, please wait before trying again."),
      (response) => sendBedrockEvents(response, bedrockMessage([[null, { text: "Through." }]])),
    );

    expect(message.content).toBe("Through.");
    expect(waits).toHaveLength(1);
  });

  test("that is Bedrock's refusal is not tried again", async () => {
    const refused = ask({ name: "bedrock:x" }, bedrockFailing("validationException", "The image is not valid."));

    await expect(refused).rejects.toMatchObject({ code: "model_rejected" });
  });

  test.for([{ type: "rate_limit_error" }, { type: "tokens", code: "rate_limit_exceeded" }])(
    "with %j is a rate limit",
    (fields) => {
      const error = Object.assign(new Error("Reduce the prompt length, or try again later."), fields);

      expect(diagnose(error, "during")).toMatchObject({ code: "model_rate_limited", passing: true });
    },
  );
});

describe("a Responses stream gives a call its arguments once", () => {
  const args = '{"path":"/a"}';
  const item = { type: "function_call", call_id: "call_1", name: "ls" };
  const added = { type: "response.output_item.added", item: { ...item, arguments: "" } };
  const delta = { type: "response.function_call_arguments.delta", delta: args };
  const whole = { type: "response.function_call_arguments.done", arguments: args };
  const done = { type: "response.output_item.done", item: { ...item, arguments: args } };

  test.for([
    ["in deltas", [added, delta, whole, done]],
    ["only when they are done", [added, whole, done]],
    ["only with the finished item", [added, done]],
    ["with an item that was never announced", [done]],
  ] as const)("if they come %s", async ([, call]) => {
    const stream = [
      ...[0, 1].flatMap((output_index) => call.map((event) => ({ ...event, output_index }))),
      { type: "response.completed", response: {} },
    ];

    const { message, pieces } = await ask({ name: "openai:x", use_responses_api: true }, events(stream));

    expect(message.tool_calls).toMatchObject(Array(2).fill({ name: "ls", args: { path: "/a" } }));
    expect(addUp(pieces).calls).toMatchObject(Array(2).fill({ name: "ls", args }));
  });
});
