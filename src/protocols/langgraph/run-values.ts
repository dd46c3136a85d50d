import { findTurnEnds } from "../../agent/checkpoints/history-sql.ts";
import { isOfOwnGraph } from "../../agent/checkpoints/state.ts";
import { graphOf } from "../../specs/catalog.ts";
import { loadTuple, stateAt } from "../../threads/read-state.ts";
import type { Run } from "../../threads/run-schema.ts";
import type { RunView } from "../../threads/run-views-sql.ts";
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
  const isGraph = tuple ? isOfOwnGraph(tuple) : graphOf(reader.host, { name: run.agent, version: run.agent_version });
  const state = tuple && (await stateAt(reader.host, run.agent, tuple, true)).values;
  const values = {
    ...toValues(state ?? (isGraph ? {} : { messages: [], todos: [] })),
    ...(!isGraph && { files: await readFiles(reader, run.thread_id) }),
    ...(run.structured_response !== null && { structuredResponse: run.structured_response }),
  };
  return { values, saved: last !== null };
}

/** The values at one checkpoint of a graph, unless it has been pruned. */
export async function readStep(reader: Reader, run: RunView, id: string, ns: string): Promise<object | undefined> {
  const tuple = await loadTuple(reader.tx, run.thread_id, id, ns);
  return tuple && toValues((await stateAt(reader.host, run.agent, tuple, false)).values);
}

export function interruptsOf(run: Run): SdkInterrupt[] {
  return bundleInterrupts(run.interrupts).map(toSdkInterrupt);
}

/** In the SDK every pause has an interrupt, so a pause for a spent budget is shown as an error. */
export function errorOf(run: Run): ReturnType<typeof toSdkError> | undefined {
  const error = run.stop_reason === "budget_exhausted" ? BUDGET_SPENT : run.error;
  return error ? toSdkError(error) : undefined;
}
