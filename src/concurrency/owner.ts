import { AsyncLocalStorage } from "node:async_hooks";

/** Whose work something is, for the queues that share a resource fairly. It grants no access to anything. */
export interface Owner {
  tenantId: string;
  /** The end user. Without one, the work is the tenant's own. */
  userId?: string | null | undefined;
}

/** The owner of work that is for no single tenant. It gets a share like a tenant's. */
export const SERVER: Owner = { tenantId: "server" };

const current = new AsyncLocalStorage<Owner>();

/** Makes `owner` the current owner of `work` and of all that it starts. Each request and each run has one. */
export function runAs<T>({ tenantId, userId }: Owner, work: () => T): T {
  return current.run({ tenantId, userId }, work);
}

export function currentOwner(): Owner {
  return current.getStore() ?? SERVER;
}
