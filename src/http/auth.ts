import { timingSafeEqual } from "node:crypto";
import cors, { type FastifyCorsOptions } from "@fastify/cors";
import type { FastifyReply, FastifyRequest } from "fastify";
import { ALL_AGENTS, type Caller, requireScope } from "../auth/caller.ts";
import { digestOf } from "../auth/keys-sql.ts";
import { DEFAULT_TOKEN_AGENTS } from "../auth/schema.ts";
import { anyTenantAllows, findKeyGrant, findTokenGrant, type Grant } from "../auth/system-sql.ts";
import { type Claims, findClaims, isToken } from "../auth/tokens.ts";
import { Problem } from "../errors.ts";
import type { Api } from "./access.ts";
import { chargeRequest } from "./rate-limit.ts";
import type { Services } from "./services.ts";

type Verifier = Pick<Services, "db" | "cipher">;

interface Identity {
  grant: Grant;
  /** Only a token has these. */
  claims?: Claims;
}

const CORS: FastifyCorsOptions = {
  methods: ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
  exposedHeaders: [
    "content-disposition",
    "content-location",
    "etag",
    "location",
    "retry-after",
    "x-pagination-next",
    "x-pagination-total",
  ],
  maxAge: 600,
};

/** The key or token that the request presents. */
export function credentialOf({ headers, url, routeOptions }: FastifyRequest): string {
  const sent = /^bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? headers["x-api-key"]?.toString();
  if (sent) return sent;
  const { access } = routeOptions.config;
  // Read from the URL, as validation drops from `request.query` what a route does not declare.
  const token = typeof access === "object" && access.queryToken && new URLSearchParams(url.split("?")[1]).get("token");
  if (!token) throw new Problem("unauthorized", "Send a credential as Authorization: Bearer <key>, or as x-api-key.");
  if (!isToken(token)) throw new Problem("unauthorized", "token: takes a token from POST /tokens, never an API key.");
  return token;
}

async function identify({ db, cipher }: Verifier, credential: string): Promise<Identity> {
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

function toCaller({ grant, claims }: Identity): Caller {
  if (grant.suspended) throw new Problem("tenant_suspended", "The operator has suspended this tenant.");
  const { limits, use_operator_keys, operator_allow } = grant;
  return {
    tenantId: grant.tenant_id,
    tenant: { limits, use_operator_keys, operator_allow },
    keyId: grant.key_id,
    scopes: claims?.scopes ?? grant.scopes,
    userId: claims?.userId ?? null,
    agents: claims ? (claims.agents ?? DEFAULT_TOKEN_AGENTS) : ALL_AGENTS,
    context: claims?.context ?? {},
    expiresAt: claims?.expiresAt ?? null,
  };
}

/** Asks Postgres every time, so that a revocation holds at once on every replica. */
export async function authenticate(services: Verifier, credential: string): Promise<Caller> {
  return toCaller(await identify(services, credential));
}

/** Enforces each route's `config.access` before the body is read, and refuses to register a route without one. */
export async function guardRoutes(api: Api, services: Services): Promise<void> {
  const identities = new WeakMap<FastifyRequest, Identity>();

  async function identityOf(request: FastifyRequest): Promise<Identity> {
    const identity = identities.get(request) ?? (await identify(services, credentialOf(request)));
    identities.set(request, identity);
    return identity;
  }

  /** A preflight names no tenant, nor does a dead credential, whose 401 a page must still be able to read. */
  async function allowsOrigin(request: FastifyRequest): Promise<boolean> {
    const { origin } = request.headers;
    const { access } = request.routeOptions.config;
    if (!origin || access === "admin") return false;
    const identity = typeof access === "object" && (await identityOf(request).catch(() => undefined));
    if (!identity) return anyTenantAllows(services.db, origin).catch(() => false);
    return identity.grant.allowed_origins.some((allowed) => allowed === origin || allowed === "*");
  }

  async function admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    // Only what was registered before this guard has no access: the docs, the preflight and the 404.
    const { access = "public" } = request.routeOptions.config;
    if (access === "public") return;
    if (access === "admin") {
      if (timingSafeEqual(digestOf(credentialOf(request)), digestOf(services.adminKey))) return;
      throw new Problem("unauthorized", "This route needs the admin key, DEEPHOST_ADMIN_KEY.");
    }
    const identity = await identityOf(request);
    request.log = request.log.child({ tenant_id: identity.grant.tenant_id });
    reply.log = request.log;
    const caller = toCaller(identity);
    await chargeRequest(services, caller);
    if (caller.userId !== null && !access.tokens) {
      throw new Problem("forbidden", "This route needs an API key, not an end user's token.");
    }
    requireScope(caller, access.scopes, "This route");
    request.caller = caller;
  }

  await api.register(cors, {
    delegator: async (request: FastifyRequest) => ({ ...CORS, origin: await allowsOrigin(request) }),
  });
  api.decorateRequest("caller");
  api.addHook("onRequest", admit);
  api.addHook("onRoute", ({ method, url, config }) => {
    if (!config?.access) throw new Error(`The route ${method} ${url} does not declare config.access.`);
  });
}
