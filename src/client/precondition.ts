import type { Call } from "./transport.ts";

export interface Precondition {
  /** The `etag` that it must still have. */
  ifMatch?: string;
  /** Refuses to replace what exists. */
  ifAbsent?: boolean;
}

/** The part of a PUT that states its precondition. Sent again, a write that had succeeded would fail that. */
export function guardedBy(
  { ifMatch, ifAbsent }: Precondition = {},
  headers: Call<unknown>["headers"] = {},
): Pick<Call<unknown>, "headers" | "repeatable"> {
  return {
    headers: { ...headers, "if-match": ifMatch, "if-none-match": ifAbsent ? "*" : undefined },
    repeatable: !ifMatch && !ifAbsent,
  };
}
