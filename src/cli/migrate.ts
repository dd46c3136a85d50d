import { Command } from "commander";
import { openDataDir } from "../db/data-dir.ts";
import { report } from "./output.ts";

/** A deployment's migration job need not be given the keys, which migrations never use. */
const UNUSED_KEYS = { DEEPHOST_ADMIN_KEY: "0".repeat(64), DEEPHOST_SECRET_KEY: "0".repeat(64) };

async function migrate(options: { json?: boolean }): Promise<void> {
  const [{ readSettings }, { openDatabase }, { pino }] = await Promise.all([
    import("../config.ts"),
    import("../db/open.ts"),
    import("pino"),
  ]);
  const settings = readSettings({ ...process.env, ...UNUSED_KEYS });
  const applied: string[] = [];
  const log = pino({}, { write: (line) => void applied.push(...(JSON.parse(line).migrations ?? [])) });
  const dataDir = settings.databaseUrl ? undefined : await openDataDir(settings.dataDir);
  try {
    await (await openDatabase(settings, log)).close();
  } finally {
    await dataDir?.release();
  }
  const where = dataDir ? `The embedded database in ${settings.dataDir}` : "The database";
  report(options, { applied }, [...applied.map((name) => `Applied ${name}`), `${where} is up to date.`].join("\n"));
}

export function migrateCommand(): Command {
  return new Command("migrate")
    .summary("Bring the database up to date, without serving")
    .description("Bring the database at DATABASE_URL, or else the embedded one, up to date. `serve` does this too.")
    .option("--json", "print JSON")
    .action(migrate);
}
