import { Client as NewClient, StreamableHTTPClientTransport as NewTransport } from "@modelcontextprotocol/client";
import { auth } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";
import { withCalendar } from "../accounts/provider.ts";
import { mockLogin, test } from "../identity/login.ts";
import {
  call,
  describe,
  describeOnPostgres,
  expect,
  forever,
  refuse,
  sendJson,
  signal,
  until,
} from "../support/index.ts";

const INFO = { name: "test", version: "1" };
const CLIENTS = {
  "2025-11-25": (url, options) => [new Client(INFO), new StreamableHTTPClientTransport(url, options)],
  "2026-07-28": (url, options) => [
    new NewClient(INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    new NewTransport(url, options),
  ],
};

async function connect(api, { version = "2025-11-25", query = "", ...options } = {}) {
  const url = new URL(`${api.url}/mcp${query}`);
  const [client, transport] = CLIENTS[version](url, { requestInit: { headers: api.auth }, ...options });
  await client.connect(transport);
  onTestFinished(() => client.close());
  // After this, the client checks each result against its tool's schema.
  const { tools } = await client.listTools();
  const ask = (args: object, more = {}, name = "main") =>
    client.callTool({ name, arguments: args }, ...(version === "2025-11-25" ? [undefined, more] : [more]));
  return { client, tools, ask, outcome: async (...args) => (await ask(...args)).structuredContent };
}

const held = (text: string, until: Promise<unknown>) => ({ text, hold: { afterWords: 1, until } });
const post = (api, body, headers = {}) => api.raw("POST", "/mcp", { jsonrpc: "2.0", id: 1, ...body }, headers);
const callOf = (args: object) => ({ method: "tools/call", params: { name: "main", arguments: args } });
const statuses = async (tenant) => (await tenant.all("/runs")).map(({ status }) => status);

describe.each(Object.keys(CLIENTS))("a client of %s", (version) => {
  test("asks an agent, hears its progress, and goes on in the thread", async ({ tenant, model, shop }) => {
    const heard = signal();
    await tenant.define({ description: "Knows the stock.", tools: [shop.tool("count", () => heard)] });
    const { tools, ask, outcome } = await connect(await tenant.asUser("ann", { agents: ["main"] }), { version });
    const progress: number[] = [];
    function onprogress(update) {
      progress.push(update.progress);
      if (update.message === "Calling count") heard.fire();
    }

    const first = await ask({ message: model.script(call("count"), "Forty lamps.") }, { onprogress });
    const { thread_id } = first.structuredContent;
    const second = await outcome({ message: model.script("Still forty."), thread_id });

    expect(tools).toMatchObject([{ name: "main", description: "Knows the stock." }]);
    expect(first.content).toMatchObject([{ text: "Forty lamps." }, { text: expect.stringContaining(thread_id) }]);
    expect(progress).toEqual(progress.map((_, index) => index + 1));
    expect(second).toEqual({ thread_id, status: "completed", text: "Still forty." });
    expect(await tenant.all("/threads")).toMatchObject([{ thread_id, user_id: "ann" }]);
    await expect(ask({ message: "Hello." }, {}, "assistant")).rejects.toMatchObject({ code: -32602 });
  });

  test("is told that an answer was cut off", async ({ tenant, model }) => {
    const { ask } = await connect(tenant, { version });

    const result = await ask({ message: model.script({ text: "You owe 1", finish: "length" }) });

    const text = expect.stringMatching(/^You owe 1\n\n\[This answer is incomplete/);
    expect(result).toMatchObject({ isError: false, structuredContent: { status: "completed", text } });
    expect(result.content[0]).toMatchObject({ text });
  });

  test("cancels a call, and with it the run", async ({ tenant, model }) => {
    const { ask } = await connect(tenant, { version });
    const stop = new AbortController();
    const onprogress = ({ message }) => message === "Writing" && stop.abort();

    const asking = ask({ message: model.script(held("Never done", forever())) }, { signal: stop.signal, onprogress });

    await expect(asking).rejects.toThrow();
    await until("the run to be cancelled", async () => (await statuses(tenant))[0] === "cancelled");
  });

  test("picks up a run that outlasts the call", async ({ tenant, model }) => {
    const { ask, outcome } = await connect(tenant, { version, query: "?wait_seconds=1" });
    const done = signal();
    const message = model.script(held("At last.", done));

    const { status, thread_id } = await outcome({ message });
    const [again, another] = [await ask({ message, thread_id }), await ask({ message: "And?", thread_id })];
    expect(status).toBe("working");
    expect(again).toMatchObject({ isError: false, structuredContent: { status } });
    expect(another).toMatchObject({ isError: true, structuredContent: { text: expect.stringContaining("not sent") } });
    done.fire();

    const patient = await connect(tenant, { version });
    expect(await patient.outcome({ thread_id, message: null })).toMatchObject({
      status: "completed",
      text: "At last.",
    });
    expect(await statuses(tenant)).toEqual(["success"]);
  });
});

test("a message that is sent again joins its turn, also if that holds it redacted", async ({ newTenant, model }) => {
  const tenant = await newTenant({ middleware: [{ name: "pii", pii_type: "order", detector: "ORD-\\d+" }] });
  const { ask, outcome } = await connect(tenant, { query: "?wait_seconds=1" });
  const done = signal();
  const message = `Where is ORD-17? ${model.script(held("At last.", done))}`;

  const { thread_id } = await outcome({ message });
  const [again, another] = [await ask({ message, thread_id }), await ask({ message: "And ORD-17?", thread_id })];
  done.fire();

  expect(again).toMatchObject({ isError: false, structuredContent: { status: "working" } });
  expect(another).toMatchObject({ isError: true, structuredContent: { text: expect.stringContaining("not sent") } });
  await until("the answer", async () => (await outcome({ thread_id })).text === "At last.");
  expect((await tenant.thread(thread_id).messages())[0].content).toContain("[REDACTED_ORDER]");
});

test("an approval waits for a person, whatever the calling model sends", async ({ tenant, model, shop }) => {
  await tenant.define({ tools: [shop.tool("refund")], interrupt_on: { refund: true } });
  const { ask, outcome } = await connect(tenant);

  const { thread_id, interrupts, ...paused } = await outcome({ message: model.script(call("refund"), "Refunded.") });
  const tries = [{ message: "approve" }, { decisions: [{ ...interrupts[0], type: "approve" }] }];
  for (const more of tries) expect(await ask({ thread_id, ...more })).toMatchObject({ isError: true });

  expect(paused).toMatchObject({ status: "waiting", text: expect.stringContaining("refund waits for approval") });
  expect(shop.calls).toEqual([]);
  await tenant.thread(thread_id).approve(...interrupts);
  expect(await outcome({ thread_id })).toMatchObject({ status: "completed", text: "Refunded." });
});

test("a missing connection gives its link, and the run goes on after it", async ({ tenant, model, shop }) => {
  const { complete } = await withCalendar({ tenant, model, shop });
  const { outcome } = await connect(tenant, { query: "?user_id=ann" });

  const { thread_id, text } = await outcome({ message: model.script(call("events"), "Two meetings.") });
  await complete(/http\S+/.exec(text)?.[0] as string);

  await until("the answer", async () => (await outcome({ thread_id })).text === "Two meetings.");
});

test("data, a failure and a refusal each come as a result", async ({ newTenant, model }) => {
  const response_format = { type: "object", properties: { verdict: { type: "string" } } };
  const { ask } = await connect(await newTenant({ response_format }));

  const data = await ask({ message: model.script(call("final_answer", { verdict: "ship" })) });
  const failed = await ask({ message: model.script(refuse(400)) });

  expect(data.structuredContent.structured_response).toEqual({ verdict: "ship" });
  expect(failed).toMatchObject({ isError: true, structuredContent: { status: "failed" } });
  for (const args of [{}, { message: 7 }, { thread_id: "unknown" }, { message: "a", thread_id: "\0" }]) {
    expect(await ask(args)).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(/^\w+: /) }] });
  }
});

