import type { RunSecrets } from "../run-env.ts";

/** A copy of a JSON value with the tenant's secrets replaced in all its text. */
export function redactValue<T>(secrets: Pick<RunSecrets, "redact">, value: T): T {
  if (typeof value === "string") return secrets.redact(value) as T;
  const json = JSON.stringify(value, (_key, part) => (typeof part === "string" ? secrets.redact(part) : part));
  return json === undefined ? value : JSON.parse(json);
}
