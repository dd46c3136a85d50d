import { type BaseStore, isInterrupted, type LangGraphRunnableConfig } from "@langchain/langgraph";
import type { Queryable } from "../../db/transaction.ts";
import { findCause, messageOf, RunFailure } from "../../errors.ts";
import { bindGraph, type Graph, hasBreakpoints, makeGraph, type OperatorGraph } from "../../operator/graphs.ts";
import { stopsAttempt } from "../../run-control.ts";
import type { RunEnv } from "../../run-env.ts";
import { redactValue } from "../../secrets/redact-value.ts";
import type { BuildContext } from "../build-context.ts";
import type { SaveRows } from "../checkpoints/checkpointer.ts";
import { isMessage } from "../checkpoints/message-archive.ts";
import { openTurn } from "../checkpoints/open-turn.ts";
import { findTuple } from "../checkpoints/state.ts";
import { lastSaid } from "../empty-reply.ts";
import { treeOf } from "../files/agent-files.ts";
import { switchOffLangSmith } from "../langsmith.ts";
import { openBoard } from "../plans/board.ts";
import { provideScope, RESERVED_CONFIG_KEY } from "../run-scope.ts";
import type { Answer, ThreadRunnable } from "../runnable.ts";
import { GraphCheckpointer } from "./checkpointer.ts";
import { copyStateFiles } from "./files.ts";
import { hostOperatorCode } from "./hosting.ts";

export interface GraphSetup {
  source: OperatorGraph;
  reader: Queryable;
  save: SaveRows;
  store: BaseStore;
  /** Whether an earlier attempt of this run has saved steps. */
  isRetry: boolean;
}

/** The caller's context, under the keys that say who the run is for. */
function configurableOf({ context, tenantId, userId, threadId, runId, agent }: RunEnv): Record<string, unknown> {
  const user = userId !== null && {
    user_id: userId,
    langgraph_auth_user_id: userId,
    langgraph_auth_user: { identity: userId, display_name: userId, is_authenticated: true, permissions: [] },
  };
  return {
    ...Object.fromEntries(Object.entries(context).filter(([key]) => !RESERVED_CONFIG_KEY.test(key))),
    ...user,
    tenant_id: tenantId,
    thread_id: threadId,
    run_id: runId,
    graph_id: agent,
  };
}

/** LangGraph takes a start without input as leave to pass a breakpoint, which a takeover is not. */
async function isAtBreakpoint(graph: Graph, threadId: string): Promise<boolean> {
  if (!hasBreakpoints(graph)) return false;
  const lists = (nodes: unknown, tasks: readonly { name: string }[]): boolean =>
    tasks.some(({ name }) => [nodes].flat().some((node) => node === "*" || node === name));
  const { tasks, parentConfig } = await graph.getState({ configurable: { thread_id: threadId } });
  if (tasks.length === 0) return false;
  if (lists(graph.interruptBefore, tasks)) return true;
  return parentConfig !== undefined && lists(graph.interruptAfter, (await graph.getState(parentConfig)).tasks);
}

function answerOf(env: RunEnv, output: unknown): Answer {
  const { messages, structuredResponse } = Object(output);
  const said = Array.isArray(messages) ? messages.filter(isMessage) : [];
  const text = typeof output === "string" ? output : said.at(-1)?.type === "human" ? "" : lastSaid(said);
  return redactValue(env.secrets, { text, data: structuredResponse });
}

/** What the graph's own code throws ends the run, and is no fault of the server's. */
function asFailure(env: RunEnv, error: unknown): never {
  if (stopsAttempt(error, env.signal) || findCause(error, RunFailure)) throw error;
  const stack = env.secrets.redactFault(Object(error).stack ?? String(error));
  env.host.log.warn({ stack }, "an operator's graph failed");
  const isLimit = Object(error).lc_error_code === "GRAPH_RECURSION_LIMIT";
  throw isLimit
    ? new RunFailure("limit_reached", messageOf(error), { stopReason: "limit_reached" })
    : new RunFailure("graph_failed", messageOf(error));
}

/** Makes an operator's graph the thread's agent for one attempt. */
export async function buildGraph(build: BuildContext, setup: GraphSetup): Promise<ThreadRunnable> {
  const { env, blueprint } = build;
  const { source, reader, save, store, isRetry } = setup;
  switchOffLangSmith();
  const tree = treeOf(build, blueprint.main);
  const configurable = { ...configurableOf(env), ...provideScope(env, tree, openBoard(build, [])) };
  const ofRun: LangGraphRunnableConfig = { configurable, context: env.context, store, signal: env.signal };
  const made = await makeGraph(source, ofRun).catch((error) => asFailure(env, error));
  const checkpointer = new GraphCheckpointer(reader, save, made);
  const graph = bindGraph(made, { checkpointer, store });

  let copied =
    "files" in graph.channels && (await findTuple(checkpointer, env.threadId))?.checkpoint.channel_values.files;
  checkpointer.onFiles = async (files) => {
    await copyStateFiles(tree, env.warn, copied, files);
    copied = structuredClone(files);
  };

  return {
    open: (input) => openTurn(checkpointer, env.threadId, input, "graph"),
    async run(input, config) {
      if (isRetry && input === null && (await isAtBreakpoint(graph, env.threadId))) return undefined;
      const whole = { ...config, configurable: { ...configurable, ...config.configurable } };
      const output = await hostOperatorCode(
        build,
        { gates: blueprint.main.gates, refusals: checkpointer.refusals },
        whole,
        (hosted) => graph.invoke(input, hosted),
      ).catch((error) => asFailure(env, error));
      return isInterrupted(output) ? undefined : answerOf(env, output);
    },
  };
}
