import { memo, type ReactNode } from "react";
import { Link } from "wouter";
import { type Interrupt, type MessageView, type SubagentView, type ToolCallView, textOf } from "../../client/index.ts";
import { CallDetails } from "../approvals/call-details.tsx";
import { Decider, DecisionDetails, Outcome, useInterrupt } from "../approvals/decision.tsx";
import { countOf, excerpt, formatDuration } from "../format.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { Icon } from "../parts/icon.tsx";
import { Markdown } from "../parts/markdown.tsx";
import { Badge, StatusDot } from "../parts/status.tsx";
import { PlainText } from "../parts/text.tsx";
import { Todos } from "./todos.tsx";

function Took({ started_at, ended_at }: { started_at?: string; ended_at?: string }): ReactNode {
  return started_at && ended_at && <small>{formatDuration(Date.parse(ended_at) - Date.parse(started_at))}</small>;
}

/** Names the blocks that are not text, such as images. None is loaded. */
function Attachments({ content = "" }: { content?: MessageView["content"] }): ReactNode {
  if (typeof content === "string") return null;
  const types = (content as ({ type?: string } | null)[]).map((block) => block?.type ?? "");
  const media = types.filter((type) => /^(image|audio|video|file|document|text-plain)/.test(type));
  return media.length > 0 && <Badge>Attached: {media.join(", ")}</Badge>;
}

function SubagentCard({ subagent, task }: { subagent: SubagentView; task?: string }): ReactNode {
  const { name, task_id, ns, messages, todos } = subagent;
  const waits = messages.at(-1)?.tool_calls.some(({ status }) => status === "waiting");
  const summary = (
    <>
      <Icon name="agent" />
      <b>{name}</b>
      <span className="clip muted" title={task_id}>
        {task_id ?? excerpt(task ?? "", 200)}
      </span>
      <Took {...subagent} />
      <StatusDot status={waits ? "waiting" : subagent.status} />
    </>
  );
  return (
    <section aria-label={`Subagent ${name}`}>
      <Disclosure
        id={ns.join("|")}
        className="subagent"
        startsOpen={!task_id || subagent.status === "running"}
        summary={summary}
      >
        {task && task.length > 50 && <PlainText className="prose quote" text={task} />}
        {messages.map((message) => (
          <Message key={message.id} message={message} />
        ))}
        <Todos todos={todos} />
      </Disclosure>
    </section>
  );
}

/** Events do not name the key that decided, so the interrupt is read once its row is opened. */
function Review({ interrupt }: { interrupt: Interrupt }): ReactNode {
  const shown = useInterrupt(interrupt, true).data ?? interrupt;
  return (
    <>
      <div className="row">
        <Outcome interrupt={shown} /> <Decider interrupt={shown} />
      </div>
      <DecisionDetails interrupt={shown} />
    </>
  );
}

/** A plan's call returns normally when tasks have failed. The last attempt at each task tells. */
function countFailedTasks(subagents: SubagentView[]): number {
  const last = new Map(subagents.flatMap(({ task_id, status }) => (task_id ? [[task_id, status]] : [])));
  return [...last.values()].filter((status) => status === "failed").length;
}

function ToolCall({ call, id }: { call: ToolCallView; id: string }): ReactNode {
  const { name, status, interrupt, subagents, result } = call;
  const args = (typeof call.args === "object" && call.args) || undefined;
  const { description, file_path, ...others } = (args ?? {}) as Record<string, unknown>;
  const gist = [file_path, description, ...Object.values(others)].find((value) => typeof value === "string");
  const task = name === "task" && typeof description === "string" ? description : undefined;
  // A subagent's card replaces the row of its `task` call, unless the call failed or was reviewed.
  const isToldByCard = task !== undefined && subagents.length > 0 && status !== "failed" && !interrupt;
  const failedTasks = status === "finished" ? countFailedTasks(subagents) : 0;
  const summary = (
    <>
      <StatusDot status={failedTasks > 0 ? "failed" : status} />
      <code>{name}</code>
      <span className="clip muted">{excerpt(gist ?? (args ? "" : call.args_text.slice(-80)), 200)}</span>
      {failedTasks > 0 && <Badge tone="bad">{countOf(failedTasks, "task")} failed</Badge>}
      {interrupt && <Outcome interrupt={interrupt} failed={status === "failed"} />}
      <Took {...call} />
    </>
  );
  return (
    <>
      {!isToldByCard && (
        <Disclosure id={id} summary={summary}>
          {args ? <CallDetails tool={name} args={args} /> : <PlainText text={call.args_text} />}
          {interrupt && interrupt.status !== "open" && <Review interrupt={interrupt} />}
          {result !== undefined && (
            <div className="field">
              <span>{status === "failed" ? "Error" : "Result"}</span>
              <PlainText text={textOf(result) || "(no text)"} />
              <Attachments content={result} />
            </div>
          )}
        </Disclosure>
      )}
      {subagents.map((subagent) => (
        <SubagentCard key={subagent.ns.join("|")} subagent={subagent} task={task} />
      ))}
    </>
  );
}

/** The fold keeps what an event did not touch, so only the message that streams is drawn again. */
export const Message = memo(function Message({ message }: { message: MessageView }): ReactNode {
  const { id, type, text, reasoning, tool_calls, streaming, stopped, cut_by, task_report } = message;
  if (task_report) {
    const { task_id, subagent, status } = task_report;
    // The first line says the same to the model.
    const report = text.replace(/^.*\s*/, "");
    const summary = (
      <>
        <Icon name="agent" />
        <b>{subagent}</b>
        <span className="clip muted">Background task ended: {status}</span>
      </>
    );
    return (
      <Disclosure id={id} summary={summary}>
        {report && <PlainText className="prose" text={report} />}
        <Link href={`/threads/${task_id}`}>Open its thread</Link>
      </Disclosure>
    );
  }
  if (type === "human") {
    return (
      <article className="message human" aria-label="Message">
        <PlainText className="prose" text={text} />
        <Attachments content={message.content} />
      </article>
    );
  }
  const thought = (
    <>
      <span className="muted">Reasoning</span>
      <span className="clip muted">{streaming && !text && reasoning.slice(-80)}</span>
    </>
  );
  return (
    <article className="message ai" aria-label="Reply" aria-busy={streaming}>
      {reasoning && (
        <Disclosure id={id} summary={thought}>
          <PlainText className="prose muted" text={reasoning} />
        </Disclosure>
      )}
      {text && <Markdown text={text} />}
      {tool_calls.map((call) => (
        <ToolCall key={call.id || call.index} call={call} id={`${id}/${call.id}`} />
      ))}
      {(stopped || cut_by) && <small>This reply was cut short.</small>}
    </article>
  );
});
