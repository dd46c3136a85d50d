import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, open, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { messageOf, StartupError } from "../errors.ts";
import { syncPath } from "./durable-files.ts";

const OWN_ENTRY = /^(postgres|lock|url|(admin|secret|tenant)-key)(\.new|\.incomplete)?$/;

export interface DataDir {
  adminKey: string;
  /** 64 hex digits. */
  secretKey: string;
  /** Lets another process open the folder. */
  release(): Promise<void>;
}

export async function findKey(file: string): Promise<string | undefined> {
  return existsSync(file) ? (await readFile(file, "utf8")).trim() : undefined;
}

/** Writes a file that only its owner can read. A crash leaves all of it or none. */
export async function saveKey(file: string, key: string): Promise<void> {
  await writeFile(`${file}.new`, `${key}\n`, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
  await syncPath(dirname(file));
}

/** Generates a key once. A damaged one is never replaced, since stored data may depend on it. */
async function keepKey(file: string, shape: RegExp, expected: string): Promise<string> {
  const kept = await findKey(file);
  if (kept === undefined) {
    const key = randomBytes(32).toString("hex");
    await saveKey(file, key);
    return key;
  }
  if (!shape.test(kept)) throw new Error(`${file} must hold ${expected}.`);
  return kept;
}

/** The folder holds keys, and often lies in a project. One that holds anything else is the user's to hide. */
async function hideFromGit(path: string): Promise<void> {
  if ((await readdir(path)).every((name) => OWN_ENTRY.test(name))) await writeFile(join(path, ".gitignore"), "*\n");
}

async function lockAndRead(path: string): Promise<DataDir> {
  // Loaded late, as it is native code that a server with DATABASE_URL never needs.
  const { tryLock } = await import("fs-native-extensions");
  const firstMade = await mkdir(path, { recursive: true, mode: 0o700 });
  for (let made = resolve(path); firstMade && made.startsWith(resolve(firstMade)); made = dirname(made)) {
    await syncPath(dirname(made));
  }
  await hideFromGit(path);
  // The system drops the lock with the process, however that ends.
  const lock = await open(join(path, "lock"), "a", 0o600);
  try {
    if (!tryLock(lock.fd)) throw new Error("another deephost is using it. Stop that one, or set DEEPHOST_DATA_DIR.");
    return {
      adminKey: await keepKey(join(path, "admin-key"), /^[!-~]{16,}$/, "at least 16 ASCII characters without spaces"),
      secretKey: await keepKey(join(path, "secret-key"), /^[0-9a-f]{64}$/i, "64 hex digits"),
      release: () => lock.close(),
    };
  } catch (error) {
    await lock.close();
    throw error;
  }
}

/** Takes the embedded database's folder for this process alone, and gives the keys that were generated for it. */
export function openDataDir(path: string): Promise<DataDir> {
  return lockAndRead(path).catch((cause) => {
    throw new StartupError(`Cannot use the data folder ${path}: ${messageOf(cause)}`, { cause });
  });
}
