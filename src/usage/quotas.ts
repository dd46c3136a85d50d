import { batch } from "../db/batch.ts";
import { lockKey } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { countPendingRuns } from "../threads/runs-sql.ts";
import type { Limits } from "./limits-schema.ts";

/** More requests than this cannot be under way at once, so a queue further from its limit needs no lock. */
const QUEUE_MARGIN = 500;

/** `atMost` saves a query. It is the number of pending runs, counted earlier in `tx`, which has added none since. */
export async function requireQueueRoom(tx: Tx, { max_queued_runs }: Limits, atMost?: number): Promise<void> {
  if ((atMost ?? (await countPendingRuns(tx))) + QUEUE_MARGIN < max_queued_runs) return;
  const [, queued] = await batch([() => lockKey(tx, `queue ${tx.tenantId}`), () => countPendingRuns(tx)]);
  if (queued >= max_queued_runs) {
    throw new Problem("queue_full", `The tenant has reached max_queued_runs (${max_queued_runs}).`, 5);
  }
}
