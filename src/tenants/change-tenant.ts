import type { Database } from "../db/database.ts";
import { asTenant } from "../db/transaction.ts";
import { parkTenant, unparkTenant } from "../threads/park.ts";
import type { Tenant, TenantPatch } from "./schema.ts";
import { type TenantPrecondition, updateTenant } from "./sql.ts";

/**
 * Applies the operator's change, then stops or releases the tenant's runs to match. These are two transactions because
 * a claim locks its thread before it reads the policy, and one that did both would lock in the other order.
 */
export async function changeTenant(
  db: Database,
  tenantId: string,
  patch: TenantPatch,
  precondition: TenantPrecondition,
): Promise<Tenant> {
  const tenant = await asTenant(db, { tenantId }, (tx) => updateTenant(tx, patch, precondition));
  await asTenant(db, { tenantId }, tenant.suspended ? parkTenant : unparkTenant);
  return tenant;
}
