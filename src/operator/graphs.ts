// The operator's own graphs, in the forms in which LangGraph projects export them.
import {
  type BaseChannel,
  type BaseCheckpointSaver,
  type BaseStore,
  BinaryOperatorAggregate,
  type DeltaChannel,
  type LangGraphRunnableConfig,
  messagesDeltaReducer,
  messagesStateReducer,
  type Pregel,
} from "@langchain/langgraph";
import { withTimeout } from "../concurrency/timeout.ts";
import type { Approver } from "../interrupts/schema.ts";

// biome-ignore lint/suspicious/noExplicitAny: only its author knows a graph's nodes and channels.
export type Graph = Pregel<any, any>;

type Exported = { lg_is_pregel: boolean } | { compile(): unknown } | { graph: { lg_is_pregel: boolean } };

/** A compiled graph, a `StateGraph` or an agent; a promise of one; or a function of the run's config that gives one. */
export type GraphSource =
  Exported | Promise<Exported> | ((config: LangGraphRunnableConfig) => Exported | Promise<Exported>);

export interface OperatorGraph {
  source: GraphSource;
  /** The keys of the state that a token may set, in place of those of the graph's input schema. */
  clientInput: string[] | undefined;
  /** Who answers what the graph itself asks. */
  approver: Approver;
  /** What a run's context is laid over. */
  defaultContext: Record<string, unknown>;
  /**
   * The graph as it is without a run, by which input is checked and state is read. It is missing if a factory gives no
   * graph without context.
   */
  shape: Graph | undefined;
}

const FACTORY_WAIT_MS = 10_000;

export const NOT_A_GRAPH =
  "must be a compiled graph, a StateGraph, an agent of createAgent or createDeepAgent, or a function that gives one";

async function toGraph(exported: unknown): Promise<Graph> {
  const given = Object(await exported);
  const graph = given.lg_is_pregel ? given : typeof given.compile === "function" ? given.compile() : given.graph;
  if (graph?.lg_is_pregel !== true) throw new Error(NOT_A_GRAPH);
  return graph;
}

/** The graph for one run. */
export async function makeGraph({ source, shape }: OperatorGraph, config: LangGraphRunnableConfig): Promise<Graph> {
  return toGraph(typeof source === "function" ? source(config) : shape);
}

/** Finds a graph's shape, and throws if what is no factory is no graph either. */
export async function findShape(source: GraphSource, context = {}): Promise<Graph | undefined> {
  if (typeof source !== "function") return toGraph(source);
  const making = (async () => source({ configurable: { ...context }, context: { ...context } }))();
  const made = await withTimeout(FACTORY_WAIT_MS, undefined, making).catch(() => undefined);
  return made && toGraph(made);
}

/** The shape for an assistant's context, with which a factory may give another graph. */
export async function shapeFor(graph: OperatorGraph, context: Record<string, unknown>): Promise<Graph | undefined> {
  if (typeof graph.source !== "function" || Object.keys(context).length === 0) return graph.shape;
  return (await findShape(graph.source, { ...graph.defaultContext, ...context })) ?? graph.shape;
}

/**
 * A `DeltaChannel` is rebuilt from the writes of all earlier checkpoints, which pruning and copying do not keep. Its
 * stand-in has the same values, and saves them whole.
 */
function withoutDeltas(channel: BaseChannel): BaseChannel {
  if (channel.lc_graph_name !== "DeltaChannel") return channel;
  const { reducer, initialValueFactory } = channel as DeltaChannel<unknown, unknown>;
  return new BinaryOperatorAggregate((value, update) => reducer(value, [update]), initialValueFactory);
}

/** A copy of the graph that uses this storage. The graph itself is shared by all tenants, so it is never changed. */
export function bindGraph(graph: Graph, storage: { checkpointer: BaseCheckpointSaver; store?: BaseStore }): Graph {
  const channels = Object.entries<BaseChannel>(graph.channels).map(([key, channel]) => [key, withoutDeltas(channel)]);
  const Class = graph.constructor as new (fields: object) => Graph;
  const fields = { ...graph, ...storage, channels: Object.fromEntries(channels) };
  // The constructor may add to `triggerToNodes`.
  return new Class({ ...fields, triggerToNodes: structuredClone(Object(graph).triggerToNodes) });
}

/** Whether the graph's `messages` have LangGraph's own reducer, which makes a message of whatever it is given. */
export function reducesMessages(graph: Graph): boolean {
  const { operator, reducer } = graph.channels.messages ?? {};
  return operator === messagesStateReducer || reducer === messagesDeltaReducer;
}

/** The keys of a `StateGraph`'s input. A graph of the functional API takes any. */
export function inputKeysOf(graph: Graph | undefined): string[] | undefined {
  const definition = Object(graph).builder?._inputDefinition;
  return definition && Object.keys(definition);
}

/** The keys that a token may set. */
export function openKeysOf({ shape, clientInput }: OperatorGraph): string[] {
  if (clientInput) return clientInput;
  const builder = Object(Object(shape).builder);
  // A Zod schema or a `StateSchema` gives new channels for each use, so it is compared itself.
  const isApart =
    builder._inputDefinition !== builder._schemaDefinition &&
    builder._inputRuntimeDefinition !== builder._schemaRuntimeDefinition;
  // LangChain's agent, which has the channel `jumpTo`, derives an input schema from all of its middleware's state.
  return isApart && !shape?.channels.jumpTo ? Object.keys(builder._inputDefinition) : ["messages"];
}

/** The graph to which a checkpoint namespace belongs, if that is `graph` itself or one of its nodes. */
export function findSubgraph(graph: Graph | undefined, ns: string): Graph | undefined {
  if (ns === "") return graph;
  const path = ns.split("|").flatMap((segment) => (/^\d+$/.test(segment) ? [] : segment.split(":", 1)));
  return [...(graph?.getSubgraphs(path.join("|"), true) ?? [])][0]?.[1];
}

/** Whether the graph was compiled to stop before or after some node. */
export function hasBreakpoints(graph: Graph | undefined): boolean {
  return Boolean(graph?.interruptBefore?.length || graph?.interruptAfter?.length);
}

type NodeTool = { name: string; returnDirect?: boolean };

/** The tools in a graph's tool nodes, and in those of its subgraphs. */
export function toolsOf(graph: Graph | undefined): NodeTool[] {
  const graphs = graph ? [graph, ...[...graph.getSubgraphs(undefined, true)].map(([, subgraph]) => subgraph)] : [];
  return graphs
    .flatMap(({ nodes }) => Object.values<{ bound?: { tools?: NodeTool[] } }>(nodes))
    .flatMap(({ bound }) => bound?.tools ?? []);
}
