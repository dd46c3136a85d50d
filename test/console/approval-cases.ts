import { describeInBrowser } from "../support/browser.ts";
import { call, decide, delegate, expect, parallel, signal, subagent, until } from "../support/index.ts";
import { button, delayRequests, go, keyNamed, loseReplies, sees, tab, test } from "./pages.ts";

const cardOf = (page, text) => page.locator(".approval", { hasText: text });
const topsOf = (page) =>
  page.locator(".approval").evaluateAll((cards) => cards.map((card) => Math.round(card.getBoundingClientRect().top)));

describeInBrowser("approvals in the console", () => {
  test("a card that is answered, stopped, deleted or expired elsewhere stays in place and says so", async ({
    tenant,
    open,
  }) => {
    const ada = await keyNamed(tenant, "Ada", "read", "run", "approve");
    const page = await open(await keyNamed(tenant, "Bob", "read", "approve"), undefined, {
      viewport: { width: 390, height: 1400 },
    });
    await sees(page, "Nothing waits for you");
    const [answered, stopped, deleted] = [
      await tenant.pauseAt("refund", { item: "lamp" }),
      await tenant.pauseAt("refund", { item: "desk" }),
      await tenant.pauseAt("refund", { item: "sofa" }),
    ];
    await tenant.pauseAt("refund", { item: "9,000" });
    await button(cardOf(page, "desk"), "Reject").click();
    await cardOf(page, "9,000").waitFor();
    const tops = await topsOf(page);

    await ada.thread(answered.thread.id).approve(answered.interrupt);
    await ada.thread(stopped.thread.id).cancel(stopped.run);
    await ada.delete(deleted.thread.path);
    await tenant.pauseAt("refund", { item: "rug" }, { expires_in_seconds: 2 });

    await sees(cardOf(page, "lamp"), /Approved by Ada.*The call succeeded/);
    await sees(cardOf(page, "desk"), /Withdrawn by Ada.*The thread was stopped/);
    await sees(cardOf(page, "sofa"), "Its thread was deleted.");
    await sees(cardOf(page, "rug"), "Nobody answered in time.");
    expect((await topsOf(page)).slice(0, 4)).toEqual(tops);
    await button(page, "Clear the closed ones").click();
    expect(await page.locator(".approval").count()).toBe(1);
  });

  test("in a thread, the card under the pointer stays there, and a button that slid under it takes no click", async ({
    newTenant,
    model,
    shop,
    open,
  }) => {
    const tenant = await newTenant({ tools: [shop.tool("refund")], interrupt_on: { refund: true } });
    const thread = await tenant.newThread();
    await thread.ask(model.script("A line.\n\n".repeat(30)));
    const refunds = ["lamp", "desk", "9,000"].map((item) => call("refund", { item }));
    const { interrupts } = await thread.ask(model.script(parallel(...refunds), "Done."));
    const page = await open(tenant, thread.path);
    await button(cardOf(page, "desk"), "Approve").hover();
    const tops = await topsOf(page);

    await thread.approve(interrupts[0]);
    await sees(cardOf(page, "lamp"), "The call succeeded.");
    expect(await topsOf(page)).toEqual(tops);

    await button(cardOf(page, "9,000"), "Approve").and(page.locator("[aria-disabled=false]")).waitFor();
    await cardOf(page, "desk").evaluate((card) => card.style.setProperty("display", "none"));
    await cardOf(page, "9,000").evaluate(
      (card, top) => card.style.setProperty("translate", `0 ${top - card.getBoundingClientRect().top}px`),
      tops[1],
    );
    await page.mouse.down();
    await page.mouse.up();
    await page.locator("[data-hint]").waitFor();
    expect(await thread.interrupts()).toHaveLength(2);
  });

  test("the loser of a race is told, and a decision whose reply is lost is not shown as failed", async ({
    tenant,
    shop,
    open,
  }) => {
    const ada = await keyNamed(tenant, "Ada", "approve");
    const raced = await tenant.pauseAt("refund", { item: "lamp" });
    await tenant.pauseAt("refund", { item: "desk" });
    const page = await open(tenant, "/inbox");
    const late = signal();
    await delayRequests(page, "**/resume", late);
    await button(cardOf(page, "lamp"), "Approve").press("Enter");
    await ada.thread(raced.thread.id).resume(decide(raced.interrupt, "reject"));
    late.fire();
    await sees(cardOf(page, "lamp"), /Rejected by Ada.*Your decision did not count/);
    expect(await page.locator(":focus").innerText()).toContain("lamp");

    await loseReplies(page, "POST", "**/resume");
    await page.keyboard.press("Tab");
    await button(cardOf(page, "desk"), "Approve").dblclick();
    await sees(cardOf(page, "desk"), /Approved by first key.*The call succeeded/);
    expect(await cardOf(page, "desk").innerText()).not.toMatch(/did not count|No reply/);
    expect(shop.calls.map(({ args }) => args.item)).toEqual(["desk"]);
  });

  test("cards name their subagent's task, an edit is exact and plainly refused, and a failure after it shows", async ({
    newTenant,
    model,
    shop,
    open,
  }) => {
    const input_schema = { type: "object", properties: { order: { type: "integer" } } };
    const refund = shop.tool("refund", () => Promise.reject(new Error("The till is shut")), { input_schema });
    const tenant = await newTenant({
      subagents: [subagent("clerk", { tools: [refund] })],
      interrupt_on: { refund: true },
    });
    const job = (name) => delegate("clerk", `Serve ${name}. ${model.script(call("refund", { order: 1 }), "Served.")}`);
    await (await tenant.newThread()).ask(model.script(parallel(job("Ann"), job("Ben")), "Done."));
    const page = await open(tenant, "/inbox");

    await button(cardOf(page, "Serve Ann"), "Edit").click();
    await page.getByLabel("order").fill("many");
    await button(page, "Approve with changes").click();
    expect(await page.getByRole("alert").innerText()).toBe("order must be a whole number.");
    await page.getByLabel("order").fill("9007199254740993");
    await page.reload();
    await button(page, "Approve with changes").click();
    await sees(cardOf(page, "Serve Ann"), /Edited, then failed.*The call failed/);
    expect(shop.calls.map(({ text }) => text)).toEqual(['{"order":9007199254740993}']);
    await button(cardOf(page, "Serve Ben"), "Reject").click();
    await button(page, "Reject the call").click();

    await tab(page, "answered");
    const shown = (...badges) =>
      until(`${badges}`, async () => `${await page.locator(".calls .badge").allInnerTexts()}` === `${badges}`);
    await shown("Rejected", "Edited, then failed");
    await page.getByLabel("Decision").selectOption("Rejected");
    await shown("Rejected");
    await go(page, "Threads");
    await page.goBack();
    await shown("Rejected");
    await page.getByLabel("By key or user").fill("Ada");
    await sees(page, "None fits this filter");
  });

  test("a key is told who it is and what it lacks, and is offered only what it may do", async ({ tenant, open }) => {
    const { thread } = await tenant.pauseAt("refund");
    const page = await open(await keyNamed(tenant, "Only approves", "approve"));
    await sees(page, "This key lacks the scope read");
    await sees(page.getByRole("region", { name: "Signed in" }), new RegExp(`${tenant.id.slice(-8)}.*Only approves`));

    await page.goto(`${tenant.url}/#key=${(await keyNamed(tenant, "Reader", "read")).key}`);
    await sees(page, "Signed in as Reader");
    await page.goto(`${tenant.url}/#${thread.path}`);
    await sees(page, "This key cannot decide: it lacks the scope approve.");
    await sees(page, "This key cannot send messages or stop runs");
    expect(await page.getByRole("button", { name: /^(Approve|Send|Stop|Delete)/ }).count()).toBe(0);
    await page.goto(`${tenant.url}/#/agents/main`);
    await sees(page, "This key cannot change agents");
    expect(await page.getByRole("button", { name: /^(Save|Delete)/ }).count()).toBe(0);
    await page.goto(`${tenant.url}/#/secrets`);
    await sees(page, "This key lacks the scope manage");
  });
});
