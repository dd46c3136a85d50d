import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { InterruptStatus } from "../../client/index.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { Empty, Loaded } from "../parts/feedback.tsx";
import { Page, Some, Tabs } from "../parts/page.tsx";
import { ThreadTitle } from "../parts/thread-title.tsx";
import { When } from "../parts/time.tsx";
import { useThread, useWaiting } from "../queries.ts";
import { useClient } from "../session.ts";
import { ApprovalCard } from "./approval-card.tsx";
import { CallDetails } from "./call-details.tsx";
import { Decider, DecisionDetails, Outcome } from "./decision.tsx";

const TABS = ["waiting", "answered", "expired", "withdrawn"] as const;

function ThreadLink({ threadId }: { threadId: string }): ReactNode {
  const thread = useThread(threadId).data;
  return <Link href={`/threads/${threadId}`}>{thread ? <ThreadTitle thread={thread} /> : "Open the thread"}</Link>;
}

function Waiting(): ReactNode {
  return (
    <Loaded query={useWaiting()}>
      {({ data, next_cursor }) => (
        <>
          {data.length === 0 && (
            <Empty icon="inbox" title="Nothing waits for you">
              A call appears here when its tool is listed under <code>interrupt_on</code> in an{" "}
              <Link href="/agents">agent</Link>.
            </Empty>
          )}
          {data.map((one) => (
            <ApprovalCard
              key={one.interrupt_id}
              interrupt={one}
              source={
                <>
                  <ThreadLink threadId={one.thread_id} /> ·
                </>
              }
            />
          ))}
          {next_cursor && <p className="muted">These are the oldest. More appear as you answer them.</p>}
        </>
      )}
    </Loaded>
  );
}

function Past({ status }: { status: InterruptStatus }): ReactNode {
  const client = useClient();
  const query = useQuery({
    queryKey: ["past-interrupts", status],
    queryFn: async () => (await client.interrupts.list({ status }).all()).reverse(),
    refetchOnWindowFocus: false,
  });
  return (
    <Loaded query={query}>
      {(past) =>
        past.length === 0 ? (
          <Empty icon="inbox" title={`No ${status} requests`} />
        ) : (
          <div className="calls">
            <Some of={past}>
              {(shown) =>
                shown.map((one) => (
                  <Disclosure
                    key={one.interrupt_id}
                    id={one.interrupt_id}
                    summary={
                      <>
                        <Outcome interrupt={one} />
                        <code>{one.tool ?? "question"}</code>
                        <span className="clip muted">{one.agent}</span>
                        {one.decided_by ? (
                          <Decider interrupt={one} />
                        ) : (
                          <small>
                            <When at={one.created_at} />
                          </small>
                        )}
                      </>
                    }
                  >
                    {one.args ? <CallDetails tool={one.tool} args={one.args} /> : <p>{one.description}</p>}
                    <DecisionDetails interrupt={one} />
                    <ThreadLink threadId={one.thread_id} />
                  </Disclosure>
                ))
              }
            </Some>
          </div>
        )
      }
    </Loaded>
  );
}

export function InboxPage(): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>("waiting");
  return (
    <Page title="Inbox" lead="Calls from all threads that wait for a decision, and what was decided before.">
      <Tabs label="Status" tabs={TABS} value={tab} onChange={setTab} />
      {tab === "waiting" ? <Waiting /> : <Past key={tab} status={tab} />}
    </Page>
  );
}
