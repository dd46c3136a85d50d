import { describeInBrowser } from "../support/browser.ts";
import { call, decide, expect, forever, refuse, signal, until } from "../support/index.ts";
import { button, delayRequests, go, held, lastReply, loseReplies, say, sees, tab, test } from "./pages.ts";

const field = (page) => page.getByLabel("Your message");
const steps = async (page) =>
  (await page.locator(".span").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

describeInBrowser("threads in the console", () => {
  test("a refused first message leaves no thread, typing goes on after Enter, and a lost reply runs nothing twice", async ({
    newTenant,
    model,
    open,
  }) => {
    const tenant = await newTenant({ context_schema: { type: "object", required: ["plan"] } });
    const page = await open(tenant);
    const first = model.script("One\ntwo");
    await say(page, first);
    await sees(page, "context.plan: is required");
    expect(await tenant.all("/threads")).toEqual([]);
    expect(await field(page).inputValue()).toBe(first);

    await button(page, "Context for tools").click();
    await page.getByLabel("Context as JSON").fill('{"plan": "pro"}');
    const arrive = signal();
    await delayRequests(page, "**/messages", arrive);
    await field(page).press("Enter");
    await page.keyboard.type("And th");
    arrive.fire();
    await sees(lastReply(page), "two");
    await page.keyboard.type("en");
    expect(await lastReply(page).innerText()).toBe("One\ntwo");
    expect(await field(page).inputValue()).toBe("And then");

    const restore = await loseReplies(page, "POST", "**/messages");
    await say(page, model.script("Second."));
    await sees(page, "The server has not confirmed");
    await restore();
    await page.reload();
    await Promise.all([
      page.waitForResponse((reply) => reply.request().method() === "POST"),
      button(page, "Send again").click(),
    ]);
    const [{ thread_id }] = await tenant.all("/threads");
    expect(await tenant.thread(thread_id).runs()).toHaveLength(2);
  });

  test("a double click stops one turn, a failure stays in view, and a refused message can be replaced", async ({
    tenant,
    model,
    open,
  }) => {
    const thread = await tenant.newThread();
    const fail = signal();
    await thread.send(model.script(held("Never ending", 1, forever())));
    await thread.send(model.script(() => fail.then(() => refuse(401, { message: "The key is wrong" }))));
    await thread.send(model.script("Third."));
    const page = await open(tenant, thread.path);
    await sees(page, "Never");
    await button(page, "Stop").dblclick({ delay: 100 });
    fail.fire();
    await sees(page, "Third.");
    await page.reload();
    await sees(page.getByRole("region", { name: "Conversation" }), /The run failed.*The key is wrong/);
    expect((await thread.runs()).map(({ status }) => status)).toEqual(["cancelled", "error", "success"]);
    await tab(page, "timeline");
    await sees(page.locator(".span"), "stopped");
    expect(await steps(page)).toEqual(expect.arrayContaining(["Model stopped", "Model failed"]));

    await say(
      page,
      `Forbidden words ${model.script(() => refuse(400, { message: "Filtered", code: "content_filter" }))}`,
    );
    await button(page, "Replace it").click();
    expect(await field(page).inputValue()).toContain("Forbidden words");
    await say(page, model.script("Accepted."));
    await sees(page, "Accepted.");
    expect(await page.locator(".turn").allInnerTexts()).not.toContainEqual(expect.stringContaining("Forbidden"));
    expect(String(await thread.texts())).not.toContain("Forbidden");
  });

  test("a stopped plan is closed, a task that fails its review has no tick, and the timeline has both", async ({
    newTenant,
    model,
    open,
  }) => {
    const verdict = call("submit_review", { passed: false, feedback: "Too thin." });
    const tenant = await newTenant({ planning: { critic: { max_attempts: 1 } } });
    const plan = (id, step) =>
      call("run_plan", { tasks: [{ id, capability: "worker_agent", objective: model.script(step) }] });
    const isReview = (request) => request.toolNames.includes("submit_review");
    const thread = await tenant.newThread();
    await thread.ask(
      model.script(
        plan("compare_hotel_prices_in_lisbon", (request) => (isReview(request) ? verdict : "Little.")),
        "Over.",
      ),
    );
    await thread.send(model.script(plan("endless", forever)));
    const page = await open(tenant, thread.path);
    const graph = page.getByRole("figure", { name: "Plan" });
    await graph.getByRole("button", { name: "Running endless" }).waitFor();
    await button(page, "Stop").click();
    await graph.getByRole("button", { name: "Failed endless" }).waitFor();

    await sees(page, "1 task failed");
    expect(await page.locator(".turn").getByRole("img", { name: "Done" }).count()).toBe(0);
    expect(
      await graph
        .getByRole("button")
        .first()
        .evaluate((node) => node.scrollWidth <= node.clientWidth && node.scrollHeight <= node.clientHeight),
    ).toBe(true);
    await tab(page, "timeline");
    expect(await steps(page)).toEqual(
      expect.arrayContaining([
        "Review of compare_hotel_prices_in_lisbon failed",
        "run_plan stopped",
        "endless stopped",
      ]),
    );
  });

  test("a paused thread queues a message, and the page goes on after a suspension", async ({
    tenant,
    admin,
    model,
    open,
  }) => {
    const { thread, interrupt } = await tenant.pauseAt("refund");
    const page = await open(tenant, thread.path);
    await button(page, "Approve").waitFor();
    await say(page, model.script("Afterwards."));
    await sees(page, "Queued");

    await admin.patch(`/admin/tenants/${tenant.id}`, { suspended: true });
    await sees(page, "suspended this tenant");
    await admin.patch(`/admin/tenants/${tenant.id}`, { suspended: false });
    await thread.resume(decide(interrupt, "reject"));
    await sees(page, "Afterwards.");
    await page.getByText("suspended").waitFor({ state: "detached" });
    await tab(page, "timeline");
    expect(await steps(page)).toEqual(expect.arrayContaining(["refund: rejected", "refund not run"]));
  });

  test("lists are live in two tabs on one stream and keep their filter, and usage has days, users and titles", async ({
    newTenant,
    model,
    open,
  }) => {
    const tenant = await newTenant({}, { limits: { per_user: { monthly_tokens: 1000 } } });
    const page = await open(tenant, "/threads");
    await sees(page, "No threads yet");
    const [second] = await Promise.all([
      page.waitForEvent("popup"),
      page.evaluate(() => void window.open(location.href)),
    ]);
    const asked = [];
    second.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await tab(second, "failed");

    await (await tenant.newThread({ user_id: "alice", metadata: { title: "Lamps" } })).ask(model.script("Fine."));
    await (await tenant.newThread({ metadata: { title: "Desks" } })).ask(model.script(refuse(401)));
    await sees(page.getByRole("table"), "Lamps");
    await second.getByRole("table").getByRole("link", { name: "Desks" }).click();
    await second.goBack();
    await until(
      "the filter",
      async () => (await second.getByRole("tab", { selected: true }).textContent()) === "failed",
    );
    expect(asked).not.toContain("/changes");

    await go(page, "Usage");
    await sees(page.getByRole("table"), new Date().toISOString().slice(0, 7));
    await tab(page, "user");
    await sees(page.getByRole("row", { name: "alice" }), "110 of 1,000 tokens");
    await tab(page, "thread");
    await sees(page.getByRole("table"), "Lamps");
  });
});