test("a thread id names a thread of its caller's alone", async ({ tenant, model }) => {
  const [ann, bob] = await Promise.all(["ann", "bob"].map(async (user) => connect(await tenant.asUser(user))));
  const { thread_id } = await ann.outcome({ message: `${model.script("Noted.")} My PIN is 4471.` });

  const peek = await bob.ask({ thread_id });
  const own = await bob.outcome({ thread_id, message: model.script("Hello.") });

  expect(peek).toMatchObject({ isError: true });
  expect(own.thread_id).not.toBe(thread_id);
  expect(JSON.stringify(model.requests.at(-1).body)).not.toContain("4471");
});

test("a repeated request starts no second run, and only its own session cancels it", async ({ tenant, model }) => {
  const done = signal();
  const request = callOf({ message: model.script(held("Once only.", done)) });
  const inSession = (id: string) => ({ "mcp-session-id": id });
  const cancel = { id: undefined, method: "notifications/cancelled", params: { requestId: 1 } };

  const both = Promise.all([1, 2].map(() => post(tenant, request, inSession("a"))));
  await until("the model to be called", () => model.requests.length);
  expect((await post(tenant, cancel, inSession("b"))).status).toBe(202);
  await post(await tenant.asUser("bob"), cancel, inSession("a"));
  done.fire();

  const [first, second] = await both;
  expect(first.body.result.structuredContent.text).toBe("Once only.");
  expect(second.body).toEqual(first.body);
  expect(await statuses(tenant)).toEqual(["success"]);
  const other = await post(tenant, callOf({ message: "Something else." }), inSession("a"));
  expect(other.body.result).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(/^id: /) }] });
});

