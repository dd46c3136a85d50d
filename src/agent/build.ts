import type { BaseMessage } from "@langchain/core/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import {
  type BaseCheckpointSaver,
  type BaseStore,
  isInterrupted,
  type LangGraphRunnableConfig,
} from "@langchain/langgraph";
import { createDeepAgent, createPatchToolCallsMiddleware } from "deepagents";
import type { AgentMiddleware } from "langchain";
import { messageOf, RunFailure } from "../errors.ts";
import { hostModel } from "../models/hosted-model.ts";
import { openModel } from "../models/open.ts";
import { createPiiRedactor, piiOfResults } from "../pii/redaction.ts";
import type { Blueprint, ResolvedAgent } from "../specs/blueprint.ts";
import { namesIn } from "../specs/resolve.ts";
import { BUILT_IN_TOOLS } from "../tools/names.ts";
import type { BuildContext, Subagent } from "./build-context.ts";
import { buildTools } from "./build-tools.ts";
import type { Checkpointer } from "./checkpoints/checkpointer.ts";
import { openTurn } from "./checkpoints/open-turn.ts";
import { asSubagent, operatorSubagent } from "./delegates.ts";
import { remindWhenEmpty, toReport } from "./empty-reply.ts";
import { approvedFileTool, treeOf } from "./files/agent-files.ts";
import { filesystemMiddleware } from "./files/middleware.ts";
import { searchFilesTools } from "./files/search-tool.ts";
import { followUpTools } from "./follow-up-tools.ts";
import { invokeStepping, type Stepping } from "./graphs/breakpoints.ts";
import { switchOffLangSmith } from "./langsmith.ts";
import { taskMiddleware, todoMiddleware } from "./middleware/built-in.ts";
import { namedMiddleware } from "./middleware/catalog.ts";
import { memoryMiddleware } from "./middleware/memory.ts";
import { redactResult } from "./middleware/pii.ts";
import { sandboxMiddleware } from "./middleware/sandbox.ts";
import { skillsMiddleware } from "./middleware/skills.ts";
import { toolSearchMiddleware } from "./middleware/tool-search.ts";
import { type Board, openBoard } from "./plans/board.ts";
import { readPlanTool, runPlanTool } from "./plans/plan-tools.ts";
import { noteRepeatedCalls } from "./repeated-calls.ts";
import { locate, provideScope } from "./run-scope.ts";
import type { ThreadRunnable } from "./runnable.ts";
import { loadServerTools } from "./server-tools.ts";
import { openStandIns } from "./stand-ins.ts";
import { finalAnswer, structuredOutputMiddleware } from "./structured-output.ts";
import { guardToolCalls } from "./tool-calls.ts";
import { summarizationMiddleware } from "./window/summarization.ts";

/** Runs an agent until it answers or pauses, and returns its messages. */
type RunAgent = (
  input: unknown,
  config: LangGraphRunnableConfig & { durability?: "sync" },
  stepping?: Stepping,
) => Promise<{ messages: BaseMessage[] }>;

/** deepagents builds a general-purpose subagent unless it is given one. This one is never offered. */
const NO_SUBAGENTS = [asSubagent({ name: "general-purpose", description: "" }, () => Promise.reject(new RangeError()))];

/**
 * Middleware that streams the model's reply to the event log. It is the innermost, so it sees the model that fallbacks
 * chose, and does not stream the calls that other middleware make, such as summaries.
 */
function streamReplies({ env, tracker, meter, sinkFor }: BuildContext, isSubagent: boolean): AgentMiddleware {
  return {
    name: "StreamReplies",
    wrapModelCall(request, handler) {
      const sink = sinkFor(tracker.placeOf(locate(request.runtime).parentNs));
      const model = hostModel(request.model as never, env, meter).streamingTo(sink);
      // With a response_format, the structured output middleware deals with empty replies.
      const remind = remindWhenEmpty(request.state.messages, env, isSubagent);
      return handler({ ...request, model, modelSettings: { remind, ...request.modelSettings } });
    },
  };
}

