import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { GraphDrained, GraphInterrupt, isGraphBubbleUp, isGraphInterrupt } from "@langchain/langgraph";
import { z } from "zod";
import { NewTask } from "../../plans/schema.ts";
import type { FoundTask } from "../../plans/sql.ts";
import { amend, MAX_TASKS, readiness, toPlanTask } from "../../plans/task-graph.ts";
import { locate } from "../run-scope.ts";
import type { Board } from "./board.ts";
import { NOT_REVIEWED } from "./critic.ts";
import { advanceTask, type PlanRun } from "./run-task.ts";

const BEGUN = new Set(["running", "reviewing"]);

/**
 * Marks as skipped the tasks that can never run, and returns those that can run now. Tasks that have begun come first,
 * so that they keep their share of the concurrency limit.
 */
async function findReady({ board, tasks }: PlanRun): Promise<FoundTask[]> {
  for (;;) {
    const pending = [...tasks.values()].filter(({ status }) => status === "pending");
    const skipped = pending.flatMap((task): FoundTask[] => {
      const cause = readiness(tasks, task);
      return typeof cause === "string"
        ? []
        : [{ ...task, status: "skipped", feedback: `It depends on "${cause.id}", which did not complete.` }];
    });
    if (skipped.length > 0) await board.save(skipped);
    else {
      const begun = [...tasks.values()].filter(({ status }) => BEGUN.has(status));
      return [...begun, ...pending.filter((task) => readiness(tasks, task) === "ready")];
    }
  }
}

/** Runs tasks as they become ready. One that pauses holds up only its dependants; the call pauses when nothing else can run. */
async function schedule(run: PlanRun): Promise<void> {
  const { board, tasks, planning, config } = run;
  const working = new Set<string>();
  const paused = new Map<string, Error>();
  let failure: { error: unknown } | undefined;
  let changed = false;
  let resolve = (): void => {};
  const wake = (): void => {
    changed = true;
    resolve();
  };
  function start({ id }: FoundTask): void {
    working.add(id);
    advanceTask(run, tasks.get(id) as FoundTask)
      .catch((error) => {
        if (isGraphBubbleUp(error)) paused.set(id, error);
        else failure ??= { error };
      })
      .finally(() => {
        working.delete(id);
        wake();
      });
  }

  board.running = { call: locate(config).task, wake };
  try {
    for (;;) {
      changed = false;
      const ready = (await findReady(run)).filter(({ id }) => !working.has(id) && !paused.has(id));
      if (failure) throw failure.error;
      if (changed) continue;
      const draining = config.control?.drainRequested;
      if (!draining) ready.slice(0, planning.maxParallel - working.size).forEach(start);
      if (working.size === 0 && draining && ready.length > 0) throw new GraphDrained("shutdown");
      if (working.size === 0) break;
      await new Promise<void>((woken) => {
        resolve = woken;
      });
    }
  } finally {
    board.running = undefined;
  }
  const pauses = [...paused.values()];
  const interrupts = pauses.filter(isGraphInterrupt).flatMap((pause) => pause.interrupts);
  if (pauses.length > 0) throw interrupts.length > 0 ? new GraphInterrupt(interrupts) : pauses[0];
}

function describeBoard(tasks: FoundTask[]): string {
  const rows = tasks.map(({ id, capability, status, attempts, result, feedback }) =>
    JSON.stringify({
      id,
      capability,
      status,
      attempts,
      result: result ?? undefined,
      feedback: status === "completed" && feedback !== NOT_REVIEWED ? undefined : feedback,
    }),
  );
  const unfinished = tasks.some(({ status }) => status !== "completed");
  const advice = unfinished
    ? "Some tasks did not complete. To try again, call run_plan with replacements for the failed ones."
    : "";
  return [...rows, advice].join("\n").trim() || "The plan has no tasks.";
}

/**
 * The `run_plan` tool. All its progress is saved in the plan's tasks, so it can be called again after a pause or a
 * crash.
 */
export function runPlanTool(parts: Omit<PlanRun, "tasks" | "config">): StructuredToolInterface {
  const { board, capabilities } = parts;
  const offered = [...capabilities.values()].map(({ name, description }) => `- ${name}: ${description}`).join("\n");
  return tool(
    async ({ tasks: requested }, config) => {
      const call = locate(config).task;
      const tasks = await board.load();
      const isMerged = [...tasks.values()].some((task) => task.call === call);
      const amended = isMerged ? [] : amend(tasks, requested, [...capabilities.keys()], call);
      if (amended.length > 0) await board.save(amended);
      await schedule({ ...parts, tasks, config });
      const named = new Set(requested.map(({ id }) => id));
      return describeBoard(
        [...tasks.values()].filter(({ id, current }) => current || named.has(id) || named.size === 0),
      );
    },
    {
      name: "run_plan",
      description:
        "Runs tasks side by side as their dependencies allow, and returns each one's status and result. A task sees only its " +
        "objective and its dependencies' results, and all share /documents/. Call it again to add tasks or replace unfinished " +
        `ones by id; a completed task is kept, so use a new id to redo one. Capabilities:\n${offered}`,
      schema: z.object({ tasks: z.array(NewTask).max(MAX_TASKS) }),
      metadata: { idempotent: true },
    },
  );
}

export function readPlanTool(board: Board): StructuredToolInterface {
  return tool(
    async ({ id }) => {
      const tasks = await board.load();
      if (!id) return JSON.stringify([...tasks.values()].map((task) => ({ ...toPlanTask(task), result: undefined })));
      const task = tasks.get(id);
      if (!task) throw new Error(`The plan has no task "${id}".`);
      return JSON.stringify(toPlanTask(task));
    },
    {
      name: "read_plan",
      description: "Lists the tasks of the plan, or with an id gives that task with its result.",
      schema: z.object({ id: z.string().optional() }),
      metadata: { idempotent: true },
    },
  );
}
