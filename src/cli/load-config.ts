import { existsSync } from "node:fs";
import { register } from "node:module";
import { extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, StartupError } from "../errors.ts";
import type { Config } from "../index.ts";

function importFile(file: string): Promise<Record<string, unknown>> {
  return import(pathToFileURL(file).href).catch((cause) => {
    throw new StartupError(`DEEPHOST_CONFIG: cannot load ${file}: ${messageOf(cause)}`, { cause });
  });
}

/** Imports the operator's module, JavaScript or TypeScript, or a langgraph.json's graphs. `createServer` checks them. */
export async function loadConfig(path: string): Promise<Config> {
  const file = resolve(path);
  if (!existsSync(file)) throw new StartupError(`DEEPHOST_CONFIG: there is no file ${file}`);

  if (/\.(m?ts|json)$/.test(file)) (await import("tsx/esm/api")).register();
  register(`./config-hooks${extname(import.meta.url)}`, import.meta.url);

  if (file.endsWith(".json")) return (await import("./langgraph-json.ts")).loadLangGraphProject(file, importFile);
  const { default: config } = await importFile(file);
  if (typeof config !== "object" || config === null || Array.isArray(config)) {
    throw new StartupError(`DEEPHOST_CONFIG: ${file} needs a default export such as defineConfig({ tools: [] })`);
  }
  return config;
}
