import { z } from "zod";
import { Timestamp } from "../schema/common.ts";
import { Run } from "../threads/run-schema.ts";

export const Occurrence = z
  .object({
    occurrence_id: z.string(),
    at: Timestamp,
    thread_id: z.string().nullable(),
    run_id: z.string().nullable(),
    status: z
      .enum([...Run.shape.status.options, "skipped", "deleted"])
      .describe("Of its turn's last run. `skipped` started nothing, and `deleted` has lost its thread."),
    stop_reason: Run.shape.stop_reason.describe("Of that run. With `reply_cut`, `output` is the start of an answer."),
    output: z.string().nullable(),
    error: Run.shape.error.describe("Why it was skipped, or why its run failed."),
  })
  .meta({ id: "Occurrence" });
export type Occurrence = z.infer<typeof Occurrence>;

export const Health = z.object({
  failures: z.int().describe("How many of its latest occurrences in a row were skipped or failed, up to 20."),
  last_error: Run.shape.error.describe("The cause of the latest of those."),
});
export type Health = z.infer<typeof Health>;
