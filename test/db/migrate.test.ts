import pg from "pg";
import { pino } from "pino";
import { migrate } from "../../src/db/migrate.ts";
import { describeOnPostgres, expect, test } from "../support/index.ts";

describeOnPostgres("replicas that start at once on an empty database", () => {
  // This fails if node-pg-migrate stops running inside the transaction that holds our lock.
  test("apply the migrations once between them", async ({ privatePostgres }) => {
    const { url } = privatePostgres;
    const lines: string[] = [];
    const log = pino({ level: "info" }, { write: (line) => void lines.push(JSON.parse(line).msg) });

    await Promise.all([1, 2, 3].map(() => migrate(new pg.Client(url), log)));

    expect(lines).toEqual(["migrated the database"]);
  });
});
