import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Tenant } from "../../client/index.ts";
import { useChoice } from "../choice.ts";
import { shortId } from "../format.ts";
import { NewKeyDialog } from "../parts/copy.tsx";
import { Ask, AskToDelete } from "../parts/dialog.tsx";
import { Loaded, Notice } from "../parts/feedback.tsx";
import { Field, textIn } from "../parts/form.tsx";
import { Page, Tabs } from "../parts/page.tsx";
import { useClient } from "../session.ts";
import { TenantSettings } from "./tenant-settings.tsx";
import { UsageReport } from "./usage.tsx";

const TABS = ["limits", "usage"] as const;

function TenantActions({ tenant: { tenant_id, name, suspended } }: { tenant: Tenant }): ReactNode {
  const { tenants } = useClient().admin;
  const [, navigate] = useLocation();
  const [created, setCreated] = useState<string>();
  const issue = async (fields: FormData): Promise<void> =>
    setCreated((await tenants.createKey(tenant_id, { name: textIn(fields, "name") })).api_key);
  async function erase(fields: FormData): Promise<void> {
    if (textIn(fields, "name") !== name.trim()) throw new Error(`That is not the name. Type ${name} to erase it.`);
    await tenants.delete(tenant_id);
    navigate("/tenants");
  }
  const toggle = suspended ? "Resume" : "Suspend";
  return (
    <>
      <AskToDelete label="Erase the tenant" submit="Erase" onSubmit={erase}>
        <p>
          All agents, threads, files, secrets and keys of <b>{name}</b> (<code>{shortId(tenant_id)}</code>) are erased.
          Its users' OAuth grants are revoked, except those that an exported archive holds. This cannot be undone.
        </p>
        <Field label="Type its name" name="name" required />
      </AskToDelete>
      <Ask label="New key" submit="Create" onSubmit={issue}>
        <Field
          label="Name"
          name="name"
          required
          hint="The key has every scope. Those that the tenant has stay valid."
        />
      </Ask>
      <Ask
        label={toggle}
        submit={toggle}
        danger={!suspended}
        onSubmit={() => tenants.update(tenant_id, { suspended: !suspended })}
      >
        <p>
          {suspended
            ? "Its keys work again, and its runs go on from their last step."
            : "Its keys are refused and its runs are held until you resume it. Nothing is lost."}
        </p>
      </Ask>
      {created && <NewKeyDialog apiKey={created} onClose={() => setCreated(undefined)} />}
    </>
  );
}

export function TenantPage({ tenantId }: { tenantId: string }): ReactNode {
  const { admin } = useClient();
  const [tab, setTab] = useChoice<(typeof TABS)[number]>("tab", "limits");
  const query = useQuery({
    queryKey: ["tenants", "one", tenantId],
    queryFn: () => admin.tenants.get(tenantId),
    gcTime: 0,
  });
  return (
    <Page
      title={query.data?.name ?? "Tenant"}
      lead={<span className="mono">{tenantId}</span>}
      actions={query.data && <TenantActions tenant={query.data} />}
    >
      <Loaded query={query}>
        {(tenant) => (
          <>
            {tenant.suspended && (
              <Notice tone="wait">This tenant is suspended. Its keys are refused and its runs are held.</Notice>
            )}
            <Tabs label="Tenant" tabs={TABS} value={tab} onChange={setTab} />
            {tab === "limits" ? (
              <TenantSettings tenant={tenant} />
            ) : (
              <UsageReport tenantId={tenantId} limits={tenant.limits} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
