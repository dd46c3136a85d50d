import type { Tx } from "../db/transaction.ts";
import type { Run } from "../threads/run-schema.ts";
import { getRun } from "../threads/runs-sql.ts";
import type { Observed } from "./expect.ts";
import { callsInEvents } from "./traced-calls.ts";
import { findStepEvents, findWorkRuns, getThreadCost } from "./turn-sql.ts";

export type Fault = NonNullable<Run["error"]>;

/** Half an answer would pass `not_contains` for the wrong reason. */
const CUT_OFF: Fault = { code: "reply_cut", detail: "A length limit or a content filter cut the answer off." };

export function faultOf({ status, error }: Run): Fault | undefined {
  return status === "success" ? undefined : (error ?? { code: status, detail: `The run was ${status}.` });
}

/** What a trial's agent did, once its thread is at rest. With a `fault`, its checks would not mean anything. */
export async function observe(tx: Tx, threadId: string, turnId: string): Promise<Observed & { fault?: Fault }> {
  const work = await findWorkRuns(tx, threadId, turnId);
  const own = work.filter(({ thread_id }) => thread_id === threadId);
  // After an async task has reported, the agent answers again.
  const decisive = own.find(({ status }) => status !== "success") ?? own.at(-1);
  const run = await getRun(tx, threadId, decisive?.run_id ?? turnId);
  const events = await findStepEvents(tx, threadId);
  // An agent that lacks a server's tools would pass `not_calls` for the wrong reason.
  const [toolless] = events.flatMap(({ type, data }) =>
    type === "warning" && data.code === "mcp_unavailable" ? [data] : [],
  );
  const expired = {
    code: "events_expired",
    detail: "The run's events were past their retention before it was checked.",
  };
  const cutOff = run.stop_reason === "reply_cut" ? CUT_OFF : undefined;
  return {
    output: run.output ?? "",
    calls: callsInEvents(events),
    ...(await getThreadCost(tx, threadId)),
    fault: faultOf(run) ?? cutOff ?? toolless ?? (work.some(({ is_expired }) => is_expired) ? expired : undefined),
  };
}
