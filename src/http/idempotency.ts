import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { traceparentOf } from "../telemetry/tracing.ts";
import type { Origin } from "../threads/command.ts";

export const IdempotencyHeaders = z.looseObject({
  "idempotency-key": z
    .string()
    .min(1)
    .max(256)
    .optional()
    .describe("For 24 hours the same key and body return what the first request made."),
});

type Request = Pick<FastifyRequest, "headers" | "routeOptions" | "params" | "body" | "span">;

/** What a request adds to a command that creates something: its `Idempotency-Key`, and its place in a trace. */
export function originOf({ headers, routeOptions, params, body, span }: Request): Origin {
  const key = headers["idempotency-key"]?.toString();
  const idempotency = key === undefined ? undefined : { key, route: routeOptions.url, params, body };
  return { idempotency, traceparent: traceparentOf(span) };
}
