import type { Scope } from "../auth/caller.ts";
import { type Access, forKeys } from "./access.ts";

/** One of the two places where agents and secrets are served: for a tenant, and under `/admin` for the operator. */
export interface Side {
  prefix: "" | "/admin";
  config(...scopes: Scope[]): { access: Access };
  /** An operation's id and tags in the OpenAPI document. */
  named(operationId: string, tag: string): { operationId: string; tags: string[] };
}

export const OPERATOR_SIDE: Side = {
  prefix: "/admin",
  config: () => ({ access: "admin" }),
  named: (operationId) => ({ operationId: operationId.replace(/[A-Z]/, "Shared$&"), tags: ["Admin"] }),
};

export const SIDES: Side[] = [
  { prefix: "", config: forKeys, named: (operationId, tag) => ({ operationId, tags: [tag] }) },
  OPERATOR_SIDE,
];
