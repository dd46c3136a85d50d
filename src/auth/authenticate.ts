import type { Host } from "../context.ts";
import { Problem } from "../errors.ts";
import { ALL_AGENTS, type Caller } from "./caller.ts";
import { DEFAULT_TOKEN_AGENTS, type Me } from "./schema.ts";
import { findKeyGrant, findTokenGrant, type Grant } from "./system-sql.ts";
import { type Claims, findClaims, isToken } from "./tokens.ts";

type Verifier = Pick<Host, "db" | "cipher">;

export interface Identity {
  grant: Grant;
  /** Only a token has these. */
  claims?: Claims;
}

export async function identify({ db, cipher }: Verifier, credential: string): Promise<Identity> {
  if (!isToken(credential)) {
    const grant = await findKeyGrant(db, credential);
    if (!grant) throw new Problem("unauthorized", "This is not a tenant's API key, or it was revoked.");
    return { grant };
  }
  const claims = findClaims(cipher, credential);
  if (!claims) throw new Problem("unauthorized", "The token is not valid.");
  const grant = await findTokenGrant(db, claims.tenantId, claims.keyId, claims.userId);
  if (!grant || (grant.revocation_id !== null && grant.revocation_id !== claims.revocationId)) {
    throw new Problem("unauthorized", "The token was revoked.");
  }
  if (Date.parse(grant.now) >= claims.expiresAt) throw new Problem("unauthorized", "The token has expired.");
  return { grant, claims };
}

export function toCaller({ grant, claims }: Identity): Caller {
  if (grant.suspended) throw new Problem("tenant_suspended", "The operator has suspended this tenant.");
  const { limits, use_operator_keys, operator_allow } = grant;
  return {
    tenantId: grant.tenant_id,
    tenantName: grant.tenant_name,
    tenant: { limits, use_operator_keys, operator_allow },
    keyId: grant.key_id,
    keyName: grant.key_name,
    scopes: claims?.scopes ?? grant.scopes,
    userId: claims?.userId ?? null,
    agents: claims ? (claims.agents ?? DEFAULT_TOKEN_AGENTS) : ALL_AGENTS,
    context: claims?.context ?? {},
    expiresAt: claims?.expiresAt ?? null,
    refusable: true,
  };
}

/** Asks Postgres every time, so that a revocation takes effect at once on every replica. */
export async function authenticate(host: Verifier, credential: string): Promise<Caller> {
  return toCaller(await identify(host, credential));
}

export function describeCaller({ tenantId, tenantName, keyId, keyName, userId, scopes }: Caller): Me {
  const who = userId === null ? ({ type: "key", name: keyName } as const) : ({ type: "user", name: userId } as const);
  return { tenant_id: tenantId, tenant_name: tenantName, ...who, key_id: keyId, user_id: userId, scopes };
}
