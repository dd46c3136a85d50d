import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { filesToSave } from "../support/markdown.ts";

/** Saves the files that a page asks for in a server's folder, and runs its commands there. Only the port differs. */
export async function followPage(page: string, commands: string[], folder: string, url: string): Promise<string> {
  const onOurPort = (text: string) => text.replaceAll("http://127.0.0.1:8080", url);
  for (const [name, text] of filesToSave(page)) await writeFile(join(folder, name), onOurPort(text));
  // So that a refused request fails its command.
  await writeFile(join(folder, ".curlrc"), "fail\nsilent\nshow-error\n");
  const env = { PATH: process.env.PATH, HOME: folder, npm_config_offline: "true", npm_config_update_notifier: "false" };
  const args = ["--norc", "-euo", "pipefail", "-c", onOurPort(commands.join("\n"))];
  const running = promisify(execFile)("bash", args, { cwd: folder, env, timeout: 120_000 });
  running.child.stdin?.end();
  const { stdout } = await running.catch((error) => {
    throw new Error(`${page}: ${error.message}\n${error.stdout.slice(-1000)}`);
  });
  return stdout;
}
