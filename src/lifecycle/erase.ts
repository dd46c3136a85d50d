import { disconnect } from "../accounts/disconnect.ts";
import { revokeConnections } from "../accounts/revoke.ts";
import { ADMIN, recordEntry, removeUserFromAudit } from "../audit/sql.ts";
import { deleteAllKeys, digestOf } from "../auth/keys-sql.ts";
import { findSomeThreadIds, removeUserFromLedger, revokeTokens } from "../auth/users-sql.ts";
import { deleteUserParts } from "../calls/sql.ts";
import type { Host } from "../context.ts";
import { batch } from "../db/batch.ts";
import { listTenantTables } from "../db/catalog.ts";
import type { Database } from "../db/database.ts";
import { deleteTenantJobs } from "../db/queue.ts";
import { asTenant, type Transact } from "../db/transaction.ts";
import { DatabaseUnavailable } from "../errors.ts";
import { eraseUserCases } from "../evals/end-eval.ts";
import { deleteUserFiles } from "../files/sql.ts";
import { deleteTenantProviders, deleteUserOrigin } from "../identity/sql.ts";
import { deleteUserCrons } from "../schedules/sql.ts";
import { eraseUserIndex } from "../search/cleanup-sql.ts";
import { deleteUserSecrets } from "../secrets/sql.ts";
import { removeFromRollouts } from "../specs/rollout-sql.ts";
import { deleteUserItems } from "../store/sql.ts";
import { OPERATOR_TENANT_ID } from "../tenants/operator-tenant.ts";
import { deleteTenant, type TenantPrecondition, updateTenant } from "../tenants/sql.ts";
import { deleteThreads } from "../threads/delete-threads.ts";
import { parkTenant } from "../threads/park.ts";
import { deleteSomeRows, findTablesInUse } from "./tenant-rows-sql.ts";

// Erasure takes many short transactions, so that a large one holds up nobody. One that breaks off can be repeated.

const THREADS_AT_ONCE = 100;
const ROWS_AT_ONCE = 2000;
const TRIES = 3;

/** A step may lose a deadlock to a run that is still writing, and is then taken again. */
function stepsIn(db: Database, tenantId: string): Transact {
  return async (work) => {
    for (let tries = 1; ; tries++) {
      try {
        return await asTenant(db, { tenantId, size: "unbounded" }, work);
      } catch (error) {
        if (!(error instanceof DatabaseUnavailable) || tries === TRIES) throw error;
      }
    }
  };
}

async function eraseThreads(step: Transact, userId?: string): Promise<void> {
  for (let more = true; more; ) {
    more = await step(async (tx) => {
      const threadIds = await findSomeThreadIds(tx, userId, THREADS_AT_ONCE);
      await deleteThreads(tx, threadIds);
      return threadIds.length > 0;
    });
  }
}

export async function eraseUser(host: Host, tenantId: string, userId: string): Promise<void> {
  const step = stepsIn(host.db, tenantId);
  await step((tx) => revokeTokens(tx, userId));
  // Before the threads, since a schedule makes new ones.
  await step((tx) => deleteUserCrons(tx, userId));
  await eraseThreads(step, userId);
  await eraseUserCases(step, userId);
  // Last, when no run of the user is left to write these again.
  await disconnect(host, { tenantId }, userId);
  while ((await step((tx) => deleteUserItems(tx, userId, ROWS_AT_ONCE))) === ROWS_AT_ONCE);
  await step((tx) =>
    batch([
      () => deleteUserFiles(tx, userId),
      () => deleteUserSecrets(tx, userId),
      () => deleteUserOrigin(tx, userId),
      () => deleteUserParts(tx, userId),
      () => removeUserFromLedger(tx, userId),
      () => removeUserFromAudit(tx, userId),
    ]),
  );
  while (await step((tx) => eraseUserIndex(tx, userId)));
}

/** `keepsGrants` says whether its users' OAuth grants stay valid. Without it, those do that a copy may be using. */
export async function eraseTenant(
  host: Host,
  tenantId: string,
  precondition: TenantPrecondition,
  keepsGrants?: boolean,
): Promise<void> {
  const step = stepsIn(host.db, tenantId);
  await step((tx) => batch([() => updateTenant(tx, { suspended: true }, precondition), () => deleteAllKeys(tx)]));
  await step(parkTenant);
  await eraseThreads(step);
  if (!keepsGrants) await revokeConnections(host, tenantId, step, { exportedToo: keepsGrants === false });
  const tables = await step(async (tx) => findTablesInUse(tx, await listTenantTables(tx)));
  for (const table of tables.reverse()) {
    for (let more = table.name !== "tenants"; more; ) {
      more = (await step((tx) => deleteSomeRows(tx, table, ROWS_AT_ONCE))) === ROWS_AT_ONCE;
    }
  }
  // All that is left of the tenant is this entry in the operator's own log.
  const target = { type: "tenant", id: digestOf(tenantId).toString("hex") };
  const entry = { actor: ADMIN, action: "tenant.erased", target, details: {} };
  await step((tx) =>
    batch([
      () => removeFromRollouts(tx),
      () => deleteTenant(tx),
      () => deleteTenantProviders(tx),
      () => deleteTenantJobs(tx, tenantId),
      () => recordEntry(tx, entry, { tenantId: OPERATOR_TENANT_ID }),
    ]),
  );
}
