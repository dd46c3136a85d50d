import { z } from "zod";
import { NewTask } from "../../plans/schema.ts";
import { type FoundTask, findPlanTasks } from "../../plans/sql.ts";
import { amend, type Tasks, toPlanTask } from "../../plans/task-graph.ts";
import { redactValue } from "../../secrets/redact-value.ts";
import type { Entry } from "../entry.ts";
import type { PlanAccess } from "../run-scope.ts";
import type { CallSupport } from "../tool-calls.ts";

/** The plan's tasks in memory during one attempt. No one else writes them meanwhile. */
export interface Board extends PlanAccess {
  load(): Promise<Tasks>;
  /** Changes tasks at once, and resolves when they are committed together with `entry` and an `updates` event. */
  save(tasks: FoundTask[], entry?: Entry): Promise<void>;
  /** The `run_plan` call that is under way, and how to tell it of new tasks. */
  running: { call: string; wake(): void } | undefined;
}

export function openBoard({ env, record }: CallSupport, capabilities: string[]): Board {
  const tasks = new Map<string, FoundTask>();
  let loading: Promise<Tasks> | undefined;
  const board: Board = {
    running: undefined,
    load() {
      loading ??= env
        .transact((tx) => findPlanTasks(tx, env.parentThreadId ?? env.threadId))
        .then((found) => found.reduce((all, task) => all.set(task.id, task), tasks));
      return loading;
    },
    save(changed, entry = {}) {
      for (const task of changed) tasks.set(task.id, { ...task, current: true });
      const event = { type: "updates", data: { run_plan: { plan: { tasks: changed.map(toPlanTask) } } } } as const;
      return record({ ...entry, planned: changed, events: [...(entry.events ?? []), event] });
    },
    tasks: async () => structuredClone([...(await board.load()).values()].map(toPlanTask)),
    async add(given) {
      if (capabilities.length === 0) throw new Error("Only an agent with planning can add to the plan.");
      await board.load();
      const requested = z.array(NewTask).parse(redactValue(env.secrets, [given].flat()));
      const taken = requested.find(({ id, objective }) => (tasks.get(id)?.objective ?? objective) !== objective);
      if (taken) throw new Error(`The plan already has another task "${taken.id}".`);
      const added = amend(
        tasks,
        requested.filter(({ id }) => !tasks.has(id)),
        capabilities,
        board.running?.call ?? null,
      );
      if (added.length > 0) await board.save(added);
      board.running?.wake();
    },
  };
  return board;
}
