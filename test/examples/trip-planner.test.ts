import { exec } from "node:child_process";
import { readFile, symlink } from "node:fs/promises";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { call, expect, test, until } from "../support/index.ts";

test("the trip planner runs as its README says, on the demo and with a model that uses the catalog", async ({
  startProcess,
  folder,
  model,
}) => {
  const readme = await readFile("examples/trip-planner/README.md", "utf8");
  const [serve, ask] = [...readme.matchAll(/```sh\n(.*?)```/gs)].map(([, commands]) => commands);
  await symlink(resolve("examples"), `${folder}/examples`);
  const env = { DEEPHOST_CONFIG: serve.match(/^DEEPHOST_CONFIG=(\S+) npm start/)[1], DEEPHOST_DATA_DIR: ".deephost" };
  const server = await startProcess({ cwd: folder, env, args: ["--welcome"] });
  await until("the tenant's key", () => server.log().match(/Tenant key +(\S+)/)?.[1], 30_000);
  async function plan(answer: string) {
    const running = promisify(exec)(ask, { cwd: folder, env: { PATH: process.env.PATH, DEEPHOST_URL: server.url } });
    running.child.stdin.end(answer);
    return (await running).stdout;
  }

  expect(await plan("y\n")).toMatch(/write_file.*Approve\?.*--- \/trip\/hotels\.md\n# Hotels in Lisbon/s);
  expect(await plan("n\n")).toMatch(/I did not save [^\n]*\n$/);

  await server.restart({ env: { DEEPHOST_DEFAULT_MODEL_URL: model.spec.base_url } });
  model.unscripted = ({ toolResults: [content, ...later] }) => {
    if (!content) return call("search_hotels", { city: "lisbon" });
    return later.length > 0 ? "Saved." : call("write_file", { file_path: "/trip/hotels.md", content });
  };
  const saved = JSON.parse((await plan("y\n")).split("--- /trip/hotels.md")[1]);
  expect(saved.map(({ euros }) => euros)).toEqual([85, 120]);
});
