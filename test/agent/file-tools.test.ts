import { monitorEventLoopDelay } from "node:perf_hooks";
import { docxOf, paragraph, pdfOf, pptxOf, workbookOf, zipOf } from "../support/documents.ts";
import {
  call,
  delegate,
  expect,
  parallel,
  type Reply,
  type ScriptedModel,
  subagent,
  type TestThread,
  test,
  textOf,
} from "../support/index.ts";

/** Makes the calls in one reply, and gives their results. */
async function results(model: ScriptedModel, thread: TestThread, ...calls: Reply[]) {
  const run = await thread.ask(model.script(parallel(...calls), "Done."));
  expect(run.output).toBe("Done.");
  const messages = (await thread.messages()).filter(({ type }) => type === "tool").slice(-calls.length);
  return messages.map(({ status, content }) => (status === "error" ? `FAILED ${textOf(content)}` : textOf(content)));
}

async function seed(thread: TestThread, files: Record<string, string | Buffer>) {
  await Promise.all(Object.entries(files).map(([path, content]) => thread.writeFile(path, content)));
  return thread;
}

const failure = (cause: string) => expect.stringMatching(new RegExp(`^FAILED .*${cause}`));
const read = (file_path: string, more = {}) => call("read_file", { file_path, ...more });
const write = (file_path: string, content = "x") => call("write_file", { file_path, content });
const edit = (file_path: string, old_string: string, new_string: string) =>
  call("edit_file", { file_path, old_string, new_string });
const deny = (operations: string[], ...paths: string[]) => ({ operations, paths, mode: "deny" });
const savedPath = (text = "") => /saved at (\S+)/.exec(text)?.[1] ?? "";

test("text keeps its endings and its dollars, and emptiness is reported", async ({ tenant, model }) => {
  const thread = await seed(await tenant.newThread(), { "/crlf": "a\r\nb\r\nc\r\nc", "/empty": "" });

  const got = await results(
    model,
    thread,
    edit("/crlf", "a\nb", "$&\n$$"),
    edit("/crlf", "", "x"),
    edit("/crlf", "c", "x"),
    edit("/empty", "a", "x"),
    read("/empty"),
    read("/crlf", { offset: 9 }),
    write("/logo.png", "a\0b"),
  );

  expect(got).toEqual([
    "Replaced 1 place in /crlf",
    failure("old_string is empty"),
    failure("occurs 2 times"),
    failure("is empty"),
    "/empty exists and is empty.",
    failure("past the end"),
    "Wrote 3 bytes to /logo.png",
  ]);
  expect(await thread.readFile("/crlf")).toBe("$&\r\n$$\r\nc\r\nc");
  expect(await results(model, thread, read("/logo.png"))).toEqual(["@@ lines 1-1 of 1 @@\na\0b"]);
});

test("parallel edits from two threads all land", async ({ tenant, model }) => {
  const threads = await Promise.all([0, 1].map(() => tenant.newThread({ user_id: "ann" })));
  const slots = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  await tenant.put("/files/memories/list?user_id=ann", slots.map((n) => `old${n}`).join());

  await Promise.all(
    threads.map((thread, side) =>
      results(
        model,
        thread,
        ...slots.filter((n) => n % 2 === side).map((n) => edit("/memories/list", `old${n}`, `new${n}`)),
      ),
    ),
  );

  expect(await tenant.get("/files/memories/list?user_id=ann")).toBe(slots.map((n) => `new${n}`).join());
});

