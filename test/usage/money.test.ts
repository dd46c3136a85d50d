import { randomUUID } from "node:crypto";
import { calcPrice } from "@pydantic/genai-prices";
import { findListPrice } from "../../src/usage/catalogue.ts";
import { call, describe, expect, testWith, until } from "../support/index.ts";

// The prices are the whole server's, so this file has a server of its own.
const test = testWith({});

/** A tenant whose model has a name of its own and this price, and reports 100 tokens in and 10 out for each call. */
async function pricedTenant({ admin, newTenant, model }, price, limits = {}) {
  const name = `openai_compatible:${randomUUID()}`;
  if (price) await admin.put("/admin/prices", { ...(await admin.get("/admin/prices")), [name]: price });
  return Object.assign(await newTenant({ model: { ...model.spec, name } }, { limits }), { modelName: name });
}

const usage = { prompt_tokens: 100, completion_tokens: 10 };
const say = (text: string, more = {}) => ({ text, usage: { ...usage, ...more } });
const look = (path: string) => ({ ...call("ls", { path }), usage });

test("a call keeps the price that it was made at, and sums do not drift", async ({ admin, newTenant, model }) => {
  const tenant = await pricedTenant({ admin, newTenant, model }, { input: 1000, output: 0 });
  const thread = await tenant.newThread();

  const run = await thread.ask(model.script(look("/a"), look("/b"), say("Done.")));
  await admin.put("/admin/prices", { [tenant.modelName]: { input: 1, output: 1 } });
  await thread.ask(model.script(say("Again.")));

  expect(run.usage).toMatchObject({ cost_usd: 0.3, unpriced_calls: 0 });
  expect((await tenant.get("/usage")).data[0].cost_usd).toBe(0.30011);
  expect((await tenant.get("/limits")).usd_this_month).toBe(0.30011);
});

test("reads from the cache and writes to it have rates of their own", async ({ admin, newTenant, model }) => {
  const price = { input: 10, output: 100, cached_input: 1, cache_write: 20 };
  const tenant = await pricedTenant({ admin, newTenant, model }, price);
  const prompt_tokens_details = { cached_tokens: 60, cache_write_tokens: 30 };

  const run = await (await tenant.newThread()).ask(model.script(say("Hi.", { prompt_tokens_details })));

  expect(run.usage).toMatchObject({ cached_input_tokens: 60, cache_write_tokens: 30, cost_usd: 0.00176 });
});

test("a known model has its list price, until the operator sets another", async ({ admin, newTenant, model }) => {
  const tenant = await newTenant({ model: { ...model.spec, name: "groq:llama-3.3-70b-versatile" } });
  const ask = async () => (await (await tenant.newThread()).ask(model.script(say("Hi.")))).usage.cost_usd;
  const listed = calcPrice({ input_tokens: 100, output_tokens: 10 }, "llama-3.3-70b-versatile", { providerId: "groq" });

  expect(await ask()).toBeCloseTo(listed.total_price, 12);
  await admin.put("/admin/prices", { "groq:llama-3.3-70b-versatile": { input: 0, output: 1 } });
  expect(await ask()).toBe(0.00001);
});

test.for([
  [{ model: "anthropic:claude-sonnet-4-5" }, "anthropic"],
  [{ model: "google:gemini-2.5-pro" }, "google"],
  [{ model: "azure_openai:gpt-4o" }, "azure"],
  [{ model: "bedrock:us.anthropic.claude-sonnet-4-5-20250929-v1:0" }, "aws"],
  [{ model: "operator:gpt-5.4", provider: "openai" }, "openai"],
  [{ model: "openai_compatible:mistral-large-latest", url: "https://api.mistral.ai/v1" }, "mistral"],
] as const)("the rates of %j give the catalogue's own total, in every tier", async ([called, providerId]) => {
  const priceFor = await findListPrice(called);
  for (const input_tokens of [1000, 200_000, 200_001, 300_000]) {
    const { input, output, cached_input = input, cache_write = input } = priceFor(input_tokens);
    const used = { input_tokens, cache_read_tokens: 300, cache_write_tokens: 200, output_tokens: 50 };
    const expected = calcPrice(used, called.model.replace(/^\w+:/, ""), { providerId }).total_price;
    const total = (input_tokens - 500) * input + 300 * cached_input + 200 * cache_write + 50 * output;
    expect(total / 1e6).toBeCloseTo(expected, 10);
  }
});

test("a model on an unknown host is not priced as the provider's of that name", async () => {
  expect(await findListPrice({ model: "openai_compatible:gpt-4o", url: "http://127.0.0.1:1/v1" })).toBeUndefined();
});

