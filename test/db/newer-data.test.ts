import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openEmbedded } from "../../src/db/embedded.ts";
import { describeOnPostgres, expect, test } from "../support/index.ts";

describeOnPostgres("a database that a newer version has migrated", () => {
  test("is refused, with the way on", async ({ newDatabase, startServer }) => {
    const database = await newDatabase();
    const server = await startServer({ env: database.storage });
    await database.sql("insert into migrations (name, run_on) values ('9000_later', now())");

    await expect(server.restart()).rejects.toThrow(
      /a newer deephost has migrated it \(9000_later\)\. Run that version/,
    );
  });
});

test("an embedded database of another major version of Postgres is refused and left as it is", async ({ folder }) => {
  await mkdir(join(folder, "postgres"));
  await writeFile(join(folder, "postgres/PG_VERSION"), "99\n");

  await expect(openEmbedded(folder)).rejects.toThrow(/made by Postgres 99, and this deephost embeds \d+/);

  expect(await readdir(folder, { recursive: true })).toEqual(["postgres", "postgres/PG_VERSION"]);
});
