import { once } from "node:events";
import WebSocket from "ws";
import { MAX_MISSED_HEARTBEATS } from "../../src/http/stream.ts";
import {
  delegate,
  describe,
  describeOnPostgres,
  expect,
  forever,
  parallel,
  subagent,
  test,
  until,
} from "../support/index.ts";
import { captureHeartbeats, expireEvents, openSse, seedEvents, seqRange, seqsOf } from "../support/streams.ts";

describe("where a stream starts", () => {
  test("at the oldest unfinished run, or else with the next event", async ({ tenant, model }) => {
    const thread = await tenant.newThread();
    await thread.ask(model.script("Old."));
    const idle = await thread.listen();
    const idleSse = await openSse(tenant, `${thread.path}/events`);
    const running = await thread.send(model.script(forever));
    await thread.send(model.script("Queued."));
    const late = await thread.listen();

    for (const stream of [idle, idleSse, late]) {
      expect(await stream.waitFor(() => true)).toMatchObject({ seq: running.after_seq + 1, run_id: running.run_id });
    }
    expect(idleSse.blocks[1]).toEqual({ id: String(running.after_seq) });
  });

  test("on a paused thread with the next event, and the socket tells where that is", async ({ tenant }) => {
    const { thread, interrupt } = await tenant.pauseAt("refund");
    const last_seq = (await thread.events()).length;
    const stream = await thread.listen();

    expect((await stream.command({ op: "cursor" })).data).toEqual({ last_seq });
    await thread.approve(interrupt);
    expect((await stream.waitFor(({ seq }) => seq)).seq).toBe(last_seq + 1);
  });

  test("cursor wins over after, and a position past the end is refused where events would be skipped", async ({
    tenant,
    model,
  }) => {
    const thread = await tenant.newThread();
    await thread.ask(model.script("Hello."));
    const last_seq = (await thread.events()).length;

    const page = await tenant.get(`${thread.path}/events?after=0&cursor=1&limit=2`);
    expect(seqsOf(page.data)).toEqual([2, 3]);
    expect(page.next_cursor).toBe("3");
    expect(page.last_seq).toBe(3);
    expect((await (await thread.listen("after=0&cursor=3")).waitFor(() => true)).seq).toBe(4);
    expect((await tenant.get(`${thread.path}/events?limit=${last_seq}`)).next_cursor).toBeNull();
    expect(await tenant.get(`${thread.path}/events?after=999`)).toEqual({ data: [], next_cursor: null, last_seq });
    await expect(thread.listen("after=999")).rejects.toThrow("422");
    expect((await openSse(tenant, `${thread.path}/events?after=999`)).response.statusCode).toBe(422);
  });
});

test("filters choose the same events on all three transports", async ({ newTenant, model }) => {
  const tenant = await newTenant({ subagents: [subagent("clerk")] });
  const thread = await tenant.newThread();
  await thread.ask(
    model.script(parallel(delegate("clerk", model.script("A.")), delegate("clerk", model.script("B."))), "Done."),
  );
  const all = await thread.events();
  const [ns] = all.find(({ type }) => type === "subagent").ns;
  const filters: Record<string, (event: any) => boolean> = {
    "types=messages,run": ({ type }) => type === "messages" || type === "run",
    "types=tools&types=subagent": ({ type }) => type === "tools" || type === "subagent",
    "subagents=false": (event) => event.ns.length === 0,
    [`ns=${ns}&types=messages`]: (event) => event.ns[0] === ns && event.type === "messages",
  };

  for (const [query, passes] of Object.entries(filters)) {
    const wanted = all.filter(passes);
    expect(await thread.events(`${query}&limit=2`)).toEqual(wanted);
    for (const stream of [
      await thread.listen(`after=0&${query}`),
      await openSse(tenant, `${thread.path}/events?after=0&${query}`),
    ]) {
      await stream.waitFor(({ seq }) => seq === wanted.at(-1).seq);
      expect(stream.frames).toEqual(wanted);
    }
  }
});

test("a bad parameter is refused by name", async ({ tenant }) => {
  const thread = await tenant.newThread();
  for (const query of [
    "types=mesages",
    "after=-1",
    "after=1.5",
    "cursor=abc",
    "subagents=maybe",
    "ns=%00",
    "limit=0",
  ]) {
    const { status, body } = await tenant.raw("GET", `${thread.path}/events?${query}`);
    expect(status).toBe(422);
    expect(body.detail).toEqual(expect.stringContaining(query.split("=")[0]!));
  }
  const header = await tenant.raw("GET", `${thread.path}/events`, undefined, {
    accept: "text/event-stream",
    "last-event-id": "x",
  });
  expect(header.status).toBe(422);
  expect(header.body.detail).toEqual(expect.stringContaining("last-event-id"));
  await expect(thread.listen("types=mesages")).rejects.toThrow("422");
  const misdirected = new WebSocket(`ws${tenant.url.slice(4)}${thread.path}/events`, { headers: tenant.auth });
  await expect(once(misdirected, "open")).rejects.toThrow("422");
  expect((await tenant.raw("GET", `${thread.path}/ws`)).body).toMatchObject({ status: 426, code: "upgrade_required" });
});

