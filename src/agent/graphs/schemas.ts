import {
  getConfigTypeSchema,
  getInputTypeSchema,
  getOutputTypeSchema,
  getStateTypeSchema,
} from "@langchain/langgraph/zod/schema";
import { type Graph, reducesMessages } from "../../operator/graphs.ts";
import { HIDDEN } from "./state.ts";

type JsonSchema = Record<string, unknown>;

export type GraphSchemas = Record<"input" | "output" | "state" | "config", JsonSchema | null>;

export const MESSAGES_SCHEMA = { type: "array", items: { type: "object" }, langgraph_type: "messages" };

/** The schema that the graph was declared with. Not every one can be written as a JSON Schema. */
function findDeclared(graph: Graph, read: (graph: unknown) => unknown): JsonSchema | undefined {
  try {
    return read(graph) as JsonSchema | undefined;
  } catch {
    return undefined;
  }
}

function schemaOf(graph: Graph, read: (graph: unknown) => unknown, channels?: object): JsonSchema | null {
  // The types of an `Annotation` exist only in TypeScript, so its keys take any value here.
  const untyped = (key: string): [string, object] => [
    key,
    key === "messages" && reducesMessages(graph) ? MESSAGES_SCHEMA : {},
  ];
  const schema =
    findDeclared(graph, read) ??
    (channels && { type: "object", properties: Object.fromEntries(Object.keys(channels).map(untyped)) });
  if (!schema) return null;
  const { properties = {}, required } = schema as { properties?: object; required?: string[] };
  return {
    ...schema,
    properties: Object.fromEntries(Object.entries(properties).filter(([key]) => !HIDDEN.test(key))),
    required: required?.filter((key) => !HIDDEN.test(key)),
  };
}

/** The schemas of a graph, without the keys that callers do not see. A graph of the functional API has none. */
export function graphSchemasOf(graph: Graph): GraphSchemas {
  const builder = Object(Object(graph).builder);
  return {
    input: schemaOf(graph, getInputTypeSchema, builder._inputDefinition),
    output: schemaOf(graph, getOutputTypeSchema, builder._outputDefinition),
    state: schemaOf(graph, getStateTypeSchema, builder._schemaDefinition),
    config: schemaOf(graph, getConfigTypeSchema),
  };
}
