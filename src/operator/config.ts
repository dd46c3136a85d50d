import type { StructuredToolInterface } from "@langchain/core/tools";
import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import type { CompiledSubAgent } from "deepagents";
import type { AgentMiddleware } from "langchain";
import type { z } from "zod";
import type { OperatorMcpServer } from "../mcp/schema.ts";
import type { Gate } from "../specs/gates.ts";
import type { AgentSpec, GateSpec } from "../specs/spec-schema.ts";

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

/** What the operator's module default-exports. */
export interface Config {
  tools?: OperatorTool[];
  subagents?: OperatorSubagent[];
  /** Gates that no tenant can lift or loosen, by the name of a tool or of one of `subagents`. */
  interrupt_on?: Record<string, GateSpec>;
  middleware?: Record<string, MiddlewareFactory>;
  mcp_servers?: Record<string, OperatorMcpServer>;
  /** Offered to every tenant. A tenant's own agent of the same name wins. */
  agents?: Record<string, z.input<typeof AgentSpec>>;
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
}

/** Types the operator's module. */
export function defineConfig(config: Config): Config {
  return config;
}
