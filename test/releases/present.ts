import type { Command } from "commander";
import { EXIT } from "../../src/cli/failure.ts";
import { createProgram } from "../../src/cli/program.ts";
import { Variables } from "../../src/config.ts";
import { POSTGRES_VERSION } from "../../src/db/pglite.ts";
import { createMetrics } from "../../src/telemetry/metrics.ts";
import type { Surface } from "./breaks.ts";
import { exportSurface } from "./export-surface.ts";
import { ROOT } from "./frozen.ts";

/** The exports, whose types also hold the names of events and the codes of problems. */
export function packageSurface(): Surface {
  const surface = exportSurface(ROOT, { deephost: "src/index.ts", "deephost/client": "src/client/index.ts" });
  const { entries } = surface;
  // These only hand a value back, so what the client gives may still gain fields, and a config may still loosen.
  for (const name of ["fold", "createView"]) {
    const { properties } = entries[`deephost/client ${name}`].takes;
    for (const position of Object.keys(properties)) properties[position] = {};
  }
  entries["deephost defineConfig"].gives = {};
  return surface;
}

/** A line for each way to write a command, so that one goes missing when the command asks for more or accepts less. */
export function listUsages(command: Command, parents = ""): string[] {
  const name = `${parents}${command.name()}`;
  const { registeredArguments: positions, options } = command;
  const demanded = options.filter(({ mandatory }) => mandatory).map(({ long }) => ` ${long}`);
  const fewest = positions.filter(({ required }) => required).length;
  const counts = Array.from({ length: positions.length - fewest + 1 }, (_, more) => fewest + more);
  const flags = options.flatMap(({ long, short, required, argChoices = [required ? "<value>" : ""] }) =>
    [long, short].flatMap((flag) => (flag ? argChoices.map((value) => `flag ${name} ${flag} ${value}`.trim()) : [])),
  );
  return [
    ...counts.map((count) => `command ${name}${" <argument>".repeat(count)}${demanded.join("")}`),
    ...flags,
    ...options.flatMap(({ description }) => description.match(/DEEPHOST_\w+/g) ?? []).map((one) => `variable ${one}`),
    ...command.commands.flatMap((child) => listUsages(child, `${name} `)),
  ];
}

/** What operators' scripts, settings and dashboards depend on. */
export function listNames(): string[] {
  const metrics = createMetrics().registry.getMetricsAsArray() as { name: string; labelNames?: string[] }[];
  const names = [
    ...listUsages(createProgram()),
    ...Object.entries(EXIT).map(([name, code]) => `exit code ${code} ${name}`),
    ...Object.keys(Variables.shape).map((name) => `variable ${name}`),
    ...metrics
      .filter(({ name }) => name.startsWith("deephost_"))
      .flatMap(({ name, labelNames = [] }) => ["", ...labelNames].map((label) => `metric ${name} ${label}`.trim())),
    // Another major version cannot open the data folders that this one made.
    `embedded Postgres ${POSTGRES_VERSION}`,
  ];
  return [...new Set(names)].sort();
}
