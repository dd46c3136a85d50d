import { isDeepStrictEqual } from "node:util";
import type { Tx } from "../db/transaction.ts";
import type { NewEvent } from "../events/sql.ts";
import { asLeft, type FoundTask, findPlanTasks } from "./sql.ts";
import { toPlanTask } from "./task-graph.ts";

/**
 * The event that tells followers how the end of a turn has left its plan. `before` is the plan as it was while the turn
 * was open. A task that a rollback has removed is shown as ended, since an event can only change tasks.
 */
export async function planClosingEvents(tx: Tx, threadId: string, before: FoundTask[]): Promise<NewEvent[]> {
  if (!before.some(({ current }) => current)) return [];
  const now = new Map((await findPlanTasks(tx, threadId)).map((task) => [task.id, task]));
  const tasks = before.flatMap((task) => {
    const left = toPlanTask(now.get(task.id) ?? asLeft({ ...task, current: false }));
    return isDeepStrictEqual(left, toPlanTask(task)) ? [] : left;
  });
  return tasks.length > 0 ? [{ type: "updates", data: { run_plan: { plan: { tasks } } } }] : [];
}
