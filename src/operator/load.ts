import { isStructuredTool } from "@langchain/core/tools";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { z } from "zod";
import { messageOf, StartupError } from "../errors.ts";
import { Approver } from "../interrupts/schema.ts";
import { createValidator, PATIENT } from "../json-schema/validator.ts";
import { OperatorMcpServer } from "../mcp/schema.ts";
import { checkModelSpec } from "../models/check.ts";
import { checkEmbeddings } from "../models/embeddings/check.ts";
import { isEmbeddingCode } from "../models/embeddings/code.ts";
import { EmbeddingsSpec } from "../models/schema.ts";
import { Name } from "../schema/common.ts";
import { describeIssues } from "../schema/describe-issues.ts";
import { checkUrlTemplate, isSecretUrl } from "../secrets/templates.ts";
import { inspectFiles, inspectOwnership } from "../specs/check-sharing.ts";
import { inspectEndpoint, inspectSpec } from "../specs/check-spec.ts";
import { resolveGates } from "../specs/gates.ts";
import { gatableIn, resolveSpec } from "../specs/resolve.ts";
import { possibleServers } from "../specs/resolve-tools.ts";
import { refuse, SpecFault } from "../specs/spec-fault.ts";
import { AgentSpec, GateSpec } from "../specs/spec-schema.ts";
import { withSampleValues } from "../specs/variables.ts";
import { StoreIndex } from "../store/schema.ts";
import { BUILT_IN_TOOLS, checkToolName, FEATURE_TOOLS, FILE_SEARCH_TOOL } from "../tools/names.ts";
import {
  GRAPH_SETTINGS,
  type MiddlewareFactory,
  type Operator,
  type OperatorStoreIndex,
  type OperatorSubagent,
  type OperatorTool,
} from "./config.ts";
import { findShape, type GraphSource, NOT_A_GRAPH, type OperatorGraph, toolsOf } from "./graphs.ts";
import { toolsOfMiddleware } from "./middleware.ts";

const isFunction = (value: unknown): boolean => typeof value === "function";
const isTool = (value: unknown): boolean => isStructuredTool(Object(value));

const Subagent = z
  .strictObject({
    name: Name.refine((name) => name !== "general-purpose", "is the built-in subagent's name"),
    description: z.string().min(1),
    runnable: z
      .custom((graph) => isFunction(Object(graph).invoke), "must be a compiled graph; call .compile()")
      .refine(
        (graph) => Object(graph).checkpointer !== true,
        "must be compiled without checkpointer: true, with which all such subagents of a thread would share one history",
      )
      .optional(),
    run: z.custom(isFunction, "must be a function").optional(),
  })
  .refine(({ runnable, run }) => !runnable !== !run, "needs either runnable or run");

const GraphAgent = AgentSpec.pick(GRAPH_SETTINGS).extend({
  default_context: z.record(z.string(), z.unknown()).optional(),
  graph: z.custom<GraphSource>((graph) => graph instanceof Object, NOT_A_GRAPH),
  client_input: z.array(z.string()).optional(),
  approver: Approver.optional(),
});

/** A union would report a fault of one kind of agent as a mismatch of both. */
const AnyAgent = z.unknown().transform((given, context): AgentSpec & Partial<z.infer<typeof GraphAgent>> => {
  const { data, error } = ("graph" in Object(given) ? GraphAgent : AgentSpec).safeParse(given);
  if (error) context.issues.push(...(error.issues as z.core.$ZodRawIssue[]));
  return data ?? z.NEVER;
});

const StoreIndexShape = StoreIndex.extend({
  embeddings: z.union(
    [z.custom<OperatorStoreIndex["embeddings"]>(isEmbeddingCode), EmbeddingsSpec],
    "must be a model such as openai:text-embedding-3-small, LangChain's Embeddings, or a function from texts to vectors",
  ),
  name: z.string().optional(),
});

const ConfigShape = z.strictObject(
  {
    tools: z.array(z.custom<OperatorTool>(isTool, "must be a LangChain tool, as tool() makes")).default([]),
    subagents: z.array(Subagent.transform((subagent) => subagent as OperatorSubagent)).default([]),
    interrupt_on: z.record(z.string(), GateSpec).default({}),
    middleware: z
      .record(Name, z.custom<MiddlewareFactory>(isFunction, "must be a function from options to a middleware"))
      .default({}),
    safe_in_evals: z.array(z.string()).default([]),
    mcp_servers: z.record(Name, OperatorMcpServer).default({}),
    agents: z.record(Name, AnyAgent).default({}),
    store_index: StoreIndexShape.optional(),
  },
  "must be an object, as in `export default defineConfig({ tools: [] })`",
);

function byName<T extends { name: string }>(key: string, items: T[]): Map<string, T> {
  const named = new Map<string, T>();
  for (const [index, item] of items.entries()) {
    if (named.has(item.name)) throw new SpecFault([key, index], `duplicate name "${item.name}"`);
    named.set(item.name, item);
  }
  return named;
}

function checkUrl(url: string): string | undefined {
  return /^https?:\/\//i.test(url) && URL.canParse(url)
    ? undefined
    : "must be a URL that starts with http:// or https://";
}

