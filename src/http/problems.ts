import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { ConnectionError, FastifyBaseLogger, FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { isSqlError, isStatementTimeout } from "../db/transaction.ts";
import { DatabaseUnavailable, DISK_FULL, isDiskFull, Problem } from "../errors.ts";

/** What the caller is told about an error. One that we did not expect is logged, and not described. */
export function toProblem(error: unknown, log: FastifyBaseLogger, bodyLimit?: number): Problem {
  if (error instanceof Problem) return error;
  if (isDiskFull(error)) {
    log.error({ err: error }, "the database's disk is full");
    return new Problem("unavailable", DISK_FULL, 30);
  }
  if (error instanceof DatabaseUnavailable) {
    log.warn({ err: error }, "the database is unavailable");
    return new Problem("unavailable", "The database cannot be reached. Try again shortly.", 1);
  }
  if (isStatementTimeout(error)) {
    return new Problem(
      "overloaded",
      "The database took longer than its time limit. Ask for less, or send fewer at once.",
      5,
    );
  }
  // The credential is checked before the body is read, which leaves time for the tenant to go.
  if (isSqlError(error) && error.constraint === `${error.table}_tenant_id_fkey`) {
    return new Problem("not_found", "The tenant has been erased.");
  }
  const { statusCode = 500, message = "", cause } = (error ?? {}) as Partial<FastifyError>;
  if (cause instanceof Problem) return cause;
  if (statusCode === 413) {
    return new Problem("too_large", `The body is larger than the limit of ${(bodyLimit ?? 0) / 2 ** 20} MiB.`);
  }
  if (statusCode === 415)
    return new Problem("unsupported_media_type", "Send the body with content-type: application/json.");
  if (statusCode === 414) return new Problem("invalid", "A part of the path is too long.");
  if (statusCode >= 400 && statusCode < 500) return new Problem("unparsable", message.replace(/\?\S*/, ""));
  log.error({ err: error }, "a request failed");
  return new Problem("internal", "Something went wrong on the server. Its log has the cause.");
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = toProblem(error, request.log, request.routeOptions?.bodyLimit);
  const { body, retryAfterSeconds } = problem;
  if (retryAfterSeconds !== undefined) reply.header("retry-after", retryAfterSeconds);
  if (body.status === 401) reply.header("www-authenticate", "Bearer");
  reply.code(body.status).type("application/problem+json").send(JSON.stringify(body));
}

/** Answers what Node's HTTP parser refused, which reaches no route and has no reply object. */
export function refuseConnection({ code }: ConnectionError, socket: Socket): void {
  const { body } =
    code === "HPE_HEADER_OVERFLOW"
      ? new Problem("too_large", "The URL and the headers are too large.")
      : new Problem("unparsable", `The request is not valid HTTP, or did not arrive in time (${code}).`);
  const text = JSON.stringify(body);
  const head = [
    `HTTP/1.1 ${body.status} ${STATUS_CODES[body.status]}`,
    "content-type: application/problem+json",
    `content-length: ${Buffer.byteLength(text)}`,
    "connection: close",
  ];
  if (socket.writable) socket.write(`${head.join("\r\n")}\r\n\r\n${text}`);
  socket.destroy();
}