const WEEKDAY = new Intl.DateTimeFormat("en-US", { weekday: "long", timeZone: "UTC" });

/** Only the day is told, so that a provider's cache of the prompt lasts until midnight. */
function dateLine(now: Date): string {
  return `Today is ${WEEKDAY.format(now)}, ${now.toISOString().slice(0, 10)} (UTC).`;
}

/** The parts of an agent that do not come from its spec. */
interface Extras {
  board: Board;
  /** Tools that tool search never hides. */
  tools: StructuredToolInterface[];
  subagents?: Subagent[];
  /** Only the thread's own agent has this. A subagent uses its parent's checkpointer and store. */
  storage?: { checkpointer: BaseCheckpointSaver; store: BaseStore };
}

async function buildResolvedAgent(build: BuildContext, agent: ResolvedAgent, extras: Extras): Promise<RunAgent> {
  const { subagents = [], storage } = extras;
  const { env, meter, blueprint } = build;
  const tree = treeOf(build, agent);
  const declared = buildTools(agent, build);
  const searching = searchFilesTools(build, agent, tree);
  const [model, fromServers, named] = await Promise.all([
    openModel(agent.model, env, meter),
    loadServerTools(
      agent,
      env,
      new Set([...BUILT_IN_TOOLS, ...[...declared, ...searching].map(({ name }) => name)]),
      () => namesIn(blueprint, env.host.operator.middleware),
      build.tracker.authorizations().map(({ request }) => request.tool),
    ),
    namedMiddleware(agent, env, (spec) => openModel(spec, env, meter)),
  ]);
  const tools = [...declared, ...fromServers.tools];
  const delegates = new Map(subagents.map((subagent) => [subagent.name, subagent]));
  const redactor = createPiiRedactor(piiOfResults(agent, env.host));
  const search = toolSearchMiddleware(agent, tools);
  const standIns = env.replay && openStandIns(env.replay, [...tools, ...named.flatMap((one) => one.tools ?? [])]);
  // deepagents replaces a built-in middleware with ours if the names match. We replace those whose work we do
  // elsewhere, since each hook other than wrapModelCall and wrapToolCall costs a graph step and a checkpoint.
  const middleware = [
    // deepagents puts the middleware of this name outermost, and no other name gets that place. Its own would report to
    // a LangGraph server, which must never happen here. Tool search is outermost so that summarization does not count
    // the hidden tools.
    {
      ...search,
      name: "parentNotifierMiddleware",
      wrapModelCall(request, handler) {
        const noted = { ...request, messages: noteRepeatedCalls(request.messages, agent.name) };
        return search?.wrapModelCall?.(noted, handler) ?? handler(noted);
      },
      wrapToolCall: guardToolCalls(build, {
        agent,
        tree,
        delegates,
        standIns,
        redact: (result) => redactResult(redactor, result, env),
        approvedTool: (approval, call) => approvedFileTool(build, agent, tree, approval, call),
      }),
    } satisfies AgentMiddleware,
    filesystemMiddleware(tree, agent, env),
    { name: "PlanAndTaskTools", tools: [...extras.tools, ...searching] },
    taskMiddleware(subagents, model),
    summarizationMiddleware(tree, agent, env),
    { ...createPatchToolCallsMiddleware(), beforeAgent: undefined },
    agent.todos && todoMiddleware(),
    blueprint.sandbox && agent.executes && sandboxMiddleware(blueprint.sandbox, tree, env),
    agent.skills.length > 0 && skillsMiddleware(tree, agent, env),
    agent.memory.length > 0 && memoryMiddleware(tree, agent, env, redactor.text),
    ...named,
    agent.responseFormat && structuredOutputMiddleware(agent.responseFormat),
    // An empty replacement. The library's would drop attachments, such as PDFs, that `HostedModel` can send as text.
    { name: "UnsupportedContentMiddleware" },
    streamReplies(build, storage === undefined),
    standIns?.middleware,
  ].filter(Boolean) as AgentMiddleware[];
  const { graph } = createDeepAgent({
    model,
    systemPrompt: [agent.systemPrompt, dateLine(env.replay?.now ?? new Date()), fromServers.note]
      .filter(Boolean)
      .join("\n\n"),
    tools: tools as never[],
    subagents: subagents.length > 0 ? subagents : NO_SUBAGENTS,
    middleware,
    ...storage,
  });
  const scope = provideScope(env, tree, extras.board);
  // Invokes the graph directly. The agent's own `invoke` would load the state again and write it back as input.
  return (input, config, stepping) => {
    const scoped = { ...config, configurable: { ...config.configurable, ...scope } };
    if (stepping) return invokeStepping(graph, input, scoped, stepping) as ReturnType<RunAgent>;
    return graph.invoke(input as never, scoped as never);
  };
}

