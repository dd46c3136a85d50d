import { type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import type { ToolRunnableConfig } from "@langchain/core/tools";
import { v5 } from "@langchain/core/utils/uuid";
import { Annotation, isGraphBubbleUp, type LangGraphRunnableConfig, START, StateGraph } from "@langchain/langgraph";
import { openModel } from "../../models/open.ts";
import { createPiiRedactor, PII_BLOCKED, piiOfResults } from "../../pii/redaction.ts";
import type { FoundTask } from "../../plans/sql.ts";
import { basisOf, type Tasks } from "../../plans/task-graph.ts";
import type { Planning } from "../../specs/blueprint.ts";
import type { Result } from "../../tools/results.ts";
import type { BuildContext, Subagent } from "../build-context.ts";
import { blockedFailure, redactResult } from "../middleware/pii.ts";
import { locate } from "../run-scope.ts";
import { runGuarded } from "../tool-calls.ts";
import type { Board } from "./board.ts";
import { NOT_REVIEWED, review } from "./critic.ts";

/** The state of one `run_plan` call. */
export interface PlanRun {
  build: BuildContext;
  planning: Planning;
  capabilities: Map<string, Subagent>;
  board: Board;
  tasks: Tasks;
  config: ToolRunnableConfig & LangGraphRunnableConfig;
}

function briefOf(tasks: Tasks, { objective, depends_on }: FoundTask): string {
  const results = depends_on.map((id) => `Result of task "${id}":\n${tasks.get(id)?.result ?? "(no longer kept)"}`);
  return [objective, ...results].join("\n\n");
}

/**
 * The config for a task's graph, with a namespace and a counter of its own. By default LangGraph numbers the graphs
 * that one tool starts in starting order, which differs after a resume. The scratchpad is LangGraph's private API.
 */
function configIn(ns: string, config: PlanRun["config"]): LangGraphRunnableConfig {
  const __pregel_scratchpad = { ...config.configurable?.__pregel_scratchpad, subgraphCounter: 0 };
  return { ...config, configurable: { ...config.configurable, checkpoint_ns: ns, __pregel_scratchpad } };
}

async function invoke(capability: Subagent, brief: string, config: LangGraphRunnableConfig): Promise<string> {
  const runnable = capability.runnable as {
    invoke(input: object, config: object): Promise<{ messages: BaseMessage[] }>;
  };
  const work = async (inner: LangGraphRunnableConfig): Promise<string> =>
    (await runnable.invoke({ messages: [new HumanMessage(brief)] }, inner)).messages.at(-1)?.text ?? "";
  if (capability.resumes) return work(config);
  // A function needs a graph task of its own, where the answer to an interrupt() can find it. Its report and its
  // error stay out of that graph, which would store them before they are redacted.
  let report = Promise.resolve("");
  const graph = new StateGraph(Annotation.Root({ ran: Annotation<boolean> }))
    .addNode("run", async (_state, inner) => {
      report = work(inner);
      await report.catch((error) => {
        if (isGraphBubbleUp(error)) throw error;
      });
      return { ran: true };
    })
    .addEdge(START, "run")
    .compile();
  await graph.invoke({ ran: false }, config);
  return report;
}

/** Runs the task's present attempt like a `task` call: gated, journaled, and resumed from its own checkpoints. */
async function attempt(
  { build, planning, capabilities, board, tasks, config }: PlanRun,
  task: FoundTask,
): Promise<void> {
  const capability = capabilities.get(task.capability);
  if (!capability)
    return board.save([{ ...task, status: "failed", feedback: "The agent no longer has this capability." }]);
  const id = v5(String(task.attempts), task.key);
  const ns = `${locate(config).taskNs}|tools:${id}`;
  const again =
    task.feedback === null
      ? ""
      : `\n\nAn earlier result was sent back:\n${task.result}\n\nThe review said:\n${task.feedback}`;
  const args = { subagent_type: task.capability, description: briefOf(tasks, task) + again };
  const tool_call_id = config.toolCall?.id ?? "";
  const { env, blueprint } = build;
  const redactor = createPiiRedactor(piiOfResults(blueprint.main, env.host));
  const redact = (result: Result): Promise<Result> => redactResult(redactor, result, env);
  const guarded = {
    entry: {
      ...build.tracker.placeOf(""),
      task: id,
      call: { tool_call_id, name: "task", task_id: task.id },
      paused: false,
    },
    call: { id: tool_call_id, name: "task", args },
    tool: undefined,
    gate: capability.gate ?? blueprint.main.gates.get("task"),
    order: [0, task.position],
    delegate: { ...capability, ns },
    signal: config.signal,
    redact,
  };
  const outcome = (await runGuarded(build, guarded, async ({ description }) => {
    const content = await invoke(capability, String(description), configIn(ns, config));
    // The board, the critic and later tasks get this result before any middleware does.
    return redact(new ToolMessage({ tool_call_id, content }));
  })) as ToolMessage;
  const blocked = outcome.additional_kwargs[PII_BLOCKED];
  if (blocked) throw blockedFailure(`The result of task "${task.id}"`, String(blocked));
  const done = { status: planning.critic ? "reviewing" : "completed", result: outcome.text } as const;
  const change = outcome.status === "error" ? ({ status: "failed", feedback: outcome.text } as const) : done;
  await board.save([{ ...task, ...change }], build.tracker.settle(id, outcome));
}

async function reviewResult(
  { build: { env, meter }, planning: { critic }, board, tasks }: PlanRun,
  task: FoundTask,
): Promise<void> {
  const model = critic && (await openModel(critic.model, env, meter));
  const verdict = model && (await review(model, critic.instructions, briefOf(tasks, task), task.result ?? ""));
  if (!verdict) {
    env.warn("review_skipped", `The critic gave no verdict on task "${task.id}", so its result counts.`);
    return board.save([{ ...task, status: "completed", feedback: NOT_REVIEWED }]);
  }
  if (verdict.passed) return board.save([{ ...task, status: "completed" }]);
  const status = task.attempts < (critic?.maxAttempts ?? 0) ? "pending" : "failed";
  await board.save([{ ...task, status, feedback: verdict.feedback || "The result does not meet the objective." }]);
}

/** Takes a task one step further, and commits that step. */
export async function advanceTask(run: PlanRun, task: FoundTask): Promise<void> {
  if (task.status === "running") return attempt(run, task);
  if (task.status === "reviewing") return reviewResult(run, task);
  const start = { attempts: task.attempts + 1, call: locate(run.config).task, basis: basisOf(run.tasks, task) };
  await run.board.save([{ ...task, ...start, status: "running" }]);
}
