import { randomUUID } from "node:crypto";
import { SendMessageRequest, StreamResponse, Task } from "@a2a-js/sdk";
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from "@a2a-js/sdk/client";
import { withCalendar } from "../accounts/provider.ts";
import { call, expect, forever, refuse, signal, test, until } from "../support/index.ts";

/** The official client. What it takes and gives is written here as on the wire. */
async function connect(api, agent = "main") {
  const fetchImpl = (url, init) => fetch(url, { ...init, headers: { ...init?.headers, ...api.auth } });
  const client = await new ClientFactory({
    transports: [new JsonRpcTransportFactory({ fetchImpl })],
    cardResolver: new DefaultAgentCardResolver({ fetchImpl }),
  }).createFromUrl(`${api.url}/a2a/${agent}/`);
  const requestOf = (parts, { configuration, ...more }: any = {}) =>
    SendMessageRequest.fromJSON({
      message: {
        messageId: randomUUID(),
        role: "ROLE_USER",
        parts: [parts].flat().map((part) => (typeof part === "string" ? { text: part } : part)),
        ...more,
      },
      configuration,
    });
  function collect(stream) {
    const events: any[] = [];
    async function read() {
      for await (const event of stream) events.push(StreamResponse.toJSON(event));
      return events;
    }
    return { events, ended: read() };
  }
  return {
    client,
    send: async (...args): Promise<any> => Task.toJSON((await client.sendMessage(requestOf(...args))) as Task),
    get: async (id, more = {}): Promise<any> => Task.toJSON(await client.getTask({ id, ...more })),
    cancel: async (id): Promise<any> => Task.toJSON(await client.cancelTask({ id })),
    stream: (...args) => collect(client.sendMessageStream(requestOf(...args))),
    subscribe: (id) => collect(client.resubscribeTask({ id })),
  };
}

const stateOf = (task) => task.status.state.replace("TASK_STATE_", "");
const answerOf = (task) => task.artifacts?.[0].parts[0].text;
const interruptsOf = (task) => task.status.message.parts[1].data.interrupts;
const held = (text: string, until: Promise<unknown>) => ({ text, hold: { afterWords: 2, until } });
const AT_ONCE = { configuration: { returnImmediately: true } };
const failsAs = (asking, name: string) => expect(asking).rejects.toMatchObject({ name: expect.stringContaining(name) });

/** What a client shows that applies a stream's events as the protocol says. */
const shown = (events): string =>
  events.reduce((text, { task, artifactUpdate: update }) => {
    if (!update) return (task && answerOf(task)) ?? text;
    return (update.append ? text : "") + update.artifact.parts[0].text;
  }, "");

test("a message becomes a task, and its context a thread of the caller's alone", async ({ tenant, model }) => {
  await tenant.define({ description: "Knows the stock." });
  const [ann, bob] = await Promise.all(["ann", "bob"].map(async (user) => connect(await tenant.asUser(user))));

  const first = await ann.send([model.script("Noted."), { data: { pin: 4471 } }], {
    messageId: "m1",
    contextId: "a.b",
  });
  const second = await ann.send(model.script("Again."), { contextId: first.contextId });
  expect(JSON.stringify(model.requests.at(-1).body)).toContain("4471");
  await bob.send(model.script("Hello."), { contextId: "a.b" });

  expect(await ann.client.getAgentCard()).toMatchObject({ name: "main", description: "Knows the stock." });
  expect([first, second].map(stateOf)).toEqual(["COMPLETED", "COMPLETED"]);
  expect([first, second].map(answerOf)).toEqual(["Noted.", "Again."]);
  expect(first).toMatchObject({ contextId: "a.b", history: [{ messageId: "m1" }, { role: "ROLE_AGENT" }] });
  expect(await ann.get(first.id)).toEqual(first);
  expect((await ann.get(first.id, { historyLength: 1 })).history).toMatchObject([{ role: "ROLE_AGENT" }]);
  expect(JSON.stringify(model.requests.at(-1).body)).not.toContain("4471");
  for (const asking of [bob.get, bob.cancel]) await failsAs(asking(first.id), "TaskNotFound");
  await expect(connect(await tenant.asUser("cy", { agents: [] }))).rejects.toThrow("404");
});

