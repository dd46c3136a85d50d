import type { ReactNode } from "react";
import type { Interrupt } from "../../client/index.ts";
import { asText, shortId } from "../format.ts";
import { Diff } from "../parts/diff.tsx";
import { Badge, type Tone } from "../parts/status.tsx";
import { PlainText } from "../parts/text.tsx";
import { When } from "../parts/time.tsx";
import { useKeys } from "../queries.ts";

const OUTCOMES = {
  open: ["Waiting for you", "wait"],
  approve: ["Approved", "good"],
  edit: ["Edited", "good"],
  respond: ["Responded", "live"],
  reject: ["Rejected", "bad"],
  answered: ["Answered", "plain"],
  withdrawn: ["Withdrawn", "plain"],
  expired: ["Expired", "plain"],
} satisfies Record<string, [string, Tone]>;

export function Outcome({ interrupt: { status, decision } }: { interrupt: Interrupt }): ReactNode {
  const [label, tone] = OUTCOMES[status === "answered" && decision ? decision.type : status];
  return <Badge tone={tone}>{label}</Badge>;
}

/** A key is named by its id once it is revoked, and for a reader who may not list keys. */
export function Decider({ interrupt: { decided_by, decided_at } }: { interrupt: Interrupt }): ReactNode {
  const keys = useKeys().data;
  if (!decided_by || !decided_at) return null;
  const key = keys?.find(({ key_id }) => key_id === decided_by.key_id)?.name ?? shortId(decided_by.key_id);
  return (
    <small>
      by {decided_by.user_id !== null && "user"} <b>{decided_by.user_id ?? key}</b>, <When at={decided_at} />
    </small>
  );
}

/** What the reviewer changed or said. */
export function DecisionDetails({ interrupt: { decision, args } }: { interrupt: Interrupt }): ReactNode {
  const said = asText(decision?.message ?? decision?.value);
  return (
    <>
      {decision?.args && <Diff title="The reviewer's changes" before={asText(args)} after={asText(decision.args)} />}
      {said && <PlainText className="prose quote" text={said} />}
    </>
  );
}
