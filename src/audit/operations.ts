import { setCommitHook } from "../db/commit-hook.ts";
import type { Tx } from "../db/transaction.ts";
import { Id } from "../schema/common.ts";
import { ACTIONS, type Facts } from "./actions.ts";
import type { AuditActor } from "./schema.ts";
import { type NewEntry, recordEntry } from "./sql.ts";

/** One request, or one command of a socket. */
export interface Operation extends Pick<Facts, "params" | "body"> {
  operationId: string;
  actor: AuditActor;
  query: Facts["params"];
  onlyReads: boolean;
}

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** Identifiers are taken from the path first, then from what the change returned. */
function entryOf({ operationId, actor, query }: Operation, facts: Facts): NewEntry {
  const { params, body, result, tenantId } = facts;
  const { name = operationId, details } = ACTIONS[operationId] ?? {};
  const [type = name] = name.split(".");
  const ownId = params[`${type}_id`] ?? result[`${type}_id`] ?? params.name ?? params.path ?? params["*"];
  const threadId = Id.safeParse(params.thread_id ?? result.thread_id).data;
  return {
    actor,
    action: name,
    target: { type, id: textOf(ownId) ?? (type === "tenant" ? tenantId : null) },
    details: { ...(type !== "thread" && { thread_id: threadId }), ...details?.(facts) },
    userId: textOf(params.user_id ?? query.user_id ?? (type === "token" ? body.user_id : undefined)),
    threadId,
  };
}

/**
 * Runs an operation. If it is one that is logged, its entry commits with the first transaction in which it changes
 * something, or for an export with its first. So no code that makes a change has to think of the log.
 */
export function audited<T>(operation: Operation, work: () => T): T {
  const { operationId, actor, params, body, onlyReads } = operation;
  const action = ACTIONS[operationId];
  if (action ? action.isRoutine && actor.type !== "admin" : onlyReads) return work();
  return setCommitHook((tx: Tx, outcome) => {
    const result = Object(Array.isArray(outcome) && outcome.length === 1 ? outcome[0] : outcome);
    const entry = entryOf(operation, { tenantId: tx.tenantId, params, body, result });
    return recordEntry(tx, entry, { onlyWithChange: !action?.changesNothing });
  }, work);
}
