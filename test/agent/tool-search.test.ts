import { setImmediate } from "node:timers/promises";
import { tool } from "langchain";
import { z } from "zod";
import { indexTools } from "../../src/agent/middleware/tool-index.ts";
import { mockMcp } from "../mcp/servers.ts";
import { call, delegate, expect, parallel, test } from "../support/index.ts";

const search = (query: string) => call("search_tools", { query });
const reports = (count: number, more = {}) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`report${n}`, { description: `Prints sales report ${n}.`, ...more }]),
  );
const rare = {
  fx: { description: "Converts an amount between currencies." },
  wipe: { description: "Erases a ledger." },
};
const own = (request: any) => request.toolNames.filter((name: string) => name.startsWith("erp_")).sort();

test.for([
  [20, "auto", false],
  [21, "auto", true],
  [1, true, true],
  [21, false, false],
] as const)(
  "%i tools with tool_search %s are hidden: %s",
  async ([count, tool_search, hidden], { newTenant, model, shop }) => {
    const tenant = await newTenant({ mcp_servers: { erp: mockMcp(shop, reports(count)).spec }, tool_search });

    await (await tenant.newThread()).ask(model.script("Done."));

    expect(own(model.requests[0])).toHaveLength(hidden ? 0 : count);
    expect(model.requests[0]?.toolNames.includes("search_tools")).toBe(hidden);
  },
);

test("with 200 of the smallest tools the first request carries at most a tenth of the definitions", async ({
  newTenant,
  model,
  shop,
}) => {
  const erp = mockMcp(shop, reports(200));
  const size = async (tool_search: unknown) => {
    const tenant = await newTenant({ mcp_servers: { erp: erp.spec }, tool_search });
    await (await tenant.newThread()).ask(model.script("Done."));
    return JSON.stringify(model.requests.at(-1)?.body.tools).length;
  };

  const [searching, full] = [await size("auto"), await size(false)];

  expect(searching / full, `${searching} of ${full} bytes`).toBeLessThanOrEqual(0.1);
});

test("parallel finds stay gated, and stay through a restart", async ({ startServer, newTenant, model, shop }) => {
  const erp = mockMcp(shop, { ...reports(30), ...rare });
  const server = await startServer();
  const tenant = await newTenant({ mcp_servers: { erp: erp.spec }, interrupt_on: { erp_wipe: true } }, { server });
  const thread = await tenant.newThread();

  const paused = await thread.ask(
    model.script(parallel(search("currency"), search("erase ledgers")), call("erp_wipe"), "Done."),
  );
  expect(paused.interrupts).toMatchObject([{ tool: "erp_wipe" }]);
  expect(erp.ran).toEqual([]);
  await server.restart();
  await thread.approve(...paused.interrupts);
  await thread.ask(model.script("Again."));

  expect(erp.ran).toHaveLength(1);
  expect(model.requests.map(own)).toEqual([[], ...Array(3).fill(["erp_fx", "erp_wipe"])]);
});

test("finds outlast summarization", async ({ newTenant, model, shop }) => {
  const erp = mockMcp(shop, { ...reports(30), ...rare });
  const tenant = await newTenant({
    model: { ...model.spec, max_input_tokens: 16_000 },
    mcp_servers: { erp: erp.spec },
  });
  const thread = await tenant.newThread();
  await thread.ask(model.script(search("currency"), "Found."));

  for (let turn = 0; turn < 4; turn++) await thread.ask(`${model.script("Read.")} ${"word ".repeat(4000)}`);

  const last = model.requests.at(-1);
  expect(last?.toolResults).toEqual([]);
  expect(own(last)).toEqual(["erp_fx"]);
});

test("hidden tools do not count toward the context window", async ({ newTenant, model, shop }) => {
  const erp = mockMcp(shop, reports(100, { description: "Prints a report. ".repeat(100) }));
  const tenant = await newTenant({
    model: { ...model.spec, max_input_tokens: 16_000 },
    mcp_servers: { erp: erp.spec },
  });
  const thread = await tenant.newThread();

  for (let turn = 0; turn < 3; turn++) await thread.ask(`${model.script("Read.")} ${"word ".repeat(1000)}`);

  expect(model.requests.map(({ userTexts }) => userTexts.length)).toEqual([1, 2, 3]);
});

test("a subagent and its parent keep their finds apart", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({ mcp_servers: { erp: mockMcp(shop, { ...reports(30), ...rare }).spec } });
  const inner = model.script(search("ledger"), "Found.");
  const outer = model.script(search("currency"), delegate("general-purpose", inner), "Done.");

  await (await tenant.newThread()).ask(outer);

  expect(model.requestsFor(inner).map(own)).toEqual([[], ["erp_wipe"]]);
  expect(own(model.requestsFor(outer).at(-1))).toEqual(["erp_fx"]);
});

const catalog = [
  "crm_getUserProfile",
  "crm_list_companies",
  "mail_findAddress",
  "web_shortenURLs",
  "GitHub_open-issue",
  "erp_report17",
  "erp_report171",
];
const find = await indexTools([
  ...catalog.map((name) => tool(() => "", { name, description: "A tool.", schema: z.object({}) })),
  tool(() => "", { name: "tianqi", description: "查询天气预报", schema: z.object({ postalCode: z.string() }) }),
]);

test.for([
  ["user profiles", "crm_getUserProfile"],
  ["get_user_profile", "crm_getUserProfile"],
  ["company", "crm_list_companies"],
  ["listCompanies", "crm_list_companies"],
  ["addresses", "mail_findAddress"],
  ["adress", "mail_findAddress"],
  ["url", "web_shortenURLs"],
  ["github issues", "GitHub_open-issue"],
  ["report 17", "erp_report17"],
  ["erp_report171", "erp_report171"],
  ["天气", "tianqi"],
  ["postal code", "tianqi"],
  ["the", undefined],
])("the query %s finds %s first", ([query, name]) => {
  expect(find(query as string)[0]?.name).toBe(name);
});

test("a large catalog is indexed without holding up other work", async () => {
  const description = "Prints the sales report of one region. ".repeat(100);
  const many = Array.from({ length: 500 }, (_, n) => tool(() => "", { name: `report${n}`, description }));

  const indexed = indexTools(many);

  expect(await Promise.race([indexed, setImmediate("the loop turned")])).toBe("the loop turned");
  expect((await indexed)("report17")[0]?.name).toBe("report17");
});
