import type { Tx } from "../../db/transaction.ts";

export interface Hold {
  threadId: string;
  holderId: string;
  settings: string;
  /** For how long the sandbox is kept after the hold has ended. */
  idleSeconds: number;
  /** An older sandbox is replaced, since its provider would end it under a command. */
  maxAgeSeconds: number;
}

export interface SandboxRow {
  sealed_secret: string | null;
}

/** Holds the thread's row for `seconds`, or gives nothing while another has it. A sandbox that will not do is stopped. */
export async function takeHold(tx: Tx, hold: Hold, seconds: number): Promise<SandboxRow | undefined> {
  await tx.query(
    `delete from remote_sandboxes where thread_id = $1 and held_until <= now()
       and (expires_at <= now() or settings <> $2 or created_at < now() - make_interval(secs => $3))`,
    [hold.threadId, hold.settings, hold.maxAgeSeconds],
  );
  const { rows } = await tx.query<SandboxRow>(
    `insert into remote_sandboxes as s (thread_id, holder_id, settings, held_until, expires_at)
     values ($1, $2, $3, now() + make_interval(secs => $4), now() + make_interval(secs => $5))
     on conflict (tenant_id, thread_id) do update
       set holder_id = excluded.holder_id, held_until = excluded.held_until, expires_at = excluded.expires_at
       where s.held_until <= now() and s.settings = excluded.settings
     returning sealed_secret`,
    [hold.threadId, hold.holderId, hold.settings, seconds, seconds + hold.idleSeconds],
  );
  return rows[0];
}

/** Makes the hold end `seconds` from now, and says whether the row is still the holder's. */
export async function renewHold(tx: Tx, hold: Hold, seconds: number, sealed?: string): Promise<boolean> {
  const { rowCount } = await tx.query(
    `update remote_sandboxes set held_until = now() + make_interval(secs => $3),
       expires_at = now() + make_interval(secs => $4), sealed_secret = coalesce($5, sealed_secret)
     where thread_id = $1 and holder_id = $2`,
    [hold.threadId, hold.holderId, seconds, seconds + hold.idleSeconds, sealed],
  );
  return rowCount === 1;
}

/** Has the holder's sandbox stopped, and holds an empty row in its place. */
export async function discardSandbox(tx: Tx, hold: Hold, seconds: number): Promise<void> {
  const { rowCount } = await tx.query("delete from remote_sandboxes where thread_id = $1 and holder_id = $2", [
    hold.threadId,
    hold.holderId,
  ]);
  if (rowCount) await takeHold(tx, hold, seconds);
}
