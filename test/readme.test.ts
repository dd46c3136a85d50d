import { execFile, spawnSync } from "node:child_process";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { apiClient, expect, test, until } from "./support/index.ts";
import { codeBlocks, DOCS, filesToSave, prose } from "./support/markdown.ts";

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx"));

const works = (command: string): boolean => spawnSync("bash", ["--norc", "-c", command]).status === 0;

/** Stands for `npm install`, which test/package tries: the package's name and its command lead to the source. */
async function linkPackage(folder: string): Promise<void> {
  const modules = join(folder, "node_modules");
  await Promise.all([".bin", "deephost"].map((name) => mkdir(join(modules, name), { recursive: true })));
  await symlink(resolve("src"), join(modules, "deephost/src"));
  await writeFile(join(modules, "deephost/package.json"), '{"exports": {"./client": "./src/client/index.ts"}}');
  await writeFile(join(modules, ".bin/deephost"), '#!/bin/sh\nexec node node_modules/deephost/src/cli/main.ts "$@"', {
    mode: 0o755,
  });
}

/** An empty folder in which the README's server runs, and a terminal there. Only the port differs from the pages. */
const asNewcomer = test.extend<{
  newcomer: { tenant: ReturnType<typeof apiClient>; follow(page: string, commands: string[]): Promise<string> };
}>({
  async newcomer({ startProcess, folder, skip }, use) {
    skip(!works("curl --version"), "needs bash and curl");
    await linkPackage(folder);
    // So that a refused request fails its command.
    await writeFile(join(folder, ".curlrc"), "fail\nsilent\nshow-error\n");
    const args = codeBlocks("README.md", "sh")
      .join("")
      .match(/^npx deephost serve (.*)$/m)![1];
    const unset = { DEEPHOST_ADMIN_KEY: "", DEEPHOST_SECRET_KEY: "", DEEPHOST_ALLOW_OUTBOUND: "" };
    const server = await startProcess({
      cwd: folder,
      args: args.split(" "),
      env: { ...unset, DEEPHOST_DATA_DIR: ".deephost" },
    });
    const key = await until("the tenant's key", () => server.log().match(/Tenant key +(\S+)/)?.[1], 30_000);
    const onOurPort = (text: string) => text.replaceAll("http://127.0.0.1:8080", server.url);
    const offline = { npm_config_offline: "true", npm_config_update_notifier: "false" };
    const env = { PATH: process.env.PATH, HOME: folder, NODE_OPTIONS: `--import=${TSX}`, ...offline };

    await use({
      tenant: apiClient(server.url, key),
      async follow(page, commands) {
        for (const [name, text] of filesToSave(page)) await writeFile(join(folder, name), onOurPort(text));
        const script = onOurPort(commands.join("\n"));
        const running = promisify(execFile)("bash", ["--norc", "-euo", "pipefail", "-c", script], { cwd: folder, env });
        running.child.stdin!.end();
        const { stdout } = await running.catch((error) => {
          throw new Error(`${page}: ${error.message}\n${error.stdout.slice(-1000)}`);
        });
        return stdout;
      },
    });
  },
});

asNewcomer("the README's examples run as written", async ({ newcomer: { follow, tenant } }) => {
  const quickstart = await follow("README.md", [prose("README.md").match(/`(node \S+)`/)![1]]);
  expect(quickstart).toMatch(/Tram Stop Inn.*Approving write_file of \/trip\/hotels.md.*I saved the hotels/s);

  const chat = await follow("README.md", codeBlocks("README.md", "sh").slice(2));
  expect(chat).toContain("I am the demo model");
  const { effective } = await tenant.get("/agents/support");
  expect(effective.support).toMatchObject({ interrupt_on: { refund: {} }, warnings: [] });
  expect(await tenant.all("/threads?agent=support&status=idle")).toHaveLength(1);
});

asNewcomer("the manual's requests run as written", async ({ newcomer: { follow, tenant }, skip }) => {
  skip(!works("jq --version && curl --json '' --version"), "needs jq, and curl 7.82");
  const tour = codeBlocks("docs/concepts.md", "sh");

  const toured = await follow("docs/concepts.md", tour);
  expect(toured).toMatch(/"status": "interrupted".*"status": "success".*# Hotels in Lisbon.*"subagent","finished"/s);

  const created = await follow("docs/tenancy.md", [tour[0], codeBlocks("docs/tenancy.md", "sh")[0], "echo $TENANT"]);
  const thread = await tenant.newThread({ agent: "planner" });
  const [{ interrupt_id }] = (await thread.ask("Plan a weekend.")).interrupts;
  const variables = `${tour[0]} TENANT=${created.trim()} THREAD=${thread.id} INTERRUPT=${interrupt_id}`;
  const sameServer = "OTHER_URL=$URL OTHER_ADMIN_KEY=$ADMIN_KEY";
  // No run ends after the last page has added its webhook, so nothing is delivered.
  for (const page of DOCS.filter((page) => page !== "docs/concepts.md")) {
    // `curl -N` streams until it is stopped.
    const requests = codeBlocks(page, "sh").filter((block) => block.includes("$URL") && !block.includes("curl -N"));
    if (requests.length > 0) await follow(page, [variables, sameServer, ...requests]);
  }

  expect(await thread.readFile("/trip/hotels.md")).toContain("Tram Stop Inn");
  expect(await tenant.all("/skills")).toMatchObject([{ name: "invoice-audit", warnings: [] }]);
  expect(await tenant.all("/webhooks")).toHaveLength(1);
});
