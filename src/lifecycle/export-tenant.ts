import type { Readable } from "node:stream";
import { markConnectionsExported } from "../accounts/connections-sql.ts";
import { batch } from "../db/batch.ts";
import type { Database } from "../db/database.ts";
import { asTenant, type Tx } from "../db/transaction.ts";
import type { Cipher } from "../secrets/cipher.ts";
import { getTenant } from "../tenants/sql.ts";
import { frameArchive } from "./archive.ts";
import { readSharedVersions } from "./shared-versions.ts";
import { openSpool } from "./spool.ts";
import { allowPauses, readTenantRows } from "./tenant-rows-sql.ts";

async function* readRows(tx: Tx): AsyncGenerator<Buffer> {
  yield* readTenantRows(tx);
  yield* readSharedVersions(tx);
}

/** Copies the tenant to disk at the database's pace, and returns the archive to be read at the client's. */
export async function exportTenant(
  db: Database,
  cipher: Cipher,
  tenantId: string,
  signal: AbortSignal,
): Promise<{ content: Readable; bytes: number }> {
  // Before the snapshot, so that the archive's rows have the mark too, and no refresh waits for the export.
  await asTenant(db, { tenantId }, markConnectionsExported);
  const spool = await openSpool();
  try {
    await asTenant(db, { tenantId, size: "unbounded" }, async (tx) => {
      await batch([() => getTenant(tx), () => allowPauses(tx)]);
      for await (const chunk of frameArchive(cipher, readRows(tx))) {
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
