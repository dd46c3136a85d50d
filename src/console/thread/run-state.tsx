import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { RunView, ThreadView } from "../../client/index.ts";
import { ApprovalCard } from "../approvals/approval-card.tsx";
import { asText, excerpt } from "../format.ts";
import { Failure, Notice } from "../parts/feedback.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Badge, StatusDot } from "../parts/status.tsx";
import { PlainText } from "../parts/text.tsx";
import { useClient } from "../session.ts";

function Ending({ run: { error, status, structured_response } }: { run: RunView }): ReactNode {
  if (error) {
    return (
      <Notice tone="bad">
        <b>The run failed</b> (<code>{error.code}</code>). {error.detail}
      </Notice>
    );
  }
  if (status === "cancelled") return <p className="muted">Stopped. Send a message to go on.</p>;
  return structured_response != null && <PlainText text={asText(structured_response)} />;
}

/** What follows the last message: what the thread does or waits for, how it ended, and the messages in its queue. */
export function RunState({ threadId, view }: { threadId: string; view: ThreadView }): ReactNode {
  const client = useClient();
  const [run, ...queued] = view.active;
  const action = useMutation({ mutationFn: (act: () => Promise<unknown>) => act() });
  const resume = (): void => action.mutate(() => client.interrupts.resume(threadId, { decisions: [] }));
  return (
    <>
      {[...new Set(view.warnings.map(({ detail }) => detail))].map((detail) => (
        <Notice key={detail} tone="wait">
          {detail}
        </Notice>
      ))}
      {view.interrupts.map((interrupt) => (
        <ApprovalCard key={interrupt.interrupt_id} interrupt={interrupt} />
      ))}
      {run?.stop_reason === "budget_exhausted" && (
        <Notice
          tone="wait"
          action={
            <button type="button" onClick={resume}>
              Continue
            </button>
          }
        >
          <b>The month's token budget is spent.</b> Continue once the operator has raised it, or next month.
        </Notice>
      )}
      {run?.message && run.status === "pending" && (
        <div className="message human">
          <PlainText className="prose" text={run.message.text} />
        </div>
      )}
      {view.status === "busy" && (
        <div className="row muted working">
          <StatusDot status="busy" />
          {run?.status === "pending"
            ? "Waiting for a worker"
            : run?.retrying
              ? `Trying again: ${run.retrying}`
              : "Working"}
        </div>
      )}
      {!run && view.ended && <Ending run={view.ended} />}
      {queued.map(({ run_id, message }) => (
        <div key={run_id} className="row queued">
          <Badge>Queued</Badge>
          <span className="clip">{excerpt(message?.text ?? "", 200)}</span>
          <IconButton
            icon="close"
            label="Take it back"
            onClick={() => action.mutate(() => client.runs.cancel(threadId, run_id))}
          />
        </div>
      ))}
      <Failure error={action.error} />
    </>
  );
}
