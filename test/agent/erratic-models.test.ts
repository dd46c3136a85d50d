import { call, decide, delegate, describe, expect, streamedTexts, test } from "../support/index.ts";

const codesOf = (events: any[]) => events.filter(({ type }) => type === "warning").map(({ data }) => data.code);

describe("an empty reply", () => {
  test("is asked for again, and enters no transcript", async ({ tenant, model }) => {
    const thread = await tenant.newThread();
    const script = model.script(" \n", "Here it is.");

    expect((await thread.ask(script)).output).toBe("Here it is.");
    expect(await thread.texts()).toEqual([script, "Here it is."]);
    expect(streamedTexts(await thread.events())).toEqual(["Here it is."]);
  });

  test("fails the run if it comes twice, and the thread goes on", async ({ tenant, model }) => {
    const thread = await tenant.newThread();

    expect((await thread.ask(model.script(""))).error.code).toBe("model_reply_empty");
    expect(model.requests).toHaveLength(2);
    expect((await thread.ask(model.script("Back."))).output).toBe("Back.");
  });

  test("leaves what the agent said before as its answer, with a warning", async ({ tenant, model }) => {
    const thread = await tenant.newThread();

    const run = await thread.ask(model.script({ text: "It is paid.", ...call("ls") }, ""));

    expect(run.output).toBe("It is paid.");
    expect(codesOf(await thread.events())).toEqual(["model_reply_empty"]);
  });

  test("that a limit caused is not answered with an earlier remark", async ({ tenant, model }) => {
    const run = await (await tenant.newThread()).ask(
      model.script({ text: "Let me look.", ...call("ls") }, { finish: "length" }),
    );

    expect(run.error).toMatchObject({ code: "model_reply_empty", detail: expect.stringContaining('"length"') });
  });

  test("of a subagent leaves its earlier words as the report", async ({ tenant, model }) => {
    const job = delegate("general-purpose", model.script({ text: "Paid twice.", ...call("ls") }, ""));

    await (await tenant.newThread()).ask(model.script(job, "Done."));

    expect(model.requests.at(-1)?.toolResults).toEqual(["Paid twice."]);
  });
});

describe("repeated calls", () => {
  const isTold = ({ toolResults }: any) => toolResults.at(-1)?.includes("already made this call") === true;

  test("are pointed out, in any order of keys, and then end the run", async ({ newTenant, model, shop }) => {
    const thread = await (await newTenant({ tools: [shop.tool("find", () => "Nothing.")] })).newThread();
    const find = ({ toolResults }: any) => call("find", toolResults.length % 2 ? { a: 1, b: 2 } : { b: 2, a: 1 });

    const run = await thread.ask(model.script(find));

    expect(run).toMatchObject({ stop_reason: "limit_reached", error: { code: "repeated_tool_calls" } });
    expect(model.requests.slice(0, 5).map(isTold)).toEqual([false, false, false, false, true]);
    expect(shop.calls).toHaveLength(16);
    expect((await thread.texts()).at(-1)).toBe("Nothing.");
  });

  test("are seen when two take turns", async ({ newTenant, model, shop }) => {
    const thread = await (await newTenant({ tools: [shop.tool("find")] })).newThread();
    const circle = (request: any) =>
      isTold(request) ? "Giving up." : call("find", { item: `${request.toolResults.length % 2}` });

    expect((await thread.ask(model.script(circle))).output).toBe("Giving up.");
    expect(shop.calls).toHaveLength(5);
  });

  test("with new results, or in a new turn, are left alone", async ({ newTenant, model, shop }) => {
    const tools = [shop.tool("poll", (_, { index }) => `${index} of 5`), shop.tool("find")];
    const thread = await (await newTenant({ tools })).newThread();

    await thread.ask(model.script(...Array(5).fill(call("poll")), "Done."));
    for (let turn = 0; turn < 5; turn++) await thread.ask(model.script(call("find"), "Done."));

    expect(shop.calls).toHaveLength(10);
    expect(model.requests.filter(isTold)).toEqual([]);
  });
});

test("nobody is asked a third time about a rejected call, but another call is asked about", async ({
  newTenant,
  model,
  shop,
}) => {
  const thread = await (await newTenant({ tools: [shop.tool("refund")], interrupt_on: { refund: true } })).newThread();
  const lamp = call("refund", { item: "lamp" });

  let run = await thread.ask(model.script(lamp, lamp, lamp, call("refund", { item: "rug" }), "Done."));
  for (let asked = 0; asked < 2; asked++) run = await thread.resume(decide(run.interrupts[0], "reject"));

  expect(run.interrupts).toMatchObject([{ args: { item: "rug" } }]);
  expect(model.requests[1]?.toolResults[0]).toContain("Do not make this call again");
  expect(model.requests.at(-1)?.toolResults[2]).toContain("nobody was asked");
  expect(shop.calls).toEqual([]);
});

test("the agent and its subagents are told the day, and not the time", async ({ newTenant, model }) => {
  const thread = await (await newTenant({ system_prompt: "Plan trips.", todos: false })).newThread();
  const today = () => new Date().toISOString().slice(0, 10);

  const before = today();
  await thread.ask(model.script(delegate("general-purpose", model.script("Found.")), "Done."));

  const line = `Today is \\w+day, (${before}|${today()}) \\(UTC\\)\\.`;
  expect(model.requests[0]?.systemPrompt).toMatch(new RegExp(`^Plan trips\\.\n\n${line}$`));
  expect(model.requests[1]?.systemPrompt).toMatch(new RegExp(line));
});

test("the newest to-do list outlasts two summaries", async ({ newTenant, model }) => {
  const thread = await (await newTenant({ model: { ...model.spec, max_input_tokens: 8000 } })).newThread();
  const write = (content: string) => call("write_todos", { todos: [{ content, status: "pending" }] });
  await thread.ask(model.script(write("Book the bus"), write("Book the ferry"), "Done."));
  const summaries = () => model.requests.filter(({ toolNames }) => toolNames.length === 0).length;

  for (let turn = 0; turn < 20 && summaries() < 2; turn++)
    await thread.ask(`${model.script("Noted.")} ${"lorem ".repeat(1200)}`);

  expect(summaries()).toBeGreaterThanOrEqual(2);
  expect(model.requests.at(-1)?.userTexts[0]).toContain("Book the ferry");
  expect(JSON.stringify(model.requests.at(-1)?.messages)).not.toContain("Book the bus");
});
