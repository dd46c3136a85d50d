import type { RouteOptions } from "fastify";
import { z } from "zod";

declare module "fastify" {
  interface FastifyContextConfig {
    /** For a route whose URL others add to: a page, or one that an outside service calls. */
    anyQuery?: boolean;
  }
}

/**
 * Makes a route refuse the query keys that it does not declare, since a request that ignored a filter or an owner would
 * act on more than was meant. LangGraph's clients send keys that we have no use for, and the docs are a page.
 */
export function refuseUnknownQueryKeys(route: RouteOptions): void {
  if (route.config?.anyQuery || /^\/(langgraph|docs)(\/|$)/.test(route.url)) return;
  const declared = (route.schema?.querystring ?? z.object({})) as z.ZodObject;
  route.schema = { ...route.schema, querystring: declared.strict() };
}