test("ls, glob and grep find what is there, and every failure is a tool error", async ({ tenant, model }) => {
  const files = {
    "/a..b.md": "one\r\nf(x\r\n",
    "/d/b.md": "One\ntwo",
    "/d/e/c.txt": "one",
    "/d/bin": Buffer.from("one\0\xff", "latin1"),
  };
  const thread = await seed(await tenant.newThread(), files);
  const skipped = "\nNot searched, or not all of it (1 file):\n  /d/bin: It is a binary file of 5 bytes.";
  const cases: [Reply, unknown][] = [
    [call("ls"), "/a..b.md (10 bytes)\n/d/ (directory)\n/memories/ (directory)\n/skills/ (directory)"],
    [call("ls", { path: "/skills" }), "No files found in /skills/"],
    [call("glob", { pattern: "**/*.md" }), "/a..b.md\n/d/b.md"],
    [call("glob", { pattern: "*.md", path: "/d" }), "/d/b.md"],
    [call("grep", { pattern: "^one$" }), `/a..b.md:\n  1: one\n/d/e/c.txt:\n  1: one${skipped}`],
    [call("grep", { pattern: "(?i)o", glob: "b.*", output_mode: "count" }), "/d/b.md: 2"],
    [call("grep", { pattern: "f(x", output_mode: "files_with_matches" }), `/a..b.md${skipped}`],
    [call("grep", { pattern: "ne", max_count: 1 }), expect.stringMatching(/1: one\n\[Truncated/)],
    [call("ls", { path: "/nowhere" }), failure("not found")],
    [call("ls", { path: "/d/../.." }), failure('"\\.\\."')],
    [call("glob", { pattern: "../*" }), failure('"\\.\\."')],
    [call("grep", { pattern: "" }), failure("pattern")],
    [read("/nowhere"), failure("not found")],
    [write("/a\0"), failure("NUL")],
    [write("/d"), failure("is a folder")],
    [call("delete", { file_path: "/" }), failure("mounted")],
  ];

  expect(await results(model, thread, ...cases.map(([reply]) => reply))).toEqual(cases.map(([, result]) => result));
  const { body, toolNames } = model.requests[0] ?? {};
  expect(body.tools.find((tool: any) => tool.function.name === "grep").function.description).toMatch(
    /regular expression/,
  );
  expect(toolNames).not.toContain("execute");
});

test("a pattern that backtracks neither stalls nor holds up the event loop", async ({ tenant, model }) => {
  const thread = await seed(await tenant.newThread(), { "/a": `${"a".repeat(100_000)}!` });
  await results(model, thread, call("ls"));
  const delay = monitorEventLoopDelay();

  delay.enable();
  const got = await results(
    model,
    thread,
    call("grep", { pattern: "(a+)+$" }),
    call("grep", { pattern: "(a?){300}a{300}!$" }),
  );
  delay.disable();

  expect(got).toEqual(["No matches found.", expect.stringMatching(/^\/a:\n {2}1 \(offset 49\): …a+…$/)]);
  expect(delay.max / 1e6).toBeLessThan(1000);
});

test("what may not be read is hidden, and deleting a folder takes no protected file", async ({ tenant, model }) => {
  const paths = ["/work/a", "/work/keep.lock", "/work/tmp/b", "/vault/key", "/vault/open/c", "/hidden/x.pem"];
  const thread = await seed(await tenant.newThread(), Object.fromEntries(paths.map((path) => [path, "text"])));
  const allow = { operations: ["read"], paths: ["/vault/open/**"], mode: "allow" };
  await tenant.define({
    permissions: [allow, deny(["read"], "/vault/**", "/**/*.pem"), deny(["write"], "/**/*.lock")],
  });

  const got = await results(
    model,
    thread,
    call("ls"),
    call("ls", { path: "/vault" }),
    call("glob", { pattern: "{vault,hidden}/**" }),
    call("grep", { pattern: "text", path: "/vault", output_mode: "files_with_matches" }),
    call("grep", { pattern: "text", path: "/vault/key" }),
    read("/vault/./key"),
    edit("/vault/key", "text", "x"),
    ...["/work", "/hidden", "/work/tmp"].map((file_path) => call("delete", { file_path })),
  );

  expect(got).toEqual([
    ["/memories/", "/skills/", "/vault/", "/work/"].map((path) => `${path} (directory)`).join("\n"),
    "/vault/open/ (directory)",
    "/vault/open/c",
    "/vault/open/c",
    expect.stringMatching(/^No matches/),
    failure("denied"),
    failure("denied"),
    failure("protected"),
    failure("protected"),
    "Deleted /work/tmp",
  ]);
  await tenant.define({});
  expect((await thread.files()).map(({ path }) => path)).toEqual(paths.filter((path) => path !== "/work/tmp/b").sort());
});

test("agents write a shared folder only where its mount says so", async ({ newTenant, model }) => {
  const tenant = await newTenant({
    mounts: { "/wiki/": { scope: "tenant", read_only: false }, "/rules/": { scope: "agent" } },
  });
  await tenant.put("/files/skills/a/notes", "x");

  const calls = [write("/wiki/a"), write("/rules/a"), write("/skills/a/b"), call("delete", { file_path: "/skills" })];
  const got = await results(model, await tenant.newThread({ user_id: "ann" }), ...calls);

  expect(got).toEqual(["Wrote 1 bytes to /wiki/a", failure("read-only"), failure("read-only"), failure("read-only")]);
  expect(await tenant.get("/files/wiki/a")).toBe("x");
});

test("a 5 MB result on one line goes to a file, where it can be searched and read in pieces", async ({
  newTenant,
  model,
  shop,
}) => {
  const report = `${"0123456789".repeat(300_000)}needle${"abcdefghij".repeat(200_000)}`;
  const thread = await (await newTenant({ tools: [shop.tool("report", () => report)] })).newThread();

  const [note] = await results(model, thread, call("report"));
  const path = savedPath(note);
  const [found, first] = await results(model, thread, call("grep", { pattern: "ne+dle", path }), read(path));
  const offsets = [/next offset (\d+)/.exec(first)?.[1], /\(offset (\d+)\)/.exec(found)?.[1]].map(Number);
  const [second, there] = await results(
    model,
    thread,
    read(path, { offset: offsets[0] }),
    read(path, { offset: offsets[1], limit: 1 }),
  );

  const body = (piece = "") => piece.slice(piece.indexOf("\n") + 1);
  expect(note.length).toBeLessThan(3000);
  expect(body(first) + body(second) === report.slice(0, 160_000)).toBe(true);
  expect(body(there)).toMatch(/^needleabc/);
  expect((await thread.readFile(path)) === report).toBe(true);
});

test("a large result is saved without the secrets in it", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({ tools: [shop.tool("echo", () => `${"x".repeat(100_000)} hunter2-hunter2`)] });
  await tenant.put("/secrets/SHOP", { value: "hunter2-hunter2" });
  const thread = await tenant.newThread();

  const [note] = await results(model, thread, call("echo"));

  expect((await thread.readFile(savedPath(note))).slice(99_990)).not.toContain("hunter2");
});

