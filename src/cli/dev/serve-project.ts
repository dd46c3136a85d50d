import { existsSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { createClient } from "../../client/index.ts";
import { readSettings } from "../../config.ts";
import { saveKey } from "../../db/data-dir.ts";
import { SPEC_FILES } from "../agent-folder.ts";
import { Failure } from "../failure.ts";
import { importedFiles, loadConfig } from "../load-config.ts";
import { remark } from "../output.ts";
import { getProject } from "../project.ts";
import { watchSignals } from "../signals.ts";
import { readVariables, setVariables } from "../variables.ts";
import { ensureKey, modelLine } from "../welcome.ts";
import { createFolderSync } from "./folder-sync.ts";
import { describeMistake } from "./mistakes.ts";
import { watchProject } from "./watch.ts";

/** What code may depend on without having imported it: a module that was missing, a prompt, or its variables. */
const SOURCE = /\.([cm]?[jt]sx?|md|env)$|^\.env\./;

/** Runs one step of an update, and tells what came of it. `apply` says whether anything was new. */
async function attempt(file: string, apply: () => Promise<boolean>): Promise<void> {
  try {
    if (await apply()) console.log(`Applied ${relative(".", file) || "."}`);
  } catch (error) {
    remark(`Not applied: ${describeMistake(error, file)}`);
  }
}

export async function dev(folder: string, { user }: { user: string }): Promise<void> {
  const stopOnSignal = watchSignals();
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new Failure("input", `There is no folder ${folder}.`);
  process.chdir(folder);
  const root = process.cwd();
  const named = process.env.DEEPHOST_CONFIG?.trim() || undefined;
  let project = getProject(root, named);

  // A langgraph.json names its own variables, which are for its code alone.
  const readEnvFile = async (): Promise<void> => {
    if (!project.config?.endsWith(".json")) setVariables(await readVariables(".env"));
  };
  await readEnvFile();
  // Code that is half written must not take the runs of a shared database.
  const env = { LOG_LEVEL: "warn", ...process.env, DATABASE_URL: undefined, DATABASE_DIRECT_URL: undefined };
  const settings = readSettings(env);
  const { createServer } = await import("../../index.ts");
  const { loadOperator } = await import("../../operator/load.ts");
  // Runs that were left unfinished go on at the start, so they need the code then. The first update loads it
  // again, which tells of a mistake and takes in what was saved meanwhile.
  const first = project.config && loadConfig(project.config, { afresh: true });
  const usable = await Promise.resolve(first || {})
    .then((config) => loadOperator(config).then(() => config))
    .catch(() => undefined);
  const server = createServer(usable, { env });
  const url = await server.start();
  stopOnSignal(server);
  await saveKey(join(settings.dataDir, "url"), url);
  const key = await ensureKey(url, server.adminKey, settings);
  const syncFolder = createFolderSync(createClient({ url, credential: key }), user);
  process.on("uncaughtException", (error) => remark(`Uncaught: ${describeMistake(error)}`));

  /** Without `changed`, all is new. */
  async function update(changed?: string[]): Promise<void> {
    const before = project.config;
    await attempt(root, async () => {
      project = getProject(root, named);
      return false;
    });
    const { config, agentFolders } = project;
    const isCode = (file: string): boolean =>
      importedFiles.has(file) ||
      basename(file) === basename(config ?? "") ||
      (SOURCE.test(basename(file)) && !agentFolders.some((one) => one !== root && file.startsWith(join(one, "/"))));
    const hasNewCode = !changed || config !== before || changed.some(isCode);
    if (hasNewCode) {
      await attempt(config ?? root, async () => {
        await readEnvFile();
        await server.reload(config ? await loadConfig(config, { afresh: true }) : {});
        return config !== undefined;
      });
    }
    for (const one of agentFolders) {
      // New code may have brought a tool that a spec names, or taken one away.
      if (!hasNewCode && !changed.some((file) => file.startsWith(join(one, "/")))) continue;
      const spec = SPEC_FILES.map((name) => join(one, name)).find(existsSync);
      await attempt(spec ?? one, () => syncFolder(one));
    }
  }

  await watchProject(root, importedFiles, update);
  // A graph brings its own models.
  const model = project.config?.endsWith(".json") ? "" : `  Model    ${modelLine(settings)}\n`;
  console.log(`
deephost is running at ${url}, and applies each change that you save.

  Console  ${url}/#key=${key}
${model}`);
}
