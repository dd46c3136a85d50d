import type { ReactNode } from "react";
import { isRefusal, type RunView, type ThreadView } from "../../client/index.ts";
import { useCan } from "../access.tsx";
import { useAction } from "../action.ts";
import { asText, excerpt } from "../format.ts";
import { Failure, Notice } from "../parts/feedback.tsx";
import { Icon } from "../parts/icon.tsx";
import { Badge, StatusDot } from "../parts/status.tsx";
import { SteadyButton } from "../parts/steady-button.tsx";
import { PlainText } from "../parts/text.tsx";
import { useThreadState } from "../queries.ts";
import { useClient } from "../session.ts";

export function RunFailure({ error }: { error: NonNullable<RunView["error"]> }): ReactNode {
  return (
    <Notice tone="bad">
      <b>The run failed</b> (<code>{error.code}</code>). {error.detail}
    </Notice>
  );
}

function Ending({ run: { status, structured_response } }: { run: RunView }): ReactNode {
  if (status === "cancelled") return <p className="muted">Stopped. Send a message to go on.</p>;
  return structured_response != null && <PlainText text={asText(structured_response)} />;
}

function Breakpoint({ threadId }: { threadId: string }): ReactNode {
  const next = useThreadState(threadId).data?.next ?? [];
  return (
    <>
      <b>The graph is at a breakpoint.</b> {next.length > 0 && `It goes on with ${[...new Set(next)].join(", ")}.`}
    </>
  );
}

/** What follows the last message: what the thread does or waits for, how it ended, and the messages in its queue. */
export function RunState({ threadId, view }: { threadId: string; view: ThreadView }): ReactNode {
  const client = useClient();
  const can = useCan();
  const [run, ...queued] = view.active;
  const isOutOfBudget = run?.stop_reason === "budget_exhausted";
  const isAtBreakpoint = run?.stop_reason === "awaiting_input" && view.interrupts.length === 0;
  const action = useAction((act: () => Promise<unknown>) => act());
  // It names this pause, or it would pass the next breakpoint after someone else has passed this one.
  const resume = (): Promise<unknown> =>
    client.interrupts.resume(threadId, { run_id: run?.run_id, decisions: [] }).catch((error) => {
      throw isRefusal(error, "conflict")
        ? new Error("Your click did not count, as that pause was already over.")
        : error;
    });
  return (
    <>
      {[...new Set(view.warnings.map(({ detail }) => detail))].map((detail) => (
        <Notice key={detail} tone="wait">
          {detail}
        </Notice>
      ))}
      {(isOutOfBudget || isAtBreakpoint) && (
        <Notice
          tone="wait"
          action={
            (isAtBreakpoint ? can("approve") : can("run", "approve")) && (
              <SteadyButton key={run.run_id} onClick={() => action.run(resume)}>
                Continue
              </SteadyButton>
            )
          }
        >
          {isAtBreakpoint ? (
            <Breakpoint threadId={threadId} />
          ) : (
            <>
              <b>The month's budget is spent.</b> Continue once the operator has raised it, or next month.
            </>
          )}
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
      {queued
        .filter((one) => one.message)
        .map(({ run_id, message }, place) => (
          <div key={run_id} className="row queued">
            <Badge>Queued</Badge>
            <span className="clip">{excerpt(message?.text ?? "", 200)}</span>
            {can("run") && (
              <SteadyButton
                key={place}
                className="square quiet"
                aria-label="Take it back"
                title="Take it back"
                onClick={() => action.run(() => client.runs.cancel(threadId, run_id))}
              >
                <Icon name="close" />
              </SteadyButton>
            )}
          </div>
        ))}
      <Failure error={action.error} />
    </>
  );
}
