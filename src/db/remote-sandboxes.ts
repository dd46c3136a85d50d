import { onlyRow, type Tx } from "./transaction.ts";

export interface SandboxClaim {
  threadId: string;
  claimId: string;
}

export interface SandboxWish extends SandboxClaim {
  settings: string;
  /** An older sandbox is replaced, since its provider would end it under a command. */
  maxAgeSeconds: number;
  /** For how long one that exists is kept from now. */
  keepSeconds: number;
  /** For how long a new claim holds. */
  claimSeconds: number;
}

export interface SandboxRow {
  claim_id: string;
  sealed_secret: string | null;
}

/** Gives the thread's row. Where there was no usable one, it is a new one with the caller's `claimId`. */
export async function claimSandbox(tx: Tx, wish: SandboxWish): Promise<SandboxRow> {
  await tx.query(
    `delete from remote_sandboxes
     where thread_id = $1 and (expires_at <= now() or settings <> $2 or created_at < now() - $3 * interval '1 second')`,
    [wish.threadId, wish.settings, wish.maxAgeSeconds],
  );
  return onlyRow(
    await tx.query<SandboxRow>(
      `insert into remote_sandboxes as s (thread_id, claim_id, settings, expires_at)
       values ($1, $2, $3, now() + $4 * interval '1 second')
       on conflict (tenant_id, thread_id) do update
         set expires_at = case when s.sealed_secret is null then s.expires_at else now() + $5 * interval '1 second' end
       returning claim_id, sealed_secret`,
      [wish.threadId, wish.claimId, wish.settings, wish.claimSeconds, wish.keepSeconds],
    ),
  );
}

/** Keeps the row for at least `seconds` more, and says whether it is still there. */
export async function keepSandbox(tx: Tx, claim: SandboxClaim, seconds: number, sealed?: string): Promise<boolean> {
  const { rowCount } = await tx.query(
    `update remote_sandboxes
     set expires_at = greatest(expires_at, now() + $3 * interval '1 second'), sealed_secret = coalesce($4, sealed_secret)
     where thread_id = $1 and claim_id = $2`,
    [claim.threadId, claim.claimId, seconds, sealed],
  );
  return rowCount === 1;
}

export async function deleteSandbox(tx: Tx, { threadId, claimId }: SandboxClaim): Promise<void> {
  await tx.query("delete from remote_sandboxes where thread_id = $1 and claim_id = $2", [threadId, claimId]);
}
