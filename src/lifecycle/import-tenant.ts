import { randomUUID } from "node:crypto";
import type { FileHandle } from "node:fs/promises";
import type { Host } from "../context.ts";
import { findPurpose, type Table } from "../db/catalog.ts";
import { asTenant, type Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Cipher } from "../secrets/cipher.ts";
import { reseal } from "../secrets/reencrypt.ts";
import { sealTenantSpecs } from "../specs/seal-specs.ts";
import { addFirstKey } from "../tenants/create-tenant.ts";
import type { ImportedTenant } from "../tenants/schema.ts";
import { findExternalIdHolder, getTenant, updateTenant } from "../tenants/sql.ts";
import { Limits } from "../usage/limits-schema.ts";
import { countAfter } from "../usage/storage-sql.ts";
import { type LinePiece, readArchive, withArchiveKey } from "./archive.ts";
import { insertStagedRow, parseStagedRow, stagePiece } from "./long-rows-sql.ts";
import { adoptSharedVersions, SHARED_VERSIONS } from "./shared-versions.ts";
import { openSpool } from "./spool.ts";
import {
  type ArchivedRow,
  allowPauses,
  hasUnfinishedWork,
  insertTenantRows,
  listExportedTables,
  resetRunningRuns,
  type TextRow,
} from "./tenant-rows-sql.ts";

const ARRIVED_SUSPENDED =
  "The copy is suspended, as it has unfinished work or enabled crons that the original may also run. Once the " +
  'original is stopped, lift that with PATCH /admin/tenants/{id} {"suspended": false}.';

const BATCH_ROWS = 500;
const BATCH_BYTES = 2 * 2 ** 20;

/** Writes the upload to the spool, and throws unless it is an intact archive. */
async function receive(cipher: Cipher, upload: AsyncIterable<Buffer>, spool: FileHandle): Promise<void> {
  async function* spooled(): AsyncGenerator<Buffer> {
    for await (const chunk of upload) {
      yield chunk;
      await spool.writeFile(chunk);
    }
  }
  const lines = readArchive(cipher, spooled());
  while (!(await lines.next()).done);
}

/** Checks a row against this server's tables, and encrypts its ciphertext under this server's key. */
function admitRow(cipher: Cipher, tables: Table[], { table: name, row }: ArchivedRow): { table: Table; row: TextRow } {
  const unknown = (what: string): Problem =>
    new Problem(
      "invalid",
      `The archive has the ${what}, which this server lacks. Upgrade it to the exporting one's version.`,
    );
  const table = tables.find((known) => known.name === name);
  if (!table) throw unknown(`table ${name}`);
  for (const [column, value] of Object.entries(row)) {
    if (!table.columns.some((known) => known.name === column)) throw unknown(`column ${name}.${column}`);
    const purpose = findPurpose(column);
    if (purpose && value !== null) row[column] = withArchiveKey(() => reseal(cipher, purpose, value));
  }
  return { table, row };
}

async function insertRows(tx: Tx, host: Host, pieces: AsyncIterable<LinePiece>, notices: string[]): Promise<void> {
  const sharedVersions: TextRow[] = [];
  const tables = await listExportedTables(tx);
  async function admit(archived: ArchivedRow): Promise<{ table: Table; row: TextRow }> {
    const { table, row } = admitRow(host.cipher, tables, archived);
    const holder = table.name === "tenants" && row.external_id && (await findExternalIdHolder(tx, row.external_id));
    if (holder) notices.push(`The copy has no external_id, as the tenant ${holder} has it.`);
    return { table, row: holder ? { ...row, external_id: null } : row };
  }
  let batch: { table: Table; rows: TextRow[]; bytes: number } | undefined;
  async function flush(): Promise<void> {
    if (batch) await insertTenantRows(tx, batch.table, batch.rows);
    batch = undefined;
  }
  let staged = 0;
  for await (const { bytes, endsLine } of pieces) {
    if (endsLine && staged === 0) {
      const archived: ArchivedRow = JSON.parse(bytes.toString());
      if (archived.table === SHARED_VERSIONS) {
        sharedVersions.push(archived.row);
        continue;
      }
      const { table, row } = await admit(archived);
      if (batch && (batch.table !== table || batch.rows.length === BATCH_ROWS || batch.bytes > BATCH_BYTES))
        await flush();
      batch ??= { table, rows: [], bytes: 0 };
      batch.rows.push(row);
      batch.bytes += bytes.length;
      continue;
    }
    await stagePiece(tx, staged++, bytes);
    if (!endsLine) continue;
    await flush();
    const { table, row } = await admit(await parseStagedRow(tx));
    await insertStagedRow(tx, table, row);
    staged = 0;
  }
  await flush();
  notices.push(...(await adoptSharedVersions(tx, host, sharedVersions)));
}

/** Makes a new tenant of an archive. The whole of it is received and checked first, and then written in one transaction. */
export async function importTenant(host: Host, upload: AsyncIterable<Buffer>): Promise<ImportedTenant> {
  const { db, cipher } = host;
  const spool = await openSpool();
  try {
    await receive(cipher, upload, spool);
    return await asTenant(db, { tenantId: randomUUID(), size: "unbounded" }, async (tx) => {
      await allowPauses(tx);
      const notices: string[] = [];
      await countAfter(tx, () =>
        insertRows(tx, host, readArchive(cipher, spool.createReadStream({ start: 0 })), notices),
      );
      await sealTenantSpecs(tx, cipher);
      // Threads with work arrive without a job, just as a suspension leaves them.
      await resetRunningRuns(tx);
      // An older archive lacks the limits that have been added since.
      const tenant = await updateTenant(tx, { limits: Limits.parse((await getTenant(tx)).limits) });
      if (!tenant.suspended && (await hasUnfinishedWork(tx))) {
        await updateTenant(tx, { suspended: true });
        notices.push(ARRIVED_SUSPENDED);
      }
      return { ...(await addFirstKey(tx, await getTenant(tx))), notice: notices.join(" ") || undefined };
    });
  } finally {
    await spool.close();
  }
}
