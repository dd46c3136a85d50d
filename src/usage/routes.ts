import { batch } from "../db/batch.ts";
import { asSystem, asTenant } from "../db/transaction.ts";
import { type Api, forKeys } from "../http/access.ts";
import type { Services } from "../http/services.ts";
import { pageOf } from "../schema/common.ts";
import { getTokensThisMonth } from "./ledger-sql.ts";
import { AdminUsageQuery, Allowance, AllowanceQuery, TenantUsageRow, UsageQuery, UsageRow } from "./schema.ts";
import { listUsage } from "./sql.ts";
import { findStorageUse } from "./storage-sql.ts";

export function usageRoutes(api: Api, { db }: Services): void {
  api.get(
    "/usage",
    {
      config: forKeys("read"),
      schema: {
        summary: "Sum tokens and model calls",
        description: "One row, or with `group_by` one for each group that has calls, ordered by its key.",
        operationId: "listUsage",
        tags: ["Usage"],
        querystring: UsageQuery,
        response: { 200: pageOf(UsageRow) },
      },
    },
    ({ caller, query }) => asTenant(db, caller, (tx) => listUsage(tx, query)),
  );

  api.get(
    "/limits",
    {
      config: forKeys("read"),
      schema: {
        summary: "Get the tenant's limits",
        operationId: "getLimits",
        tags: ["Usage"],
        querystring: AllowanceQuery,
        response: { 200: Allowance },
      },
    },
    async ({ caller, query: { user_id: userId } }) => {
      const [tokens, stored] = await asTenant(db, caller, (tx) =>
        batch([() => getTokensThisMonth(tx, null), () => findStorageUse(tx, { userId })]),
      );
      return {
        limits: caller.tenant.limits,
        tokens_this_month: tokens.tenant,
        stored_bytes: stored?.tenant ?? 0,
        user_stored_bytes: userId === undefined ? undefined : stored?.user,
      };
    },
  );

  api.get(
    "/admin/usage",
    {
      config: { access: "admin" },
      schema: {
        summary: "Sum tokens and model calls by tenant",
        description: "One row for each tenant, or with `group_by` one for each of its groups that has calls.",
        operationId: "listTenantUsage",
        tags: ["Admin"],
        querystring: AdminUsageQuery,
        response: { 200: pageOf(TenantUsageRow) },
      },
    },
    ({ query }) => asSystem(db, (tx) => listUsage(tx, query)),
  );
}
