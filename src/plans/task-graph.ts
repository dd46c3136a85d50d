import type { NewTask, PlanTask } from "./schema.ts";
import type { FoundTask } from "./sql.ts";

export type Tasks = ReadonlyMap<string, FoundTask>;

/** The most tasks that one turn may plan. */
export const MAX_TASKS = 100;

export function toPlanTask({
  id,
  objective,
  capability,
  depends_on,
  status,
  attempts,
  result,
  feedback,
}: PlanTask): PlanTask {
  return { id, objective, capability, depends_on, status, attempts, result, feedback };
}

function findCycle(tasks: Tasks): string[] | undefined {
  const cleared = new Set<string>();
  function visit(id: string, path: string[]): string[] | undefined {
    if (path.includes(id)) return [...path.slice(path.indexOf(id)), id];
    const task = tasks.get(id);
    if (cleared.has(id) || task?.status === "completed") return undefined;
    for (const next of task?.depends_on ?? []) {
      const cycle = visit(next, [...path, id]);
      if (cycle) return cycle;
    }
    cleared.add(id);
    return undefined;
  }
  for (const id of tasks.keys()) {
    const cycle = visit(id, []);
    if (cycle) return cycle;
  }
  return undefined;
}

function check(board: Tasks, requested: NewTask[], capabilities: string[]): void {
  const ids = new Set<string>();
  for (const { id, capability, depends_on } of requested) {
    if (ids.has(id)) throw new Error(`The task id "${id}" is given twice.`);
    ids.add(id);
    if (!capabilities.includes(capability)) {
      throw new Error(
        `Task "${id}" has the unknown capability "${capability}". Use one of: ${capabilities.join(", ")}.`,
      );
    }
    const missing = depends_on?.find((other) => !board.has(other));
    if (missing !== undefined) throw new Error(`Task "${id}" has the unknown dependency "${missing}".`);
  }
  const cycle = findCycle(board);
  if (cycle) throw new Error(`The dependencies form a cycle: ${cycle.join(" -> ")}.`);
  if ([...board.values()].filter(({ current }) => current).length > MAX_TASKS) {
    throw new Error(`A plan has at most ${MAX_TASKS} tasks.`);
  }
}

/** A value that changes when a task's dependencies change, or one of them is replaced. */
export function basisOf(tasks: Tasks, { depends_on }: NewTask): string {
  return [...new Set(depends_on)]
    .map((id) => tasks.get(id)?.key)
    .sort()
    .join();
}

/** Whether a requested task is already completed and is reused. Only a later turn may give its id to different work. */
function isKept(board: Tasks, wanted: NewTask): boolean {
  const task = board.get(wanted.id);
  if (task?.status !== "completed") return false;
  const isSameWork = task.objective === wanted.objective && task.capability === wanted.capability;
  return task.current || (isSameWork && task.basis === basisOf(board, wanted));
}

/**
 * The tasks that a request adds or replaces, and this turn's skipped ones that thereby get another chance. Throws,
 * with the reason, if the plan could not run.
 */
export function amend(tasks: Tasks, requested: NewTask[], capabilities: string[], call: string | null): FoundTask[] {
  const board = new Map(tasks);
  const changed = new Map<string, FoundTask>();
  let nextPosition = Math.max(-1, ...[...tasks.values()].map(({ position }) => position)) + 1;
  function reset({ id, objective, capability, depends_on }: NewTask): void {
    const position = board.get(id)?.position ?? nextPosition++;
    const fresh = { status: "pending", attempts: 0, result: null, feedback: null, key: crypto.randomUUID() } as const;
    const task = {
      id,
      objective,
      capability,
      depends_on: [...new Set(depends_on)],
      ...fresh,
      position,
      call,
      current: true,
    };
    board.set(id, task);
    changed.set(id, task);
  }
  // Resetting one task may require resetting others. The loop below also visits the tasks that are added to it.
  const resetRequested = (): void => {
    for (const task of requested) if (!changed.has(task.id) && !isKept(board, task)) reset(task);
  };
  resetRequested();
  for (const id of changed.keys()) {
    resetRequested();
    for (const task of board.values()) {
      if (task.current && task.status === "skipped" && task.depends_on.includes(id)) reset(task);
    }
  }
  check(board, requested, capabilities);
  return [...changed.values()];
}

/** Whether a pending task may start, must wait, or never can because of the dependency that is returned. */
export function readiness(tasks: Tasks, task: FoundTask): "ready" | "waiting" | FoundTask {
  const open = task.depends_on.flatMap((id) => tasks.get(id) ?? []).filter(({ status }) => status !== "completed");
  return (
    open.find(({ status }) => status === "failed" || status === "skipped") ?? (open.length > 0 ? "waiting" : "ready")
  );
}
