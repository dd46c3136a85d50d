import { batch } from "../db/batch.ts";
import { readTimeCursor, toPage } from "../db/paging.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import { enqueueDeliveries } from "../db/queue.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Page, PageQuery } from "../schema/common.ts";
import type { NewWebhook, Webhook, WebhookEvent } from "./schema.ts";

/** Each webhook lengthens the transaction that ends a run. */
const MAX_WEBHOOKS = 20;

const COLUMNS = "webhook_id, url, events, created_at";

export async function insertWebhook(tx: Tx, { url, events }: NewWebhook, sealedSecret: string): Promise<Webhook> {
  const [, inserted, all] = await batch([
    () => lockKey(tx, `webhooks ${tx.tenantId}`),
    () =>
      tx.query<Webhook>(`insert into webhooks (url, events, sealed_webhook) values ($1, $2, $3) returning ${COLUMNS}`, [
        url,
        [...new Set(events)],
        sealedSecret,
      ]),
    () => tx.query<{ count: number }>("select count(*) from webhooks"),
  ]);
  if (onlyRow(all).count > MAX_WEBHOOKS) {
    throw new Problem("quota_exceeded", `A tenant may have ${MAX_WEBHOOKS} webhooks. Delete one first.`);
  }
  return onlyRow(inserted);
}

/** Oldest first. */
export async function listWebhooks(tx: Tx, { limit, cursor }: PageQuery): Promise<Page<Webhook>> {
  const [time, id] = readTimeCursor(cursor);
  const { rows } = await tx.query<Webhook>(
    `select ${COLUMNS} from webhooks where $1::timestamptz is null or (created_at, webhook_id) > ($1, $2::uuid)
     order by created_at, webhook_id limit $3`,
    [time, id, limit + 1],
  );
  return toPage(rows, limit, (webhook) => [webhook.created_at, webhook.webhook_id]);
}

/** Its waiting deliveries go with it. Their jobs find nothing to send when they are due. */
export async function deleteWebhook(tx: Tx, webhookId: string): Promise<void> {
  const { rowCount } = await tx.query("delete from webhooks where webhook_id = $1", [webhookId]);
  if (!rowCount) throw new Problem("not_found", `There is no webhook ${webhookId}.`);
}

/** Something that happened in a thread or to a budget, with its subject as it was then. */
export interface Announcement {
  timestamp: string;
  data: { thread_id: string } | { user_id: string | null };
}

/** Queues deliveries to the tenant's and the operator's webhooks that take `type`. Without any, it costs one query. */
export async function announce(tx: Tx, type: WebhookEvent, announcements: Announcement[]): Promise<void> {
  if (announcements.length === 0) return;
  // The lock makes a deletion wait, or passes over a webhook that is being deleted, so the foreign key holds below.
  const { rows: webhooks } = await tx.tenantWide.query<{ webhook_id?: string; operator_webhook_id?: string }>(
    `with own as (select webhook_id from webhooks where $1 = any(events) for key share)
     select webhook_id, null as operator_webhook_id from own union all select null, operator_webhooks($1)`,
    [type],
  );
  if (webhooks.length === 0) return;
  const deliveries = announcements.flatMap(({ timestamp, data }) =>
    webhooks.map(({ webhook_id, operator_webhook_id }) => [
      "thread_id" in data ? data.thread_id : null,
      "thread_id" in data ? null : data.user_id,
      JSON.stringify({ type, timestamp, data, tenant_id: operator_webhook_id ? tx.tenantId : undefined }),
      webhook_id,
      operator_webhook_id,
    ]),
  );
  const { rows } = await tx.tenantWide.query<{ delivery_id: string }>(
    `insert into webhook_deliveries (thread_id, user_id, body, webhook_id, operator_webhook_id)
     select * from unnest($1::uuid[], $2::text[], $3::text[], $4::uuid[], $5::uuid[]) returning delivery_id`,
    Array.from({ length: 5 }, (_, column) => deliveries.map((delivery) => delivery[column])),
  );
  await enqueueDeliveries(
    tx,
    rows.map(({ delivery_id }) => delivery_id),
  );
}

/** Queues the delivery to the URL that a run was started with. */
export async function announceRun(tx: Tx, run: { thread_id: string; run_id: string }, url: string): Promise<void> {
  const inserted = await tx.tenantWide.query<{ delivery_id: string }>(
    "insert into webhook_deliveries (thread_id, run_id, url) values ($1, $2, $3) returning delivery_id",
    [run.thread_id, run.run_id, url],
  );
  await enqueueDeliveries(tx, [onlyRow(inserted).delivery_id]);
}

export type Delivery = { thread_id: string; url: string } & (
  | { webhook_id: string; sealed_webhook: string; body: string }
  | { webhook_id: null; run_id: string }
);

/** Finds nothing once its webhook or its thread is gone. */
export async function findDelivery(tx: Tx, deliveryId: string): Promise<Delivery | undefined> {
  // The webhook may be the operator's, which the tenant's role cannot see.
  const { rows } = await tx.unscoped.query<Delivery>(
    `select w.webhook_id, thread_id, run_id, coalesce(d.url, w.url) as url, sealed_webhook, body
     from webhook_deliveries d left join webhooks w on w.webhook_id = coalesce(d.webhook_id, operator_webhook_id)
       and w.tenant_id = case when operator_webhook_id is null then d.tenant_id else operator_tenant() end
     where d.tenant_id = $2 and delivery_id = $1 and coalesce(d.url, w.url) is not null`,
    [deliveryId, tx.tenantId],
  );
  return rows[0];
}
