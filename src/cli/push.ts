import { readFile } from "node:fs/promises";
import { Command } from "commander";
import { type Client, isRefusal } from "../client/index.ts";
import type { FolderFile } from "./agent-folder.ts";
import { type ApiOptions, callingApi, connect } from "./connection.ts";
import { Failure, failureOf } from "./failure.ts";
import { remark, report, table } from "./output.ts";

interface PushOptions extends ApiOptions {
  name?: string;
  user?: string;
  overwrite?: boolean;
  prune?: boolean;
  dryRun?: boolean;
}

interface Outcome {
  path: string;
  action: "checked" | "saved" | "kept" | "deleted";
}

async function upload(
  client: Client,
  { path, file, owner, writable }: FolderFile,
  overwrite = false,
): Promise<Outcome> {
  try {
    await client.files.put(owner, path, await readFile(file), { ifAbsent: writable && !overwrite });
    return { path, action: "saved" };
  } catch (error) {
    if (isRefusal(error, "precondition_failed")) return { path, action: "kept" };
    const failure = failureOf(error);
    const state = "The spec and the files before this one are saved, so push again.";
    throw failure ? new Failure(failure.code, `${path}: ${failure.message} ${state}`) : error;
  }
}

/** Only inside the pushed skills, since other agents may have theirs in the same folder. */
async function prune(client: Client, files: FolderFile[]): Promise<Outcome[]> {
  const pushed = new Set(files.map(({ path }) => path));
  const deleted: Outcome[] = [];
  for (const skill of files.filter(({ path }) => /^\/.+\/.+\/skill\.md$/i.test(path))) {
    const prefix = skill.path.slice(0, -"SKILL.md".length);
    for (const { path } of await client.files.list(skill.owner, { prefix }).all()) {
      if (pushed.has(path)) continue;
      await client.files.delete(skill.owner, path);
      deleted.push({ path, action: "deleted" });
    }
  }
  return deleted;
}

async function push(folder: string, options: PushOptions): Promise<void> {
  const { readAgentFolder } = await import("./agent-folder.ts");
  const { name, spec, files, warnings } = readAgentFolder(folder, options);
  const outcomes: Outcome[] = [];
  let version: number | null = null;
  if (options.dryRun) outcomes.push(...files.map(({ path }): Outcome => ({ path, action: "checked" })));
  else {
    const client = await connect(options, "key");
    // The spec goes first, since only the server knows all that can be wrong with it.
    const agent = await client.agents.put(name, spec);
    version = agent.version;
    warnings.push(...new Set(Object.values(agent.effective).flatMap((role) => role.warnings)));
    for (const file of files) outcomes.push(await upload(client, file, options.overwrite));
    if (options.prune) outcomes.push(...(await prune(client, files)));
  }
  if (outcomes.some(({ action }) => action === "kept")) {
    warnings.push("Files that the agent can write were kept as the server has them. --overwrite replaces them.");
  }
  const summary = version === null ? `${name} passes the local checks.` : `${name} is at version ${version}.`;
  const lines = table(outcomes.map(({ action, path }) => [action, path]));
  if (!options.json) for (const warning of warnings) remark(`Warning: ${warning}`);
  report(options, { name, version, files: outcomes, warnings }, `${lines}\n${summary}`.trimStart());
}

export function pushCommand(): Command {
  return callingApi(new Command("push"), "key")
    .description("Save an agent from a folder, with its skills and memory")
    .argument("<folder>", "holds agent.yaml, and the files that it names at the same paths")
    .option("--name <name>", "the agent's name (default: the folder's, or billing for a file billing.yaml)")
    .option("--user <id>", "the user who gets the files of per-user folders, such as memories/")
    .option("--overwrite", "also replace files that the agent can write, such as what it has remembered")
    .option("--prune", "delete the files that the pushed skills no longer have")
    .option("--dry-run", "check the folder, without a server")
    .addHelpText(
      "after",
      `
A folder:
  support/agent.yaml                skills: [/skills/]
  support/skills/refunds/SKILL.md   memory: [/agent/AGENTS.md]
  support/agent/AGENTS.md           mounts: {/agent/: {scope: agent}}`,
    )
    .action(push);
}
