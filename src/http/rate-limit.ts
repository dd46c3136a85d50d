import type { Caller } from "../auth/caller.ts";
import { batch } from "../db/batch.ts";
import type { Database } from "../db/database.ts";
import { asTenant } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { takePermits } from "../usage/request-windows-sql.ts";

/** The part of a minute's allowance that this process has taken from the count in Postgres. */
interface Share {
  allowance: number;
  left: number;
  /** Postgres had no more to give, so requests are refused without asking until the minute ends. */
  spent: boolean;
  endsAt: number;
  refilling?: Promise<void>;
}

interface Shares {
  bySubject: Map<string, Share>;
  sweepAt: number;
}

/** A process takes a hundredth of an allowance at a time, so writes are few and an idle replica wastes little. */
const SHARES_PER_MINUTE = 100;

const sharesOf = new WeakMap<Database, Shares>();

function shareFor(db: Database, subject: string, allowance: number): Share {
  const now = performance.now();
  const shares: Shares = sharesOf.get(db) ?? { bySubject: new Map(), sweepAt: 0 };
  sharesOf.set(db, shares);
  const isOver = (share: Share): boolean => share.endsAt <= now && !share.refilling;
  if (now > shares.sweepAt) {
    shares.sweepAt = now + 60_000;
    for (const [key, share] of shares.bySubject) if (isOver(share)) shares.bySubject.delete(key);
  }
  const known = shares.bySubject.get(subject);
  if (known?.allowance === allowance && !isOver(known)) return known;
  const fresh = { allowance, left: 0, spent: false, endsAt: 0 };
  shares.bySubject.set(subject, fresh);
  return fresh;
}

async function refill(db: Database, tenantId: string, userId: string | null, share: Share): Promise<void> {
  const wanted = Math.max(1, Math.floor(share.allowance / SHARES_PER_MINUTE));
  try {
    const [{ count, ms }] = await asTenant(
      db,
      { tenantId, owner: { tenantId, userId }, refusable: true },
      (tx, commit) => batch([() => takePermits(tx, userId, share.allowance, wanted), commit]),
    );
    Object.assign(share, { left: count, spent: count === 0, endsAt: performance.now() + ms });
  } finally {
    share.refilling = undefined;
  }
}

async function charge(db: Database, tenantId: string, userId: string | null, allowance: number): Promise<void> {
  const share = shareFor(db, `${tenantId} ${userId ?? ""}`, allowance);
  while (share.left === 0) {
    if (share.spent) {
      const limit = userId === null ? "requests_per_minute" : "per_user.requests_per_minute";
      const seconds = Math.min(60, (share.endsAt - performance.now()) / 1000);
      throw new Problem("rate_limited", `The limit ${limit} of ${allowance} is reached.`, seconds);
    }
    share.refilling ??= refill(db, tenantId, userId, share);
    await share.refilling;
  }
  share.left--;
}

/**
 * Counts a request or a socket command, and throws the 429 past a limit. The user's own limit comes first, so that
 * what they send beyond it costs the tenant's other users nothing.
 */
export async function chargeRequest({ db }: { db: Database }, { tenantId, userId, tenant }: Caller): Promise<void> {
  const { requests_per_minute, per_user } = tenant.limits;
  if (userId !== null && per_user.requests_per_minute !== null) {
    await charge(db, tenantId, userId, per_user.requests_per_minute);
  }
  await charge(db, tenantId, null, requests_per_minute);
}
