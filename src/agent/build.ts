import type { BaseMessage } from "@langchain/core/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import type { BaseCheckpointSaver, BaseStore, LangGraphRunnableConfig } from "@langchain/langgraph";
import { type CompiledSubAgent, createDeepAgent, createPatchToolCallsMiddleware } from "deepagents";
import type { AgentMiddleware } from "langchain";
import type { Place } from "../db/events.ts";
import { messageOf, RunFailure } from "../errors.ts";
import type { Blueprint, Role } from "./blueprint.ts";
import { asSubagent, operatorSubagent } from "./delegates.ts";
import { remindWhenEmpty } from "./empty-reply.ts";
import { filesystemMiddleware } from "./files/middleware.ts";
import { switchOffLangSmith } from "./langsmith.ts";
import { loadMcpTools } from "./mcp/tools.ts";
import { memoryMiddleware } from "./memory.ts";
import { taskMiddleware, todoMiddleware } from "./middleware/built-in.ts";
import { namedMiddleware } from "./middleware/catalog.ts";
import { redactResult } from "./middleware/pii.ts";
import { createPiiRedactor } from "./middleware/pii-redaction.ts";
import { toolSearchMiddleware } from "./middleware/tool-search.ts";
import { hostModel } from "./models/hosted-model.ts";
import type { ModelMeter, ReplySink } from "./models/model-watch.ts";
import { openModel } from "./models/open.ts";
import { type Board, openBoard } from "./plans/board.ts";
import { readPlanTool, runPlanTool } from "./plans/plan-tools.ts";
import { noteRepeatedCalls } from "./repeated-calls.ts";
import { namesIn } from "./resolve.ts";
import { approvedFileTool, piiOfResults, treeOf } from "./role-files.ts";
import { locate, provideScope } from "./run-scope.ts";
import { sandboxMiddleware } from "./sandboxes/middleware.ts";
import { skillsMiddleware } from "./skills/middleware.ts";
import { finalAnswer, structuredOutputMiddleware } from "./structured-output.ts";
import { summarizationMiddleware } from "./summarization.ts";
import { type CallSupport, type Delegate, guardToolCalls } from "./tool-calls.ts";
import { buildTools } from "./tools/build-tools.ts";
import { BUILT_IN_TOOLS } from "./tools/names.ts";

/** What an attempt gives to every agent that it builds. */
export interface Workshop extends CallSupport {
  blueprint: Blueprint;
  meter: ModelMeter;
  sinkFor(place: Place): ReplySink;
  asyncTools: StructuredToolInterface[];
}

/** Runs an agent until it answers or pauses, and returns its messages. */
export type RunAgent = (
  input: unknown,
  config: LangGraphRunnableConfig & { durability?: "sync" },
) => Promise<{ messages: BaseMessage[] }>;

/** A subagent with what the tool-call guard must know about it. */
export type Assistant = CompiledSubAgent & Delegate;

/** deepagents builds a general-purpose subagent unless it is given one. This one is never offered. */
const NO_SUBAGENTS = [asSubagent({ name: "general-purpose", description: "" }, () => Promise.reject(new RangeError()))];

/** Streams the reply of the model that the middleware above settled on. Their own calls, such as summaries, stay silent. */
function speaking({ env, log, meter, sinkFor }: Workshop, isSubagent: boolean): AgentMiddleware {
  return {
    name: "Speaking",
    wrapModelCall(request, handler) {
      const sink = sinkFor(log.placeOf(locate(request.runtime).parentNs));
      const model = hostModel(request.model as never, env, meter).speakingTo(sink);
      // A response_format brings a reminder of its own.
      const remind = remindWhenEmpty(request.state.messages, env, isSubagent);
      return handler({ ...request, model, modelSettings: { remind, ...request.modelSettings } });
    },
  };
}

/** Only the day is told, so that a provider's cache of the prompt lasts until midnight. */
function withDate(prompt: string | undefined, now: Date): string {
  const weekday = now.toLocaleDateString("en-US", { weekday: "long", timeZone: "UTC" });
  return [prompt, `Today is ${weekday}, ${now.toISOString().slice(0, 10)} (UTC).`].filter(Boolean).join("\n\n");
}

/** What an agent has beyond what its role says. */
interface Equipment {
  board: Board;
  /** Tools that tool search never hides. */
  tools: StructuredToolInterface[];
  assistants?: Assistant[];
  /** A subagent has none, and uses its parent's. */
  storage?: { checkpointer: BaseCheckpointSaver; store: BaseStore };
}

