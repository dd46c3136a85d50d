import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * A temporary file between a client and a transaction, so that a slow client keeps no transaction open. It has no name,
 * so it goes when it is closed or the process dies.
 */
export async function openSpool(): Promise<FileHandle> {
  const path = join(tmpdir(), `deephost-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}
