import { execFile, spawnSync } from "node:child_process";
import { readdir, readFile, symlink } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import fc from "fast-check";
import { readAgentFolder } from "../../src/cli/agent-folder.ts";
import { printable, toJson } from "../../src/cli/output.ts";
import { withCalendar } from "../accounts/provider.ts";
import { deephost, envOf, fill } from "../support/cli.ts";
import {
  ADMIN_KEY,
  assertProperty,
  call,
  delegate,
  expect,
  forever,
  parallel,
  sendJson,
  spawnCli,
  test,
  until,
  unusedPort,
} from "../support/index.ts";

const SKILL = "---\nname: refunds\ndescription: Handles refunds.\n---\nBe fair.";

test("each kind of failure has one line and its exit code", async ({ server, folder }) => {
  await fill(folder, { "tenant-key": "dh_local", "admin-key": "\n", url: server.url });
  const local = { DEEPHOST_DATA_DIR: folder };
  const elsewhere = `127.0.0.1:${await unusedPort()}`;
  const cases = [
    [["key", "list", "--url", elsewhere, "--key", "k"], 3, /No answer from deephost at .*ECONNREFUSED/],
    [["key", "list"], 4, /does not accept the tenant's API key from .*tenant-key/],
    [["key", "list", "--url", elsewhere, "--json"], 4, /^\{"error":"credential","detail":".*Neither --key nor/],
    [["tenant", "create", "x", "--admin-key", ADMIN_KEY, "--limit", "speed=1"], 2, /limits.speed: unknown key/],
    [["tenant", "list"], 4, /admin-key is missing or empty/],
    [["tenant", "update", "x"], 2, /Name what to change/],
    [["export", "x", folder, "--force"], 2, /is no file/],
  ] as const;

  for (const [args, code, line] of cases) {
    const result = await deephost([...args], local);
    expect(result).toEqual({ code, stdout: "", stderr: expect.stringMatching(line) });
    expect(result.stderr.trim()).not.toContain("\n");
  }
});

test("a tenant is created, limited, given a key, exported, imported and erased", async ({ server, folder }) => {
  const env = { DEEPHOST_URL: server.url, DEEPHOST_ADMIN_KEY: ADMIN_KEY };
  const json = async (...args) => JSON.parse((await deephost([...args, "--json"], env, "", folder)).stdout);
  const name = `acme ${Date.now()}`;

  const { tenant_id, api_key, limits } = await json("tenant", "create", name, "--limit", "per_user.monthly_tokens=5");
  const key = await json("key", "create", "ci", "--tenant", name, "--scopes", "read");
  const thread = await server.admin.withKey(api_key).newThread({ agent: "assistant" });
  const { bytes } = await json("export", name, "acme.ndjson");
  const imported = await deephost(["import", "acme.ndjson"], env, "", folder);

  expect(limits.per_user.monthly_tokens).toBe(5);
  expect(await server.admin.withKey(key.api_key).raw("GET", "/keys")).toMatchObject({ status: 403 });
  expect(await json("key", "revoke", "ci", "--key", api_key)).toEqual({ key_id: key.key_id, revoked: true });
  expect(await server.admin.withKey(key.api_key).raw("GET", "/threads")).toMatchObject({ status: 401 });
  expect(await readFile(join(folder, "acme.ndjson"))).toHaveLength(bytes);
  expect(imported.stderr).toContain(`2 tenants are named ${name}`);
  expect(await server.admin.withKey(imported.stdout.match(/API key +(\S+)/)[1]).all("/threads")).toMatchObject([
    { thread_id: thread.id },
  ]);
  expect(await deephost(["tenant", "delete", name, "--yes"], env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Several"),
  });
  expect(await json("tenant", "delete", tenant_id, "--yes")).toEqual({ tenant_id, deleted: true });
  expect((await server.admin.raw("GET", `/admin/tenants/${tenant_id}`)).status).toBe(404);
});

test("an export that is cut off or stopped leaves no file", async ({ shop, folder }) => {
  shop.route("/admin/tenants", (_, response) =>
    sendJson(response, 200, { data: [{ tenant_id: "t", name: "t" }], next_cursor: null }),
  );
  const part = '{"format":"deephost-tenant"}\n{"table":"threads"}\n';
  shop.route("/admin/tenants/t/export", ({ index }, response) => (index ? response.write(part) : response.end(part)));
  const args = ["export", "t", join(folder, "t.ndjson"), "--url", shop.url, "--admin-key", "k"];

  expect(await deephost(args)).toMatchObject({ code: 3, stderr: expect.stringContaining("The export broke off") });
  const { child, exited } = spawnCli(args);
  await until("the second download", () => shop.callsTo("/admin/tenants/t/export").length === 2);
  child.kill("SIGINT");

  expect(await exited).toBe(130);
  expect(await readdir(folder)).toEqual([]);
});

test("migrate needs no keys, and says what it applied", async ({ newDatabase }) => {
  const database = await newDatabase("empty");
  await database.sql("drop schema if exists deephost cascade");

  const { code, stdout } = await deephost(["migrate", "--json"], { DATABASE_URL: database.url });

  expect(code).toBe(0);
  expect(JSON.parse(stdout).applied).toHaveLength((await readdir("migrations")).length);
});

test("push saves an agent with its skills and memory, and keeps what the agent has learnt", async ({
  tenant,
  folder,
}) => {
  const spec =
    "skills: [/skills/]\nmemory: [/memories/AGENTS.md, /agent/AGENTS.md]\nmounts: {/agent/: {scope: agent}}\n";
  const files = { "skills/refunds/SKILL.md": SKILL, "memories/AGENTS.md": "Seed.", "agent/AGENTS.md": "Rules." };
  await fill(folder, {
    ...files,
    "agent.yaml": `${spec}tools: [nothing]`,
    "skills/refunds/.env": "x",
    "README.md": "x",
  });
  await tenant.put("/files/skills/refunds/old.md", Buffer.from("Stale."));
  await tenant.put("/files/memories/AGENTS.md?user_id=ann", Buffer.from("Learnt."));
  const push = () => deephost(["push", folder, "--name", "shop", "--user", "ann", "--prune"], envOf(tenant));
  const paths = async () => (await tenant.all("/files")).map(({ path }) => path);

  expect(await push()).toMatchObject({ code: 2, stderr: expect.stringContaining("tools[0]") });
  expect(await paths()).toEqual(["/skills/refunds/old.md"]);
  await fill(folder, { "agent.yaml": spec });
  expect(await push()).toMatchObject({ code: 0, stdout: expect.stringContaining("shop is at version 1") });

  expect(await paths()).toEqual([]);
  const saved = await tenant.get("/agents/shop");
  expect(saved.spec.files).toEqual({ "/skills/refunds/SKILL.md": SKILL, "/agent/AGENTS.md": "Rules." });
  expect(saved.text.startsWith(spec)).toBe(true);
  const thread = await tenant.newThread({ agent: "shop", user_id: "ann" });
  expect(await thread.readFile("/agent/AGENTS.md")).toBe("Rules.");
  expect(await thread.readFile("/memories/AGENTS.md")).toBe("Learnt.");
});

test("a shared agent is pushed with its files, and rolled out to a tenant", async ({ startServer, folder }) => {
  const { admin } = await startServer();
  const { tenant_id } = await admin.post("/admin/tenants", { name: "acme", external_id: "org_1" });
  const run = (...args) => deephost([...args, "--shared", "--json", "--url", admin.url, "--admin-key", admin.key], {});
  await admin.put("/admin/agents/shop", {});
  await fill(folder, {
    "agent.yaml": "{skills: [/skills/], mounts: {/guide/: {scope: operator}}}",
    "skills/refunds/SKILL.md": SKILL,
    "skills/refunds/logo.png": Buffer.alloc(2 ** 20, 255),
    "guide/a.md": "Guide.",
  });

  expect(await run("push", folder, "--name", "shop")).toMatchObject({ code: 0 });
  const rolled = await run("rollout", "shop", "1", "--candidate", "2", "--tenant", "org_1");

  expect(JSON.parse(rolled.stdout)).toEqual({ version: 1, candidate: { version: 2, tenants: [tenant_id] } });
  expect(Object.keys((await admin.get("/admin/agents/shop")).spec.files)).toEqual([
    "/skills/refunds/SKILL.md",
    "/skills/refunds/logo.png",
  ]);
  expect(await admin.all("/admin/files")).toMatchObject([{ path: "/guide/a.md" }]);
});

test("push --dry-run finds what only the server knows, and saves nothing", async ({ tenant, folder }) => {
  const tryOut = async (spec: string) =>
    deephost(["push", await fill(folder, { "agent.yaml": spec }), "--name", "shop", "--dry-run"], envOf(tenant));
  await fill(folder, { "skills/.curated/refunds/SKILL.md": SKILL });
  await tenant.put("/files/skills/stored/SKILL.md", Buffer.from(SKILL));

  expect(await tryOut("interrupt_on: {refnud: true}")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/refnud/),
  });
  expect(await tryOut("skills: [/skills/store]")).toMatchObject({ code: 2, stderr: expect.stringMatching(/no skill/) });
  expect(await tryOut("skills: [/skills/.curated/, /skills/stored/]")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("shop would be at version 1"),
  });

  expect((await tenant.raw("GET", "/agents/shop")).status).toBe(404);
  expect(await tenant.all("/files")).toMatchObject([{ path: "/skills/stored/SKILL.md" }]);
});

