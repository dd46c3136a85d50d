import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type MigrationBuilder, runner } from "node-pg-migrate";
import type pg from "pg";
import type { Logger } from "pino";
import { lockKey, onlyRow } from "./queryable.ts";
import { adoptRoles, ensureRoles, type Roles, withRoles } from "./roles.ts";

const MIGRATIONS = fileURLToPath(new URL("../../migrations", import.meta.url));

/** A host's or a login's own limits would undo the migration of a large database at every try. The second is new in 17. */
const LIFT_TIMEOUTS =
  "select set_config(name, '0', true) from pg_settings where name in ('statement_timeout', 'transaction_timeout')";

async function listMigrations(): Promise<string[]> {
  return (await readdir(MIGRATIONS)).flatMap((file) => (/^\d.*\.sql$/.test(file) ? basename(file, ".sql") : []));
}

/** The runner ignores migrations that it does not know, and this version could write rows that a newer one cannot read. */
async function refuseNewerSchema(client: pg.Client): Promise<void> {
  const { rowCount } = await client.query("select where to_regclass('deephost.migrations') is not null");
  if (!rowCount) return;
  const { rows } = await client.query<{ name: string }>(
    "select name from deephost.migrations where name <> all($1) order by id limit 1",
    [await listMigrations()],
  );
  if (rows[0]) {
    throw new Error(
      `a newer deephost has migrated it (${rows[0].name}). Run that version, or restore a backup from before the upgrade.`,
    );
  }
}

async function checkServer(client: pg.Client): Promise<void> {
  const { version, encoding } = onlyRow(
    await client.query<{ version: number; encoding: string }>(
      "select current_setting('server_version_num')::int as version, current_setting('server_encoding') as encoding",
    ),
  );
  if (version < 150_000) throw new Error("deephost needs Postgres 15 or later.");
  if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}, and deephost needs UTF8.`);
}

/** Brings the `deephost` schema up to date, and gives its roles. Replicas that start together take turns. */
export async function migrate(client: pg.Client, log: Logger): Promise<Roles> {
  await client.on("error", () => {}).connect();
  try {
    await checkServer(client);
    const usable = await ensureRoles(client);
    // node-pg-migrate's lock lasts for a session, so a transaction pooler would keep it held. Ours ends at its commit.
    await client.query("begin");
    await client.query(LIFT_TIMEOUTS);
    await lockKey(client, "migrate");
    await refuseNewerSchema(client);
    const roles = await adoptRoles(client, usable);
    const load = (file: string) => ({
      id: file,
      filePaths: [file],
      actions: { up: async (builder: MigrationBuilder) => builder.sql(withRoles(await readFile(file, "utf8"), roles)) },
    });
    const debug = (line: string): void => log.debug(line);
    const applied = await runner({
      dbClient: client,
      dir: MIGRATIONS,
      migrationLoaderStrategies: [{ extensions: [".sql"], loader: async (files) => files.map(load) }],
      direction: "up",
      schema: "deephost",
      createSchema: true,
      migrationsTable: "migrations",
      singleTransaction: true,
      noLock: true,
      logger: { info: debug, warn: debug, error: debug },
    });
    if (applied.length > 0) log.info({ migrations: applied.map(({ name }) => name) }, "migrated the database");
    await client.query("reset search_path; commit");
    return roles;
  } finally {
    await client.end();
  }
}
