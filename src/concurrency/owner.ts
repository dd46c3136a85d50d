import { AsyncLocalStorage } from "node:async_hooks";

/** Whose work something is, for the queues that share a resource fairly. It grants no access to anything. */
export interface Owner {
  tenantId: string;
  /** The end user. If it is missing or empty, the work is the tenant's own. */
  userId?: string | null | undefined;
}

/** The owner of work that is for no single tenant. It gets a share like a tenant's. */
export const SERVER: Owner = { tenantId: "server" };

/** Runs without a user take turns with their tenant's requests, so that a flood of those does not stall their replies. */
export function ownerOfRun(tenantId: string, userId: string | null): Owner {
  return { tenantId, userId: userId ?? "" };
}

const current = new AsyncLocalStorage<Owner>();

/** Makes `owner` the current owner of `work` and of all that it starts. Each request and each run has one. */
export function runAs<T>({ tenantId, userId }: Owner, work: () => T): T {
  return current.run({ tenantId, userId }, work);
}

export function currentOwner(): Owner {
  return current.getStore() ?? SERVER;
}
