import { batch } from "../db/batch.ts";
import { dequeueThreads } from "../db/queue.ts";
import type { Tx } from "../db/transaction.ts";
import type { RunFailure } from "../errors.ts";
import { appendEvents } from "../events/sql.ts";
import { findTurnInterrupts, insertInterrupts, type Question, toInterrupt } from "../interrupts/sql.ts";
import { planClosingEvents } from "../plans/closing-events.ts";
import { findPlanTasks } from "../plans/sql.ts";
import { abandonTurn } from "../threads/abandon-turn.ts";
import { advanceThread } from "../threads/advance.ts";
import { endRun } from "../threads/end-run.ts";
import { interruptEvent } from "../threads/open-run.ts";
import { unparkThreads } from "../threads/park.ts";
import { addActiveTime, markPending, type RunEnding } from "../threads/runs-sql.ts";
import { clearTurn, lockThread, type ThreadState } from "../threads/sql.ts";
import { announce } from "../webhooks/sql.ts";
import type { Claim } from "./claim.ts";
import { requireLease } from "./leases-sql.ts";

/** How an attempt ended. */
export type Outcome =
  /** `plans` says whether its agent may have a plan to close. */
  | { kind: "answered"; text: string; data?: unknown; isCut?: boolean; plans?: boolean }
  | { kind: "paused"; questions: Question[]; budgetSpent: boolean }
  | { kind: "failed"; failure: RunFailure }
  /** The run is not over, and goes back to the queue. */
  | { kind: "handed_over" };

async function pause(
  tx: Tx,
  { run }: Claim,
  thread: ThreadState,
  outcome: Outcome & { kind: "paused" },
): Promise<void> {
  const asked = await insertInterrupts(tx, run, outcome.questions, thread.last_seq + 1);
  const requests = asked.map((interrupt) => ({ timestamp: interrupt.created_at, data: toInterrupt(interrupt) }));
  const [open] = await batch([
    () => findTurnInterrupts(tx, run.thread_id, run.turn_id, "open"),
    () => appendEvents(tx, run, asked.map(interruptEvent)),
    () => announce(tx, "interrupt.requested", requests),
  ]);
  await endRun(tx, run, {
    status: "interrupted",
    stop_reason: outcome.budgetSpent && open.length === 0 ? "budget_exhausted" : "awaiting_input",
    interrupt_ids: open.map(({ interrupt_id }) => interrupt_id),
  });
}

function failureEnding({ stopReason, code, message }: RunFailure): RunEnding {
  return { status: "error", stop_reason: stopReason, error: { code, detail: message } };
}

/** A `run_plan` call that threw leaves tasks unfinished, although its turn goes on to an answer. */
async function closePlan(tx: Tx, { run }: Claim): Promise<void> {
  const [before] = await batch([() => findPlanTasks(tx, run.thread_id), () => clearTurn(tx, run.thread_id)]);
  const events = await planClosingEvents(tx, run.thread_id, before);
  if (events.length > 0) await appendEvents(tx, run, events);
}

async function conclude(tx: Tx, claim: Claim, thread: ThreadState, outcome: Outcome): Promise<void> {
  const { lease, run } = claim;
  if (outcome.kind === "answered") {
    const ending = {
      status: "success",
      stop_reason: outcome.isCut ? "reply_cut" : "completed",
      output: outcome.text,
      structured_response: outcome.data,
    } as const;
    await batch([() => clearTurn(tx, lease.threadId), () => endRun(tx, run, ending)]);
  } else if (outcome.kind === "paused") await pause(tx, claim, thread, outcome);
  else if (outcome.kind === "failed")
    await abandonTurn(tx, lease.threadId, run.turn_id, failureEnding(outcome.failure));
  else await markPending(tx, [lease.threadId]);
}

/** Commits an attempt's outcome together with its last event, the end of its job, and the job of whatever is next. */
export async function finishAttempt(tx: Tx, claim: Claim, outcome: Outcome, activeMs: number): Promise<void> {
  const { lease, run, tenant } = claim;
  const [, thread] = await batch([() => requireLease(tx, lease), () => lockThread(tx, lease.threadId)]);
  if (outcome.kind === "answered" && outcome.plans) await closePlan(tx, claim);
  const ending = [
    () => dequeueThreads(tx, [thread]),
    () => addActiveTime(tx, run, activeMs),
    () => conclude(tx, claim, thread, outcome),
  ];
  const advance = (): Promise<void> => advanceThread(tx, lease.threadId, outcome.kind === "failed" ? "error" : "idle");
  // An answer closes its run and its turn in the first round trip, so the thread can advance in the same batch.
  if (outcome.kind === "answered") await batch([...ending, advance]);
  else await batch(ending).then(advance);
  if (thread.user_id !== null && tenant.limits.per_user.max_concurrent_runs !== null)
    await unparkThreads(tx, thread.user_id, 1);
}
