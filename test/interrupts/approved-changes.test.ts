import { resultsOf } from "../mcp/servers.ts";
import { call, decide, describe, describeOnPostgres, expect, parallel, test } from "../support/index.ts";

const write = (content: string, file_path = "/plan.md") => call("write_file", { file_path, content });
const edit = (old_string: string, new_string: string) =>
  call("edit_file", { file_path: "/plan.md", old_string, new_string });
const gated = { interrupt_on: { write_file: true } };
const filesOf = async (thread: any) =>
  Object.fromEntries(
    await Promise.all((await thread.files()).map(async ({ path }: any) => [path, await thread.readFile(path)])),
  );

test.for([
  ["a write", write("mine"), "/plan.md"],
  ["a write to a file that was missing", write("mine", "/new.md"), "/new.md"],
  ["a write to a Windows path", write("mine", "\\docs\\a.md"), "/docs/a.md"],
  ["a write to a user's folder", write("mine", "/memories/a.md"), "/memories/a.md"],
  ["an edit", edit("draft", "mine"), "/plan.md"],
  ["a deletion", call("delete", { file_path: "/plan.md" }), "/plan.md"],
  ["the deletion of a folder that has gained a file", call("delete", { file_path: "/docs" }), "/docs/b.md"],
] as const)(
  "%s does not run once someone else has changed its target",
  async ([, step, changed], { newTenant, model }) => {
    const thread = await (await newTenant(gated)).newThread({ user_id: "ann" });
    for (const path of ["/plan.md", "/docs/a.md"]) await thread.writeFile(path, "draft");
    const paused = await thread.ask(model.script(step, "Done."));
    await thread.writeFile(changed, "their draft");
    const before = await filesOf(thread);

    await thread.approve(...paused.interrupts);

    expect(await filesOf(thread)).toEqual(before);
    expect(await resultsOf(thread)).toMatchObject([
      { status: "error", content: expect.stringContaining("changed by someone else") },
    ]);
  },
);

test("a write does not bring back a file that was deleted, also when the reviewer edits its content", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant(gated);
  const thread = await tenant.newThread();
  await thread.writeFile("/plan.md", "draft");
  const { interrupts } = await thread.ask(model.script(write("mine"), "Done."));
  await tenant.ok("DELETE", `${thread.path}/files/plan.md`);

  await thread.resume(decide(interrupts[0], "edit", { args: { file_path: "/plan.md", content: "edited" } }));

  expect(await thread.files()).toEqual([]);
});

test("the same content saved again, and other files, are no change", async ({ newTenant, model }) => {
  const thread = await (await newTenant(gated)).newThread();
  await thread.writeFile("/plan.md", "draft");
  const paused = await thread.ask(model.script(write("mine"), "Done."));
  await thread.writeFile("/plan.md", "draft");
  await thread.writeFile("/plan.md.bak", "other");

  await thread.approve(...paused.interrupts);

  expect(await thread.readFile("/plan.md")).toBe("mine");
});

test("edits of one file all apply, approved together or one by one, until someone else changes it", async ({
  newTenant,
  model,
}) => {
  const thread = await (await newTenant(gated)).newThread();
  await thread.writeFile("/plan.md", "a b c d");
  const edits = parallel(...["a", "b", "c", "d"].map((letter) => edit(letter, letter.toUpperCase())));
  const [a, b, c, d] = (await thread.ask(model.script(edits, "Done."))).interrupts;

  await thread.approve(a, b);
  await thread.approve(c);
  expect(await thread.readFile("/plan.md")).toBe("A B C d");
  await thread.writeFile("/plan.md", "A B C d!");
  await thread.approve(d);

  expect(await thread.readFile("/plan.md")).toBe("A B C d!");
});

describe("an approved command", () => {
  const sandboxed = { ...gated, sandbox: { provider: "virtual" } };
  const execute = (command: string) => call("execute", { command });

  test("keeps what was written while it waited, and saves the rest", async ({ newTenant, model }) => {
    const thread = await (await newTenant(sandboxed)).newThread();
    for (const path of ["/plan.md", "/same.md", "/docs/a.md"]) await thread.writeFile(path, "draft");
    const paused = await thread.ask(model.script(execute("printf mine | tee plan.md same.md; rm -r docs"), "Done."));
    for (const path of ["/plan.md", "/docs/b.md"]) await thread.writeFile(path, "theirs");
    await thread.writeFile("/same.md", "draft");

    await thread.approve(...paused.interrupts);

    expect(await filesOf(thread)).toEqual({ "/plan.md": "theirs", "/docs/b.md": "theirs", "/same.md": "mine" });
    expect((await resultsOf(thread))[0].content).toContain("/plan.md: It was changed after the approval");
  });

  test("may change what a command that was approved with it wrote", async ({ newTenant, model }) => {
    const thread = await (await newTenant(sandboxed)).newThread();
    const append = execute("printf x >> log");
    const paused = await thread.ask(model.script(parallel(append, append), "Done."));

    await thread.approve(...paused.interrupts);

    expect(await thread.readFile("/log")).toBe("xx");
  });
});

describeOnPostgres("a pause that was stored without a digest", () => {
  const forgetDigests = (db: any, { id }: any) =>
    db.sql("update deephost.interrupts set file_path = null, file_digest = null where thread_id = $1", [id]);

  test.for([
    ["runs if its file is older", false, "mine"],
    ["does not run if its file is newer", true, "theirs"],
  ] as const)("%s", async ([, isChanged, content], { newTenant, model, db }) => {
    const thread = await (await newTenant(gated)).newThread();
    await thread.writeFile("/plan.md", "draft");
    const paused = await thread.ask(model.script(write("mine"), "Done."));
    await forgetDigests(db, thread);
    if (isChanged) await thread.writeFile("/plan.md", "theirs");

    await thread.approve(...paused.interrupts);

    expect(await thread.readFile("/plan.md")).toBe(content);
  });

  test("applies all edits of one file that are approved together", async ({ newTenant, model, db }) => {
    const thread = await (await newTenant(gated)).newThread();
    await thread.writeFile("/plan.md", "a b");
    const paused = await thread.ask(model.script(parallel(edit("a", "A"), edit("b", "B")), "Done."));
    await forgetDigests(db, thread);

    await thread.approve(...paused.interrupts);

    expect(await thread.readFile("/plan.md")).toBe("A B");
  });
});
