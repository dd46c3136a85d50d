import type { Readable } from "node:stream";
import type { Cipher } from "../cipher.ts";
import type { Database } from "../db/database.ts";
import { allowPauses, readTenantRows } from "../db/tenant-rows.ts";
import { getTenant } from "../db/tenants.ts";
import { asTenant } from "../db/transaction.ts";
import { frameArchive } from "./archive.ts";
import { openSpool } from "./spool.ts";

/** Copies the tenant to disk at the database's pace, and returns the archive to be read at the client's. */
export async function exportTenant(
  db: Database,
  cipher: Cipher,
  tenantId: string,
  signal: AbortSignal,
): Promise<{ content: Readable; bytes: number }> {
  const spool = await openSpool();
  try {
    await asTenant(db, { tenantId }, async (tx) => {
      await Promise.all([getTenant(tx), allowPauses(tx)]);
      for await (const chunk of frameArchive(cipher, readTenantRows(tx))) {
        if (signal.aborted) return;
        await spool.writeFile(chunk);
      }
    });
    return { bytes: (await spool.stat()).size, content: spool.createReadStream({ start: 0 }) };
  } catch (error) {
    await spool.close();
    throw error;
  }
}