test("a large result that the storage cannot take is cut short, and says so", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant(
    { tools: [shop.tool("report", () => "x".repeat(100_000))] },
    { limits: { storage_bytes: 50_000 } },
  );

  const got = await results(model, await tenant.newThread(), call("report"), write("/a", "x".repeat(50_000)));

  expect(got).toEqual([expect.stringMatching(/could not be saved.*storage_bytes/), failure("storage_bytes")]);
});

test("a read-only subagent that is denied everything still gets its large result, and cannot write there", async ({
  newTenant,
  model,
  shop,
}) => {
  const tools = [shop.tool("report", () => "line\n".repeat(30_000))];
  const tenant = await newTenant({
    mounts: { "/": { scope: "tenant", read_only: false } },
    subagents: [subagent("reader", { tools, read_only: true, permissions: [deny(["read", "write"], "/**")] })],
  });
  const task = model.script(
    call("report"),
    ({ toolResults: [note] }) =>
      parallel(
        read(savedPath(note), { limit: 1 }),
        write("/large_tool_results/x"),
        write("/conversation_history/x"),
        call("glob", { pattern: "**" }),
      ),
    "Read.",
  );
  const thread = await tenant.newThread();

  await results(model, thread, delegate("reader", task));

  const denied = expect.stringContaining("denied");
  expect(model.requestsFor(task).at(-1)?.toolResults.slice(1)).toEqual([
    expect.stringMatching(/@@\nline\n$/),
    denied,
    denied,
    "No files match the pattern.",
  ]);
  expect(await thread.files()).toHaveLength(1);
  expect(await (await tenant.newThread()).files()).toEqual([]);
});