test.for([
  [{}, /has no agent\.yaml/],
  [{ "agent.yaml": "skils: []" }, /agent\.yaml: skils: unknown key/],
  [{ "agent.yaml": "\ufeffskills: [/skills/]\r\n", "skills/a/SKILL.md": "No front matter" }, /SKILL\.md.*front matter/],
  [{ "agent.yaml": "memory: [/memories/AGENTS.md]", "memories/AGENTS.md": "x" }, /--user/],
  [{ "agent.yaml": "memory: [/AGENTS.md]", "AGENTS.md": "x" }, /belongs to each thread/],
  [{ "agent.yaml": "memory: [/skills/m.md]", "skills/m.md": Buffer.from([0xff, 0, 1]) }, /not text/],
  [{ "agent.yaml": "skills: [/skills/]", "skills/.curated/a/SKILL.md": SKILL }, /add \/skills\/.curated\/a\/ in/],
  [{ "agent.yaml": "skills: [/skills/]", "skills/team/a/SKILL.md": SKILL }, /\/skills yields no skill/],
  [{ "agent.yaml": "skills: [/skills/]", "skills/a/README.md": SKILL }, /must have a SKILL.md/],
  [{ "agent.yaml": "skills: [/linked/]" }, /link that leaves the folder/],
] as const)("push refuses a folder before it sends anything: %j", async ([files, message], { folder }) => {
  const agent = await fill(join(await fill(folder, { "outside/a": "", "agent/.keep": "" }), "agent"), files);
  await symlink(join(folder, "outside"), join(agent, "linked"));

  expect(() => readAgentFolder(agent, {})).toThrow(message);
});

