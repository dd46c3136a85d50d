import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { UsageRow } from "../../client/index.ts";
import { sendOnce } from "../action.ts";
import { formatCost, formatCount, shortId } from "../format.ts";
import { NewKeyDialog } from "../parts/copy.tsx";
import { Ask } from "../parts/dialog.tsx";
import { Empty, Loaded } from "../parts/feedback.tsx";
import { Field, textIn } from "../parts/form.tsx";
import { Page, Table } from "../parts/page.tsx";
import { More, paged } from "../parts/paging.tsx";
import { Badge } from "../parts/status.tsx";
import { When } from "../parts/time.tsx";
import { useClient } from "../session.ts";
import { ExternalIdField, OperatorKeysField } from "./tenant-settings.tsx";
import { monthOf } from "./usage.tsx";
import { BudgetMeter, tokensOf } from "./usage-chart.tsx";

export function TenantsPage(): ReactNode {
  const { admin } = useClient();
  const [created, setCreated] = useState<string>();
  const query = useInfiniteQuery(paged(["tenants"], admin.tenants.list()));
  const spent = useQuery({
    queryKey: ["usage", "tenants"],
    async queryFn(): Promise<Map<string, UsageRow>> {
      const rows = await admin.usage.list({ from: monthOf(0).days[0] }).all();
      return new Map(rows.map((row) => [row.tenant_id, row]));
    },
  }).data;
  async function create(fields: FormData): Promise<void> {
    const budget = (name: string): number | null => (textIn(fields, name) === "" ? null : Number(textIn(fields, name)));
    const tenant = {
      name: textIn(fields, "name"),
      external_id: textIn(fields, "external_id") || null,
      limits: { monthly_tokens: budget("monthly_tokens"), monthly_usd: budget("monthly_usd") },
      use_operator_keys: fields.has("use_operator_keys"),
    };
    setCreated((await sendOnce(tenant, (once) => admin.tenants.create(tenant, once))).api_key);
  }
  const actions = (
    <Ask label="New tenant" primary submit="Create" onSubmit={create}>
      <Field label="Name" name="name" required placeholder="acme" />
      <ExternalIdField />
      <Field label="Tokens a month" name="monthly_tokens" type="number" min={0} placeholder="No limit" />
      <Field label="Dollars a month" name="monthly_usd" type="number" min={0} step="any" placeholder="No limit" />
      <OperatorKeysField />
    </Ask>
  );
  return (
    <Page title="Tenants" lead="Each has its own agents, threads, files, secrets and keys." actions={actions}>
      <Loaded query={query}>
        {(tenants) =>
          tenants.length === 0 ? (
            <Empty icon="tenant" title="No tenants yet">
              Create one, then sign in with its key to talk to an agent.
            </Empty>
          ) : (
            <Table head={["Name", "Status", "This month", "Cost", "Created"]}>
              {tenants.map(
                ({ tenant_id, external_id, name, suspended, limits: { monthly_tokens, monthly_usd }, created_at }) => (
                  <tr key={tenant_id}>
                    <td>
                      <Link href={`/tenants/${tenant_id}`}>{name}</Link>{" "}
                      <small className="mono" title={tenant_id}>
                        {external_id ?? shortId(tenant_id)}
                      </small>
                    </td>
                    <td>
                      <Badge tone={suspended ? "bad" : "good"}>{suspended ? "Suspended" : "Active"}</Badge>
                    </td>
                    <td>
                      {spent && monthly_tokens === null && (
                        <small>{formatCount(tokensOf(spent.get(tenant_id)))} tokens, no limit</small>
                      )}
                      {spent && monthly_tokens !== null && (
                        <BudgetMeter spent={tokensOf(spent.get(tenant_id))} budget={monthly_tokens} />
                      )}
                    </td>
                    <td>
                      {spent && monthly_usd === null && (
                        <small>{formatCost(spent.get(tenant_id) ?? { cost_usd: 0 })}</small>
                      )}
                      {spent && monthly_usd !== null && (
                        <BudgetMeter spent={spent.get(tenant_id)?.cost_usd ?? 0} budget={monthly_usd} unit="usd" />
                      )}
                    </td>
                    <td className="muted" data-label="Created">
                      <When at={created_at} />
                    </td>
                  </tr>
                ),
              )}
            </Table>
          )
        }
      </Loaded>
      <More query={query} />
      {created && <NewKeyDialog apiKey={created} onClose={() => setCreated(undefined)} />}
    </Page>
  );
}
