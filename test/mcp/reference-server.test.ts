import { memory } from "../../src/concurrency/memory.ts";
import { call, decide, expect, parallel, testWith, textOf, until, unusedPort } from "../support/index.ts";
import { EVERYTHING, resultsOf, startEverything, warningsOf } from "./servers.ts";

const env = { GREETING: "hello", SERVICE_TOKEN: "tok-9d41c7e2b6" };
const test = testWith({
  config: { mcp_servers: { ref: { transport: "stdio", command: process.execPath, args: [EVERYTHING], env } } },
});

test.for(["stdio", "http", "sse"])(
  "the reference server's tools and gates work over %s",
  async (transport, { newTenant, model }) => {
    const port = await unusedPort();
    if (transport !== "stdio") await startEverything(port, transport === "sse" ? "sse" : "streamableHttp");
    const ref = transport === "stdio" || {
      transport,
      url: `http://127.0.0.1:${port}/${transport === "sse" ? "sse" : "mcp"}`,
    };
    const thread = await (await newTenant({ mcp_servers: { ref }, interrupt_on: { "ref_get-sum": true } })).newThread();

    const paused = await thread.ask(
      model.script(
        parallel(
          call("ref_echo", { message: "héllo" }),
          call("ref_get-tiny-image"),
          call("ref_get-resource-links", { count: 1 }),
          call("ref_get-resource-reference", { resourceType: "Blob", resourceId: 2 }),
          call("ref_get-resource-reference", { resourceType: "Text", resourceId: -1 }),
          call("ref_get-structured-content", { location: "Chicago" }),
        ),
        call("ref_get-sum", { a: 1, b: 2 }),
        "Done.",
      ),
    );
    expect(paused.interrupts).toMatchObject([{ tool: "ref_get-sum" }]);
    const done = await thread.resume(decide(paused.interrupts[0], "edit", { args: { a: 20, b: 22 } }));

    expect(done.output).toBe("Done.");
    const [echo, image, links, blob, failed, weather, sum] = await resultsOf(thread);
    expect(echo.content).toBe("Echo: héllo");
    expect(image.content).toContainEqual(expect.objectContaining({ type: "image", mimeType: "image/png" }));
    expect(links.content).toMatch(/Resource link: .* \(demo:\/\//);
    expect(blob.content).toMatch(/Resource demo:.*\nResource 2: This is a base64 blob/);
    expect(failed).toMatchObject({ status: "error", content: expect.stringContaining("Invalid resourceId") });
    expect(JSON.parse(weather.content)).toHaveProperty("temperature");
    expect(sum.content).toContain("42");
    expect(await warningsOf(thread)).toEqual([]);
  },
);

test("a stdio server gets its own variables and none of ours, and its token is redacted", async ({
  newTenant,
  model,
}) => {
  const thread = await (await newTenant({ mcp_servers: { ref: true } })).newThread();

  await thread.ask(model.script(call("ref_get-env"), "Done."));

  const text = textOf((await resultsOf(thread))[0].content);
  const names = Object.keys(JSON.parse(text)).filter((name) => !/^(HOME|LOGNAME|PATH|SHELL|TERM|USER)$/.test(name));
  expect(names.sort()).toEqual(["GREETING", "SERVICE_TOKEN"]);
  expect(text).not.toContain(env.SERVICE_TOKEN);
});

test("the reference server may restart between two calls", async ({ newTenant, model }) => {
  const port = await unusedPort();
  const kill = await startEverything(port);
  const thread = await (await newTenant({ mcp_servers: { own: { url: `http://127.0.0.1:${port}/mcp` } } })).newThread();
  const restart = async () => {
    await kill();
    await startEverything(port);
    return call("own_echo", { message: "after" });
  };

  await thread.ask(model.script(call("own_echo", { message: "before" }), restart, "Done."));

  expect((await resultsOf(thread)).map(({ content }) => content)).toEqual(["Echo: before", "Echo: after"]);
});

test("a tenant's stdio server is refused as the operator's alone", async ({ tenant }) => {
  const reply = await tenant.raw("PUT", "/agents/main", {
    mcp_servers: { git: { transport: "stdio", command: "git" } },
  });

  expect(reply.status).toBe(422);
  expect(reply.text).toMatch(/mcp_servers\.git\.transport: .*operator's alone/);
});

test("an SSE server is found without a transport in the spec, and a call ends when the server does", async ({
  newTenant,
  model,
}) => {
  const port = await unusedPort();
  const kill = await startEverything(port, "sse");
  const thread = await (await newTenant({ mcp_servers: { ref: { url: `http://127.0.0.1:${port}/sse` } } })).newThread();
  const run = await thread.send(
    model.script(call("ref_trigger-long-running-operation", { duration: 100, steps: 1 }), "Done."),
  );
  await until("the call to start", async () => (await thread.events("types=tools")).length > 0);

  await kill();
  await thread.ended(run);
  await startEverything(port, "sse");
  await thread.ask(model.script(call("ref_echo", { message: "again" }), "Done."));

  expect(await resultsOf(thread)).toMatchObject([{ status: "error" }, { content: "Echo: again" }]);
});

test("a large reply over SSE waits for its tenant's share of memory", async ({ newTenant, model, onTestFinished }) => {
  const port = await unusedPort();
  await startEverything(port, "sse");
  const tenant = await newTenant({ mcp_servers: { ref: { transport: "sse", url: `http://127.0.0.1:${port}/sse` } } });
  const held = [1, 2].map(() => memory.replies.force({ tenantId: tenant.id }, Number.POSITIVE_INFINITY));
  const release = () => void held.map((one) => one());
  onTestFinished(release);
  const thread = await tenant.newThread();

  const asking = thread.ask(model.script(call("ref_echo", { message: "x".repeat(300_000) }), "Heard."));
  await until("the reply to wait", () => memory.replies.waiting() === 1);
  const started = await thread.events("types=tools");
  release();

  expect(started.map(({ data }) => data.event)).toEqual(["started"]);
  expect((await asking).output).toBe("Heard.");
});
