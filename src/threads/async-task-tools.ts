import { type StructuredToolInterface, type ToolRunnableConfig, tool } from "@langchain/core/tools";
import { z } from "zod";
import { locate } from "../agent/run-scope.ts";
import type { Tx } from "../db/transaction.ts";
import type { RunEnv } from "../run-env.ts";
import { Id } from "../schema/common.ts";
import type { Blueprint } from "../specs/blueprint.ts";
import { requireQueueRoom } from "../usage/quotas.ts";
import { stopTask } from "./abandon-turn.ts";
import { queueMessage, statusOf } from "./async-tasks.ts";
import { type AsyncTask, findTasks, insertTaskThread } from "./async-tasks-sql.ts";
import { outputForAgent } from "./cut-answer.ts";
import type { RunState } from "./runs-sql.ts";

async function getTask(tx: Tx, parentId: string, taskId: string): Promise<AsyncTask> {
  const [task] = Id.safeParse(taskId).success ? await findTasks(tx, parentId, taskId) : [];
  if (!task) throw new Error(`This conversation has no async task ${taskId}. list_async_tasks shows their ids.`);
  return task;
}

/** The main agent's tools for work that goes on in child threads, under its user, context and limits. */
export function asyncTaskTools(env: RunEnv, { asyncSubagents }: Blueprint, run: RunState): StructuredToolInterface[] {
  if (asyncSubagents.length === 0) return [];
  const { threadId, transact } = env;
  const fields = { ...run, report_due: true };
  const task_id = z.string();
  const repeatable = { metadata: { idempotent: true } };
  const offered = asyncSubagents.map(({ name, description }) => `- ${name}: ${description}`).join("\n");

  async function start(
    request: { subagent_type: string; description: string },
    config: ToolRunnableConfig,
  ): Promise<string> {
    // The call's own id names the thread, so a call that is repeated after a crash starts nothing more.
    const child = { ...run, thread_id: locate(config).task, parent_thread_id: threadId };
    await transact(async (tx) => {
      if (!(await insertTaskThread(tx, { ...child, subagent: request.subagent_type }, run.sealed_context))) return;
      await requireQueueRoom(tx, env.tenant.limits);
      await queueMessage(tx, child.thread_id, request.description, fields);
    });
    return JSON.stringify({ task_id: child.thread_id, status: "running" });
  }

  async function check(tx: Tx, taskId: string): Promise<string> {
    const task = await getTask(tx, threadId, taskId);
    const outcome = { result: outputForAgent(task), error: task.error?.detail };
    return JSON.stringify({ task_id: task.task_id, subagent_type: task.subagent, status: statusOf(task), ...outcome });
  }

  /** New instructions run under this turn's version of the agent, as the task's own may lack a gate added since. */
  async function redirect(tx: Tx, taskId: string, message?: string): Promise<string> {
    const { agent, subagent } = await getTask(tx, threadId, taskId);
    if (message && (agent !== run.agent || !asyncSubagents.some(({ name }) => name === subagent))) {
      throw new Error(`You no longer have this task's subagent, ${subagent}. Start a new task instead.`);
    }
    await stopTask(tx, taskId);
    if (message) await queueMessage(tx, taskId, message, fields);
    return check(tx, taskId);
  }

  async function list(tx: Tx): Promise<string> {
    const tasks = await findTasks(tx, threadId);
    return JSON.stringify(
      tasks.map((task) => ({ task_id: task.task_id, subagent_type: task.subagent, status: statusOf(task) })),
    );
  }

  return [
    tool(start, {
      name: "start_async_task",
      description: `Starts a long job in the background and returns its id at once. You get a message when it ends, so do not poll.\n${offered}`,
      schema: z.object({
        subagent_type: z.enum(asyncSubagents.map(({ name }) => name)),
        description: z.string().min(1),
      }),
      ...repeatable,
    }),
    tool((args) => transact((tx) => check(tx, args.task_id)), {
      name: "check_async_task",
      description: "Gives a background task's status, and its result if it has ended.",
      schema: z.object({ task_id }),
      ...repeatable,
    }),
    tool((args) => transact((tx) => redirect(tx, args.task_id, args.message)), {
      name: "update_async_task",
      description: "Stops what a background task is doing and gives it new instructions. It remembers its work so far.",
      schema: z.object({ task_id, message: z.string().min(1) }),
    }),
    tool((args) => transact((tx) => redirect(tx, args.task_id)), {
      name: "cancel_async_task",
      description: "Stops a background task.",
      schema: z.object({ task_id }),
      ...repeatable,
    }),
    tool(() => transact(list), {
      name: "list_async_tasks",
      description: "Lists this conversation's background tasks.",
      schema: z.object({}),
      ...repeatable,
    }),
  ];
}