test("a faulty message gets the protocol's error", async ({ tenant }) => {
  const meta = (version: string) => ({
    params: {
      _meta: { "io.modelcontextprotocol/protocolVersion": version, "io.modelcontextprotocol/clientCapabilities": {} },
    },
    method: "tools/list",
  });
  const at = (version: string) => ({ "mcp-protocol-version": version });
  const answers = {
    unreadable: [tenant.raw("POST", "/mcp", "{"), 400, -32700],
    batch: [tenant.raw("POST", "/mcp", []), 400, -32600],
    method: [post(tenant, { method: "prompts/list" }), 200, -32601],
    cursor: [post(tenant, { method: "tools/list", params: { cursor: "?" } }), 200, -32602],
    version: [post(tenant, meta("2099-01-01"), at("2099-01-01")), 400, -32022],
    header: [post(tenant, meta("2026-07-28"), { ...at("2026-07-28"), "mcp-method": "ping" }), 400, -32020],
  };

  for (const [name, [answer, status, code]] of Object.entries<any>(answers))
    expect.soft(await answer, name).toMatchObject({ status, body: { error: { code } } });
  expect((await post(tenant, { method: "ping" }, { origin: "https://other.example" })).status).toBe(403);
  expect((await tenant.raw("GET", "/mcp")).status).toBe(405);
});

test("a client without a credential is led to the operator's login", async ({ addLogin, admin, shop, model }) => {
  const resource = `${admin.url}/mcp`;
  const login = await mockLogin(shop, "/login");
  const endpoints = {
    authorization_endpoint: `${login.issuer}/authorize`,
    token_endpoint: shop.route("/login/token", async ({ text }, response) => {
      const access_token = await login.sign({ aud: new URLSearchParams(text).get("resource") });
      sendJson(response, 200, { access_token, token_type: "Bearer" });
    }),
  };
  shop.route("/.well-known/oauth-authorization-server/login", (_, response) =>
    sendJson(response, 200, { issuer: login.issuer, response_types_supported: ["code"], ...endpoints }),
  );
  await addLogin({ audience: resource }, login);
  await addLogin();
  const kept: any = {};
  const authProvider = {
    redirectUrl: `${shop.url}/back`,
    clientMetadata: { redirect_uris: [] },
    clientInformation: () => ({ client_id: "editor" }),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void Object.assign(kept, { tokens }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void Object.assign(kept, { verifier }),
    redirectToAuthorization: (page) => void Object.assign(kept, { page }),
  };
  const nobody = admin.withKey();

  await expect(connect(nobody, { authProvider })).rejects.toThrow("Unauthorized");
  await auth(authProvider, { serverUrl: resource, authorizationCode: "granted" });
  const { outcome } = await connect(nobody, { authProvider });

  expect(kept.page.href).toContain(endpoints.authorization_endpoint);
  expect(await outcome({ message: model.script("Hello, Ann.") })).toMatchObject({ text: "Hello, Ann." });
  const challenge = (await post(nobody, { method: "ping" })).headers.get("www-authenticate");
  const metadata = await (await fetch(/"(.*)"/.exec(challenge)?.[1] as string)).json();
  expect(metadata).toMatchObject({ resource, authorization_servers: [login.issuer] });
});

test("the metadata names no login that is one customer's own", async ({ addLogin, admin }) => {
  const named = async () => (await admin.withKey().get("/.well-known/oauth-protected-resource")).authorization_servers;

  const only = await addLogin();
  expect(await named()).toEqual([only.login.issuer]);
  await addLogin();
  expect(await named()).toBeUndefined();
  const ofAll = await addLogin({ tenant_claim: "org_id" });
  expect(await named()).toEqual([ofAll.login.issuer]);
});

describeOnPostgres("with two replicas", () => {
  test("a call whose stream breaks goes on at the other", async ({ tenant, model, server, startServer }) => {
    const other = await startServer({ env: server.storage, role: "api" });
    const [done, broken] = [signal(), new AbortController()];
    async function balanced(url, init) {
      if (!init.body?.includes("tools/call")) return fetch(String(url).replace(tenant.url, other.url), init);
      return fetch(url, { ...init, signal: broken.signal });
    }
    const reconnectionOptions = { initialReconnectionDelay: 1, maxReconnectionDelay: 1, maxRetries: 2 };
    const options = {
      fetch: balanced,
      reconnectionOptions: { ...reconnectionOptions, reconnectionDelayGrowFactor: 1 },
    };
    const { outcome } = await connect(tenant, options);
    function onprogress({ message }) {
      if (broken.signal.aborted) done.fire();
      if (message === "Writing") broken.abort();
    }

    const answer = await outcome({ message: model.script(held("Not lost.", done)) }, { onprogress });

    expect(answer.text).toBe("Not lost.");
    expect(await statuses(tenant)).toEqual(["success"]);
  });
});