async function buildRole(workshop: Workshop, role: Role, equipment: Equipment): Promise<RunAgent> {
  const { assistants = [], storage } = equipment;
  const { env, meter, blueprint } = workshop;
  const tree = treeOf(workshop, role);
  const declared = buildTools(role, env);
  const [model, fromServers, named] = await Promise.all([
    openModel(role.model, env, meter),
    loadMcpTools(role, env, new Set([...BUILT_IN_TOOLS, ...declared.map(({ name }) => name)]), () =>
      namesIn(blueprint, env.host.operator.middleware),
    ),
    namedMiddleware(role, env, (spec) => openModel(spec, env, meter)),
  ]);
  const tools = [...declared, ...fromServers];
  const delegates = new Map(assistants.map((assistant) => [assistant.name, assistant]));
  const redactor = createPiiRedactor(piiOfResults(role, env));
  const search = toolSearchMiddleware(role, tools);
  // A middleware with the name of one of deepagents' own takes its place. A hook other than the two wrappers
  // costs a graph step and a checkpoint, so the library's are dropped where we do their work elsewhere.
  const middleware = [
    // The outermost place. Its holder reports to a LangGraph server, which must never happen here.
    // Tool search is out here so that summarization does not count the hidden tools.
    {
      ...search,
      name: "parentNotifierMiddleware",
      wrapModelCall(request, handler) {
        const noted = { ...request, messages: noteRepeatedCalls(request.messages, role.name) };
        return search?.wrapModelCall?.(noted, handler) ?? handler(noted);
      },
      wrapToolCall: guardToolCalls(workshop, {
        role,
        tree,
        delegates,
        redact: (result) => redactResult(redactor, result, env),
        approvedTool: (approval, call) => approvedFileTool(workshop, role, tree, approval, call),
      }),
    } satisfies AgentMiddleware,
    filesystemMiddleware(tree, role, env),
    { name: "PlanAndTaskTools", tools: equipment.tools },
    taskMiddleware(assistants, model),
    summarizationMiddleware(tree, role, env),
    { ...createPatchToolCallsMiddleware(), beforeAgent: undefined },
    role.todos && todoMiddleware(),
    blueprint.sandbox && role.executes && sandboxMiddleware(blueprint.sandbox, tree, env),
    role.skills.length > 0 && skillsMiddleware(tree, role, env),
    role.memory.length > 0 && memoryMiddleware(tree, role, env, redactor.text),
    ...named,
    role.responseFormat && structuredOutputMiddleware(role.responseFormat),
    // The library's drops attachments, PDFs and text files among them, that `HostedModel` can give as text.
    { name: "UnsupportedContentMiddleware" },
    speaking(workshop, storage === undefined),
  ].filter(Boolean) as AgentMiddleware[];
  const { graph } = createDeepAgent({
    model,
    systemPrompt: withDate(role.systemPrompt, new Date()),
    tools: tools as never[],
    subagents: assistants.length > 0 ? assistants : NO_SUBAGENTS,
    middleware,
    ...storage,
  });
  const scope = provideScope(env, tree, equipment.board);
  // The graph itself, as the agent around it would load the state once more and write it back as input.
  return (input, config) =>
    graph.invoke(input as never, { ...config, configurable: { ...config.configurable, ...scope } } as never);
}

/** Built on its first use, so that a run pays only for the subagents that it calls. */
function declaredSubagent(workshop: Workshop, role: Role, equipment: Equipment): Assistant {
  let built: Promise<RunAgent> | undefined;
  const subagent = asSubagent(role, async (state, config) => {
    built ??= buildRole(workshop, role, equipment);
    const { messages } = await (await built)(state, config);
    try {
      return (await finalAnswer(messages, role.responseFormat)).text;
    } catch (error) {
      // A report in the wrong format fails the call, and the main agent may try another way.
      throw new Error(messageOf(error));
    }
  });
  return { ...subagent, gate: undefined, resumes: true };
}

/** The agent that works in a thread: the main one, or in an async task's thread its subagent. */
export function roleOf({ main, asyncSubagents }: Blueprint, subagent: string | null): Role {
  const role = subagent === null ? main : asyncSubagents.find(({ name }) => name === subagent);
  if (!role) throw new RunFailure("invalid_agent", `The agent no longer has an async subagent "${subagent}".`);
  return role;
}

/** Builds a thread's agent for one attempt. Its middleware keeps state, so it is never shared between runs. */
export function buildAgent(
  workshop: Workshop,
  role: Role,
  checkpointer: BaseCheckpointSaver,
  store: BaseStore,
): Promise<RunAgent> {
  const { main, subagents, asyncSubagents, operatorSubagents, planning } = workshop.blueprint;
  switchOffLangSmith();
  const storage = { checkpointer, store };
  const planOnly = planning ? [...asyncSubagents, ...planning.builtIns] : [];
  const names = [...subagents, ...operatorSubagents.map(({ subagent }) => subagent), ...planOnly].map(
    ({ name }) => name,
  );
  const board = openBoard(workshop, planning && role === main ? names : []);
  const shared = { board, tools: planning ? [readPlanTool(board)] : [] };
  if (role !== main) return buildRole(workshop, role, { ...shared, storage });

  const assistants = [
    ...subagents.map((one) => declaredSubagent(workshop, one, shared)),
    ...operatorSubagents.map(({ subagent, gate }) => ({ ...operatorSubagent(workshop, subagent), gate })),
  ];
  const all = [...assistants, ...planOnly.map((one) => declaredSubagent(workshop, one, shared))];
  const capabilities = new Map(all.map((assistant) => [assistant.name, assistant]));
  const tools = [
    ...workshop.asyncTools,
    ...(planning ? [runPlanTool({ workshop, planning, capabilities, board })] : []),
  ];
  return buildRole(workshop, main, { board, tools, assistants, storage });
}
