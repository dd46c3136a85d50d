import { z } from "zod";
import { Interrupt } from "../interrupts/schema.ts";
import { Id, ThreadParams, Timestamp } from "../schema/common.ts";
import { Usage } from "../usage/schema.ts";

export const Score = z.literal([1, -1], "must be 1 or -1");

export const Feedback = z
  .object({ score: Score, comment: z.string().nullable(), updated_at: Timestamp })
  .meta({ id: "Feedback" });
export type Feedback = z.infer<typeof Feedback>;

export const Run = z
  .object({
    run_id: z.string(),
    turn_id: z.string(),
    resumed_from: z.string().nullable(),
    thread_id: z.string(),
    agent: z.string(),
    agent_version: z.int().describe("0 for the built-in agent and the operator's graphs."),
    status: z.enum(["pending", "running", "success", "interrupted", "cancelled", "error"]),
    stop_reason: z
      .enum(["completed", "reply_cut", "awaiting_input", "budget_exhausted", "cancelled", "failed", "limit_reached"])
      .nullable(),
    output: z.string().nullable(),
    structured_response: z.unknown(),
    interrupts: z.array(Interrupt).describe("Those that were open when the run ended."),
    error: z.object({ code: z.string(), detail: z.string() }).nullable(),
    usage: Usage,
    feedback: Feedback.nullable(),
    after_seq: z.int().describe("The cursor just before the run's first event."),
    created_at: Timestamp,
    updated_at: Timestamp,
  })
  .meta({ id: "Run" });
export type Run = z.infer<typeof Run>;

export const RunParams = ThreadParams.extend({ run_id: Id });

export function isOver(run: Pick<Run, "status">): boolean {
  return run.status !== "pending" && run.status !== "running";
}