test("push names an agent for its folder, or for its file if that has a name of its own", async ({ folder }) => {
  const shop = join(await fill(folder, { "shop/agent.yaml": "{}", "shop/billing.yaml": "{}" }), "shop");

  const names = ["", "agent.yaml", "billing.yaml"].map((file) => readAgentFolder(join(shop, file), {}).name);

  expect(names).toEqual(["shop", "shop", "billing"]);
});

test("piped, chat prints the agent's words alone, and no line approves by accident", async ({
  newTenant,
  model,
  shop,
}) => {
  const tenant = await newTenant({ tools: [shop.tool("buy")], interrupt_on: { buy: true } });
  const input = `${model.script("Hello.")}\r\n${model.script(call("buy"), "Bought.")}\na cheaper one\n`;

  const first = await deephost(["chat", "-a", "main"], envOf(tenant), input);

  expect(first).toMatchObject({ code: 5, stdout: "Hello.\n" });
  expect(shop.calls).toEqual([]);
  const wayBack = first.stderr.match(/Go on with: deephost (.*)/)[1].split(" ");
  const second = await deephost([...wayBack, "--json"], envOf(tenant), "approve\n");
  expect(second.code).toBe(0);
  expect(JSON.parse(second.stdout.trim().split("\n").at(-1)).data).toMatchObject({ event: "ended", output: "Bought." });
});

test("piped, chat says on standard error that an answer was cut off", async ({ tenant, model }) => {
  const input = `${model.script({ text: "You owe 1", finish: "length" })}\n`;

  expect(await deephost(["chat", "-a", "main"], envOf(tenant), input)).toMatchObject({
    code: 0,
    stdout: "You owe 1\n",
    stderr: expect.stringContaining("The answer is incomplete."),
  });
});

