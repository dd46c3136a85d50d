import { z } from "zod";
import { Interrupt } from "../interrupts/schema.ts";
import { Id, StorableText, Timestamp } from "../schema/common.ts";
import { Run } from "../threads/run-schema.ts";

export const WebhookEvent = z.enum(["run.ended", "interrupt.requested"]);
export type WebhookEvent = z.infer<typeof WebhookEvent>;

export const NewWebhook = z.strictObject({
  url: StorableText.max(2048),
  events: z.array(WebhookEvent).min(1).max(100),
});
export type NewWebhook = z.infer<typeof NewWebhook>;

export const Webhook = z
  .object({ webhook_id: Id, url: z.string(), events: z.array(WebhookEvent), created_at: Timestamp })
  .meta({ id: "Webhook" });
export type Webhook = z.infer<typeof Webhook>;

export const CreatedWebhook = Webhook.extend({
  secret: z.string().describe("Verifies deliveries by the Standard Webhooks scheme. It is shown only here."),
}).meta({ id: "CreatedWebhook" });

export const WebhookPayload = z
  .discriminatedUnion("type", [
    z.object({ type: z.literal("run.ended"), timestamp: Timestamp, data: Run }),
    z.object({ type: z.literal("interrupt.requested"), timestamp: Timestamp, data: Interrupt }),
  ])
  .meta({ id: "WebhookPayload", description: "What a webhook's URL receives by POST." });
