import { describeInBrowser } from "../support/browser.ts";
import { call, expect, forever } from "../support/index.ts";
import { button, go, sees, test } from "./pages.ts";

describeInBrowser("evaluations in the console", () => {
  test("a reply becomes a case, and two versions' results stand side by side", async ({
    newTenant,
    model,
    shop,
    open,
  }) => {
    const tools = [shop.tool("lookup", () => "Shipped on Monday.")];
    const tenant = await newTenant({ tools });
    const thread = await tenant.newThread();
    const answer = ({ systemPrompt, toolResults }) =>
      /Quote/.test(systemPrompt) ? toolResults[0] : "It is <b>lost</b>.";
    const verdict = call("submit_verdict", { passed: false, reason: "It does not apologise." });
    await thread.ask(`${model.script(call("lookup", { item: "lamp" }), answer)} Where is my lamp?`);
    await tenant.put("/datasets/orders/cases/tone", {
      content: model.script(({ toolNames }) => (toolNames.includes("submit_verdict") ? verdict : "No.")),
      expect: { judge: "It is kind" },
    });
    await tenant.define({ tools, system_prompt: "Quote the tool." });
    const page = await open(tenant, thread.path);
    const dialog = page.getByRole("dialog");

    await button(page, "Save as a case").waitFor();
    await button(page, "Save as a case").click();
    await page.getByLabel("Dataset").fill("orders");
    await page.getByLabel("Name of the case").fill("tone");
    await page.getByLabel("The answer contains").fill("Monday");
    await page.getByLabel("Tools that are called").fill('[{"name": "lookup", "args": {"item": "lamp"}}]');
    await button(dialog, "Save").click();
    await sees(page, "orders already has a case named tone");
    await page.getByLabel("Name of the case").fill("lamp");
    await button(dialog, "Save").click();
    await go(dialog, "orders");
    await button(page, "lamp").click();
    await page.getByLabel("Tools that are not called").fill("cancel");
    const lamp = "/datasets/orders/cases/lamp";
    const { content, expect: checks, recorded_calls } = await tenant.get(lamp);
    // A colleague saves while this save is on its way.
    await page.route(`**${lamp}`, async (route) => {
      if (route.request().method() === "PUT") await tenant.put(lamp, { content, expect: checks, recorded_calls });
      await route.fallback();
    });
    await button(dialog, "Save").click();
    await sees(dialog, "someone has changed this case");
    await page.unroute(`**${lamp}`);
    await button(dialog, "Cancel").click();
    await button(page, "lamp").click();
    await page.getByLabel("Tools that are not called").fill("refund");
    await button(dialog, "Save").click();
    await sees(page, "contains, calls, not_calls");
    await button(page, "Evaluate").click();
    await page.getByLabel("Version").fill("1");
    await button(page, "Start").click();
    await sees(page, "0 of 2 passed");
    await button(page, "Evaluate another version").click();
    await button(page, "Start").click();

    const row = page.getByRole("row", { name: /^lamp/ });
    await sees(row, "Fixed");
    expect(await row.innerText()).toMatch(/Passed.*Shipped on Monday.*Failed.*It is <b>lost<\/b>.*Expected an answer/s);
    await sees(page, "In the opinion of the model openai_compatible:scripted");
    await button(row, "Trace").last().click();
    await sees(dialog, "lookup");
    await dialog.getByRole("button", { name: /reply/ }).last().click();
    await sees(dialog, "Shipped on Monday.");
    expect(shop.callsTo("lookup")).toHaveLength(1);
  });

  test("the operator writes a case, follows its evaluation and stops it", async ({ admin, model, open }) => {
    await admin.put("/admin/agents/judged", { model: { ...model.spec, api_key: "unused" } });
    const page = await open(admin);

    await go(page, "Evaluations");
    await button(page, "New case").click();
    await page.getByLabel("Dataset").fill("slow");
    await page.getByLabel("Name of the case").fill("endless");
    await page.getByLabel("Message").fill(model.script(forever));
    await button(page, "Save").click();
    await button(page, "Evaluate").click();
    await page.getByRole("combobox", { name: "Agent" }).selectOption("judged");
    await button(page, "Start").click();
    await sees(page, "Running, 0 of 1 done");
    await button(page, "Stop").click();

    await sees(page, "Stopped after 0 of 1");
    expect(await admin.all("/admin/evals?dataset=slow")).toMatchObject([{ status: "cancelled" }]);
    await admin.delete("/admin/agents/judged");
  });
});
