import { asSystem, asTenant } from "../db/transaction.ts";
import { type Api, forKeys } from "../http/access.ts";
import type { Services } from "../http/services.ts";
import { pageOf } from "../schema/common.ts";
import { AdminAuditQuery, AuditEntry, AuditQuery, TenantAuditEntry } from "./schema.ts";
import { listEntries } from "./sql.ts";

export function auditRoutes(api: Api, { db }: Services): void {
  api.get(
    "/audit",
    {
      config: forKeys("manage"),
      schema: {
        summary: "List who changed and decided what, newest first",
        operationId: "listAuditEntries",
        tags: ["Usage"],
        querystring: AuditQuery,
        response: { 200: pageOf(AuditEntry) },
      },
    },
    ({ caller, query }) => asTenant(db, caller, (tx) => listEntries(tx, query)),
  );

  api.get(
    "/admin/audit",
    {
      config: { access: "admin" },
      schema: {
        summary: "List the audit entries of all tenants and of the operator, newest first",
        operationId: "listAllAuditEntries",
        tags: ["Admin"],
        querystring: AdminAuditQuery,
        response: { 200: pageOf(TenantAuditEntry) },
      },
    },
    ({ query }) => asSystem(db, (tx) => listEntries(tx, query)),
  );
}
