import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "./support/index.ts";

test("a misspelt query parameter is refused, so that it cannot widen a list or a stream", async ({ tenant }) => {
  const { path } = await tenant.newThread();
  const lists = ["/threads", "/interrupts", "/usage", "/files", "/skills", "/agents/main", `${path}/events`];

  for (const list of lists) {
    const { body } = await tenant.raw("GET", `${list}?userid=ann`);

    expect(body, list).toMatchObject({ status: 422, detail: "userid: unknown key" });
  }
});

test("what Node's HTTP parser refuses gets a problem reply too", async ({ tenant }) => {
  const { hostname, port } = new URL(tenant.url);

  const garbled = await text(connect(Number(port), hostname).end("GET /health HTTP/1.1\r\nno colon\r\n\r\n"));
  const long = await tenant.raw("GET", `/threads?cursor=${"a".repeat(20_000)}`);

  expect(garbled).toMatch(/^HTTP\/1.1 400 .*application\/problem\+json.*"code":"unparsable"/s);
  expect([long.status, long.body.code]).toEqual([413, "too_large"]);
});

test("secrets past the tenant's quota get a 429 that promises no end", async ({ tenant }) => {
  const value = "s".repeat(32 * 1024);

  const replies = await Promise.all(
    Array.from({ length: 32 }, (_, n) => tenant.raw("PUT", `/secrets/S${n}`, { value })),
  );

  const refusal = replies.find(({ status }) => status !== 200);
  expect([refusal?.status, refusal?.body.code, refusal?.headers.get("retry-after")]).toEqual([
    429,
    "quota_exceeded",
    null,
  ]);
});

test("the OpenAPI document lets replies gain fields, and keeps requests closed", async ({ tenant }) => {
  const { paths, components } = await tenant.get("/openapi.json");
  const operations = Object.values<object>(paths).flatMap(Object.values);
  const { Run, EventData, WebhookPayload, AgentSpecInput } = components.schemas;

  const replies = JSON.stringify([operations.map(({ responses }) => responses), Run, EventData, WebhookPayload]);

  expect(replies).not.toContain('"additionalProperties":false');
  expect(AgentSpecInput.additionalProperties).toBe(false);
  expect(Object.keys(EventData.properties)).toEqual(components.schemas.Event.properties.type.enum);
  expect(paths["/files/{path}"].get.parameters).toContainEqual(expect.objectContaining({ in: "path", name: "path" }));
});

test("a run that comes through the LangGraph API joins its request's trace", async ({
  startServer,
  newTenant,
  model,
  shop,
}) => {
  const server = await startServer({ env: { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: shop.route("/v1/traces") } });
  const tenant = await newTenant({}, { server });

  await tenant.post("/langgraph/runs/wait", { assistant_id: "main", input: { messages: [model.script("Hello.")] } });
  await server.stop();

  const spans = shop.callsTo("/v1/traces").flatMap(({ args }) => args.resourceSpans[0].scopeSpans[0].spans);
  const named = (name: string) => spans.find((span) => span.name === name);
  expect(named("invoke_agent main").parentSpanId).toBe(named("POST /langgraph/runs/wait").spanId);
});
