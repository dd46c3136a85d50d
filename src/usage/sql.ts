import { z } from "zod";
import { readCursor, toPage } from "../db/paging.ts";
import type { SystemTx, Tx } from "../db/transaction.ts";
import { Id, type Page, StorableText } from "../schema/common.ts";
import { type AdminUsageQuery, periodOf, type TenantUsageRow, type UsageGroup } from "./schema.ts";

const GROUPS: Record<UsageGroup, { field: string; by: string; text?: string }> = {
  day: { field: "day", by: "(at at time zone 'utc')::date", text: "to_char(key, 'YYYY-MM-DD')" },
  model: { field: "model", by: "model" },
  agent: { field: "agent", by: "agent" },
  user: { field: "user_id", by: "user_id" },
  thread: { field: "thread_id", by: "thread_id" },
};

const Position = z.tuple([Id, StorableText]);

/** Sums the ledger for each tenant that `tx` sees. Ungrouped, a tenant without calls has a row of zeros. */
export async function listUsage(tx: Tx | SystemTx, query: AdminUsageQuery): Promise<Page<TenantUsageRow>> {
  const [tenantId, key] = readCursor(query.cursor, Position) ?? [];
  const { start, end } = periodOf(query);
  const group = query.group_by && GROUPS[query.group_by];
  const label = group?.text ?? "key::text";
  const { rows } = await tx.query<TenantUsageRow & { position: string }>(
    `select tenant_id, name, ${group ? `${label} as ${group.field},` : ""} position,
       input_tokens, cached_input_tokens, output_tokens, model_calls
     from (select tenant_id, name from tenants
           where ($1::uuid is null and tenant_id <> operator_tenant() or tenant_id = $1) and ($2::uuid is null or tenant_id >= $2) order by tenant_id) t,
     lateral (
       select ${group?.by ?? "null"} as key, count(*) as model_calls,
         coalesce(sum(input_tokens), 0)::bigint as input_tokens,
         coalesce(sum(cached_input_tokens), 0)::bigint as cached_input_tokens,
         coalesce(sum(output_tokens), 0)::bigint as output_tokens
       from model_calls c where c.tenant_id = t.tenant_id and at >= $4::timestamptz and at < $5::timestamptz
       ${group ? "group by 1" : ""}) sums,
     lateral (select coalesce(${label}, '') collate "C" as position) sorted
     where $2 is null or tenant_id > $2 or position > $3
     order by tenant_id, position limit $6`,
    [
      query.tenant_id,
      tenantId,
      key,
      ...[start, end].map((ms) => (Number.isFinite(ms) ? new Date(ms) : ms)),
      query.limit + 1,
    ],
  );
  const page = toPage(rows, query.limit, (row) => [row.tenant_id, row.position]);
  return { ...page, data: page.data.map(({ position: _sortKey, ...row }) => row) };
}
