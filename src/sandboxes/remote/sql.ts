import type { Tx } from "../../db/transaction.ts";

export interface LeaseTerms {
  threadId: string;
  holderId: string;
  settings: string;
  /** For how long the sandbox is kept after the lease has ended. */
  idleSeconds: number;
  /** An older sandbox is replaced, since its provider would end it under a command. */
  maxAgeSeconds: number;
}

export interface SandboxRow {
  sealed_secret: string | null;
}

/**
 * Leases the thread's row for `seconds`. Returns nothing while someone else has it. A sandbox that cannot be reused is
 * stopped.
 */
export async function takeLease(tx: Tx, terms: LeaseTerms, seconds: number): Promise<SandboxRow | undefined> {
  await tx.query(
    `delete from remote_sandboxes where thread_id = $1 and held_until <= now()
       and (expires_at <= now() or settings <> $2 or created_at < now() - make_interval(secs => $3))`,
    [terms.threadId, terms.settings, terms.maxAgeSeconds],
  );
  const { rows } = await tx.query<SandboxRow>(
    `insert into remote_sandboxes as s (thread_id, holder_id, settings, held_until, expires_at)
     values ($1, $2, $3, now() + make_interval(secs => $4), now() + make_interval(secs => $5))
     on conflict (tenant_id, thread_id) do update
       set holder_id = excluded.holder_id, held_until = excluded.held_until, expires_at = excluded.expires_at
       where s.held_until <= now() and s.settings = excluded.settings
     returning sealed_secret`,
    [terms.threadId, terms.holderId, terms.settings, seconds, seconds + terms.idleSeconds],
  );
  return rows[0];
}

/** Makes the lease end `seconds` from now, and returns whether the caller still has it. */
export async function renewLease(tx: Tx, terms: LeaseTerms, seconds: number, sealed?: string): Promise<boolean> {
  const { rowCount } = await tx.query(
    `update remote_sandboxes set held_until = now() + make_interval(secs => $3),
       expires_at = now() + make_interval(secs => $4), sealed_secret = coalesce($5, sealed_secret)
     where thread_id = $1 and holder_id = $2`,
    [terms.threadId, terms.holderId, seconds, seconds + terms.idleSeconds, sealed],
  );
  return rowCount === 1;
}

/** Queues the stop of the leased sandbox, and leases an empty row in its place. */
export async function discardSandbox(tx: Tx, terms: LeaseTerms, seconds: number): Promise<void> {
  const { rowCount } = await tx.query("delete from remote_sandboxes where thread_id = $1 and holder_id = $2", [
    terms.threadId,
    terms.holderId,
  ]);
  if (rowCount) await takeLease(tx, terms, seconds);
}
