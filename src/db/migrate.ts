import { fileURLToPath } from "node:url";
import { runner } from "node-pg-migrate";
import pg from "pg";
import type { Logger } from "pino";
import { lockKey, onlyRow } from "./transaction.ts";

const MIGRATIONS = fileURLToPath(new URL("../../migrations", import.meta.url));

async function checkServer(client: pg.Client): Promise<void> {
  const { version, encoding } = onlyRow(
    await client.query<{ version: number; encoding: string }>(
      "select current_setting('server_version_num')::int as version, current_setting('server_encoding') as encoding",
    ),
  );
  if (version < 150_000) throw new Error("deephost needs Postgres 15 or later.");
  if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}, and deephost needs UTF8.`);
}

/** Brings the `deephost` schema up to date. Replicas that start together take turns. */
export async function migrate(connection: pg.ClientConfig, log: Logger): Promise<void> {
  const client = new pg.Client(connection).on("error", () => {});
  await client.connect();
  try {
    await checkServer(client);
    // The runner's own lock is a session's, and a transaction pooler would leave it held. The runner's commit ends ours.
    await client.query("begin");
    await lockKey(client, "migrate");
    const debug = (line: string): void => log.debug(line);
    const applied = await runner({
      dbClient: client,
      dir: MIGRATIONS,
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
  } finally {
    await client.end();
  }
}
