import type { IncomingHttpHeaders } from "node:http";
import type { FastifyReply } from "fastify";
import { z } from "zod";
import { Problem } from "../errors.ts";

export const PreconditionHeaders = z.looseObject({
  "if-match": z.string().optional().describe("The `ETag` that it must still have. Otherwise the reply is 412."),
  "if-none-match": z.string().optional().describe("With `*`, it must not exist yet. Otherwise the reply is 412."),
});

type Tagged = { etag: string } | undefined;

/** Whether a header's tags name `current`. It ignores `W/`, which proxies add, and quotes, which shells drop. */
export function namesTag(header: string, current: Tagged): boolean {
  const tags = header.split(",").map((tag) => tag.trim().replace(/^W\/|"/g, ""));
  return current !== undefined && (tags.includes("*") || tags.includes(current.etag.slice(1, -1)));
}

/** `what` is the kind of thing that `current` is, such as "file". */
export function checkIfMatch({ "if-match": tags }: IncomingHttpHeaders, what: string, current: Tagged): void {
  if (tags === undefined || namesTag(tags, current)) return;
  const cause = current ? `the ${what} has changed` : `there is no such ${what}`;
  throw new Problem("precondition_failed", `If-Match: ${cause}.`);
}

/** The check of a request's conditions. Call it while holding a lock on the thing that it checks. */
export function preconditionOf(headers: IncomingHttpHeaders, what: string): (current: Tagged) => void {
  return (current) => {
    checkIfMatch(headers, what, current);
    if (namesTag(headers["if-none-match"] ?? "", current))
      throw new Problem("precondition_failed", `If-None-Match: the ${what} exists.`);
  };
}

/** Repeats a body's `etag` in the reply's header. */
export function withEtag<Body extends { etag: string }>(reply: FastifyReply, body: Body): Body {
  reply.header("etag", body.etag);
  return body;
}
