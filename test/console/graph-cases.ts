import { describeInBrowser } from "../support/browser.ts";
import { expect } from "../support/index.ts";
import { button, say, sees, tab, test } from "./pages.ts";

describeInBrowser("graphs in the console", () => {
  test("a graph without messages is given input, shows its state, is answered and passes a breakpoint", async ({
    tenant,
    open,
  }) => {
    const page = await open(tenant);
    await page.getByLabel("Agent", { exact: true }).selectOption("expenses");
    await page.getByLabel("Send as state").check();
    await say(page, '{"amount": 150');
    await sees(page, "The input is not valid JSON");
    expect(await page.getByLabel("Your message").inputValue()).toBe('{"amount": 150');
    await say(page, '{"amount": 150}');

    const state = page.getByRole("region", { name: "Conversation" }).getByRole("region", { name: "State" });
    await sees(state, "review");
    await sees(page, "Pay this claim?");
    expect(await button(page, "Continue").count()).toBe(0);
    await button(page, "Respond").click();
    await page.getByLabel("Response").fill('{"ok": true}');
    await page.getByLabel("Send as JSON").check();
    await button(page, "Send the response").click();
    await sees(page, "It goes on with pay.");
    await page.reload();
    await tab(page, "state");
    await sees(page, "It goes on with pay.");
    const [request] = await Promise.all([page.waitForRequest("**/resume"), button(page, "Continue").click()]);
    expect(request.postDataJSON()).toEqual({ run_id: expect.any(String), decisions: [] });

    const panel = page.getByRole("tabpanel", { name: "state" });
    await sees(panel, "paid");
    expect(await panel.locator("dd").allInnerTexts()).toEqual(["150", '{\n  "ok": true\n}', "150"]);
  });
});
