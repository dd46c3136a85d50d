import { sdkFor } from "../protocols/langgraph/sdk.ts";
import { call, expect, refuse, test } from "../support/index.ts";

const FILTERED = refuse(400, { code: "content_filter" });
const ROLLBACK = { multitask_strategy: "rollback" };

test("a rollback keeps a refused turn that a state update has built on", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  const [first, last] = [model.script(FILTERED), model.script("Free again.")];
  await thread.ask(first);
  await sdkFor(tenant).threads.updateState(thread.id, { values: { messages: [{ type: "ai", content: "Sorry." }] } });
  await thread.ask(model.script(FILTERED));

  expect((await thread.ask(last, ROLLBACK)).output).toBe("Free again.");
  expect(await thread.texts()).toEqual([first, "Sorry.", last, "Free again."]);
});

test("a rollback keeps a refused turn under one whose run was deleted", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  const [first, second, last] = [model.script(FILTERED), model.script("Passed."), model.script("Free again.")];
  await thread.ask(first);
  await sdkFor(tenant).runs.delete(thread.id, (await thread.ask(second)).run_id);
  await thread.ask(model.script(FILTERED));

  expect((await thread.ask(last, ROLLBACK)).output).toBe("Free again.");
  expect(await thread.texts()).toEqual([first, second, "Passed.", last, "Free again."]);
});

test("a rollback keeps a refused turn under one that was queued during its pause", async ({
  newTenant,
  model,
  shop,
}) => {
  const tenant = await newTenant({ tools: [shop.tool("refund")], interrupt_on: { refund: true } });
  const thread = await tenant.newThread();
  const { interrupts } = await thread.ask(model.script(call("refund"), FILTERED));
  const queued = await thread.send(model.script("Passed."), { multitask_strategy: "enqueue" });
  await thread.approve(...interrupts);
  await thread.ended(queued);
  const [before, last] = [await thread.texts(), model.script("Free again.")];
  await thread.ask(model.script(FILTERED));

  expect((await thread.ask(last, ROLLBACK)).output).toBe("Free again.");
  expect(await thread.texts()).toEqual([...before, last, "Free again."]);
});

test("a rollback keeps refused turns when the checkpoints before them are gone", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  for (const reply of ["Kept.", FILTERED, FILTERED]) await thread.ask(model.script(reply));
  await sdkFor(tenant).threads.prune([thread.id], { strategy: "keep_latest" });
  const [before, last] = [await thread.texts(), model.script("Goes on.")];

  expect((await thread.ask(last, ROLLBACK)).output).toBe("Goes on.");
  expect(await thread.texts()).toEqual([...before, last, "Goes on."]);
});
