import type { BaseMessage } from "@langchain/core/messages";
import { type BaseStore, isInterrupted, type LangGraphRunnableConfig } from "@langchain/langgraph";
import type { Queryable } from "../../db/queryable.ts";
import { findCause, messageOf, RunFailure } from "../../errors.ts";
import { bindGraph, type Graph, makeGraph, type OperatorGraph, toolsOf } from "../../operator/graphs.ts";
import { isOutOfSteps, stopsAttempt } from "../../run-control.ts";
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
import { invokeStepping } from "./breakpoints.ts";
import { GraphCheckpointer } from "./checkpointer.ts";
import { copyStateFiles } from "./files.ts";
import { hostOperatorCode } from "./hosting.ts";

export interface GraphSetup {
  source: OperatorGraph;
  reader: Queryable;
  save: SaveRows;
  store: BaseStore;
}

/** The caller's context, under the keys that say who the run is for. */
function configurableOf(
  { tenantId, userId, threadId, runId, agent }: RunEnv,
  context: object,
): Record<string, unknown> {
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

/** A graph may end after any node, so a last message that is a tool's result is a reply only if the tool says so. */
function lastReply(graph: Graph, messages: BaseMessage[]): Answer {
  const last = messages.at(-1);
  const isDirect = last?.type === "tool" && toolsOf(graph).some((tool) => tool.returnDirect && tool.name === last.name);
  return lastSaid(isDirect ? messages : messages.filter(({ type }) => type === "ai" || type === "human"));
}

function answerOf(env: RunEnv, graph: Graph, output: unknown): Answer {
  const { messages, structuredResponse } = Object(output);
  const said = Array.isArray(messages) ? messages.filter(isMessage) : [];
  const reply = typeof output === "string" ? { text: output } : lastReply(graph, said);
  return redactValue(env.secrets, { ...reply, data: structuredResponse });
}

/** What the graph's own code throws ends the run, and is no fault of the server's. */
function asFailure(env: RunEnv, error: unknown): never {
  if (stopsAttempt(error, env.signal) || findCause(error, RunFailure) || isOutOfSteps(error)) throw error;
  const stack = env.secrets.redactFault(Object(error).stack ?? String(error));
  env.host.log.warn({ stack }, "an operator's graph failed");
  throw new RunFailure("graph_failed", messageOf(error));
}

/** Makes an operator's graph the thread's agent for one attempt. */
export async function buildGraph(build: BuildContext, setup: GraphSetup): Promise<ThreadRunnable> {
  const { env, blueprint } = build;
  const { source, reader, save, store } = setup;
  switchOffLangSmith();
  const tree = treeOf(build, blueprint.main);
  const context = { ...source.defaultContext, ...env.context };
  const configurable = { ...configurableOf(env, context), ...provideScope(env, tree, openBoard(build, [])) };
  const ofRun: LangGraphRunnableConfig = { configurable, context, store, signal: env.signal };
  const made = await makeGraph(source, ofRun).catch((error) => asFailure(env, error));
  const checkpointer = new GraphCheckpointer(reader, save, made, env.threadId);
  const graph = bindGraph(made, { checkpointer, store });

  let copied =
    "files" in graph.channels && (await findTuple(checkpointer, env.threadId))?.checkpoint.channel_values.files;
  checkpointer.onFiles = async (files) => {
    await copyStateFiles(tree, env.warn, copied, files);
    copied = structuredClone(files);
  };

  return {
    open: (input) => openTurn(checkpointer, env.threadId, input, "graph"),
    async run(input, config, stepping) {
      const whole = { ...config, context, configurable: { ...configurable, ...config.configurable } };
      const output = await hostOperatorCode(
        build,
        { gates: blueprint.main.gates, refusals: checkpointer.refusals },
        whole,
        (hosted) => invokeStepping(graph, input, hosted, stepping),
      ).catch((error) => asFailure(env, error));
      return isInterrupted(output) ? undefined : answerOf(env, graph, output);
    },
  };
}