test("a call without a price is counted as such, and refused under a budget in dollars", async ({
  admin,
  newTenant,
  model,
}) => {
  const tenant = await pricedTenant({ admin, newTenant, model }, undefined);
  const free = await (await tenant.newThread()).ask(model.script("Hi."));
  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { per_user: { monthly_usd: 5 } } });
  const script = model.script("Never said.");

  const refused = await (await tenant.newThread({ user_id: "ann" })).ask(script);

  expect(free.usage).toMatchObject({ cost_usd: 0, unpriced_calls: 1 });
  expect(refused.error).toEqual({ code: "model_unpriced", detail: expect.stringContaining(tenant.modelName) });
  expect(model.requestsFor(script)).toEqual([]);
});

test("a budget in dollars warns once at 80 and at 100 percent, pauses, and goes on when it is raised", async ({
  admin,
  newTenant,
  model,
  shop,
}) => {
  const limits = { per_user: { monthly_usd: 0.5 } };
  const tenant = await pricedTenant({ admin, newTenant, model }, { input: 1000, output: 10_000 }, limits);
  const events = ["budget.threshold"];
  await tenant.post("/webhooks", { url: shop.route("/own"), events });
  const { webhook_id } = await admin.post("/admin/webhooks", { url: shop.route("/operator"), events });
  const thread = await tenant.newThread({ user_id: "ann" });

  const paused = await thread.ask(model.script(look("/a"), look("/b"), look("/c"), say("Done.")));

  expect({ stop: paused.stop_reason, cost: paused.usage.cost_usd }).toEqual({ stop: "budget_exhausted", cost: 0.6 });
  const refusal = await (await tenant.newThread({ user_id: "ann" })).trySend("More.");
  expect(refusal.body.detail).toContain("per_user.monthly_usd (0.5)");
  expect((await (await tenant.newThread({ user_id: "bob" })).ask(model.script(say("Hi.")))).output).toBe("Hi.");
  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { per_user: { monthly_usd: 0.7 } } });
  expect((await thread.resume()).output).toBe("Done.");

  await until("the warnings", () => shop.calls.length === 4);
  const heard = (path) =>
    shop
      .callsTo(path)
      .map(({ args: { data, tenant_id } }) => ({ ...data, tenant_id }))
      .sort((a, b) => a.percent - b.percent);
  const expected = [80, 100].map((percent) => ({ limit: "monthly_usd", percent, user_id: "ann" }));
  expect(heard("/own")).toEqual(expected);
  expect(heard("/operator")).toEqual(expected.map((data) => ({ ...data, tenant_id: tenant.id })));
  expect((await tenant.get("/webhooks")).data).toHaveLength(1);
  expect((await tenant.raw("DELETE", `/webhooks/${webhook_id}`)).status).toBe(404);
  await admin.delete(`/admin/webhooks/${webhook_id}`);
});

test("usage is grouped by several keys, in pages or as a spreadsheet without formulas", async ({
  admin,
  newTenant,
  model,
}) => {
  const tenant = await pricedTenant({ admin, newTenant, model }, { input: 1000, output: 0 });
  await tenant.define({ model: { ...model.spec, name: tenant.modelName } }, "other");
  for (const [user_id, agent] of [
    ["=1+1", "main"],
    ["=1+1", "other"],
    ['a,"b', "main"],
    [undefined, "main"],
  ]) {
    await (await tenant.newThread({ user_id, agent })).ask(model.script(say("Hi.")));
  }

  const rows = await tenant.all("/usage?group_by=user,agent&limit=1");
  const sheet = await tenant.raw("GET", "/usage?group_by=user,agent&limit=1", undefined, { accept: "text/csv" });

  expect(rows.map(({ user_id, agent }) => `${user_id} ${agent}`)).toEqual([
    "null main",
    "=1+1 main",
    "=1+1 other",
    'a,"b main',
  ]);
  expect(sheet.text.split("\r\n")).toEqual([
    "\ufeffuser_id,agent,input_tokens,cached_input_tokens,cache_write_tokens,output_tokens,model_calls,unpriced_calls,cost_usd",
    ...[",main", "'=1+1,main", "'=1+1,other", '"a,""b",main'].map((keys) => `${keys},100,0,0,10,1,0,0.1`),
    "",
  ]);
  expect((await tenant.raw("GET", "/usage?group_by=user,planet")).body.detail).toContain("group_by[1]");
});

describe("a price that is wrong", () => {
  test.for([{ "no-provider": { input: 1, output: 1 } }, { "a:b": { input: -1, output: 1 } }, { "a:b": { input: 1 } }])(
    "such as %j changes nothing",
    async (prices, { admin }) => {
      const before = await admin.get("/admin/prices");

      expect((await admin.raw("PUT", "/admin/prices", prices)).status).toBe(422);
      expect(await admin.get("/admin/prices")).toEqual(before);
    },
  );
});
