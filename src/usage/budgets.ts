// A tenant and each of its users may have two monthly budgets: one in tokens and one in dollars.
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { announce } from "../webhooks/sql.ts";
import { claimThresholds, getMonthlySpending, type Threshold } from "./ledger-sql.ts";
import type { Limits } from "./limits-schema.ts";

const PERCENTS = [80, 100];

interface Budget extends Omit<Threshold, "percent"> {
  amount: number;
}

function budgetsOf(limits: Limits, userId: string | null): Budget[] {
  const payers = [[null, limits] as const, ...(userId === null ? [] : [[userId, limits.per_user] as const])];
  return payers.flatMap(([user_id, own]) =>
    (["monthly_tokens", "monthly_usd"] as const).flatMap((limit) => {
      const amount = own[limit];
      return amount === null ? [] : [{ limit, user_id, amount }];
    }),
  );
}

export function hasBudget(limits: Limits, userId: string | null): boolean {
  return budgetsOf(limits, userId).length > 0;
}

export function hasDollarBudget(limits: Limits, userId: string | null): boolean {
  return budgetsOf(limits, userId).some(({ limit }) => limit === "monthly_usd");
}

async function withSpending(tx: Tx, limits: Limits, userId: string | null): Promise<(Budget & { spent: number })[]> {
  const budgets = budgetsOf(limits, userId);
  if (budgets.length === 0) return [];
  const { tenant, user } = await getMonthlySpending(tx, userId);
  return budgets.map((budget) => ({ ...budget, spent: (budget.user_id === null ? tenant : user)[budget.limit] }));
}

/** A message that names the budget which is spent, if one is. */
export async function findSpentBudget(tx: Tx, limits: Limits, userId: string | null): Promise<string | undefined> {
  const found = (await withSpending(tx, limits, userId)).find(({ spent, amount }) => spent >= amount);
  if (!found) return undefined;
  return `${found.user_id === null ? "The tenant's " : "This user's per_user."}${found.limit} (${found.amount}) are spent.`;
}

export async function requireBudget(tx: Tx, limits: Limits, userId: string | null): Promise<void> {
  const spent = await findSpentBudget(tx, limits, userId);
  if (!spent) return;
  const now = new Date();
  const nextMonth = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1);
  throw new Problem("budget_exhausted", spent, (nextMonth - now.getTime()) / 1000);
}

/** Sends `budget.threshold` for each threshold that is reached and has not been announced this month. */
export async function announceThresholds(tx: Tx, limits: Limits, userId: string | null): Promise<void> {
  const reached = (await withSpending(tx, limits, userId)).flatMap(({ limit, user_id, amount, spent }) =>
    // Rounded, so that 0.56 of 0.70 dollars is 80 percent.
    PERCENTS.filter((percent) => spent >= Number(((amount * percent) / 100).toPrecision(15))).map((percent) => ({
      limit,
      percent,
      user_id,
    })),
  );
  const fresh = reached.length > 0 ? await claimThresholds(tx, reached) : [];
  const timestamp = new Date().toISOString();
  await announce(
    tx,
    "budget.threshold",
    fresh.map((data) => ({ timestamp, data })),
  );
}
