import type { StructuredToolInterface } from "@langchain/core/tools";
import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import type { CompiledSubAgent } from "deepagents";
import type { AgentMiddleware } from "langchain";
import type { z } from "zod";
import type { Approver } from "../interrupts/schema.ts";
import type { OperatorMcpServer } from "../mcp/schema.ts";
import type { EmbeddingCode } from "../models/embeddings/code.ts";
import type { EmbeddingsSpec } from "../models/schema.ts";
import type { Gate } from "../specs/gates.ts";
import type { AgentSpec, GateSpec } from "../specs/spec-schema.ts";
import type { GraphSource, OperatorGraph } from "./graphs.ts";

/** An ordinary LangChain tool. With `metadata: {idempotent: true}` it may run again after a crash. */
export type OperatorTool = StructuredToolInterface;

export type OperatorSubagent = { name: string; description: string } & (
  | {
      /** A compiled graph or agent with `messages` in its state. Its last message is the result. */
      runnable: CompiledSubAgent["runnable"];
    }
  | { run(task: string, runtime: LangGraphRunnableConfig): Promise<string> | string }
);

/** Gets the keys beside `name` in a spec's `middleware` entry. They are the tenant's input: throw to refuse them. */
export type MiddlewareFactory = (options: Record<string, unknown>) => AgentMiddleware;

/** The keys of a spec that also hold for a graph. */
export const GRAPH_SETTINGS = {
  description: true,
  limits: true,
  mounts: true,
  permissions: true,
  context_schema: true,
  client_context: true,
} as const;

/** An agent that is a LangGraph graph of the operator's. */
export interface GraphAgent extends Pick<z.input<typeof AgentSpec>, keyof typeof GRAPH_SETTINGS> {
  graph: GraphSource;
  /** The keys of the state that a token may set. By default those of the graph's input schema, or else `messages`. */
  client_input?: string[];
  /**
   * Who answers the graph's own `interrupt()` and human-in-the-loop middleware. `tenant`, the default, needs the scope
   * `approve`. With `user`, the thread's end user may answer too. Gates keep their own approver, and no answer passes
   * a breakpoint, not even that of a parallel subgraph.
   */
  approver?: Approver;
  /** What each run's context is laid over. Tenants see it as that of the graph's default assistant. */
  default_context?: Record<string, unknown>;
}

/** The index of every tenant's store that has none of its own. */
export interface OperatorStoreIndex {
  /** A model as in a spec, which is called with the operator's keys. Or LangChain's `Embeddings`, or a function. */
  embeddings: EmbeddingsSpec | EmbeddingCode;
  /** Names the vectors of code. When it changes, all items are embedded again. */
  name?: string;
  fields?: string[];
}

/** What the operator's module default-exports. */
export interface Config {
  tools?: OperatorTool[];
  subagents?: OperatorSubagent[];
  /** Gates that no tenant can lift or loosen, by the name of a tool or of one of `subagents`. */
  interrupt_on?: Record<string, GateSpec>;
  middleware?: Record<string, MiddlewareFactory>;
  /** The names in `middleware` whose hooks have no effect outside the run. An evaluation runs no other hooks. */
  safe_in_evals?: string[];
  mcp_servers?: Record<string, OperatorMcpServer>;
  /** Offered to every tenant. A tenant's own agent of the same name wins. */
  agents?: Record<string, z.input<typeof AgentSpec> | GraphAgent>;
  store_index?: OperatorStoreIndex;
}

/** The operator's tools, servers and subagents that a spec may name, and the gates that come with them. */
export interface Offer {
  tools: ReadonlyMap<string, OperatorTool>;
  subagents: ReadonlyMap<string, OperatorSubagent>;
  middleware: ReadonlyMap<string, MiddlewareFactory>;
  mcp_servers: ReadonlyMap<string, OperatorMcpServer>;
  gates: ReadonlyMap<string, Gate>;
}

/** A config that was checked, with everything by name. */
export interface Operator extends Offer {
  agents: ReadonlyMap<string, AgentSpec>;
  /** Those of `agents` that are graphs. Their specs hold only their settings. */
  graphs: ReadonlyMap<string, OperatorGraph>;
  safeInEvals: ReadonlySet<string>;
  /** The version that each spec among `agents` is saved as. It is filled when the server starts. */
  versions: Map<string, number>;
  storeIndex?: OperatorStoreIndex | undefined;
}

/** Types the operator's module. */
export function defineConfig(config: Config): Config {
  return config;
}
