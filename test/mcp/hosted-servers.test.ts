import { call, expect, test } from "../support/index.ts";
import { mockMcp, resultsOf, warningsOf } from "./servers.ts";

const KEY = "key/4f+9&c1=77d0a2be63";
const said = (text: string) => [{ type: "text", text }];

test.for([
  ["follows a caption", said("Found 1."), { id: "A-1" }, 'Found 1.\n{"id":"A-1"}'],
  ["is not given twice", said('{\n  "id": "A-1"\n}'), { id: "A-1" }, '{\n  "id": "A-1"\n}'],
  ["is not given twice when it only wraps the text", said("Found 1."), { result: "Found 1." }, "Found 1."],
  ["shows no rounded id", [], { id: 2 ** 60 }, '{"id":"about 1.153e+18: too large to be read exactly"}'],
] as const)("structuredContent %s", async ([, content, structuredContent, seen], { newTenant, model, shop }) => {
  const crm = mockMcp(shop, { find: { run: () => ({ content, structuredContent }) } });
  const thread = await (await newTenant({ mcp_servers: { crm: crm.spec } })).newThread();

  await thread.ask(model.script(call("crm_find"), "Done."));

  expect(model.requests.at(-1)?.toolResults).toEqual([seen]);
});

test.for(["in the query", "as the whole URL"])(
  "a secret %s is sent, stays hidden, and keeps to its hosts",
  async (how, { tenant, model, shop }) => {
    const keys: unknown[] = [];
    const run = (_: unknown, { req }: any) => {
      keys.push(new URL(req.url, shop.url).searchParams.get("key"));
      return `Your key is ${KEY}`;
    };
    const { url } = mockMcp(shop, { find: { run } }).spec;
    const isWhole = how === "as the whole URL";
    const value = isWhole ? `${url}?key=${encodeURIComponent(KEY)}\n` : KEY;
    await tenant.put("/secrets/CRM", { value });
    await tenant.define({ mcp_servers: { crm: { url: isWhole ? "${secret.CRM}" : `${url}?key=\${secret.CRM}` } } });
    const thread = await tenant.newThread();

    await thread.ask(model.script(call("crm_find"), "Done."));
    await tenant.put("/secrets/CRM", { value, allowed_hosts: ["crm.example"] });
    await thread.ask(model.script(call("crm_find"), "Done."));

    expect(keys).toEqual([KEY]);
    expect((await resultsOf(thread))[0].content).toBe("Your key is [redacted]");
    expect(await warningsOf(thread)).toMatchObject([{ detail: expect.stringContaining("allowed_hosts") }]);
  },
);

test.for([
  ["https://${secret.CRM}/mcp", "not in its host"],
  ["https://crm.example${secret.CRM}", "not in its host"],
  ["https://crm.example/${context.path}", "the only placeholder"],
])("the URL %s is refused", async ([url, cause], { tenant }) => {
  await expect(tenant.define({ mcp_servers: { crm: { url } } })).rejects.toThrow(cause);
});
