import { call, describeOnPostgres, expect, test } from "./index.ts";

const complete = (url, messages) =>
  fetch(`${url}/v1/chat/completions`, {
    method: "POST",
    body: JSON.stringify({ messages, tools: [{ function: { name: "ls" } }] }),
  });

test("the scripted model refuses a history with an unanswered call, and goes on once it is answered", async ({
  model,
}) => {
  const history = [{ role: "user", content: model.script(call("ls"), "Empty.") }];
  const { message } = (await (await complete(model.url, history)).json()).choices[0];

  const refused = await complete(model.url, [...history, message, { role: "user", content: "Well?" }]);
  const result = { role: "tool", tool_call_id: message.tool_calls[0].id, content: "" };
  const accepted = await complete(model.url, [...history, message, result]);

  expect(refused.status).toBe(400);
  expect((await accepted.json()).choices[0].message.content).toBe("Empty.");
});

describeOnPostgres("the test databases", () => {
  test("a dump shows text that is stored as bytes, also after a crash", async ({ privatePostgres }) => {
    const db = await privatePostgres.newDatabase();
    await db.sql("create table notes (body bytea); insert into notes values ('a needle')");
    const before = privatePostgres.pid();

    await privatePostgres.crash();

    expect(privatePostgres.pid()).not.toBe(before);
    expect(await db.dump()).toContain("a needle");
  });
});
