import { execFile, spawnSync } from "node:child_process";
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { readSettings } from "../../src/config.ts";
import { createServer } from "../../src/index.ts";
import { ADMIN_KEY, apiClient, call, expect, SECRET_KEY, spawnCli, test, until, unusedPort } from "../support/index.ts";

const KEYS = { DEEPHOST_ADMIN_KEY: ADMIN_KEY, DEEPHOST_SECRET_KEY: SECRET_KEY, PORT: "0" };

/** The one line of a start that must fail. */
async function refusal(env, args: string[] = []) {
  const { exited, log } = spawnCli(["serve", ...args], { LOG_LEVEL: "silent", ...env });
  expect(await exited, log()).toBe(args.length > 0 ? 2 : 1);
  expect(log().trim().split("\n")).toHaveLength(1);
  return log();
}

test.for([
  [{ PORT: "eighty" }, [], /PORT/],
  [{ DEEPHOST_DEFAULT_MODEL: "claude" }, [], /DEEPHOST_DEFAULT_MODEL.*provider/],
  [{ DATABASE_URL: "postgres://127.0.0.1/none" }, [], /DEEPHOST_ADMIN_KEY is required/],
  [{ DEEPHOST_CONFIG: "missing.ts" }, [], /DEEPHOST_CONFIG: there is no file .*missing\.ts/],
  [{}, ["--role", "boss"], /all, api, worker.*See: deephost serve --help/],
] as const)("a wrong setting stops the start with one line: %j %j", async ([env, args, line], { folder }) => {
  expect(await refusal({ DEEPHOST_DATA_DIR: folder, ...env }, [...args])).toMatch(line);
});

test.for([
  [{ DEEPHOST_ADMIN_KEY: "correct horse battery 🔋" }, /DEEPHOST_ADMIN_KEY.*ASCII/],
  [{ DEEPHOST_SECRET_KEY: "," }, /DEEPHOST_SECRET_KEY.*64 hex digits/],
  [{ ...KEYS, DATABASE_URL: "postgres://me:a/b#c@127.0.0.1/none" }, /^DATABASE_URL: is no valid URL. Percent-encode/],
  [{ DATABASE_DIRECT_URL: "postgres://127.0.0.1/none" }, /DATABASE_URL is required/],
  [{ DEEPHOST_DEFAULT_MODEL_URL: "localhost:8081" }, /DEEPHOST_DEFAULT_MODEL_URL.*http:/],
] as const)("a setting that could never work is refused: %j", ([env, message]) => {
  expect(() => readSettings(env)).toThrow(message);
});

