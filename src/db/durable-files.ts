import { open, readdir } from "node:fs/promises";
import { join } from "node:path";

/** Waits until a file's content, or a folder's list of names, is on disk. Windows cannot sync a folder. */
export async function syncPath(path: string, isFolder = true): Promise<void> {
  if (isFolder && process.platform === "win32") return;
  const handle = await open(path, isFolder ? "r" : "r+");
  await handle.sync().finally(() => handle.close());
}

/** Waits until a folder and all that it holds are on disk. */
export async function syncTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await syncTree(path);
    else if (entry.isFile()) await syncPath(path, false);
  }
  await syncPath(folder);
}
