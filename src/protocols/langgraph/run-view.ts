import { defaultAssistantId } from "../../assistants/assistants.ts";
import type { RunStage, RunView } from "../../threads/run-views-sql.ts";
import type { SdkRun } from "./schema/run.ts";

/** To the SDK, a run that pauses has succeeded and its thread is interrupted. An interrupted run was cancelled. */
const STATUSES: Record<RunStage, SdkRun["status"]> = {
  pending: "pending",
  running: "running",
  completed: "success",
  reply_cut: "success",
  awaiting_input: "success",
  cancelled: "interrupted",
  budget_exhausted: "error",
  limit_reached: "error",
  failed: "error",
};

export function toStages(status: SdkRun["status"]): RunStage[] | undefined {
  return status && (Object.keys(STATUSES) as RunStage[]).filter((stage) => STATUSES[stage] === status);
}

export function toSdkRun({ options, ...run }: RunView): SdkRun {
  const { assistant_id = defaultAssistantId(run.agent), metadata, multitask_strategy, ...terms } = options ?? {};
  // A URL may hold a credential.
  const kwargs = { ...terms, webhook: undefined };
  const { run_id, thread_id, stage, cancel_reason, created_at, updated_at } = run;
  return {
    ...{ run_id, thread_id, assistant_id, status: STATUSES[stage], cancel_reason, created_at, updated_at, kwargs },
    metadata: { ...metadata, graph_id: run.agent, assistant_id },
    multitask_strategy: multitask_strategy ?? "enqueue",
  };
}
