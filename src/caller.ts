import { z } from "zod";
import { Problem } from "./errors.ts";
import type { Limits } from "./schema/limits.ts";

export const Scope = z.enum(["read", "run", "approve", "tokens", "manage"]);
export type Scope = z.infer<typeof Scope>;

/** What the operator has settled about a tenant. */
export interface TenantPolicy {
  limits: Limits;
  use_operator_keys: boolean;
  /** Null allows all that the operator registered. */
  operator_allow: string[] | null;
}

/** Who is asking, as their credential says. */
export interface Caller {
  tenantId: string;
  tenant: TenantPolicy;
  keyId: string;
  scopes: Scope[];
  /** The end user of a token. Null for an API key. */
  userId: string | null;
  /** A token's own context, which wins over a message's. */
  context: Record<string, unknown>;
  /** When a token ends, in milliseconds since the epoch. Null for an API key. */
  expiresAt: number | null;
}

/** Throws the 403 unless the caller has one of `scopes`. `what` begins its sentence. */
export function requireScope(caller: Caller, scopes: Scope[], what: string): void {
  if (scopes.some((scope) => caller.scopes.includes(scope))) return;
  throw new Problem("forbidden", `${what} needs the scope ${scopes.join(" or ")}.`);
}
