#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { exportCommand, importCommand } from "./archive.ts";
import { chatCommand } from "./chat/command.ts";
import { EXIT, EXIT_HELP, failureOf } from "./failure.ts";
import { keyCommand } from "./key.ts";
import { migrateCommand } from "./migrate.ts";
import { remark, toJson } from "./output.ts";
import { pushCommand } from "./push.ts";
import { serveCommand } from "./serve.ts";
import { tenantCommand } from "./tenant.ts";

const { version, description } = createRequire(import.meta.url)("../../package.json");
const program = new Command("deephost").description(description).version(version);
const groups = {
  "Run a server:": [serveCommand(), migrateCommand()],
  "As a tenant:": [chatCommand(), pushCommand(), keyCommand()],
  "As the operator:": [tenantCommand(), exportCommand(), importCommand()],
};
for (const [heading, commands] of Object.entries(groups)) {
  for (const command of commands) program.addCommand(command.helpGroup(heading));
}
program.helpCommand(false).addHelpText("after", `\nEach command has a --help of its own.\n\n${EXIT_HELP}`);

function exitOnWrongUsage(command: Command): void {
  command.exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.input));
  command.commands.forEach(exitOnWrongUsage);
}
exitOnWrongUsage(program);

let json = false;
program.hook("preAction", (_program, command) => {
  json = command.opts().json;
  // A reader such as `head` may leave early. That ends a command, but must not end a server.
  if (command.name() === "serve") return;
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") remark(`deephost: ${error.message}`);
    process.exit(EXIT.failed);
  });
});

try {
  await program.parseAsync();
} catch (error) {
  const failure = failureOf(error);
  if (!failure) throw error;
  if (json) console.error(toJson({ error: failure.code, detail: failure.message }));
  else remark(`deephost: ${failure.message}`);
  // Once the output has left, nothing that is still open may hold the process.
  process.stdout.write("", () => process.stderr.write("", () => process.exit(EXIT[failure.code])));
}
