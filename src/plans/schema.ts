import { z } from "zod";

const TaskId = z.string().regex(/^[^\p{Cc}\p{Surrogate}]{1,64}$/u, "must be 1 to 64 printable characters");

export const NewTask = z.object({
  id: TaskId.meta({ pattern: undefined }),
  objective: z.string().min(1),
  capability: z.string(),
  depends_on: z.array(z.string()).nullish(),
});
export type NewTask = z.infer<typeof NewTask>;

export const PlanTask = z
  .object({
    id: z.string(),
    objective: z.string(),
    capability: z.string(),
    depends_on: z.array(z.string()),
    status: z.enum(["pending", "running", "reviewing", "completed", "failed", "skipped"]),
    attempts: z.int(),
    result: z.string().nullable(),
    feedback: z
      .string()
      .nullable()
      .describe("What the critic last objected to, why the task failed or was skipped, or that it was not reviewed."),
  })
  .meta({ id: "PlanTask" });
export type PlanTask = z.infer<typeof PlanTask>;

export const Plan = z.object({ tasks: z.array(PlanTask) }).meta({ id: "Plan" });
export type Plan = z.infer<typeof Plan>;
