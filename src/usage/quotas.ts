import { batch } from "../db/batch.ts";
import { lockKey, type Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { countPendingRuns } from "../threads/runs-sql.ts";
import { getTokensThisMonth } from "./ledger-sql.ts";
import type { Limits } from "./limits-schema.ts";

/** More requests than this cannot be under way at once, so a queue further from its limit needs no lock. */
const QUEUE_MARGIN = 500;

export function hasBudget(limits: Limits, userId: string | null): boolean {
  return limits.monthly_tokens !== null || (userId !== null && limits.per_user.monthly_tokens !== null);
}

/** A message that names the budget which is spent, if one is. */
export async function findSpentBudget(tx: Tx, limits: Limits, userId: string | null): Promise<string | undefined> {
  if (!hasBudget(limits, userId)) return undefined;
  const spent = await getTokensThisMonth(tx, userId);
  const [forTenant, forUser] = [limits.monthly_tokens, limits.per_user.monthly_tokens];
  if (forTenant !== null && spent.tenant >= forTenant) return `The tenant's monthly_tokens (${forTenant}) are spent.`;
  if (userId !== null && forUser !== null && spent.user >= forUser) {
    return `This user's per_user.monthly_tokens (${forUser}) are spent.`;
  }
  return undefined;
}

export async function requireBudget(tx: Tx, limits: Limits, userId: string | null): Promise<void> {
  const spent = await findSpentBudget(tx, limits, userId);
  if (!spent) return;
  const now = new Date();
  const nextMonth = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1);
  throw new Problem("budget_exhausted", spent, (nextMonth - now.getTime()) / 1000);
}

/** `atMost` saves a query. It is the number of pending runs, counted earlier in `tx`, which has added none since. */
export async function requireQueueRoom(tx: Tx, { max_queued_runs }: Limits, atMost?: number): Promise<void> {
  if ((atMost ?? (await countPendingRuns(tx))) + QUEUE_MARGIN < max_queued_runs) return;
  const [, queued] = await batch([() => lockKey(tx, `queue ${tx.tenantId}`), () => countPendingRuns(tx)]);
  if (queued >= max_queued_runs) {
    throw new Problem("queue_full", `The tenant has reached max_queued_runs (${max_queued_runs}).`, 5);
  }
}
