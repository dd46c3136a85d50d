import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { DOMParser, onErrorStopParsing } from "@xmldom/xmldom";
import fc from "fast-check";
import { readCases, toCaseFile } from "../../src/cli/eval/case-files.ts";
import { deephost, envOf, fill } from "../support/cli.ts";
import { assertProperty, call, expect, forever, spawnCli, test, until } from "../support/index.ts";

test("eval compares an unsaved spec with the live version, and writes JUnit", async ({ tenant, model, folder }) => {
  const odd = '<b>&"]]>\0\x1b\ufffe';
  const content = model.script(({ systemPrompt }) => (systemPrompt.includes("New") ? `new ${odd}` : "old"));
  const expecting = (contains) => JSON.stringify({ content, expect: { contains } });
  await fill(folder, {
    "main/agent.yaml": JSON.stringify({ model: model.spec, system_prompt: "New" }),
    "cases/broken & <worse>.yaml": expecting("old"),
    "cases/deep/mended.YML": expecting("new"),
    "cases/.DS_Store": "\0",
  });

  const args = ["eval", "cases", "--spec", "main", "--junit", "out/report.xml"];
  const { code, stdout, stderr } = await deephost(args, envOf(tenant), "", folder);

  expect(code).toBe(1);
  expect(stderr).toMatch(/main: \d of 2 done/);
  expect(stdout).toMatch(/FAIL {2}broken & <worse> {2}\(regression\)\n.*expected an answer that contains "old"/);
  expect(stdout).toContain("pass  deep/mended  (fix)");
  expect(stdout).toContain("Against the live version 1: 1 regression, 1 fix.");
  const xml = await readFile(join(folder, "out/report.xml"), "utf8");
  const report = new DOMParser({ onError: onErrorStopParsing }).parseFromString(xml, "text/xml");
  const [failure, other] = report.getElementsByTagName("failure");
  expect({ name: (failure.parentNode as any).getAttribute("name"), other }).toEqual({ name: "broken & <worse>" });
  expect(report.getElementsByTagName("system-out")[0].textContent).toBe('new <b>&"]]>\\u0000\\u001b\\ufffe');
  expect(await tenant.all("/datasets")).toEqual([]);
  expect(await tenant.all("/agents/main/versions")).toHaveLength(1);
});

test("case saves a run as a file that passes for another tenant", async ({ newTenant, model, shop, folder }) => {
  const spec = { tools: [shop.tool("lookup", () => "price 40")] };
  const [tenant, other] = [await newTenant(spec), await newTenant(spec)];
  const thread = await tenant.newThread({ user_id: "u1" });
  await thread.writeFile("/memories/me.md", "Likes tea.");
  const read = call("read_file", { file_path: "/memories/me.md" });
  const run = await thread.ask(model.script(call("lookup"), read, ({ toolResults }) => toolResults.join()));

  const saved = await deephost(["case", thread.id, "cases/real.yaml"], envOf(tenant), "", folder);
  const ran = await deephost(["eval", "cases", "--agent", "main", "--json"], envOf(other), "", folder);

  expect({ saved: saved.code, ran: ran.code }).toEqual({ saved: 0, ran: 0 });
  expect(ran.stderr).toContain("real expects nothing");
  expect(JSON.parse(ran.stdout)).toMatchObject({ live_version: null, cases: [{ results: [{ output: run.output }] }] });
  expect(shop.callsTo("lookup")).toHaveLength(1);
  expect(await tenant.all("/datasets")).toEqual([]);
});

test("Ctrl-C cancels the evaluation", async ({ tenant, model, folder }) => {
  const content = model.script(forever);
  await fill(folder, { "slow.yaml": JSON.stringify({ content }) });
  const { child, exited } = spawnCli(["eval", "slow.yaml", "--agent", "main"], envOf(tenant), folder);
  await until("the case to run", () => model.requestsFor(content).length);

  child.kill("SIGINT");

  expect(await exited).toBe(130);
  expect(await tenant.all("/evals")).toMatchObject([{ status: "cancelled" }]);
});

test.for([
  [{ "notes.txt": "" }, /has no case/],
  [{ "a.yaml": "" }, /a.yaml: it must hold one case/],
  [{ "a.yaml": "content: x\nexpect:\n  contains:" }, /a.yaml: expect.contains/],
  [{ "a.yaml": "content: x\nexpect:\ncontains: y" }, /a.yaml: contains: unknown key/],
  [{ "a.yaml": "content: x", "a.json": '{"content": "x"}' }, /Two cases/],
] as const)("a wrong folder is refused with the cause: %#", async ([files, cause], { folder }) => {
  await fill(folder, files);

  expect(() => readCases(folder)).toThrow(cause);
});

test("a saved case is read back as it was, whatever its text or size", async ({ folder }) => {
  const text = fc.array(fc.constantFrom("a", "\n", "\r\n", " ", "```", "“", "\u00a0", ": ", "\0", "\ud800", "1.50"), {
    minLength: 1,
  });
  async function roundTrip(content: string) {
    const written = { content, expect: {}, files: { "/f": content } };
    await fill(folder, {
      "a.yaml": toCaseFile({ ...written, dataset: "", name: "", updated_at: "", etag: "" }, content),
    });
    expect(readCases(folder).cases).toEqual([{ ...written, name: "a" }]);
  }

  await assertProperty(
    fc.asyncProperty(
      text.map((parts) => parts.join("")),
      roundTrip,
    ),
    { seed: 21 },
  );
  await roundTrip("line\n".repeat(200_000));
});
