import { mockMcp, warningsOf } from "../mcp/servers.ts";
import { call, delegate, describe, expect, parallel, subagent, testWith } from "../support/index.ts";

const test = testWith({
  config: { interrupt_on: { bank_audit: true }, mcp_servers: { bank: { url: "http://127.0.0.1:9/" } } },
});
const operatorGated = testWith({ config: { interrupt_on: { write_file: true, delete: false } } });

const gatedIn = ({ interrupt_on }: any) => Object.keys(interrupt_on).sort();
const toolsOf = ({ interrupts }: any) => interrupts.map(({ tool }: any) => tool);

describe("a gate holds the tools that can do the same", () => {
  const spec = { sandbox: { provider: "virtual" }, subagents: [subagent("digger", { mode: "async" })] };

  test.for([
    [{ write_file: true }, ["delete", "edit_file", "execute", "write_file"]],
    [{ edit_file: true, execute: false }, ["delete", "edit_file", "write_file"]],
    [{ delete: true }, ["delete", "execute"]],
    [{ read_file: true }, ["execute", "grep", "read_file"]],
    [{ task: true }, ["start_async_task", "task", "update_async_task"]],
    [{ write_file: false }, []],
  ])("%j", async ([interrupt_on, gated], { tenant }) => {
    const { effective } = await tenant.define({ ...spec, interrupt_on });

    expect(gatedIn(effective.main)).toEqual(gated);
    expect(gatedIn(effective["general-purpose"])).toEqual(gated);
  });

  test("on the strictest terms of the gates that reach them", async ({ tenant }) => {
    const interrupt_on = { read_file: { approver: "user" }, write_file: { allowed_decisions: ["approve", "reject"] } };

    const { main } = (await tenant.define({ ...spec, interrupt_on })).effective;

    expect(main.interrupt_on.grep.approver).toBe("user");
    expect(main.interrupt_on.execute).toEqual({ approver: "tenant", allowed_decisions: ["approve", "reject"] });
  });

  test("in a subagent, unless it lifts the gate", async ({ newTenant, model }) => {
    const subagents = [subagent("free", { interrupt_on: { write_file: false } })];
    const thread = await (await newTenant({ subagents, interrupt_on: { write_file: true } })).newThread();
    for (const path of ["/a", "/b"]) await thread.writeFile(path, "kept");
    const removing = (file_path: string) => model.script(call("delete", { file_path }), "Gone.");

    const run = await thread.ask(
      model.script(parallel(delegate("general-purpose", removing("/a")), delegate("free", removing("/b")))),
    );

    expect(run.interrupts).toMatchObject([{ tool: "delete", agent: "general-purpose" }]);
    expect((await thread.files()).map(({ path }) => path)).toEqual(["/a"]);
  });

  operatorGated("and only the operator lifts what the operator's gate holds", async ({ tenant }) => {
    const { effective } = await tenant.define({ interrupt_on: { edit_file: false } });

    expect(gatedIn(effective.main)).toEqual(["edit_file", "write_file"]);
  });
});

describe("a gate that names no tool of its MCP server", () => {
  test("holds all of that server's tools on its terms, until the name is right", async ({ tenant, model, shop }) => {
    const [bank, wiki] = [mockMcp(shop, { transfer: {}, balance: {} }), mockMcp(shop, { read: {} })];
    const mcp_servers = { bank: bank.spec, wiki: wiki.spec };
    const script = () =>
      model.script(parallel(call("bank_transfer"), call("bank_balance"), call("wiki_read")), "Done.");
    await tenant.define({ mcp_servers, interrupt_on: { bank_transfr: { description: "Money moves." } } });

    const misspelt = await (await tenant.newThread()).ask(script());

    expect(toolsOf(misspelt)).toEqual(["bank_transfer", "bank_balance"]);
    expect(misspelt.interrupts[0].description).toBe("Money moves.");
    expect(bank.ran).toEqual([]);
    await tenant.define({ mcp_servers, interrupt_on: { bank_transfer: true } });
    expect(toolsOf(await (await tenant.newThread()).ask(script()))).toEqual(["bank_transfer"]);
  });

  test("holds nothing if it names a tool elsewhere in the spec", async ({ newTenant, model, shop }) => {
    const [git, hub] = [mockMcp(shop, { log: {} }), mockMcp(shop, { sync: {} })];
    const tenant = await newTenant({
      mcp_servers: { git: git.spec },
      subagents: [subagent("syncer", { mcp_servers: { git_hub: hub.spec }, tools: [shop.tool("git_notify")] })],
      interrupt_on: { git_hub_sync: true, git_notify: true },
    });
    const thread = await tenant.newThread();

    expect((await thread.ask(model.script(call("git_log"), "Done."))).output).toBe("Done.");
    expect(await warningsOf(thread)).toEqual([]);
  });
});
