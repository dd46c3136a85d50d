import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Allowed } from "../access.tsx";
import { useChoice } from "../choice.ts";
import { Empty, Loaded } from "../parts/feedback.tsx";
import { Page, Table, Tabs } from "../parts/page.tsx";
import { More, paged } from "../parts/paging.tsx";
import { Badge, StatusBadge } from "../parts/status.tsx";
import { ThreadTitle } from "../parts/thread-title.tsx";
import { When } from "../parts/time.tsx";
import { useAgents } from "../queries.ts";
import { useClient } from "../session.ts";

const FILTERS = { all: undefined, working: "busy", paused: "interrupted", failed: "error" } as const;
type Filter = keyof typeof FILTERS;

export function ThreadsPage(): ReactNode {
  const client = useClient();
  const agents = useAgents().data;
  const [filter, setFilter] = useChoice<Filter>("status", "all");
  const [agent, setAgent] = useChoice<string>("agent", "");
  const listing = client.threads.list({ status: FILTERS[filter], agent: agent || undefined, limit: 50 });
  const query = useInfiniteQuery(paged(["threads", "list", filter, agent], listing));
  const actions = (
    <>
      <select aria-label="Agent" value={agent} onChange={({ target }) => setAgent(target.value)}>
        <option value="">All agents</option>
        {agents?.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <Allowed scope="run">
        <Link className="button primary" href="/">
          New thread
        </Link>
      </Allowed>
    </>
  );
  return (
    <Page title="Threads" lead="Every conversation, from the console or the API, newest first." actions={actions}>
      <Tabs label="Status" tabs={Object.keys(FILTERS) as Filter[]} value={filter} onChange={setFilter} />
      <Loaded query={query}>
        {(threads) =>
          threads.length === 0 ? (
            <Empty icon="thread" title={filter === "all" && !agent ? "No threads yet" : "No thread fits this filter"}>
              <Allowed scope="run">
                <Link href="/">Start one</Link>
              </Allowed>
            </Empty>
          ) : (
            <Table head={["Thread", "Status", "Agent", "User", "Last active"]}>
              {threads.map((thread) => (
                <tr key={thread.thread_id}>
                  <td>
                    <Link href={`/threads/${thread.thread_id}`}>
                      <ThreadTitle thread={thread} />
                    </Link>{" "}
                    {thread.parent_thread_id && <Badge>Background task</Badge>}
                  </td>
                  <td>
                    <StatusBadge status={thread.status} />
                  </td>
                  <td>{thread.agent}</td>
                  <td className="muted">{thread.user_id}</td>
                  <td className="muted">
                    <When at={thread.updated_at} />
                  </td>
                </tr>
              ))}
            </Table>
          )
        }
      </Loaded>
      <More query={query} />
    </Page>
  );
}
