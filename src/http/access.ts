import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Caller, Scope } from "../auth/caller.ts";

/** Who may call a route. Every route declares one as `config.access`. */
export type Access =
  | "public"
  | "admin"
  | {
      /** The credential needs one of these. */
      scopes: Scope[];
      /** Whether an end user's token is admitted too. Postgres then shows it only that user's rows. */
      tokens: boolean;
      /** Whether a token may come as `?token=`, for browsers that cannot set a header. */
      queryToken?: boolean;
    };

/** Route config for API keys with one of `scopes`. */
export const forKeys = (...scopes: Scope[]): { access: Access } => ({ access: { scopes, tokens: false } });

/** Route config for API keys and end users' tokens with one of `scopes`. */
export const forKeysAndTokens = (...scopes: Scope[]): { access: Access } => ({ access: { scopes, tokens: true } });

/** Whether a request changes nothing, as its method or its route's scope says. */
export function onlyReads({ method, routeOptions }: FastifyRequest): boolean {
  const { access } = routeOptions.config;
  return method === "GET" || (typeof access === "object" && access.scopes.includes("read"));
}

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    /** Set on every route that needs a credential. */
    caller: Caller;
  }
}
