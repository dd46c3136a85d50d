import { findCheckpoints, findTurnEnds } from "../../agent/checkpoints/history-sql.ts";
import { openingState, type State, savedState, startedState, withResults } from "../../agent/checkpoints/state.ts";
import { batch } from "../../db/batch.ts";
import type { Tx } from "../../db/transaction.ts";
import type { Run } from "../../threads/run-schema.ts";
import type { RunView } from "../../threads/run-views-sql.ts";
import { findUnsavedInput } from "../../threads/runs-sql.ts";
import { getThread } from "../../threads/sql.ts";
import { readStateFiles } from "../../threads/state-files.ts";
import { bundleInterrupts, type SdkInterrupt, toSdkInterrupt } from "./schema/interrupt.ts";
import { loadTuple, type Reader, toSdkError, toValues } from "./state.ts";

const BUDGET_SPENT = {
  code: "budget_exhausted",
  detail: "The token budget is spent. Once there is more, run without input to go on.",
};

/** The state with which a run's turn began, its input included. The turn must have started. */
export async function readOpening(tx: Tx, run: RunView): Promise<State> {
  // The turn's checkpoints are looked for last. If it still has none, the input and head read before are not stale.
  const [input, [head], { first }] = await batch([
    () => findUnsavedInput(tx, run),
    () => findCheckpoints(tx, run.thread_id),
    () => findTurnEnds(tx, run.thread_id, run.turn_id),
  ]);
  if (first) return startedState(await loadTuple(tx, run.thread_id, first));
  const baseId = input?.from ?? head?.id;
  const base = baseId ? await loadTuple(tx, run.thread_id, baseId) : undefined;
  return input ? openingState(base, input) : savedState(base);
}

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
