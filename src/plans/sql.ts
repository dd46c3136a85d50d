import type { Tx } from "../db/transaction.ts";
import type { RunRef } from "../events/sql.ts";
import type { PlanTask } from "./schema.ts";

export interface StoredTask extends PlanTask {
  /** Its position in the plan. */
  position: number;
  /** A unique key, used in the checkpoint namespaces of its attempts. A task that is replaced gets a new one. */
  key: string;
  /** The graph task of the `run_plan` call that last scheduled it. */
  call: string | null;
  /** The keys of the tasks whose results it was given, once it has started. */
  basis?: string;
}

export interface FoundTask extends StoredTask {
  /** Whether the thread's open turn has touched it. */
  current: boolean;
}

/** A thread keeps this many of its latest tasks. */
const KEPT_TASKS = 500;

export async function putPlanTasks(tx: Tx, run: RunRef, tasks: StoredTask[]): Promise<void> {
  await tx.query(
    `insert into plan_tasks (thread_id, turn_id, task_id, seq, task)
     select $1, $2, id, (select last_seq from threads where thread_id = $1), task::json
     from unnest($3::text[], $4::text[]) as planned (id, task)
     on conflict (tenant_id, thread_id, turn_id, task_id) do update set seq = excluded.seq, task = excluded.task`,
    [run.thread_id, run.turn_id, tasks.map(({ id }) => id), tasks.map((task) => JSON.stringify(task))],
  );
}

/** The task as it is shown. One that a cancelled or failed turn left unfinished is shown as ended. */
export function asLeft(task: FoundTask): FoundTask {
  if (task.current || task.call === null || !["pending", "running", "reviewing"].includes(task.status)) return task;
  const status = task.status === "pending" ? "skipped" : "failed";
  return { ...task, status, feedback: "The run ended before this task did." };
}

export async function findPlanTasks(tx: Tx, threadId: string): Promise<FoundTask[]> {
  const { rows } = await tx.query<{ task: StoredTask; current: boolean }>(
    `select task, (turn_id = (select turn_id from threads where thread_id = $1)) is true as current
     from (select distinct on (task_id) * from plan_tasks where thread_id = $1 order by task_id, seq desc) latest
     order by seq desc limit ${KEPT_TASKS}`,
    [threadId],
  );
  return rows.map(({ task, current }) => asLeft({ ...task, current })).sort((a, b) => a.position - b.position);
}