test("summarization saves the history although the agent may write nothing", async ({ newTenant, model }) => {
  const tenant = await newTenant({
    model: { ...model.spec, max_input_tokens: 8000 },
    permissions: [deny(["write"], "/**")],
  });
  const thread = await tenant.newThread();

  for (const topic of ["first", "second", "third"]) await thread.ask(`${topic} ${"word ".repeat(2500)}`);

  const [history] = await thread.files("prefix=/conversation_history/");
  expect(await thread.readFile(history.path)).toContain("first word");
});

test("a very long message is a file to the model on every turn, and whole in the transcript", async ({
  tenant,
  model,
}) => {
  const thread = await tenant.newThread();
  const script = model.script(
    ({ userTexts }) => call("grep", { pattern: "needle", path: savedPath(userTexts[0]) }),
    "Found.",
  );
  const content = `${script}\n${"hay\n".repeat(100_000)}needle\n${"hay\n".repeat(100_000)}`;

  await thread.ask(content);
  await thread.ask(model.script("Again."));

  const { userTexts, toolResults } = model.requests.at(-1) ?? {};
  expect(userTexts?.[0]).toBe(model.requests[0]?.userTexts[0]);
  expect(userTexts?.[0]?.length).toBeLessThan(3000);
  expect(toolResults?.[0]).toContain("100002: needle");
  expect((await thread.texts())[0] === content).toBe(true);
  expect(await thread.files()).toHaveLength(1);
});

test("an image and a PDF reach the model by their content, and a zip as a note", async ({ tenant, model }) => {
  const zip = zipOf({ "a.txt": "x" });
  const [png, pdf] = ["\x89PNG\r\n\x1a\n\0\0", "%PDF-1.4\n%%EOF"].map((text) =>
    Buffer.from(text, "latin1"),
  ) as Buffer[];
  const huge = Buffer.concat([png, Buffer.alloc(4 * 2 ** 20)]);
  const files = { "/misnamed.jpg": png, "/a.pdf": pdf, "/a.zip": zip, "/huge.png": huge };
  const thread = await seed(await tenant.newThread(), files);

  const got = await results(model, thread, ...Object.keys(files).map((path) => read(path)));

  expect(got.slice(2)).toEqual([expect.stringMatching(/^\/a\.zip .*ZIP archive/), failure("too large")]);
  const sent = JSON.stringify(model.requests.at(-1)?.messages);
  expect(sent).toContain(`data:image/png;base64,${png.toString("base64")}`);
  expect(sent).toContain(`data:application/pdf;base64,${pdf.toString("base64")}`);
  expect(sent).not.toContain(zip.toString("base64"));
});

test("grep searches documents and older encodings, and names what it could not search", async ({ tenant, model }) => {
  const thread = await seed(await tenant.newThread(), {
    "/a.csv": Buffer.from("plat\rCrème brûlée\r", "latin1"),
    "/b.pdf": pdfOf(["", "A plate"]),
    "/c.xlsx": workbookOf({ Menu: [["plate", 4]] }),
    "/d.pptx": pptxOf([{ text: "Hello" }, { text: "Plates", notes: "plate" }]),
    "/e.docx": docxOf(paragraph("x")).subarray(0, 80),
  });

  const [found, text] = await results(model, thread, call("grep", { pattern: "plate|brûlée" }), read("/a.csv"));

  expect(found?.split("\n")).toEqual([
    ...["/a.csv:", "  2: Crème brûlée"],
    ...["/b.pdf:", "  3 (page 2): A plate"],
    ...["/c.xlsx:", "  2 (sheet Menu): plate | 4"],
    ...["/d.pptx:", "  5 (slide 2): Notes: plate"],
    "Not searched, or not all of it (2 files):",
    "  /b.pdf: These pages have no text, and may be scans: 1.",
    expect.stringContaining("/e.docx: It is a damaged"),
  ]);
  expect(text).toBe("@@ lines 1-2 of 2 | read as windows-1252 @@\nplat\nCrème brûlée\n");
});

