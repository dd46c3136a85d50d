import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ListedRun, RunQuery, TenantRun } from "../../client/index.ts";
import { useIsAdmin } from "../access.tsx";
import { excerpt, formatCost, formatDuration, shortId } from "../format.ts";
import { Empty, Loaded } from "../parts/feedback.tsx";
import { useFilters } from "../parts/filters.tsx";
import { Page, Table } from "../parts/page.tsx";
import { More, paged } from "../parts/paging.tsx";
import { Badge, RunBadge } from "../parts/status.tsx";
import { When } from "../parts/time.tsx";
import { useAgents } from "../queries.ts";
import { useClient } from "../session.ts";

const STATUSES = {
  "": "Any",
  success: "Done",
  error: "Failed",
  interrupted: "Paused",
  cancelled: "Stopped",
  running: "Running",
  pending: "Pending",
};
const SCORES = { "": "Any", "1": "Good", "-1": "Poor" };

function Row({ run }: { run: ListedRun & Partial<TenantRun> }): ReactNode {
  const { thread_id, tenant_id, agent, agent_version, feedback, error } = run;
  const title = run.thread_title ?? `Thread ${shortId(thread_id)}`;
  return (
    <tr>
      <td>
        {tenant_id ? title : <Link href={`/threads/${thread_id}`}>{title}</Link>}
        <small className="detail">{excerpt(error?.detail ?? run.output ?? "", 60)}</small>
      </td>
      <td>
        <RunBadge run={run} /> {error && <small className="clip mono">{error.code}</small>}
      </td>
      <td>
        {agent} {agent_version > 0 && <small>v{agent_version}</small>}
      </td>
      <td className="muted">
        {tenant_id ? <Link href={`/tenants/${tenant_id}`}>{shortId(tenant_id)}</Link> : run.user_id}
      </td>
      <td>
        {feedback && <Badge tone={feedback.score > 0 ? "good" : "bad"}>{SCORES[feedback.score]}</Badge>}
        {feedback?.comment && (
          <small className="detail" title={feedback.comment}>
            {excerpt(feedback.comment, 30)}
          </small>
        )}
      </td>
      <td className="number">{run.stop_reason && formatDuration(run.active_ms)}</td>
      <td className="number">{formatCost(run.usage)}</td>
      <td className="muted">
        <When at={run.created_at} />
      </td>
    </tr>
  );
}

/** A tenant's runs, or for the admin key those of all. A link may name a version of their own agent. */
export function RunsPage({ agent, version }: { agent?: string; version?: string }): ReactNode {
  const client = useClient();
  const isAdmin = useIsAdmin();
  const initial = agent ? { agent, agent_version: version, agent_shared: String(isAdmin) } : {};
  const { applied, field, select } = useFilters<keyof RunQuery>(initial);
  const names = [...(useAgents().data?.map(({ name }) => name) ?? []), ...(applied.agent ? [applied.agent] : [])];
  const listing = (isAdmin ? client.admin : client).runs.search({ ...(applied as RunQuery), limit: 50 });
  // Whatever changes a run also changes the list of threads.
  const query = useInfiniteQuery({
    ...paged<ListedRun>(["threads", "runs", applied], listing),
    placeholderData: keepPreviousData,
  });
  return (
    <Page title="Runs" lead={`The runs of all ${isAdmin ? "tenants" : "threads"}, newest first.`}>
      <div className="filters">
        {select("status", "Status", STATUSES)}
        {select("score", "Feedback", SCORES)}
        {select("agent", "Agent", { "": "Any", ...Object.fromEntries(names.map((name) => [name, name])) })}
        {field("agent_version", "Version", { type: "number", min: 0 })}
        {select("agent_shared", "Shared agent", { "": "Any", true: "Yes", false: "No" })}
        {field("user_id", "User")}
        {field("error_code", "Error code", { placeholder: "model_auth" })}
        {field("from", "From, in UTC", { type: "date" })}
        {field("to", "To", { type: "date" })}
      </div>
      <Loaded query={query}>
        {(runs) =>
          runs.length === 0 ? (
            <Empty icon="runs" title={Object.keys(applied).length > 0 ? "No run fits these filters" : "No runs yet"} />
          ) : (
            <Table
              head={["Thread", "Status", "Agent", isAdmin ? "Tenant" : "User", "Feedback", "Took#", "Cost#", "Started"]}
            >
              {runs.map((run: ListedRun & Partial<TenantRun>) => (
                <Row key={`${run.tenant_id} ${run.run_id}`} run={run} />
              ))}
            </Table>
          )
        }
      </Loaded>
      <More query={query} />
    </Page>
  );
}
