import { z } from "zod";
import { isAdmin } from "../auth/caller.ts";
import { readCursor, toPage } from "../db/paging.ts";
import type { SystemTx, Tx } from "../db/transaction.ts";
import { Id, Instant, type Page } from "../schema/common.ts";
import { periodOf } from "../schema/period.ts";
import type { AdminAuditQuery, AuditActor, AuditEntry, TenantAuditEntry } from "./schema.ts";

export interface NewEntry extends Omit<AuditEntry, "at"> {
  /** The user whom it is about. By default the user of `threadId`, or else the one who acts. */
  userId?: string | undefined;
  threadId?: string | undefined;
  /** A call's arguments. They are shown among the details until the user is erased. */
  args?: unknown;
}

export interface Recording {
  /** Writes nothing unless the transaction has changed or locked a row. */
  onlyWithChange?: boolean;
  /** Whose log gets the entry, if not that of the transaction's tenant. */
  tenantId?: string;
}

export const ADMIN: AuditActor = { type: "admin", id: null, name: null };

/** Who a credential is. Work without one is the server's own. */
export function actorOf(caller: { keyId?: string; keyName?: string; userId?: string | null }): AuditActor {
  const { keyId, keyName = null, userId } = caller;
  if (!keyId) return { type: "system", id: null, name: null };
  if (userId) return { type: "user", id: userId, name: userId };
  return isAdmin(caller) ? ADMIN : { type: "key", id: keyId, name: keyName };
}

/** Sends one statement, so a commit may follow it at once. Says whether the entry was written. */
export async function recordEntry(tx: Tx, entry: NewEntry, terms: Recording = {}): Promise<boolean> {
  const { actor, action, target, details, userId, threadId, args } = entry;
  const { rowCount } = await tx.unscoped.query(
    `insert into audit_entries (tenant_id, actor_type, actor_id, actor_name, action, target_type, target_id, details,
       args, user_id)
     select $1, $2, $3, $4, $5, $6, $7, $8, $9, coalesce($10, thread_user($1, $11), case $2 when 'user' then $3 end)
     where not $12 or pg_current_xact_id_if_assigned() is not null`,
    [
      terms.tenantId ?? tx.tenantId,
      actor.type,
      actor.id,
      actor.name,
      action,
      target.type,
      target.id,
      JSON.stringify(details),
      JSON.stringify(args),
      userId,
      threadId,
      terms.onlyWithChange ?? false,
    ],
  );
  return rowCount === 1;
}

const Position = z.tuple([Instant, z.int().min(0).max(999), Id]);

interface Row extends Omit<TenantAuditEntry, "actor" | "target"> {
  micros: number;
  entry_id: string;
  actor: AuditActor;
  target: AuditEntry["target"];
  user_id: string | null;
  args: unknown;
}

/** Newest first, of every tenant that `tx` sees. */
export async function listEntries(
  tx: Tx | SystemTx,
  query: AdminAuditQuery & { user_id?: string },
): Promise<Page<TenantAuditEntry>> {
  const { start, end } = periodOf(query);
  const values: unknown[] = [query.limit + 1, start, end];
  const bind = (value: unknown): string => `$${values.push(value)}`;
  const conditions = (["tenant_id", "action", "target_id", "user_id"] as const).flatMap((column) =>
    query[column] === undefined ? [] : `and ${column} = ${bind(query[column])}`,
  );
  const position = readCursor(query.cursor, Position);
  const { rows } = await tx.query<Row>(
    `select nullif(tenant_id, operator_tenant()) as tenant_id, at, micros, entry_id, action, details, user_id, args,
       json_build_object('type', actor_type, 'id', actor_id, 'name', actor_name) as actor,
       json_build_object('type', target_type, 'id', target_id) as target
     from audit_entries where at >= $2 and at < $3 ${conditions.join(" ")}
       ${position ? `and (at, micros, entry_id) < (${position.map(bind)})` : ""}
     order by at desc, micros desc, entry_id desc limit $1`,
    values,
  );
  const page = toPage(rows, query.limit, (row) => [row.at, row.micros, row.entry_id]);
  const data = page.data.map(({ tenant_id, at, actor, action, target, details, user_id, args }) => {
    const whole = { ...details, ...(user_id !== null && { user_id }), ...(args !== null && { args }) };
    return { tenant_id, at, actor, action, target, details: whole };
  });
  return { ...page, data };
}

/** The entries stay, without the user's id and their calls' arguments. No tenant may change one, hence `unscoped`. */
export async function removeUserFromAudit(tx: Tx, userId: string): Promise<void> {
  await tx.unscoped.query(
    `update audit_entries set user_id = null, args = null,
       actor_id = case when actor_type <> 'user' then actor_id end,
       actor_name = case when actor_type <> 'user' then actor_name end,
       target_id = case when target_type not in ('user', 'file') then target_id end
     where tenant_id = $1 and user_id = $2`,
    [tx.tenantId, userId],
  );
}
