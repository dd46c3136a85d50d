import { z } from "zod";
import { Id, isStorable, Timestamp } from "./common.ts";

export const WebhookEvent = z.enum(["run.ended", "interrupt.requested"]);
export type WebhookEvent = z.infer<typeof WebhookEvent>;

export const NewWebhook = z.strictObject({
  url: z.string().max(2048).refine(isStorable, "must not contain NUL or a lone surrogate"),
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
