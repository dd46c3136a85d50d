import { z } from "zod";
import { Id, Label, PageQuery, Timestamp } from "../schema/common.ts";
import { withPeriod } from "../schema/period.ts";

const Actor = z.object({
  type: z.enum(["key", "user", "admin", "system"]),
  id: z.string().nullable().describe("A key's or a user's. Null for the others, and once the user is erased."),
  name: z.string().nullable().describe("The key's name when it acted, or the user's id."),
});
export type AuditActor = z.infer<typeof Actor>;

export const AuditEntry = z
  .object({
    at: Timestamp,
    actor: Actor,
    action: z.string().describe("Such as `agent.saved` or `interrupt.answered`."),
    target: z.object({ type: z.string(), id: z.string().nullable() }),
    details: z.record(z.string(), z.unknown()),
  })
  .meta({ id: "AuditEntry" });
export type AuditEntry = z.infer<typeof AuditEntry>;

export const TenantAuditEntry = AuditEntry.extend({
  tenant_id: z.string().nullable().describe("Null for a change to what is the operator's own."),
}).meta({ id: "TenantAuditEntry" });
export type TenantAuditEntry = z.infer<typeof TenantAuditEntry>;

export const AuditQuery = withPeriod(
  PageQuery.extend({
    action: Label.optional(),
    target_id: Label.optional().describe("Only the entries about this agent, key, thread or other thing."),
  }),
);
export type AuditQuery = z.infer<typeof AuditQuery>;

export const AdminAuditQuery = AuditQuery.safeExtend({ tenant_id: Id.optional().describe("Only this tenant's.") });
export type AdminAuditQuery = z.infer<typeof AdminAuditQuery>;
