import { MAX_BODY_BYTES } from "../../src/schema/common.ts";
import { decide, expect, forever, isEndOf, test, until } from "../support/index.ts";

const repliesOf = (stream: { frames: any[] }) => stream.frames.filter(({ type }) => type === "reply");

test("commands sent at once after open run in order, and each reply has its id", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  const stream = await thread.listen();
  const ids = [0, "1", 2.5, undefined];
  const scripts = ids.map((_, n) => model.script(`Answer ${n}.`));

  for (const [n, id] of ids.entries()) stream.socket.send(JSON.stringify({ id, op: "message", content: scripts[n] }));

  await until("the replies", () => repliesOf(stream).length === ids.length);
  expect(repliesOf(stream).map(({ id, ok }) => [id, ok])).toEqual(ids.map((id) => [id ?? null, true]));
  await stream.waitFor(isEndOf(repliesOf(stream).at(-1).data));
  expect(await thread.texts()).toEqual(scripts.flatMap((script, n) => [script, `Answer ${n}.`]));
  expect(stream.frames.filter(({ seq }) => seq)).toEqual(await thread.events());
});

test("hanging up loses no command that was sent before", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  const { socket } = await thread.listen();

  for (let n = 0; n < 3; n++)
    socket.send(JSON.stringify({ op: "message", content: model.script("Kept."), wait: true }));
  socket.close();

  const runs = await until("the runs", () => thread.runs().then((runs) => runs.length === 3 && runs));
  for (const run of runs) expect((await thread.ended(run)).output).toBe("Kept.");
});

test("a command that waits does not block a later cancel", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  const stream = await thread.listen();
  const waiting = stream.command({ op: "message", content: model.script(forever), wait: true });
  const { run_id } = await stream.waitFor(({ data }) => data.event === "started");

  expect((await stream.command({ op: "cancel", run_id })).ok).toBe(true);

  const { data } = await waiting;
  expect(data.status).toBe("cancelled");
  expect(data).toEqual(await thread.run({ run_id }));
});

test("only so many commands may wait, and one more changes nothing", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  const stream = await thread.listen("types=warning");
  const command = { op: "message", content: model.script(forever), wait: true };
  for (let n = 0; n < 32; n++) stream.socket.send(JSON.stringify(command));

  expect((await stream.command(command)).error).toMatchObject({ status: 429, detail: expect.stringContaining("32") });
  expect(await thread.runs()).toHaveLength(32);
});

test("a command needs the scope of its route", async ({ tenant, shop }) => {
  const { thread, run, interrupt } = await tenant.pauseAt("refund");
  const listenWith = async (...scopes: string[]) =>
    (await tenant.withScopes("read", ...scopes)).thread(thread.id).listen();
  const [reader, runner, approver] = [await listenWith(), await listenWith("run"), await listenWith("approve")];
  const resume = { op: "resume", decisions: [decide(interrupt, "approve")], wait: true };

  for (const command of [{ op: "message", content: "Hi." }, { op: "cancel", run_id: run.run_id }, resume]) {
    expect((await reader.command(command)).error.status).toBe(403);
  }
  expect((await runner.command(resume)).error.status).toBe(403);
  expect(shop.callsTo("refund")).toHaveLength(0);
  expect((await approver.command(resume)).data.output).toBe("Done.");
});

test("a command is refused with the same problem as its route", async ({ tenant }) => {
  const { thread } = await tenant.pauseAt("refund");
  const stream = await thread.listen();
  const cases = [
    ["message", "messages", { content: 7 }],
    ["message", "messages", { content: "Hi.", contxt: {} }],
    ["message", "messages", { content: "While paused." }],
    ["resume", "resume", { decisions: ["approve", "approve"] }],
    ["resume", "resume", { decisions: [{ interrupt_id: thread.id, type: "approve" }] }],
  ] as const;

  for (const [op, route, body] of cases) {
    const { error } = await stream.command({ op, ...body });
    expect(error).toEqual((await tenant.raw("POST", `${thread.path}/${route}`, body)).body);
  }
});

test("commands count against the rate limit", async ({ tenant, admin }) => {
  const stream = await (await tenant.newThread()).listen();
  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { requests_per_minute: 10 } });

  const replies = await Promise.all(Array.from({ length: 25 }, () => stream.command({ op: "cursor" })));

  expect(replies.find(({ ok }) => !ok).error).toMatchObject({ code: "rate_limited", retry_after: expect.any(Number) });
});

test("a bad frame gets an error and the socket lives, but an oversized one closes it", async ({ tenant }) => {
  const thread = await tenant.newThread();
  const stream = await thread.listen();
  const frames: [string | Buffer, unknown, number, string][] = [
    ["{", null, 400, "JSON"],
    [Buffer.from([0xff, 0]), null, 400, "UTF-8"],
    ["null", null, 422, "object"],
    ["[".repeat(100), null, 422, "nesting"],
    ['{"id":{},"op":"cursor"}', null, 422, "id"],
    ['{"id":7,"op":"dance"}', 7, 422, "op"],
    ['{"id":"c","op":"cancel"}', "c", 422, "run_id"],
    [`{"id":"d","op":"cancel","run_id":"${thread.id}"}`, "d", 404, "run"],
  ];
  for (const [frame] of frames) stream.socket.send(frame);

  expect((await stream.command({ op: "cursor" })).ok).toBe(true);
  expect(stream.frames.slice(0, -1).map(({ id, error }) => [id, error.status, error.detail])).toEqual(
    frames.map(([, id, status, word]) => [id, status, expect.stringContaining(word)]),
  );
  stream.socket.send("x".repeat(MAX_BODY_BYTES + 1));
  expect(await stream.closed).toBe(1009);
  expect(await thread.runs()).toEqual([]);
});
