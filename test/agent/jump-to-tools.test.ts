import { createMiddleware } from "langchain";
import { defineConfig } from "../../src/index.ts";
import { call, expect, parallel, testWith } from "../support/index.ts";

// After such a jump, LangChain makes all the calls of a reply in one graph task.
const jump = () =>
  createMiddleware({ name: "jump", afterModel: { canJumpTo: ["tools"], hook: () => ({ jumpTo: "tools" }) } });
const test = testWith({ config: defineConfig({ middleware: { jump } }) });

test("calls that share a graph task share neither an approval nor a key", async ({ newTenant, model, shop }) => {
  const tools = [shop.tool("refund"), shop.tool("ship")];
  const tenant = await newTenant({ tools, interrupt_on: { refund: true, ship: true }, middleware: [{ name: "jump" }] });
  const thread = await tenant.newThread();
  const [refund, ship] = [call("refund", { item: "lamp" }), call("ship", { item: "desk" })];
  const sent = () => shop.calls.map(({ name, args }) => `${name} ${args.item}`);

  const first = await thread.ask(model.script(parallel(refund, ship), ship, "Done."));
  const second = await thread.approve(...first.interrupts);

  expect(sent()).toEqual(["refund lamp"]);
  expect((await thread.texts()).at(-2)).toMatch(/^Nothing was run/);
  expect((await thread.approve(...second.interrupts)).output).toBe("Done.");
  expect(sent()).toEqual(["refund lamp", "ship desk"]);
  expect(new Set(shop.calls.map(({ headers }) => headers["idempotency-key"])).size).toBe(2);
});