/** Checks one of the operator's agents. Returns a test for whether a gate of some name could apply to it. */
function checkAgent(name: string, given: AgentSpec, operator: Operator): (name: string) => boolean {
  try {
    for (const finding of [...inspectOwnership(given, true), ...inspectFiles(given)]) refuse(...finding);
    const spec = withSampleValues(given);
    const blueprint = resolveSpec({ name, version: 0, spec }, operator, "demo");
    // Nothing is being served yet, so a slow schema may take its time here.
    const validator = createValidator(PATIENT);
    const schema = (given: object): string | undefined => validator({ schema: JSON.stringify(given) }).fault;
    const checks = { url: checkUrl, model: checkModelSpec, schema, factories: operator.middleware };
    for (const finding of inspectSpec<never>(spec, blueprint, checks)) refuse(...finding);
    return gatableIn(blueprint, operator.middleware);
  } catch (error) {
    throw error instanceof SpecFault ? new SpecFault(["agents", name], error.message) : error;
  }
}

function checkToolSchema(tool: OperatorTool): string | undefined {
  try {
    convertToOpenAITool(tool);
    return undefined;
  } catch (error) {
    return `no model can be shown it: ${messageOf(error)}`;
  }
}

/** LangGraph keeps the memory of a graph with `checkpointer: true` under the path of its node, whichever subagent has it. */
function refuseMixedMemory({ subagents }: Operator): void {
  const holders = new Map<string, { name: string; graph: unknown }>();
  for (const [index, [name, subagent]] of [...subagents].entries()) {
    const { runnable } = Object(subagent);
    for (const [path, graph] of (runnable?.graph ?? runnable)?.getSubgraphs?.(undefined, true) ?? []) {
      if (graph.checkpointer !== true) continue;
      const holder = holders.get(path) ?? { name, graph };
      holders.set(path, holder);
      if (holder.graph === graph) continue;
      throw new SpecFault(
        ["subagents", index],
        `its node "${path}" would share one memory with another graph of that name in "${holder.name}". Rename one of the nodes`,
      );
    }
  }
}

function checkOperator(operator: Operator): void {
  refuseMixedMemory(operator);
  for (const name of operator.safeInEvals)
    refuse(["safe_in_evals"], operator.middleware.has(name) ? undefined : `there is no middleware "${name}"`);
  for (const [index, [name, tool]] of [...operator.tools].entries()) {
    refuse(["tools", index, "schema"], checkToolSchema(tool));
    refuse(["tools", index, "name"], Name.safeParse(name).error?.issues[0]?.message ?? checkToolName(name));
  }
  // These servers are not behind the outbound guard, so a tenant's secret must not say where they are.
  const checkServerUrl = (url: string): string | undefined =>
    isSecretUrl(url) ? "must name its host" : checkUrlTemplate(url, checkUrl);
  for (const [name, server] of operator.mcp_servers) {
    if (!("url" in server)) continue;
    for (const finding of inspectEndpoint(server, ["mcp_servers", name], checkServerUrl)) refuse(...finding);
  }
  const embeddings = operator.storeIndex?.embeddings;
  if (embeddings && !isEmbeddingCode(embeddings))
    refuse(["store_index", "embeddings"], checkEmbeddings(embeddings, checkModelSpec));
  const agents = [...operator.agents].map(([name, spec]) => checkAgent(name, spec, operator));
  const withoutOptions = [...operator.middleware.keys()].map((name) => ({ name }));
  for (const name of operator.gates.keys()) {
    const isKnown =
      [BUILT_IN_TOOLS, FEATURE_TOOLS, operator.tools, operator.subagents].some((names) => names.has(name)) ||
      name === FILE_SEARCH_TOOL ||
      possibleServers(name).some((server) => operator.mcp_servers.has(server)) ||
      [...operator.graphs.values()].some(({ shape }) => toolsOf(shape).some((tool) => tool.name === name)) ||
      agents.some((isGatable) => isGatable(name)) ||
      toolsOfMiddleware(withoutOptions, operator.middleware).includes(name);
    if (!isKnown)
      throw new SpecFault(
        ["interrupt_on", name],
        "unknown tool; no tool, subagent or agent of this config has that name, nor a middleware made without options",
      );
  }
}

/** Checks the operator's config, and throws a one-line `StartupError` if it is wrong. */
export async function loadOperator(config: unknown = {}): Promise<Operator> {
  const wrong = (cause: string): StartupError =>
    new StartupError(`The operator's config (DEEPHOST_CONFIG) is wrong: ${cause.replace(/\s+/g, " ")}`);
  const { data, error } = ConfigShape.safeParse(config);
  if (error) throw wrong(describeIssues(error.issues));
  const agents = new Map<string, AgentSpec>();
  const graphs = new Map<string, OperatorGraph>();
  for (const [name, { graph: source, client_input: clientInput, ...settings }] of Object.entries(data.agents)) {
    const { default_context: defaultContext = {}, approver = "tenant", ...spec } = settings;
    agents.set(name, spec);
    if (!source) continue;
    const shape = await findShape(source, defaultContext).catch((fault) => {
      throw wrong(`agents.${name}.graph: ${messageOf(fault)}`);
    });
    graphs.set(name, { source, clientInput, approver, defaultContext, shape });
  }
  try {
    const operator: Operator = {
      tools: byName("tools", data.tools),
      subagents: byName("subagents", data.subagents),
      gates: resolveGates(data.interrupt_on),
      middleware: new Map(Object.entries(data.middleware)),
      mcp_servers: new Map(Object.entries(data.mcp_servers)),
      agents,
      graphs,
      safeInEvals: new Set(data.safe_in_evals),
      versions: new Map(),
      storeIndex: data.store_index,
    };
    checkOperator(operator);
    return operator;
  } catch (fault) {
    throw fault instanceof SpecFault ? wrong(fault.message) : fault;
  }
}