/** Built on its first use, so that a run pays only for the subagents that it calls. */
function declaredSubagent(build: BuildContext, agent: ResolvedAgent, extras: Extras): Subagent {
  let built: Promise<RunAgent> | undefined;
  const subagent = asSubagent(agent, async (state, config) => {
    built ??= buildResolvedAgent(build, agent, extras);
    const { messages } = await (await built)(state, config);
    try {
      return toReport(await finalAnswer(messages, agent.responseFormat));
    } catch (error) {
      // A report in the wrong format fails the call, and the main agent may try another way.
      throw new Error(messageOf(error));
    }
  });
  return { ...subagent, gate: undefined, resumes: true };
}

/** The agent that works in a thread: the main one, or in an async task's thread its subagent. */
export function threadAgentOf({ main, asyncSubagents }: Blueprint, subagent: string | null): ResolvedAgent {
  const agent = subagent === null ? main : asyncSubagents.find(({ name }) => name === subagent);
  if (!agent) throw new RunFailure("invalid_agent", `The agent no longer has an async subagent "${subagent}".`);
  return agent;
}

function buildThreadAgent(
  build: BuildContext,
  agent: ResolvedAgent,
  checkpointer: BaseCheckpointSaver,
  store: BaseStore,
): Promise<RunAgent> {
  const { main, subagents, asyncSubagents, operatorSubagents, planning } = build.blueprint;
  switchOffLangSmith();
  const storage = { checkpointer, store };
  const planOnly = planning ? [...asyncSubagents, ...planning.builtIns] : [];
  const names = [...subagents, ...operatorSubagents.map(({ subagent }) => subagent), ...planOnly].map(
    ({ name }) => name,
  );
  const board = openBoard(build, planning && agent === main ? names : []);
  const shared = { board, tools: planning ? [readPlanTool(board)] : [] };
  if (agent !== main) return buildResolvedAgent(build, agent, { ...shared, storage });

  const delegable = [
    ...subagents.map((one) => declaredSubagent(build, one, shared)),
    ...operatorSubagents.map(({ subagent, gate }) => ({ ...operatorSubagent(build, subagent), gate })),
  ];
  const all = [...delegable, ...planOnly.map((one) => declaredSubagent(build, one, shared))];
  const capabilities = new Map(all.map((subagent) => [subagent.name, subagent]));
  const tools = [
    ...build.asyncTools,
    ...followUpTools(build),
    ...(planning ? [runPlanTool({ build, planning, capabilities, board })] : []),
  ];
  return buildResolvedAgent(build, main, { board, tools, subagents: delegable, storage });
}

/** Builds a thread's agent for one attempt. Its middleware keeps state, so it is never shared between runs. */
export async function buildAgent(
  build: BuildContext,
  agent: ResolvedAgent,
  checkpointer: Checkpointer,
  store: BaseStore,
): Promise<ThreadRunnable> {
  const runAgent = await buildThreadAgent(build, agent, checkpointer, store);
  return {
    open: (input) => openTurn(checkpointer, build.env.threadId, input, "spec"),
    async run(input, config, stepping) {
      const state = await runAgent(input, config, stepping);
      return isInterrupted(state) ? undefined : finalAnswer(state.messages, agent.responseFormat);
    },
  };
}