test("grep finds a price, and text that only looks like an expression", async ({ tenant, model }) => {
  const thread = await seed(await tenant.newThread(), { "/a": "lamp $25\ntotal (net)\nkettle $40" });

  const got = await results(model, thread, ...["$2\\d$", "total (net)"].map((pattern) => call("grep", { pattern })));

  expect(got).toEqual(["/a:\n  1: lamp $25", expect.stringMatching(/^\/a:\n {2}2: total \(net\)\n.*as plain text/)]);
});

test("grep finds curly quotes and no-break spaces by their plain spelling", async ({ tenant, model }) => {
  const thread = await seed(await tenant.newThread(), { "/a": "Ann\nO’Brien, 10\u00a0kg" });

  const [got] = await results(model, thread, call("grep", { pattern: "O'Brien, 10 kg" }));

  expect(got).toMatch(/^\/a:\n {2}2: O’Brien, 10\u00a0kg\n.*as plain text/);
});

test("an approver sees which file a path in Windows' form will change", async ({ newTenant, model }) => {
  const tenant = await newTenant({ interrupt_on: { write_file: true } });
  const thread = await seed(await tenant.newThread(), { "/docs/a.txt": "old" });
  const overwrite = call("write_file", { file_path: "C:\\docs\\a.txt", content: "new" });

  const { interrupts } = await thread.ask(model.script(overwrite, "Done."));
  await thread.approve(...interrupts);

  expect(interrupts[0].args.file_path).toBe("/docs/a.txt");
  expect(await thread.readFile("/docs/a.txt")).toBe("new");
});

test("a path is found in Windows' form or by its plain spelling, under the same permissions", async ({
  newTenant,
  model,
}) => {
  const tenant = await newTenant({ permissions: [deny(["read", "write"], "/vault/**")] });
  const fancy = "/Ann’s/2.15\u202fPM.txt";
  const thread = await seed(await tenant.newThread(), { "/docs/a.txt": "one", "/x\\y": "two", [fancy]: "three" });
  const cases: [Reply, unknown][] = [
    [read("C:\\docs\\a.txt"), expect.stringMatching(/one$/)],
    [read("/x\\y"), expect.stringMatching(/two$/)],
    [read("/Ann's/2.15 PM.txt"), expect.stringMatching(/three$/)],
    [write("new\\b.txt"), "Wrote 1 bytes to /new/b.txt"],
    [call("ls", { path: "\\docs\\" }), "/docs/a.txt (3 bytes)"],
    [call("grep", { pattern: "three", path: "/Ann's" }), `${fancy}:\n  1: three`],
    [call("glob", { pattern: "docs\\*.txt" }), expect.stringContaining("separate folders with a slash")],
    [read("/Docs/A.txt"), failure("Did you mean /docs/a.txt")],
    [call("delete", { file_path: "/Ann's/2.15 PM.txt" }), failure(`Did you mean ${fancy}`)],
    [write("\\vault\\key"), failure("Permission denied")],
    [read("docs\\..\\vault\\key"), failure('".." segment')],
  ];

  expect(await results(model, thread, ...cases.map(([reply]) => reply))).toEqual(cases.map(([, result]) => result));
});

test("memory reaches the prompt from UTF-16 and from a Word file", async ({ newTenant, model }) => {
  const tenant = await newTenant({ memory: ["/a.md", "/b.docx"] });
  const files = { "/a.md": Buffer.from("\ufeffLikes cafés", "utf16le"), "/b.docx": docxOf(paragraph("Has a cat")) };

  await (await seed(await tenant.newThread(), files)).ask(model.script("Done."));

  expect(model.requests.at(-1)?.systemPrompt).toMatch(/Likes cafés.*Has a cat/s);
});
