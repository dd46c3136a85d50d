import type { FastifyReply } from "fastify";
import { z } from "zod";
import { batch } from "../db/batch.ts";
import { asSystem, asTenant } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { type Api, forKeys } from "../http/access.ts";
import { sendCsv, wantsCsv } from "../http/csv.ts";
import type { Services } from "../http/services.ts";
import { type Page, pageOf } from "../schema/common.ts";
import { getMonthlySpending } from "./ledger-sql.ts";
import { AdminUsageQuery, Allowance, AllowanceQuery, TenantUsageRow, UsageQuery, UsageRow } from "./schema.ts";
import { GROUPS, listUsage, SUMS } from "./sql.ts";
import { findStorageUse } from "./storage-sql.ts";

const CSV = "text/csv";
/** A spreadsheet has no pages. */
const MAX_CSV_ROWS = 100_000;

function responsesOf(row: z.ZodType): object {
  const content = { "application/json": { schema: pageOf(row) }, [CSV]: { schema: z.string() } };
  return { 200: { description: `A page, or with \`Accept: ${CSV}\` all rows as a spreadsheet.`, content } };
}

/** `owner` names the columns that say whose each row is. */
async function answer(
  reply: FastifyReply,
  query: AdminUsageQuery,
  owner: string[],
  list: (query: AdminUsageQuery) => Promise<Page<TenantUsageRow>>,
): Promise<Page<TenantUsageRow>> {
  if (!wantsCsv(reply.request)) return list(query);
  const { data, next_cursor } = await list({ ...query, limit: MAX_CSV_ROWS, cursor: undefined });
  if (next_cursor) {
    throw new Problem(
      "too_large",
      `A spreadsheet has at most ${MAX_CSV_ROWS} rows. Ask for a shorter period or fewer groups.`,
    );
  }
  const groups = (query.group_by ?? []).map((name) => GROUPS[name].field);
  return sendCsv(reply, "usage", [...owner, ...groups, ...Object.keys(SUMS)], data);
}

export function usageRoutes(api: Api, { db }: Services): void {
  api.get(
    "/usage",
    {
      config: forKeys("read"),
      schema: {
        summary: "Sum tokens, model calls and their cost",
        description: "One row, or with `group_by` one for each group that has calls, ordered by its key.",
        operationId: "listUsage",
        tags: ["Usage"],
        querystring: UsageQuery,
        response: responsesOf(UsageRow),
      },
    },
    ({ caller, query }, reply) =>
      answer(reply, query, [], (part) => asTenant(db, { ...caller, size: "large" }, (tx) => listUsage(tx, part))),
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
      const [spent, stored] = await asTenant(db, caller, (tx) =>
        batch([() => getMonthlySpending(tx, null), () => findStorageUse(tx, { userId })]),
      );
      return {
        limits: caller.tenant.limits,
        tokens_this_month: spent.tenant.monthly_tokens,
        usd_this_month: spent.tenant.monthly_usd,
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
        summary: "Sum tokens, model calls and their cost by tenant",
        description: "One row for each tenant, or with `group_by` one for each of its groups that has calls.",
        operationId: "listTenantUsage",
        tags: ["Admin"],
        querystring: AdminUsageQuery,
        response: responsesOf(TenantUsageRow),
      },
    },
    ({ query }, reply) =>
      answer(reply, query, ["tenant_id", "external_id", "name"], (part) => asSystem(db, (tx) => listUsage(tx, part))),
  );
}
