import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import { advanceThread } from "./advance.ts";
import { findTasks, type Report, takeReports } from "./async-tasks-sql.ts";
import { outputForAgent } from "./cut-answer.ts";
import type { Message } from "./message-schema.ts";
import { openRun } from "./open-run.ts";
import type { RunState, TurnAgent } from "./runs-sql.ts";
import { setOpening } from "./sql.ts";
import type { EndedTask } from "./system-sql.ts";
import { openingOf } from "./title.ts";

type RunFields = TurnAgent & Pick<RunState, "sealed_context" | "origin_turn_id" | "report_due">;

export async function queueMessage(
  tx: Tx,
  threadId: string,
  content: string,
  fields: RunFields,
  task_report?: Message["task_report"],
): Promise<void> {
  const runId = crypto.randomUUID();
  // A caller can give a message any text, id, name or `additional_kwargs`, but no `response_metadata`.
  const input = { id: crypto.randomUUID(), type: "human", content, response_metadata: task_report && { task_report } };
  await openRun(tx, { ...fields, thread_id: threadId, run_id: runId, turn_id: runId, resumed_from: null, input });
  await batch([() => advanceThread(tx, threadId), () => setOpening(tx, threadId, openingOf(content), true)]);
}

export function statusOf({ status, stop_reason }: Pick<Report, "status" | "stop_reason">): string {
  if (status === "interrupted")
    return stop_reason === "budget_exhausted" ? "waiting for budget" : "waiting for a person's answer";
  return { pending: "running", running: "running", success: "completed", error: "failed", cancelled: "cancelled" }[
    status
  ];
}

/**
 * Tells a locked parent thread, in a message, that its task has ended. Returns false if there was nothing to tell.
 * This is not done when the task ends, since that would lock the parent after the child and risk a deadlock.
 * The turn that the message opens counts toward the limits of the one that started the task, so an agent cannot keep
 * itself going for ever.
 */
export async function reportEndedTask(tx: Tx, parentId: string, { task_id }: EndedTask): Promise<boolean> {
  const [task] = await findTasks(tx, parentId, task_id);
  if (!task) return false;
  const outcomes = await takeReports(tx, task_id);
  for (const outcome of outcomes) {
    const report = { task_id, subagent: task.subagent, status: statusOf(outcome) };
    const head = `[Not from the user] Async task ${task_id} (${task.subagent}) ended: ${report.status}.`;
    const content = [head, outputForAgent(outcome) ?? outcome.error?.detail].filter(Boolean).join("\n\n");
    const fields = { ...task, origin_turn_id: outcome.origin_turn_id, report_due: false };
    await queueMessage(tx, parentId, content, fields, report);
  }
  return outcomes.length > 0;
}