test("a repeated message starts no second run, and a reused id is no repetition", async ({ tenant, model }) => {
  const { send } = await connect(tenant);
  const [text, messageId] = [model.script("Once."), "1"];

  const [first, again] = await Promise.all([1, 2].map(() => send(text, { messageId })));

  expect(again).toEqual(first);
  expect(await tenant.all("/runs")).toHaveLength(1);
  expect(answerOf(await send(model.script("Other."), { messageId }))).toBe("Other.");
  await expect(send("Changed.", { messageId, contextId: first.contextId })).rejects.toThrow("messageId");
});

test("a stream ends with the stored answer when a retry abandons a reply", async ({ tenant, model }) => {
  const [seen, resumed] = [signal(), signal()];
  const flaky = (_, retries) =>
    retries ? held("The right answer.", resumed) : { ...held("A wrong start here", seen), cutAfterWords: 2 };
  const { stream, subscribe, get } = await connect(tenant);

  const { events, ended } = stream(model.script(flaky));
  await until("the wrong start", () => shown(events).includes("wrong"));
  seen.fire();
  await until("the right start", () => shown(events) === "The right ");
  const late = subscribe(events[0].task.id);
  await until("the second stream", () => shown(late.events) === "The right ");
  resumed.fire();

  for (const all of [await ended, await late.ended]) {
    expect(shown(all)).toBe("The right answer.");
    expect(all.findLast((one) => one.artifactUpdate).artifactUpdate.lastChunk).toBe(true);
    expect(stateOf(all.at(-1).statusUpdate)).toBe("COMPLETED");
  }
  expect(answerOf(await get(events[0].task.id))).toBe("The right answer.");
  await failsAs(subscribe(events[0].task.id).ended, "UnsupportedOperation");
});

test("an answer that was cut off says so, whether it is awaited, streamed or read later", async ({ tenant, model }) => {
  const { send, stream, get } = await connect(tenant);
  const [cut, seen] = [{ text: "You owe 1", finish: "length" }, signal()];
  const noted = /^You owe 1\n\n\[This answer is incomplete[^\]]*\]$/;

  const task = await send(model.script(cut));
  const { events, ended } = stream(model.script({ ...held(cut.text, seen), ...cut }));
  await until("the start", () => shown(events) === "You owe ");
  seen.fire();

  expect(stateOf(task)).toBe("COMPLETED");
  expect(answerOf(task)).toMatch(noted);
  expect(shown(await ended)).toMatch(noted);
  expect(answerOf(await get(task.id))).toMatch(noted);
});

test("a wait and a stream end with their credential, and the task goes on", async ({ tenant, model }) => {
  const { send, stream } = await connect(await tenant.asUser("ann"));
  const script = () => model.script(held("Never quite done", forever()));
  const waiting = send(script());
  await until("the model to be called", () => model.requests.length);
  const { events, ended } = stream(script());
  await until("the stream's text", () => shown(events));
  const refused = expect(ended).rejects.toThrow("revoked");

  await tenant.post("/users/ann/revoke");

  expect(stateOf(await waiting)).toBe("WORKING");
  await refused;
  expect(await tenant.all("/runs")).toMatchObject([{ status: "running" }, { status: "running" }]);
});

test("a task is cancelled without the one queued behind it", async ({ tenant, model }) => {
  const { send, cancel, get } = await connect(tenant);
  const slow = await send(model.script(held("Never quite done", forever())), AT_ONCE);
  await until("the model to be called", () => model.requests.length);
  const next = await send(model.script("Next."), { contextId: slow.contextId, ...AT_ONCE });

  expect(stateOf(next)).toBe("SUBMITTED");
  expect(stateOf(await cancel(slow.id))).toBe("CANCELED");
  await until("the next task", async () => stateOf(await get(next.id)) === "COMPLETED");
  await failsAs(cancel(next.id), "TaskNotCancelable");
});

