import type { ReactNode } from "react";
import type { Run } from "../../client/index.ts";
import { Icon, type IconName } from "./icon.tsx";

export type Tone = "plain" | "live" | "wait" | "good" | "bad";

/** The statuses of threads, runs, calls, subagents, todos and tasks, in one vocabulary. */
const STATUSES = {
  idle: ["Idle", "plain"],
  pending: ["Pending", "plain"],
  skipped: ["Skipped", "plain"],
  cancelled: ["Stopped", "plain"],
  closed: ["Closed", "plain"],
  busy: ["Working", "live"],
  writing: ["Writing", "live"],
  running: ["Running", "live"],
  in_progress: ["In progress", "live"],
  reviewing: ["In review", "live"],
  interrupted: ["Paused", "wait"],
  waiting: ["Waiting", "wait"],
  finished: ["Done", "good"],
  completed: ["Done", "good"],
  success: ["Done", "good"],
  failed: ["Failed", "bad"],
  error: ["Failed", "bad"],
} satisfies Record<string, [string, Tone]>;
export type Status = keyof typeof STATUSES;

const ICONS: Record<Tone, IconName> = { plain: "ring", live: "spinner", wait: "pause", good: "check", bad: "close" };

export const toneOf = (status: Status): Tone => STATUSES[status][1];

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={toneOf(status)}>{STATUSES[status][0]}</Badge>;
}

export function RunBadge({ run }: { run: { status: Status; stop_reason: Run["stop_reason"] } }): ReactNode {
  return run.stop_reason === "reply_cut" ? <Badge tone="wait">Cut off</Badge> : <StatusBadge status={run.status} />;
}

export function StatusDot({ status }: { status: Status }): ReactNode {
  const [label, tone] = STATUSES[status];
  return (
    <span className="status" data-tone={tone} role="img" aria-label={label} title={label}>
      <Icon name={ICONS[tone]} />
    </span>
  );
}
