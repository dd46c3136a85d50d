import { Command } from "commander";

export function devCommand(): Command {
  return new Command("dev")
    .summary("Serve a project, and apply each change that you save")
    .description("Serve a project on the embedded database, with the console, and apply each change that you save.")
    .argument("[folder]", "holds deephost.config.ts, langgraph.json or folders with an agent.yaml", ".")
    .option("--user <id>", "the user who gets the files of per-user folders, such as memories/", "dev")
    .action(async (folder: string, options: { user: string }) =>
      (await import("./serve-project.ts")).dev(folder, options),
    );
}
