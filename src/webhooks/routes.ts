import { randomBytes } from "node:crypto";
import { z } from "zod";
import { asTenant } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { type Api, forKeys } from "../http/access.ts";
import type { Services } from "../http/services.ts";
import { Id, NoContent, PageQuery, pageOf } from "../schema/common.ts";
import { runCommand } from "../threads/command.ts";
import { CreatedWebhook, NewWebhook, Webhook } from "./schema.ts";
import { deleteWebhook, insertWebhook, listWebhooks } from "./sql.ts";

const tags = ["Webhooks"];
const config = forKeys("manage");

export function webhookRoutes(api: Api, services: Services): void {
  const { db, cipher, outbound } = services;

  api.post(
    "/webhooks",
    {
      config,
      schema: {
        summary: "Add a webhook",
        description: "Its URL receives a `WebhookPayload`. No route returns the secret again.",
        operationId: "createWebhook",
        tags,
        body: NewWebhook,
        response: { 201: CreatedWebhook },
      },
    },
    async ({ caller, body }, reply) => {
      const fault = outbound.checkUrl(body.url);
      if (fault) throw new Problem("invalid", `url: ${fault}`);
      const secret = `whsec_${randomBytes(32).toString("base64")}`;
      const webhook = await runCommand(services, caller, (tx) =>
        insertWebhook(tx, body, cipher.seal("webhook", secret)),
      );
      return reply.code(201).send({ ...webhook, secret });
    },
  );

  api.get(
    "/webhooks",
    {
      config,
      schema: {
        summary: "List webhooks, without their secrets",
        operationId: "listWebhooks",
        tags,
        querystring: PageQuery,
        response: { 200: pageOf(Webhook) },
      },
    },
    ({ caller, query }) => asTenant(db, caller, (tx) => listWebhooks(tx, query)),
  );

  api.delete(
    "/webhooks/:webhook_id",
    {
      config,
      schema: {
        summary: "Delete a webhook and its waiting deliveries",
        operationId: "deleteWebhook",
        tags,
        params: z.object({ webhook_id: Id }),
        response: { 204: NoContent },
      },
    },
    async ({ caller, params }, reply) => {
      await runCommand(services, caller, (tx) => deleteWebhook(tx, params.webhook_id));
      return reply.code(204).send();
    },
  );
}
