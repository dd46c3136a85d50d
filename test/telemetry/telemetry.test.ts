import { call, expect, forever, refuse, test, until } from "../support/index.ts";

const sampleOf = (text: string, series: string) =>
  Number(
    text
      .split("\n")
      .find((line) => line.startsWith(`${series} `))
      ?.split(" ")
      .at(-1),
  );

test("metrics need the admin key, count what happened, and name no tenant, thread, tool or model", async ({
  startServer,
  newTenant,
  model,
  shop,
}) => {
  const server = await startServer({ env: { DEEPHOST_CONCURRENCY: "1", DEEPHOST_DRAIN_SECONDS: "0" } });
  const tenant = await newTenant({ tools: [shop.tool("lookup_order")] }, { server });
  const thread = await tenant.newThread();
  await thread.ask(model.script(call("lookup_order"), "Found."));
  await thread.ask(model.script(refuse(401)));
  const stuck = model.script(forever);
  await thread.send(stuck);
  await until("the only slot to be taken", () => model.requestsFor(stuck).length);
  const [waiting, dropped] = [await tenant.newThread(), await tenant.newThread()];
  await waiting.send("waits");
  await dropped.cancel(await dropped.send("is cancelled"));
  await tenant.raw("GET", `/nowhere/${thread.id}`);

  const text = await server.admin.get("/metrics");

  const expected = {
    'deephost_runs_ended_total{status="success",stop_reason="completed"}': 1,
    'deephost_runs_ended_total{status="error",stop_reason="failed"}': 1,
    'deephost_runs_ended_total{status="cancelled",stop_reason="cancelled"}': 1,
    'deephost_tokens_total{provider="openai_compatible",kind="input"}': 200,
    'deephost_tool_call_duration_seconds_count{outcome="finished"}': 1,
    deephost_time_to_first_token_seconds_count: 1,
    deephost_runs_executing: 1,
    deephost_queue_depth: 1,
  };
  expect(Object.fromEntries(Object.keys(expected).map((series) => [series, sampleOf(text, series)]))).toEqual(expected);
  expect(sampleOf(text, "deephost_queue_oldest_age_seconds")).toBeGreaterThan(0);
  expect(text).toMatch(/^nodejs_eventloop_lag_p99_seconds .*^deephost_db_pool_connections\{state="idle"\}/ms);
  expect(text).not.toMatch(new RegExp(`${tenant.id}|${thread.id}|lookup_order|scripted`));
  expect((await tenant.raw("GET", "/metrics")).status).toBeGreaterThanOrEqual(401);
});

test("a request, its run, and the run's model and tool calls are one trace, and the log names the run", async ({
  startServer,
  newTenant,
  model,
  shop,
}) => {
  const collector = shop.route("/v1/traces");
  const server = await startServer({ env: { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: collector } });
  const tenant = await newTenant({ tools: [shop.tool("lookup", () => "private result")] }, { server });
  const thread = await tenant.newThread();
  const traceId = "4bf92f3577b34da6a3ce929d0e0e4736";
  const body = { content: model.script(call("lookup", { item: "private item" }), "private answer"), wait: true };

  const run = await tenant.post(`${thread.path}/messages`, body, { traceparent: `00-${traceId}-00f067aa0ba902b7-01` });
  await server.stop();

  const exports = shop.callsTo("/v1/traces");
  const spans = exports
    .flatMap(({ args }) => args.resourceSpans[0].scopeSpans[0].spans)
    .filter((span) => span.traceId === traceId);
  const nameOf = (id: string) => spans.find(({ spanId }) => spanId === id)?.name;
  expect(spans.map(({ name, parentSpanId }) => `${nameOf(parentSpanId)} > ${name}`).sort()).toEqual([
    "POST /threads/:thread_id/messages > invoke_agent main",
    "invoke_agent main > chat openai_compatible:scripted",
    "invoke_agent main > chat openai_compatible:scripted",
    "invoke_agent main > execute_tool lookup",
    "undefined > POST /threads/:thread_id/messages",
  ]);
  expect(exports.map(({ text }) => text).join() + server.log()).not.toContain("private");
  const ids = { tenant_id: tenant.id, thread_id: thread.id, run_id: run.run_id };
  expect(server.logLines().filter(({ msg }) => msg.startsWith("run "))).toMatchObject([ids, ids, ids]);
});
