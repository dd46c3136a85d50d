// A schedule or trigger that is made with an `Idempotency-Key` gets its id from that, so a repeated request finds it.
import { isDeepStrictEqual } from "node:util";
import { lockKey } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { idOf } from "../threads/chats-sql.ts";

/** The id of what a request makes. Another request with the same key waits until `tx` ends. */
export async function lockKeyedId(tx: Tx, kind: string, key: string | undefined): Promise<string> {
  if (key === undefined) return crypto.randomUUID();
  const id = idOf(tx.tenantId, kind, key);
  await lockKey(tx, `keyed ${id}`);
  return id;
}

/** Refuses a request whose key has made something else than it asks for. */
export function requireSame(asked: object, made: object): void {
  const differs = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && !isDeepStrictEqual(value, Reflect.get(made, key));
  if (Object.entries(asked).some(differs))
    throw new Problem("invalid", "Idempotency-Key: this key was already used with another body.");
}
