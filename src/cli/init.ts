import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { Failure } from "./failure.ts";
import { report } from "./output.ts";
import { programLine, quoted } from "./welcome.ts";

const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));
const STARTER = join(PACKAGE, "examples", "starter");

/** It names no dependency, since the name `deephost` on npm is not this project. */
const MANIFEST = { private: true, type: "module", scripts: { dev: "deephost dev", test: "node --test" } };
/** Both hold keys. */
const IGNORED = [".deephost/", ".env", "node_modules/"];

function ignoreInGit(file: string): void {
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  const lines = text.split("\n").map((line) => line.trim().replace(/^\/|\/$/g, ""));
  const missing = IGNORED.filter((name) => !lines.includes(name.replace(/\/$/, "")));
  if (missing.length > 0) appendFileSync(file, `${/[^\n]$/.test(text) ? "\n" : ""}${missing.join("\n")}\n`);
}

function isInstalledFor(folder: string): boolean {
  const folders = createRequire(resolve(folder, "package.json")).resolve.paths("deephost") ?? [];
  return folders.some((modules) => existsSync(join(modules, "deephost")));
}

function init(folder: string, options: { json?: boolean }): void {
  const files = readdirSync(STARTER, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(STARTER, file)).isFile())
    .sort();
  const taken = files.find((file) => existsSync(join(folder, file)));
  if (taken) throw new Failure("input", `${join(folder, taken)} exists, so nothing was written. Name another folder.`);

  cpSync(STARTER, folder, { recursive: true });
  ignoreInGit(join(folder, ".gitignore"));
  if (!existsSync(join(folder, "package.json"))) {
    writeFileSync(join(folder, "package.json"), `${JSON.stringify(MANIFEST, null, 2)}\n`);
    files.push("package.json");
  }

  const isHere = resolve(folder) === resolve();
  const testing = [
    ...(isHere ? [] : [`cd ${quoted(folder)}`]),
    ...(isInstalledFor(folder) ? [] : [`npm install ${quoted(resolve(PACKAGE))}`]),
    "node --test agent.test.mjs",
  ];
  const text = `${files.map((file) => `Wrote ${join(folder, file)}`).join("\n")}

Serve it, with no key needed:  ${programLine()} dev${isHere ? "" : ` ${quoted(folder)}`}
Test it:                       ${testing.join(" && ")}`;
  report(options, { folder: resolve(folder), files }, text);
}

export function initCommand(): Command {
  return new Command("init")
    .description("Write a small project: an agent, a tool, a skill and a test")
    .argument("[folder]", "where to write it", ".")
    .option("--json", "print JSON")
    .action(init);
}
