import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const folderOf = (version: string): string => join(ROOT, "test/releases", version);

/** The versions that `npm run freeze` has written a folder for. */
export const RELEASES = readdirSync(folderOf("")).filter((name) => /^\d+\.\d+\.\d+/.test(name));

/** The files are stored with gzip. `zless` shows one. */
export const readFrozen = (version: string, file: string): string =>
  gunzipSync(readFileSync(join(folderOf(version), `${file}.gz`))).toString();

export const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

/** A line for each migration, as `sha256sum` prints it. */
export function digestMigrations(folder = join(ROOT, "migrations")): string[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".sql"))
    .sort()
    .map((file) => `${sha256(readFileSync(join(folder, file), "utf8"))}  ${file}`);
}

/** The lines of a frozen list that are no longer there. */
export function findMissing(frozen: string, lines: string[]): string[] {
  return frozen.split("\n").filter((line) => line && !lines.includes(line));
}