describe("access", () => {
  test("an upgrade is refused with the HTTP status", async ({ tenant, newTenant }) => {
    const thread = await tenant.newThread({ user_id: "ada" });
    const [ada, bob] = [await tenant.asUser("ada"), await tenant.asUser("bob")];

    await expect(thread.listen("", {})).rejects.toThrow("401");
    await expect(thread.listen(`token=${tenant.key}`, {})).rejects.toThrow("401");
    await expect((await tenant.withScopes("run")).thread(thread.id).listen()).rejects.toThrow("403");
    await expect(thread.listen(`token=${bob.key}`, {})).rejects.toThrow("404");
    await expect((await newTenant()).thread(thread.id).listen()).rejects.toThrow("404");
    expect((await (await thread.listen(`token=${ada.key}`, {})).command({ op: "cursor" })).ok).toBe(true);
  });

  test("a socket closes when its token expires, or its tenant is suspended", async ({ tenant, admin }) => {
    const thread = await tenant.newThread({ user_id: "ada" });
    const byKey = await thread.listen();
    const { token, expires_at } = await tenant.post("/tokens", { user_id: "ada", ttl_seconds: 2 });
    const byToken = await thread.listen(`token=${token}`, {});

    expect(await byToken.closed).toBe(4401);
    expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(expires_at));
    await admin.patch(`/admin/tenants/${tenant.id}`, { suspended: true });
    expect(await byKey.closed).toBe(4403);
  });

  test("a page on an allowed origin can read SSE with a token", async ({ tenant, admin }) => {
    const origin = "https://shop.example";
    await admin.patch(`/admin/tenants/${tenant.id}`, { allowed_origins: [origin] });
    const thread = await tenant.newThread({ user_id: "ada" });
    const { key } = await tenant.asUser("ada");

    const { response } = await openSse(tenant.withKey(), `${thread.path}/events?token=${key}`, { origin });

    expect(response.statusCode).toBe(200);
    expect(response.headers["access-control-allow-origin"]).toEqual(origin);
  });
});

test("heartbeats keep a live client, move its position past filtered events, and drop a dead one", async ({
  tenant,
  model,
}) => {
  const thread = await tenant.newThread();
  const beat = captureHeartbeats();
  const live = await thread.listen();
  const dead = new WebSocket(`ws${tenant.url.slice(4)}${thread.path}/ws`, { headers: tenant.auth, autoPong: false });
  await once(dead, "open");
  const deadClosed = once(dead, "close");
  const sse = await openSse(tenant, `${thread.path}/events?types=warning`);
  await thread.ask(model.script("Hello."));
  const lastId = String((await thread.events()).length);

  for (let beats = 0; beats <= MAX_MISSED_HEARTBEATS; beats++) {
    const pinged = once(live.socket, "ping");
    beat();
    await pinged;
    await thread.get();
  }

  expect((await deadClosed)[0]).toBe(1006);
  expect((await live.command({ op: "cursor" })).ok).toBe(true);
  expect(sse.blocks).toContainEqual({ "": "heartbeat" });
  expect(sse.blocks).toContainEqual({ id: lastId });
});

test("a stopping server says goodbye, also to a client that does not answer", async ({ startServer, newTenant }) => {
  const server = await startServer();
  const tenant = await newTenant({}, { server });
  const thread = await tenant.newThread();
  const [socket, deaf] = [await thread.listen(), await thread.listen()];
  const sse = await openSse(tenant, `${thread.path}/events`);
  deaf.socket.pause();
  const began = performance.now();

  await server.stop();

  expect(performance.now() - began).toBeLessThan(15_000);
  deaf.socket.resume();
  expect(await socket.closed).toBe(1001);
  expect(await deaf.closed).toBe(1001);
  expect(await sse.closed).toBe(true);
});

describeOnPostgres("a log that the test lays out", () => {
  test("ns matches whole segments, and includes what is nested unless subagents is false", async ({ tenant, db }) => {
    const thread = await tenant.newThread();
    for (const ns of ["", "tools:a", "tools:a|tools:b", "tools:ab", "tools:c"])
      await seedEvents(db, thread.id, 1, 1, ns);
    const chosen = async (query: string) => seqsOf(await thread.events(query));

    expect(await chosen("ns=tools:a")).toEqual([2, 3]);
    expect(await chosen("ns=tools:a&subagents=false")).toEqual([2]);
    expect(await chosen("ns=tools:a|tools:b")).toEqual([3]);
    expect(await chosen("ns=tools:b,tools:c")).toEqual([3, 5]);
    expect(await chosen("ns=tools:_&ns=%25")).toEqual([]);
    expect(await chosen("ns=&types=")).toEqual([1, 2, 3, 4, 5]);
  });

  test("a position older than retention gets 410, also in mid-stream", async ({ tenant, db }) => {
    const thread = await tenant.newThread();
    await seedEvents(db, thread.id, 150, 100_000);
    const socket = await thread.listen("after=0");
    socket.socket.pause();
    const sse = await openSse(tenant, `${thread.path}/events?after=0`);
    sse.response.pause();

    await expireEvents(db, thread.id, 148);

    expect(seqsOf(await thread.events())).toEqual([149, 150]);
    expect(seqsOf(await thread.events("after=148"))).toEqual([149, 150]);
    expect((await tenant.raw("GET", `${thread.path}/events?after=147`)).body.code).toBe("cursor_expired");
    await expect(thread.listen("after=0")).rejects.toThrow("410");
    socket.socket.resume();
    sse.response.resume();
    expect(await socket.closed).toBe(4410);
    await until("the problem", () => sse.blocks.at(-1)?.data?.includes('"status":410'));
    for (const { frames } of [socket, sse]) expect(seqsOf(frames)).toEqual(seqRange(0, frames.length));
  });
});

test("the OpenAPI document describes the list, SSE and the socket", async ({ tenant }) => {
  const { paths } = await tenant.get("/openapi.json");

  expect(Object.keys(paths["/threads/{thread_id}/events"].get.responses[200].content)).toEqual([
    "application/json",
    "text/event-stream",
  ]);
  expect(JSON.stringify(paths["/threads/{thread_id}/ws"].get.responses[101])).toMatch(
    /Event.*CommandReply.*multitask_strategy/,
  );
});
