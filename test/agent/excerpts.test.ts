import { call, delegate, expect, test } from "../support/index.ts";

test("results that quote a long text cut no character in two", async ({ newTenant, model, shop }) => {
  const [even, odd] = ["😀".repeat(200), `a${"😀".repeat(200)}`];
  const tools = [shop.tool("echo", ({ item }) => item), shop.tool("refund")];
  const thread = await (await newTenant({ tools, interrupt_on: { refund: true } })).newThread();
  const inner = model.script(call("echo", { item: even }), call("echo", { item: odd }), call("refund"));

  await thread.cancel(await thread.ask(model.script(delegate(odd, "Go."), delegate("general-purpose", inner))));

  const results = (await thread.messages()).filter(({ type }) => type === "tool").map(({ content }) => content);
  expect(results).toEqual([expect.stringContaining("no subagent"), expect.stringContaining("3 of 3")]);
  for (const result of results) expect(result).not.toMatch(/\p{Surrogate}/u);
});
