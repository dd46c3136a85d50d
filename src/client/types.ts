// What goes over the wire, derived from the server's schemas. Requests use a schema's input, where defaults are optional.
import type { z } from "zod";
import type * as agentSpec from "../schema/agent-spec.ts";
import type * as credential from "../schema/credential.ts";
import type { TypedEvent } from "../schema/event-data.ts";
import type * as interrupt from "../schema/interrupt.ts";
import type * as message from "../schema/message.ts";
import type { Run } from "../schema/run.ts";
import type * as secret from "../schema/secret.ts";
import type * as store from "../schema/store.ts";
import type * as tenant from "../schema/tenant.ts";
import type * as thread from "../schema/thread.ts";
import type * as usage from "../schema/usage.ts";
import type * as webhook from "../schema/webhook.ts";

export type { Scope } from "../caller.ts";
export type { AgentReply as Agent, AgentSummary, AgentVersion, EffectiveRole } from "../schema/agent.ts";
export type { Page } from "../schema/common.ts";
export type { CreatedKey, Key, NewKey, Token } from "../schema/credential.ts";
export type { EventType } from "../schema/event.ts";
export type { FileInfo, FileText, OwnerQuery, Skill } from "../schema/file.ts";
export type { DecisionType, Interrupt, InterruptStatus } from "../schema/interrupt.ts";
export type { Limits } from "../schema/limits.ts";
export type { Message, NewMessage } from "../schema/message.ts";
export type { Plan, PlanTask } from "../schema/plan.ts";
export type { Run } from "../schema/run.ts";
export type { Secret } from "../schema/secret.ts";
export type { ItemAddress, NewItem, StoreItem } from "../schema/store.ts";
export type { ImportedTenant, Reencryption, Tenant, TenantPatch, TenantWithKey } from "../schema/tenant.ts";
export type { Thread, ThreadPatch } from "../schema/thread.ts";
export type { Allowance, TenantUsageRow } from "../schema/usage.ts";
export type { NewWebhook, Webhook } from "../schema/webhook.ts";

export type AgentSpec = z.input<typeof agentSpec.AgentSpec>;
export type NewThread = z.input<typeof thread.NewThread>;
export type ThreadQuery = Partial<thread.ThreadQuery>;
export type NewToken = z.input<typeof credential.NewToken>;
export type NewSecret = z.input<typeof secret.NewSecret>;
export type NewTenant = z.input<typeof tenant.NewTenant>;
export type ItemSearch = z.input<typeof store.ItemSearch>;
export type NamespaceSearch = z.input<typeof store.NamespaceSearch>;
export type InterruptQuery = Partial<interrupt.InterruptQuery>;
export type UsageQuery = Partial<usage.UsageQuery>;
export type AdminUsageQuery = Partial<usage.AdminUsageQuery>;
export type UsageRow = z.infer<typeof usage.UsageRow>;
export type CreatedWebhook = z.infer<typeof webhook.CreatedWebhook>;

/** `limit` is the size of a page, not of the whole list. */
export interface Paging {
  limit?: number;
  cursor?: string;
}

/** Approve, edit with `args`, reject with an optional `message`, or respond with a `message` or a `value`. */
export type Answer = Exclude<interrupt.ResumeRequest["decisions"][number], string>;
/** An answer with the id of its interrupt, so that it can never meet a later one. */
export type Decision = Answer & { interrupt_id: string };
export type Resume = Omit<interrupt.ResumeRequest, "decisions"> & { decisions: Decision[] };

export type Todo = z.infer<typeof message.Todo>;

export type RunEnding = Pick<Run, "status" | "stop_reason" | "output" | "structured_response" | "error" | "usage">;

/** Any event. Testing `type` narrows `data`, and testing `data.event` narrows it further. */
export type ThreadEvent = TypedEvent;
/** An event of one type, such as `EventOf<"tools">`. */
export type EventOf<Type extends ThreadEvent["type"]> = Extract<ThreadEvent, { type: Type }>;