test("an approval takes a decision from a credential that may give it, and no text", async ({
  tenant,
  model,
  shop,
}) => {
  await tenant.define({ tools: [shop.tool("refund")], interrupt_on: { refund: true } });
  const [key, runner] = [await connect(tenant), await connect(await tenant.withScopes("read", "run"))];
  const paused = await runner.send(model.script(call("refund", { item: "lamp" }), call("refund"), "Refunded."));
  const [taskId, [{ interrupt_id, args }]] = [paused.id, interruptsOf(paused)];
  const approval = { data: { decisions: [{ interrupt_id, type: "approve" }] } };
  expect({ state: stateOf(paused), args }).toEqual({ state: "INPUT_REQUIRED", args: { item: "lamp" } });

  await expect(key.send("approve", { taskId })).rejects.toThrow("data part");
  await expect(key.send({ data: { decisions: ["approve"] } }, { taskId })).rejects.toThrow("interrupt_id");
  await expect(runner.send(approval, { taskId })).rejects.toThrow("403");
  await expect(runner.send("Hello?", { contextId: paused.contextId })).rejects.toThrow("is waiting");
  expect(shop.calls).toEqual([]);

  await key.send(approval, { taskId, messageId: "yes" });
  const second = await key.send(approval, { taskId, messageId: "yes" });
  expect({ state: stateOf(second), calls: shop.calls.length }).toEqual({ state: "INPUT_REQUIRED", calls: 1 });

  const { events, ended } = runner.subscribe(taskId);
  await until("the stream to open", () => events.length);
  await tenant.thread(paused.metadata.thread_id).approve(...interruptsOf(second));
  expect(shown(await ended)).toBe("Refunded.");
  await failsAs(key.send(approval, { taskId }), "UnsupportedOperation");
});

test("a client's tool is answered in text, and a paused task can be cancelled", async ({ newTenant, model }) => {
  const { send, stream, cancel } = await connect(
    await newTenant({ tools: [{ name: "locate", description: "Finds the user.", client: true }] }),
  );
  const script = () => model.script(call("locate"), ({ toolResults }) => `You are in ${toolResults.at(-1)}.`);

  const events = await stream(script()).ended;
  const answered = await stream("Lisbon", { taskId: events[0].task.id }).ended;

  expect(stateOf(events.at(-1).statusUpdate ?? events[0].task)).toBe("INPUT_REQUIRED");
  expect(shown(answered)).toBe("You are in Lisbon.");
  expect(stateOf(await cancel((await send(script())).id))).toBe("CANCELED");
});

test("a missing connection is auth-required, and the task goes on after it", async ({ tenant, model, shop }) => {
  const { complete } = await withCalendar({ tenant, model, shop });
  const { send, subscribe } = await connect(await tenant.asUser("ann"));

  const paused = await send(model.script(call("events"), "Two meetings."));
  const { events, ended } = subscribe(paused.id);
  await until("the stream to open", () => events.length);
  await complete(interruptsOf(paused)[0].value.url);

  expect(stateOf(paused)).toBe("AUTH_REQUIRED");
  expect(shown(await ended)).toBe("Two meetings.");
});

test("files go in, and data and failures come out", async ({ newTenant, model }) => {
  const response_format = { type: "object", properties: { verdict: { type: "string" } } };
  const tenant = await newTenant({ response_format });
  const { send } = await connect(tenant);
  const picture = { raw: "iVBORw0KGgo=", mediaType: "image/png" };

  const judged = await send([model.script(call("final_answer", { verdict: "ship" })), picture]);
  const failed = await send(model.script(refuse(400)));

  const [sent] = await tenant.thread(judged.metadata.thread_id).messages();
  expect(sent.content[1]).toMatchObject({ type: "image", mimeType: "image/png", data: picture.raw });
  expect(judged.artifacts.at(-1).parts).toMatchObject([{ data: { verdict: "ship" } }]);
  expect(stateOf(failed)).toBe("FAILED");
});

test("what is not offered or not valid gets the protocol's error", async ({ tenant }) => {
  const message = { messageId: "1", role: "ROLE_USER", parts: [{ text: "Hello." }] };
  const cases: [string, object, number][] = [
    ["message/send", {}, -32009],
    ["ListTasks", {}, -32004],
    ["CreateTaskPushNotificationConfig", {}, -32003],
    ["Dance", {}, -32601],
    ["GetTask", { id: "no.such" }, -32001],
    ["SendMessage", { message: { ...message, taskId: "unknown" } }, -32001],
    ["SendMessage", { message: { ...message, role: "ROLE_AGENT" } }, -32602],
    ["SendMessage", { message: { ...message, parts: [{ text: "" }] } }, -32602],
  ];

  for (const [method, params, code] of cases) {
    const { body } = await tenant.raw("POST", "/a2a/main", { jsonrpc: "2.0", id: "a", method, params });
    expect.soft(body, method).toMatchObject({ id: "a", error: { code } });
  }
  expect(await tenant.all("/threads")).toEqual([]);
});
