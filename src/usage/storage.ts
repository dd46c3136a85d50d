// The checks of `storage_bytes`. Each comes before the write that it guards, and deleting is never checked.
import { batch } from "../db/batch.ts";
import { lockKey } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { findStorageUse, type StorageOwner, type StorageUse } from "./storage-sql.ts";

/** A turn that is under way may pass a limit by a tenth of it, and by this much at least. */
const MIN_OVERRUN_BYTES = 16 * 2 ** 20;
/** More writes than this cannot be under way at once, so one that would fit this often needs no lock. */
const PARALLEL_WRITES = 500;
/** Smaller writes of a conversation never take the lock, so ordinary turns do not wait for each other. */
const SMALL_BYTES = 64 * 1024;

/**
 * What a write is for. `data` must fit exactly. `conversation` may overshoot by small writes that come at once, and
 * `turn` belongs to a turn that is under way.
 */
type Purpose = "data" | "conversation" | "turn";

/** The bytes of values as JSON, which is about what storing them counts. */
export function jsonBytes(...values: unknown[]): number {
  return Buffer.byteLength(JSON.stringify(values));
}

/** A message that names the limit which `bytes` more would pass, if they would pass one. */
function findExcess(use: StorageUse | undefined, bytes: number, purpose: Purpose): string | undefined {
  const passes = (used: number, limit: number | null): boolean =>
    limit !== null && used + bytes > limit + (purpose === "turn" ? Math.max(MIN_OVERRUN_BYTES, limit / 10) : 0);
  if (!use) return undefined;
  if (passes(use.tenant, use.tenant_limit)) return `the tenant's storage_bytes of ${use.tenant_limit}`;
  return passes(use.user, use.user_limit) ? `this user's per_user.storage_bytes of ${use.user_limit}` : undefined;
}

/**
 * Refuses to let `what` add `bytes` unless they fit. Close to a limit it makes other writers wait until `tx` ends, so
 * that two cannot both take the last free bytes.
 */
export async function requireRoom(
  tx: Tx,
  owner: StorageOwner,
  what: string,
  bytes: number,
  purpose: Purpose = "data",
): Promise<void> {
  if (bytes <= 0) return;
  let use = await findStorageUse(tx, owner);
  const isClose = !findExcess(use, bytes, purpose) && findExcess(use, bytes * PARALLEL_WRITES, purpose);
  if (isClose && (purpose === "data" || bytes > SMALL_BYTES)) {
    [, use] = await batch([() => lockKey(tx, `storage ${tx.tenantId}`), () => findStorageUse(tx, owner)]);
  }
  const excess = findExcess(use, bytes, purpose);
  if (excess) {
    throw new Problem("storage_exhausted", `${what} does not fit in ${excess}. Delete threads, files or items first.`);
  }
}

/** A message that names the limit which a turn has overrun by more than it may, if there is one. */
export async function findOverrun(tx: Tx, userId: string | null): Promise<string | undefined> {
  const excess = findExcess(await findStorageUse(tx, { userId }), 0, "turn");
  return excess && `The turn went too far past ${excess}. Delete threads, files or items first.`;
}
