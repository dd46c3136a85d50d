import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import type { Answer, Interrupt } from "../../client/index.ts";
import { asText } from "../format.ts";
import { Failure } from "../parts/feedback.tsx";
import { StatusDot } from "../parts/status.tsx";
import { PlainText } from "../parts/text.tsx";
import { When } from "../parts/time.tsx";
import { useClient } from "../session.ts";
import { EditForm, RejectForm, RespondForm } from "./answer-forms.tsx";
import { CallDetails } from "./call-details.tsx";

const FORMS = { edit: EditForm, reject: RejectForm, respond: RespondForm };
const LABELS = { approve: "Approve", edit: "Edit", reject: "Reject", respond: "Respond" };
const WANTS = { approval: "asks to run", client_tool: "waits for the result of", custom: "has a question" };

/** An open interrupt, with the decisions that it allows. `source` says where it comes from. */
export function ApprovalCard({ interrupt, source }: { interrupt: Interrupt; source?: ReactNode }): ReactNode {
  const { agent, kind, tool, args, value, description, allowed_decisions, expires_at, thread_id } = interrupt;
  const client = useClient();
  const card = useRef<HTMLElement>(null);
  const [mode, setMode] = useState<keyof typeof FORMS>();
  const answer = (given: Answer): Promise<unknown> => client.interrupts.answer(interrupt, given);
  const approve = useMutation({ mutationFn: () => answer({ type: "approve" }) });
  const saysNothingNew = ["", value, `${agent} wants to call ${tool}.`].includes(description);
  const AnswerForm = mode && FORMS[mode];
  function closeForm(): void {
    setMode(undefined);
    card.current?.focus();
  }
  return (
    <section ref={card} className="approval stack" tabIndex={-1} aria-label={`Approval: ${tool ?? agent}`}>
      <header className="row">
        <StatusDot status="waiting" />
        <h3 className="grow">
          {agent} {WANTS[kind]} {kind !== "custom" && <code>{tool}</code>}
        </h3>
        <small>
          {source} <When at={interrupt.created_at} />
        </small>
      </header>
      {!saysNothingNew && <PlainText className="prose muted" text={description} />}
      {value != null && <PlainText text={asText(value)} />}
      {args && mode !== "edit" && <CallDetails tool={tool} args={args} threadId={thread_id} />}
      {AnswerForm ? (
        <AnswerForm args={args ?? {}} answer={answer} onCancel={closeForm} />
      ) : (
        <div className="row">
          {allowed_decisions.map((type) => (
            <button
              key={type}
              type="button"
              className={type === "approve" || allowed_decisions.length === 1 ? "primary" : undefined}
              disabled={approve.isPending || approve.isSuccess}
              onClick={() => (type === "approve" ? approve.mutate() : setMode(type))}
            >
              {LABELS[type]}
            </button>
          ))}
          {expires_at && <small>Expires at {new Date(expires_at).toLocaleString()}</small>}
        </div>
      )}
      <Failure error={approve.error} />
    </section>
  );
}
