import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { AuditEntry, TenantAuditEntry } from "../../client/index.ts";
import { useMe } from "../access.tsx";
import { useChoice } from "../choice.ts";
import { actorName, shortId } from "../format.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { Empty, Loaded } from "../parts/feedback.tsx";
import { Field } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { More, paged } from "../parts/paging.tsx";
import { Arguments } from "../parts/text.tsx";
import { When } from "../parts/time.tsx";
import { useClient } from "../session.ts";

function Row({ entry }: { entry: Partial<TenantAuditEntry> & AuditEntry }): ReactNode {
  const { at, actor, action, target, details, tenant_id } = entry;
  const subject = [details.tool ?? details.name ?? target.id, details.decision].filter(Boolean).join(": ");
  const facts = {
    at,
    ...(actor.id && { [`by ${actor.type}`]: actor.id }),
    ...(target.id && { [target.type]: target.id }),
    ...details,
  };
  const summary = (
    <>
      <code>{action}</code>
      <span className="clip grow">{subject}</span>
      <small>
        by {actorName(actor)}, <When at={at} />
      </small>
    </>
  );
  return (
    <Disclosure id={`${at} ${action} ${target.id}`} className="past" summary={summary}>
      <Arguments args={facts} />
      {tenant_id && <Link href={`/tenants/${tenant_id}`}>Tenant {shortId(tenant_id)}</Link>}
    </Disclosure>
  );
}

/** A tenant's log, or for the admin key that of all. */
export function AuditPage(): ReactNode {
  const client = useClient();
  const audit = useMe() ? client.audit : client.admin.audit;
  const [action, setAction] = useChoice<string>("action", "");
  const [from, setFrom] = useChoice<string>("from", "");
  const [to, setTo] = useChoice<string>("to", "");
  const filter = { action: action.trim() || undefined, from: from || undefined, to: to || undefined };
  const query = useInfiniteQuery({
    ...paged<AuditEntry>(["audit", filter], audit.list({ limit: 50, ...filter })),
    placeholderData: keepPreviousData,
  });
  return (
    <Page title="Audit log" lead="Who changed, decided, exported or erased what, newest first.">
      <div className="filters">
        <Field
          type="search"
          label="Action"
          placeholder="agent.saved"
          value={action}
          onChange={({ target }) => setAction(target.value)}
        />
        <Field type="date" label="From, in UTC" value={from} onChange={({ target }) => setFrom(target.value)} />
        <Field type="date" label="To" value={to} onChange={({ target }) => setTo(target.value)} />
      </div>
      <Loaded query={query}>
        {(entries) =>
          entries.length === 0 ? (
            <Empty icon="file" title="No entries">
              {action && "An action must be written in full."}
            </Empty>
          ) : (
            <div className="calls">
              {entries.map((entry) => (
                <Row key={JSON.stringify(entry)} entry={entry} />
              ))}
            </div>
          )
        }
      </Loaded>
      <More query={query} />
    </Page>
  );
}
