import { z } from "zod";
import { readCursor, toPage } from "../db/paging.ts";
import type { SystemTx, Tx } from "../db/transaction.ts";
import { Id, type Page, StorableText } from "../schema/common.ts";
import { periodOf } from "../schema/period.ts";
import type { AdminUsageQuery, TenantUsageRow, UsageGroup } from "./schema.ts";

export const GROUPS: Record<UsageGroup, { field: string; by: string; text?: string }> = {
  day: { field: "day", by: "(at at time zone 'utc')::date", text: "to_char(day, 'YYYY-MM-DD')" },
  model: { field: "model", by: "model" },
  agent: { field: "agent", by: "agent" },
  user: { field: "user_id", by: "user_id" },
  thread: { field: "thread_id", by: "thread_id" },
};

/** Costs are summed as decimals, and become a floating-point number only at the end. */
export const SUMS = {
  input_tokens: "coalesce(sum(input_tokens), 0)::bigint",
  cached_input_tokens: "coalesce(sum(cached_input_tokens), 0)::bigint",
  cache_write_tokens: "coalesce(sum(cache_write_tokens), 0)::bigint",
  output_tokens: "coalesce(sum(output_tokens), 0)::bigint",
  model_calls: "count(*)",
  unpriced_calls: "count(*) - count(cost_usd)",
  cost_usd: "coalesce(sum(cost_usd), 0)::float8",
};

const Position = z.tuple([Id], StorableText);

/** Sums the ledger for each tenant that `tx` sees. Ungrouped, a tenant without calls has a row of zeros. */
export async function listUsage(
  tx: Tx | SystemTx,
  query: AdminUsageQuery & { user_id?: string },
): Promise<Page<TenantUsageRow>> {
  const [tenantId, ...key] = readCursor(query.cursor, Position) ?? [];
  const { start, end } = periodOf(query);
  const groups = (query.group_by ?? []).map((name) => GROUPS[name]);
  const labels = groups.map(({ field, text = `${field}::text` }) => ({ field, text }));
  const sums = Object.entries(SUMS).map(([name, sum]) => `${sum} as ${name}`);
  const { rows } = await tx.query<TenantUsageRow & { position: string[] }>(
    `select tenant_id, name, external_id, position, ${[...labels.map(({ field, text }) => `${text} as ${field}`), ...Object.keys(SUMS)]}
     from (select tenant_id, name, external_id from tenants
           where ($1::uuid is null or tenant_id = $1) and ($2::uuid is null or tenant_id >= $2)
             and tenant_id <> operator_tenant() order by tenant_id) t,
     lateral (
       select ${[...groups.map(({ field, by }) => `${by} as ${field}`), ...sums]}
       from model_calls c where c.tenant_id = t.tenant_id and at >= $4::timestamptz and at < $5::timestamptz
         and ($7::text is null or user_id = $7)
       ${groups.length > 0 ? `group by ${groups.map((_, at) => at + 1)}` : ""}) sums,
     lateral (select array[${labels.map(({ text }) => `coalesce(${text}, '')`)}]::text[] collate "C" as position) sorted
     where $2 is null or tenant_id > $2 or position > $3::text[]
     order by tenant_id, position limit $6`,
    [query.tenant_id, tenantId, key, start, end, query.limit + 1, query.user_id],
  );
  const page = toPage(rows, query.limit, (row) => [row.tenant_id, ...row.position]);
  return { ...page, data: page.data.map(({ position: _sortKey, ...row }) => row) };
}
