import type { Transport } from "./transport.ts";

export interface Once {
  /** The same key and body give the same result for 24 hours. By default each call has a new one, for its retries. */
  idempotencyKey?: string;
}

/** `crypto.randomUUID` is missing on pages that are served over plain HTTP. */
export const newIdempotencyKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** A POST that creates something once, however often it is sent. */
export function createOnce<T>({ send }: Transport, path: string, json: object, once: Once = {}): Promise<T> {
  const headers = { "idempotency-key": once.idempotencyKey ?? newIdempotencyKey() };
  return send({ method: "POST", path, json, headers, repeatable: true });
}