test("a database URL may name a Unix socket", () => {
  const DATABASE_URL = "postgres://me@/deephost?host=/run/postgresql";

  expect(readSettings({ ...KEYS, DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

test("the default model may be at a URL, which gets no provider's key", async ({ startServer, newTenant, model }) => {
  const env = { DEEPHOST_DEFAULT_MODEL: "openai:local", DEEPHOST_DEFAULT_MODEL_URL: model.spec.base_url };
  const server = await startServer({ env: { ...env, OPENAI_API_KEY: "sk-operator" } });
  const tenant = await newTenant({ model: undefined }, { server, use_operator_keys: true });

  const run = await (await tenant.newThread()).ask(model.script("Hello."));

  expect(run.output).toBe("Hello.");
  expect(JSON.stringify(model.requests[0].headers)).not.toContain("sk-operator");
});

test("a server that was stopped does not start", async ({ folder }) => {
  const server = createServer({}, { env: { PORT: "0", DEEPHOST_DATA_DIR: folder } });
  await server.stop();

  await expect(server.start()).rejects.toThrow(/was stopped/);
});

test("a database that is down stops the start with one line, without its password", async () => {
  const line = await refusal({ ...KEYS, DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await unusedPort()}/none` });

  expect(line).toMatch(/DATABASE_URL.*ECONNREFUSED/);
  expect(line).not.toContain("hunter2");
});

test("a config that does not compile stops the start with one line", async ({ folder }) => {
  const DEEPHOST_CONFIG = join(folder, "broken.ts");
  await writeFile(DEEPHOST_CONFIG, "export default {\n  tools: [\n};");

  expect(await refusal({ DEEPHOST_DATA_DIR: folder, DEEPHOST_CONFIG })).toMatch(/cannot load .*broken\.ts:3/);
});

test("a newcomer's first start: the commands work, the folder is locked, and a kill loses nothing", async ({
  startProcess,
  folder,
  skip,
}) => {
  skip(spawnSync("curl", ["--version"]).status !== 0, "needs curl");
  const env = { DEEPHOST_DATA_DIR: folder, DEEPHOST_ADMIN_KEY: "", DEEPHOST_SECRET_KEY: "", LOG_LEVEL: "debug" };
  const server = await startProcess({ args: ["--welcome"], env });
  const printedKeys = () => [...server.log().matchAll(/Tenant key +(\S+)/g)].map((match) => match[1]);
  const commands = await until("the commands", () => server.log().match(/^URL=.*hotels\.md.*?$/ms)?.[0]);

  const { stdout } = await promisify(execFile)("sh", ["-ec", commands], { env: { PATH: process.env.PATH } });

  expect(stdout).toMatch(/^data: .*"agent":"general-purpose".*Tram/m);
  expect(stdout).toContain('"status":"success"');
  expect(stdout).toMatch(/^# Hotels in Lisbon$/m);
  expect(await refusal({ ...env, PORT: "0", LOG_LEVEL: "silent" })).toMatch(/another deephost is using it/);

  await server.restart();
  const [key, keyAgain] = await until("the second welcome", () => printedKeys().length === 2 && printedKeys());

  expect(keyAgain).toBe(key);
  const tenant = apiClient(server.url, key);
  const [{ thread_id }] = await tenant.all("/threads");
  expect(await tenant.thread(thread_id).readFile("/trip/hotels.md")).toContain("Tram Stop Inn");
  const adminKey = (await readFile(join(folder, "admin-key"), "utf8")).trim();
  expect(await tenant.withKey(adminKey).all("/admin/tenants")).toHaveLength(1);
  expect((await stat(join(folder, "tenant-key"))).mode & 0o777).toBe(0o600);
  expect(JSON.stringify(server.logLines())).not.toMatch(new RegExp(`${key}|${adminKey}`));
  expect(server.log()).toContain(`\n  ${server.url}/#key=${key}\n`);

  const chat = spawnCli(
    server
      .log()
      .match(/ (chat --agent .*)/)[1]
      .split(" "),
    { DEEPHOST_DATA_DIR: folder },
  );
  chat.child.stdin.end("Plan a weekend.\napprove\n");
  expect(await chat.exited, chat.log()).toBe(0);
  expect(chat.log()).toContain("I saved the hotels in /trip/hotels.md.");
  expect(await server.stop()).toBe(0);
});

test("a TypeScript config in a bare folder gets the server's own modules", async ({
  startProcess,
  newTenant,
  model,
  folder,
}) => {
  await writeFile(join(folder, "greeting.ts"), "export const greet = (name: string): string => `Hello, ${name}`;");
  await writeFile(
    join(folder, "config.ts"),
    `import { tool } from "langchain";
     import { defineConfig, runScope } from "deephost";
     import { z } from "zod";
     import { greet } from "./greeting.ts";
     // Only an ES module can wait here, and CommonJS would get second copies of the packages.
     const name: string = await Promise.resolve("whoami");
     const whoami = tool((_args, runtime) => greet(runScope(runtime).tenant_id), {
       name, description: "Says who asks.", schema: z.object({}),
     });
     export default defineConfig({ tools: [whoami] });`,
  );
  const server = await startProcess({ env: { DEEPHOST_CONFIG: "config.ts" }, cwd: folder });
  expect(await server.admin.all("/admin/tenants")).toEqual([]);
  const tenant = await newTenant({ tools: ["whoami"] }, { server });
  const thread = await tenant.newThread();

  const run = await thread.ask(model.script(call("whoami"), ({ toolResults }) => toolResults[0]));

  expect(run.output).toBe(`Hello, ${tenant.id}`);
  server.signal("SIGINT");
  expect(await server.exited()).toBe(0);
});
