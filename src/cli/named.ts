import { Failure } from "./failure.ts";

/** The one with this id, or else this name. Names need not be unique, and an ambiguous one is refused. */
export function pickNamed<T extends { name: string }>(
  kind: "tenant" | "key",
  all: T[],
  nameOrId: string,
  idOf: (one: T) => string,
): T {
  const byId = all.find((one) => idOf(one) === nameOrId.toLowerCase());
  const [found, other] = byId ? [byId] : all.filter(({ name }) => name === nameOrId);
  if (!found) throw new Failure("failed", `There is no ${kind} ${nameOrId}. See: deephost ${kind} list`);
  if (other)
    throw new Failure("input", `Several ${kind}s are named ${nameOrId}. Give an id from: deephost ${kind} list`);
  return found;
}
