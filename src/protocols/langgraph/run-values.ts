import { findTurnEnds } from "../../agent/checkpoints/history-sql.ts";
import { savedState, withResults } from "../../agent/checkpoints/state.ts";
import { loadTuple } from "../../threads/read-state.ts";
import type { Run } from "../../threads/run-schema.ts";
import { getThread } from "../../threads/sql.ts";
import { readStateFiles } from "../../threads/state-files.ts";
import { bundleInterrupts, type SdkInterrupt, toSdkInterrupt } from "./schema/interrupt.ts";
import { type Reader, toSdkError, toValues } from "./state.ts";

const BUDGET_SPENT = {
  code: "budget_exhausted",
  detail: "The token budget is spent. Once there is more, run without input to go on.",
};

export async function readFiles({ tx, host, caller }: Reader, threadId: string): Promise<object> {
  return readStateFiles(tx, host, caller, await getThread(tx, threadId));
}

/** The values that a run's turn left, or the thread's own if it left none. */
export async function readResult(reader: Reader, run: Run): Promise<{ values: object; saved: boolean }> {
  const { last } = await findTurnEnds(reader.tx, run.thread_id, run.turn_id);
  const tuple = await loadTuple(reader.tx, run.thread_id, last ?? undefined);
  const values = {
    ...toValues(withResults(savedState(tuple), tuple)),
    files: await readFiles(reader, run.thread_id),
    structuredResponse: run.structured_response ?? undefined,
  };
  return { values, saved: last !== null };
}

export function interruptsOf(run: Run): SdkInterrupt[] {
  return bundleInterrupts(run.interrupts).map(toSdkInterrupt);
}

/** In the SDK every pause has an interrupt, so a pause for a spent budget is shown as an error. */
export function errorOf(run: Run): ReturnType<typeof toSdkError> | undefined {
  const error = run.stop_reason === "budget_exhausted" ? BUDGET_SPENT : run.error;
  return error ? toSdkError(error) : undefined;
}
