import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { isRefusal, type NewMessage, type Thread } from "../../client/index.ts";
import { titleOf } from "../format.ts";
import { Ask, AskToDelete } from "../parts/dialog.tsx";
import { Empty, Failure, Loading, Notice } from "../parts/feedback.tsx";
import { Field, textIn } from "../parts/form.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Page, Tabs } from "../parts/page.tsx";
import { StatusBadge } from "../parts/status.tsx";
import { useThread } from "../queries.ts";
import { useClient } from "../session.ts";
import { Composer } from "./composer.tsx";
import { Files } from "./files.tsx";
import { useLiveThread } from "./live-thread.ts";
import { Progress } from "./progress.tsx";
import { RunState } from "./run-state.tsx";
import { Timeline } from "./timeline.tsx";
import { Transcript } from "./transcript.tsx";

const PANELS = ["progress", "files", "timeline"] as const;
const HINTS = {
  idle: "Send a message",
  error: "Send a message",
  busy: "Queue a message",
  interrupted: "Queue a message",
};

function ThreadActions({ thread: { thread_id }, title }: { thread: Thread; title: string }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const rename = (fields: FormData): Promise<unknown> =>
    client.threads.update(thread_id, { metadata: { title: textIn(fields, "title") || null } });
  const remove = (): Promise<void> => client.threads.delete(thread_id).then(() => navigate("/threads"));
  return (
    <>
      <Ask label="Rename the thread" icon="edit" submit="Rename" onSubmit={rename}>
        <Field label="Title" name="title" defaultValue={title} />
      </Ask>
      <AskToDelete label="Delete the thread" onSubmit={remove}>
        <p>Its runs stop, and its messages and files are erased. This cannot be undone.</p>
      </AskToDelete>
    </>
  );
}

export function ThreadPage({ threadId }: { threadId: string }): ReactNode {
  const client = useClient();
  const thread = useThread(threadId).data;
  const { view, events, isReconnecting, error } = useLiveThread(threadId);
  const [panel, setPanel] = useState<(typeof PANELS)[number]>("progress");
  const [showsPanel, setShowsPanel] = useState(() => matchMedia("(min-width: 1181px)").matches);
  const [sent, setSent] = useState(0);

  if (isRefusal(error, "not_found") || isRefusal(error, "invalid")) {
    return (
      <Page title="Thread">
        <Empty icon="thread" title="There is no such thread">
          It was deleted, or belongs to another tenant. <Link href="/threads">See all threads</Link>
        </Empty>
      </Page>
    );
  }
  const title = thread ? titleOf(thread, view?.messages[0]?.text) : "Thread";
  const run = view?.active[0];
  const send = (message: NewMessage): Promise<void> =>
    client.messages.send(threadId, message).then(() => setSent(sent + 1));
  return (
    <div className="thread" data-panel={showsPanel} data-status={view?.status}>
      <title>{`${title} · deephost`}</title>
      <header className="row">
        <div className="grow">
          <h1 className="clip">{title}</h1>
          {thread && (
            <small className="clip">
              <Link href={`/agents/${thread.agent}`}>{thread.agent}</Link>
              {thread.user_id && ` · for ${thread.user_id}`}
              {thread.parent_thread_id && (
                <>
                  {" "}
                  · a task of <Link href={`/threads/${thread.parent_thread_id}`}>another thread</Link>
                </>
              )}
            </small>
          )}
        </div>
        <span role="status">{view && <StatusBadge status={view.interrupts.length ? "waiting" : view.status} />}</span>
        {thread && <ThreadActions thread={thread} title={title} />}
        <IconButton
          icon="panel"
          label="Progress, files and timeline"
          aria-pressed={showsPanel}
          onClick={() => setShowsPanel(!showsPanel)}
        />
      </header>
      <div className="conversation">
        {view ? (
          <Transcript messages={view.messages} sent={sent}>
            {view.messages.length + view.active.length === 0 && (
              <Empty icon="thread" title="No messages yet">
                Write the first one below.
              </Empty>
            )}
            <RunState threadId={threadId} view={view} />
          </Transcript>
        ) : (
          <div className="transcript">{!error && <Loading />}</div>
        )}
        <div className="column stack">
          {isReconnecting && (
            <Notice tone="wait">The connection is lost. Reconnecting, and nothing will be missed.</Notice>
          )}
          <Failure error={error} retry={() => location.reload()} />
          <Composer
            draft={threadId}
            placeholder={HINTS[view?.status ?? "idle"]}
            send={send}
            stop={run && (() => client.runs.cancel(threadId, run.run_id))}
          />
        </div>
      </div>
      {showsPanel && (
        <aside aria-label="Details">
          <Tabs label="Details" tabs={PANELS} value={panel} onChange={setPanel} />
          <div className="stack" role="tabpanel" aria-label={panel}>
            {panel === "progress" && view && <Progress threadId={threadId} todos={view.todos} plan={view.plan} />}
            {panel === "files" && <Files threadId={threadId} />}
            {panel === "timeline" && <Timeline events={events} />}
          </div>
        </aside>
      )}
    </div>
  );
}