test("piped, chat gives its answers before it leaves at a link", async ({ tenant, model, shop }) => {
  const { events } = await withCalendar({ tenant, model, shop });
  await tenant.define({ tools: [events, shop.tool("buy")], interrupt_on: { buy: true } });
  const input = `${model.script(parallel(call("buy"), call("events")), "Done.")}\napprove\n`;

  const { code, stderr } = await deephost(["chat", "-a", "main", "--user", "ann"], envOf(tenant), input);

  expect([code, shop.calls.map(({ name }) => name)]).toEqual([5, ["buy"]]);
  expect(stderr).toMatch(/\?link=.*waits for the user to connect/s);
});

test("in a terminal, chat streams, indents, asks, and cancels on Ctrl-C", async ({
  newTenant,
  model,
  shop,
  folder,
  defer,
  skip,
}) => {
  skip(spawnSync("tmux", ["-V"]).status !== 0, "needs tmux");
  const tenant = await newTenant({ tools: [shop.tool("buy")], interrupt_on: { buy: true } });
  const options = { env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...envOf(tenant) } };
  const tmux = async (...args) =>
    (await promisify(execFile)("tmux", ["-u", "-f", "/dev/null", "-S", join(folder, "tmux"), ...args], options)).stdout;
  const screen = () => tmux("capture-pane", "-p", "-J");
  const see = (pattern) => until(`${pattern} on the screen`, async () => pattern.test((await screen()).trimEnd()));
  const answer = async (prompt, ...keys) => (await see(prompt)) && tmux("send-keys", ...keys, "Enter");
  const cli = [process.execPath, "--import", createRequire(import.meta.url).resolve("tsx"), resolve("src/cli/main.ts")];
  await tmux(
    "new",
    "-d",
    "-x",
    "140",
    "-y",
    "100",
    "sh",
    "-c",
    '"$@"; echo "exit $?"; read x',
    "sh",
    ...cli,
    "chat",
    "-a",
    "main",
  );
  defer(() => tmux("kill-server"));
  const buys = parallel(...["lamp", "rug", "vase", "desk"].map((item) => call("buy", { item })));
  const hostile = "Look \x1b]2;owned\x07\x1b[2J here.\nSecond line.";
  const choices = (item) => new RegExp(`item: ${item}\n\\[a\\]pprove.*>$`);

  await answer(
    /^>$/m,
    model.script(delegate("general-purpose", model.script(hostile)), buys, ({ toolResults }) => toolResults.at(-1)),
  );
  await answer(choices("lamp"), "a");
  await answer(choices("rug"), "e");
  await answer(/Arguments: \{"item":"rug"\}$/, "Left", "Left", "s");
  await answer(choices("vase"), "reject Too dear.");
  await answer(choices("desk"), "s We have one.");
  await answer(
    /^.*We have one\.\n\n>$/m,
    model.script({ text: "Thinking hard", hold: { afterWords: 1, until: forever() } }),
  );
  await see(/^Thinking$/m);
  await tmux("send-keys", "C-c");
  await see(/Cancelled\.\n\n>$/);
  await tmux("send-keys", "C-d");
  await see(/exit 0$/);

  expect(await screen()).toContain("  │ Look \\u001b]2;owned\\u0007\\u001b[2J here.\n  │ Second line.\n");
  expect(await tmux("display", "-p", "#{pane_title}")).not.toContain("owned");
  expect(shop.calls.map(({ args }) => args.item).sort()).toEqual(["lamp", "rugs"]);
  const thread = tenant.thread((await tenant.all("/threads"))[0].thread_id);
  expect((await thread.texts()).join()).toContain("Too dear.");
  expect((await thread.runs()).map(({ status }) => status)).toEqual(["interrupted", "success", "cancelled"]);
});

test("no text reaches the terminal with a control character, and JSON keeps its value", () => {
  const text = fc.string({ unit: fc.integer({ min: 0, max: 0xa0 }).map((code) => String.fromCharCode(code)) });
  assertProperty(
    fc.property(text, (given) => {
      expect(printable(given).replace(/[\n\t]/g, "") + toJson(given)).not.toMatch(/\p{Control}/u);
      expect(JSON.parse(toJson(given))).toBe(given);
    }),
    { seed: 5 },
  );
});
