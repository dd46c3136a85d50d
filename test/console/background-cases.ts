import { describeInBrowser } from "../support/browser.ts";
import { expect, until } from "../support/index.ts";
import { button, go, sees, test } from "./pages.ts";

describeInBrowser("background work in the console", () => {
  test("a schedule is run, a failing trigger shows why, and a delivery is tried again", async ({
    tenant,
    model,
    shop,
    open,
  }) => {
    const url = shop.route("/hook", ({ index }, response) => response.writeHead(index === 0 ? 410 : 200).end());
    await tenant.post("/webhooks", { url, events: ["run.ended"] });
    const page = await open(tenant, "/schedules");
    async function create(opener, fields) {
      await button(page, opener).click();
      await page.getByRole("combobox", { name: "Agent" }).selectOption("main");
      for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
      await button(page, "Create").click();
    }

    await create("New schedule", { Message: model.script("Your digest."), Cron: "0 0 1 1 *" });
    await button(page, "Run now").click();
    await until("the delivery", () => shop.calls.length);
    await button(page, "Its runs").click();
    await sees(page.getByRole("dialog"), "Your digest.");
    await page.keyboard.press("Escape");

    await go(page, "Triggers");
    await create("New trigger", { Message: "Triage it.", "Name of the secret": "HOOK" });
    await fetch(await page.getByLabel("URL").inputValue(), { method: "POST", body: "{}" });
    await page.reload();
    await sees(page, "The secret HOOK is not set.");
    await button(page, "Turn off").click();
    await button(page, "Turn on").waitFor();

    await go(page, "Deliveries");
    await sees(page, "The receiver answered 410.");
    await button(page, "Try now").click();
    await sees(page.getByRole("table"), "Done");
    expect(shop.calls).toHaveLength(2);
  });

  test("an answer that was cut off is marked in its schedule, its thread and the runs", async ({
    tenant,
    model,
    open,
  }) => {
    const content = model.script({ text: "You owe 1", finish: "length" });
    const { schedule_id } = await tenant.post("/schedules", { agent: "main", content, cron: "0 0 1 1 *" });
    const occurrence = await tenant.post(`/schedules/${schedule_id}/run`);
    await tenant.thread(occurrence.thread_id).ended(occurrence);

    const page = await open(tenant, "/schedules");
    await button(page, "Its runs").click();
    await sees(page.getByRole("dialog"), "Cut off");
    await page.getByRole("dialog").getByRole("link").click();
    await sees(page, "This reply was cut short.");
    await go(page, "Runs");
    await sees(page.getByRole("table"), "Cut off");
  });

  test("saving an agent names the operations that are no tools", async ({ tenant, shop, open }) => {
    const page = await open(tenant, "/agents");
    async function save(operationId) {
      const document = { openapi: "3.1.0", paths: { "/a": { get: {}, trace: { operationId } } } };
      const spec = { openapi: { shop: { document, base_url: shop.route("/api", () => {}) } } };
      await page.getByLabel("Spec as YAML", { exact: true }).fill(JSON.stringify(spec));
      await button(page, "Save").click();
      await sees(page, `${operationId} is no tool: its method is TRACE.`);
    }

    await go(page, "New agent");
    await page.getByLabel("Name", { exact: true }).fill("clerk");
    await save("first");
    await save("second");
    expect(await page.getByText("first is no tool").count()).toBe(0);
  });
});
