// Parsing or writing megabytes of JSON blocks the event loop, and cannot be cut into slices. So such steps take turns:
// a tenant has one at a time and, while another tenant is active, waits after each before it gets the next.
import { createFairQueue, type Release, type Waiting } from "./fair-queue.ts";
import { type Owner, SERVER } from "./owner.ts";

/** A step on fewer bytes than this takes a few milliseconds, and needs no turn. */
export const HEAVY_BYTES = 256 * 1024;

/** A tenant counts as active for this long after it began a transaction. */
const ACTIVE_MS = 2000;
/** The wait after a step, as a multiple of the time that the step took. */
const WAIT_FACTOR = 3;

/** Three tenants can have a turn at once. */
export const heavySteps = createFairQueue("time for large requests", 3);

/** The tenant that was active last, and before it the last other one. */
let [latest, before] = [
  { tenantId: "", at: Number.NEGATIVE_INFINITY },
  { tenantId: "", at: Number.NEGATIVE_INFINITY },
];

export function noteActivity(tenantId: string): void {
  if (tenantId !== latest.tenantId) before = latest;
  latest = { tenantId, at: performance.now() };
}

/** Calls `release` after `ms` if another tenant is active, and otherwise at once. */
export function releaseAfter(ms: number, { tenantId }: Owner, release: Release): void {
  const other = latest.tenantId === tenantId ? before : latest;
  if (ms >= 1 && tenantId !== SERVER.tenantId && performance.now() - other.at < ACTIVE_MS) setTimeout(release, ms);
  else release();
}

/**
 * Waits for the owner's turn at a step on `bytes` of data. The step is what the caller does next, until it first waits
 * for I/O. Never call it in a transaction.
 */
export async function waitForTurn(owner: Owner, bytes: number, waiting?: Waiting): Promise<void> {
  if (bytes < HEAVY_BYTES) return;
  const release = await heavySteps.take(owner, 1, waiting);
  const start = performance.now();
  setImmediate(() => releaseAfter((performance.now() - start) * WAIT_FACTOR, owner, release));
}
