import { createHash } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Cipher } from "../secrets/cipher.ts";
import { findRemembered, type Remembered, remember } from "../threads/idempotency-sql.ts";

export const IdempotencyHeaders = z.looseObject({
  "idempotency-key": z
    .string()
    .min(1)
    .max(256)
    .optional()
    .describe("For 24 hours the same key and body return what the first request made."),
});

/** The same for two JSON values that differ only in the order of their keys. */
export function digest(value: unknown): string {
  const sorted = JSON.stringify(value, (_key, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
  return createHash("sha256").update(sorted).digest("base64url");
}

export interface Creation<T> {
  make(): Promise<T>;
  reload(made: Remembered): Promise<T>;
}

/** Makes a thread or a run, unless a request with the same `Idempotency-Key` has made it already. */
export async function once<T extends { thread_id: string; run_id?: string }>(
  tx: Tx,
  cipher: Cipher,
  { caller, headers, routeOptions, params, body }: FastifyRequest,
  { make, reload }: Creation<T>,
): Promise<T> {
  const key = headers["idempotency-key"];
  if (key === undefined) return make();
  const requestDigest = digest([caller.userId, routeOptions.url, params, key]);
  const earlier = await findRemembered(tx, requestDigest);
  if (earlier) {
    if (cipher.open("request", earlier.sealed_request) === digest(body)) return reload(earlier);
    throw new Problem("invalid", "Idempotency-Key: this key was already used with another body.");
  }
  const made = await make();
  // A plain digest would let whoever reads the table guess at the body's context.
  const sealed_request = cipher.seal("request", digest(body));
  await remember(tx, requestDigest, { sealed_request, thread_id: made.thread_id, run_id: made.run_id ?? null });
  return made;
}
