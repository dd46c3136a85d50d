#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { StartupError } from "../errors.ts";
import { serveCommand } from "./serve.ts";

const { version, description } = createRequire(import.meta.url)("../../package.json");
const program = new Command("deephost").description(description).version(version).addCommand(serveCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  program.error(`deephost: ${error.message.replace(/\s*\n\s*/g, " ")}`);
}
