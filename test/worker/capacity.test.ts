import { onTestFinished, vi } from "vitest";
import { createCapacity } from "../../src/worker/capacity.ts";
import { expect, signal, test, until } from "../support/index.ts";

const runs = (counts: Record<string, number>) => new Map(Object.entries(counts));

test("an idle worker takes runs up to its setting, and a busy one always takes a few", () => {
  const roomFor = createCapacity(5000);

  expect(roomFor(0.5, runs({ a: 3000 }))).toMatchObject({ count: 2000, except: [] });
  expect(roomFor(0.8, runs({ a: 3000 }))).toMatchObject({ count: 2, except: [] });
  expect(roomFor(1, runs({ a: 6 }))).toMatchObject({ count: 10, except: [] });
});

test("a worker with many runs is full sooner while others have long been waiting", () => {
  const roomFor = createCapacity(5000);

  expect(roomFor(0.8, runs({ a: 400 }), 100)).toMatchObject({ except: [] });
  expect(roomFor(0.8, runs({ a: 400 }), 5000)).toMatchObject({ except: ["a"] });
  expect(roomFor(0.8, runs({ a: 40 }), 5000)).toMatchObject({ except: [] });
});

test("a full worker takes no more of the tenants that fill it, and only a reserve of the others", () => {
  const roomFor = createCapacity(5000);

  expect(roomFor(1, runs({ a: 500, b: 499, c: 1 }))).toMatchObject({ count: 50, except: ["a", "b"] });
  expect(roomFor(1, runs({ a: 500, b: 499, c: 1, d: 50 })).count).toBe(0);
});

test("runs that a busy worker has no room for wait in the queue, while another tenant's start", async ({
  startServer,
  newTenant,
  model,
}) => {
  const busy = vi.spyOn(performance, "eventLoopUtilization").mockReturnValue({ idle: 0, active: 1000, utilization: 1 });
  onTestFinished(() => busy.mockRestore());
  const server = await startServer();
  const [noisy, quiet] = [await newTenant({}, { server }), await newTenant({}, { server })];
  const go = signal();
  const script = model.script({ text: "one two", hold: { afterWords: 1, until: go } });
  const threads = await Promise.all(Array.from({ length: 20 }, () => noisy.newThread()));
  const sent = await Promise.all(threads.map((thread) => thread.send(script)));
  await until("the worker to fill", () => model.requestsFor(script).length >= 16);

  expect((await (await quiet.newThread()).ask(model.script("Served."))).output).toBe("Served.");
  const statuses = await Promise.all(threads.map(async (thread) => (await thread.runs())[0].status));
  expect(statuses.filter((status) => status === "pending")).toHaveLength(4);

  busy.mockRestore();
  await until("the rest to start", () => model.requestsFor(script).length === 20);
  go.fire();
  for (const [at, thread] of threads.entries()) await thread.ended(sent[at]);
});
