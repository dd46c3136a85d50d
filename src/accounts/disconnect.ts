import type { Host } from "../context.ts";
import { asTenant, type TenantScope } from "../db/transaction.ts";
import { takeConnections } from "./connections-sql.ts";
import { deleteUserLinks } from "./links-sql.ts";
import { revokeTaken, withApps } from "./revoke.ts";

/**
 * Deletes a user's connections to an app, or without one all of them and their links. Then it asks each provider to
 * end the grant, and a provider that fails keeps nothing here. Returns how many there were.
 */
export async function disconnect(host: Host, scope: TenantScope, userId: string, app?: string): Promise<number> {
  const taken = await asTenant(host.db, scope, async (tx) => {
    if (app === undefined) await deleteUserLinks(tx, userId);
    return withApps(tx, await takeConnections(tx, userId, app));
  });
  const revoking = taken.map(async (one) => {
    if (!(await revokeTaken(host, one)))
      host.log.warn({ tenant_id: scope.tenantId, app: one.row.app }, "a grant could not be revoked at its provider");
  });
  await Promise.all(revoking);
  return taken.length;
}
