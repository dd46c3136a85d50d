// Writes the folder of the version in package.json: the data that it stores and the interface that it promises.
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { stringify } from "yaml";
import { buildOpenApi } from "../../src/openapi.ts";
import { findPostgresPrograms, startPostgres } from "../support/postgres.ts";
import { startModel } from "../support/scripted-model.ts";
import { startShop } from "../support/shop.ts";
import { dumpDatabase } from "./dump.ts";
import { digestMigrations, folderOf, ROOT } from "./frozen.ts";
import { listNames, packageSurface } from "./present.ts";
import { writeSample } from "./sample-tenants.ts";

const NOTICE = "# Written by `npm run freeze`.\n";

const toYaml = (value: unknown): string => NOTICE + stringify(value, { aliasDuplicateObjects: false, lineWidth: 0 });
const toLines = (lines: string[]): string => `${lines.join("\n")}\n`;

async function freezeData(programs: string): Promise<Record<string, string>> {
  const [postgres, model, shop] = await Promise.all([startPostgres(programs), startModel(), startShop()]);
  try {
    const { sample, archive } = await writeSample(postgres.url, model, shop);
    return {
      "database.sql": dumpDatabase(programs, postgres.url),
      "archive.ndjson": archive,
      "sample.json": toLines([JSON.stringify(sample, null, 2)]),
    };
  } finally {
    await Promise.all([postgres.close(), model.close(), shop.close()]);
  }
}

function refuse(reason: string): never {
  console.error(reason);
  process.exit(1);
}

const { version } = JSON.parse(await readFile(join(ROOT, "package.json"), "utf8"));
const folder = folderOf(version);
if (existsSync(folder)) {
  refuse(
    `${version} is frozen already, and a release's folder never changes. Raise the version in package.json first.`,
  );
}
const programs = findPostgresPrograms() ?? refuse("This needs Postgres's server programs and pg_dump.");

const files = {
  ...(await freezeData(programs)),
  "migrations.sha256": toLines(digestMigrations()),
  "openapi.yaml": toYaml(await buildOpenApi()),
  "exports.yaml": toYaml(packageSurface()),
  "names.txt": toLines(listNames()),
};
await mkdir(folder);
for (const [name, text] of Object.entries(files)) await writeFile(join(folder, `${name}.gz`), gzipSync(text));
console.log(`Wrote ${relative(ROOT, folder)}.`);
