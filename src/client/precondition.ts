import type { Call } from "./transport.ts";

export interface Precondition {
  /** The `etag` that it must still have. */
  ifMatch?: string;
  /** Refuses to replace what exists. */
  ifAbsent?: boolean;
}

/**
 * The request options for a conditional PUT. It is not retried, since repeating a write that had succeeded would fail
 * the condition.
 */
export function guardedBy(
  { ifMatch, ifAbsent }: Precondition = {},
  headers: Call<unknown>["headers"] = {},
): Pick<Call<unknown>, "headers" | "repeatable"> {
  return {
    headers: { ...headers, "if-match": ifMatch, "if-none-match": ifAbsent ? "*" : undefined },
    repeatable: !ifMatch && !ifAbsent,
  };
}
