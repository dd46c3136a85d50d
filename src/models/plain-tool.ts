import type { BindToolsInput } from "@langchain/core/language_models/chat_models";
import { rootArguments } from "../json-schema/root-arguments.ts";
import { fieldsOf } from "./fields.ts";

/**
 * The tool without alternatives at the root of its schema. OpenAI refuses such a tool, and LangChain hides it from
 * Claude. The model is shown a looser schema, and its arguments are still checked against the real one.
 */
export function plainTool(tool: BindToolsInput): BindToolsInput {
  const { name, description, schema } = fieldsOf(tool);
  const root = fieldsOf(schema);
  if (!root.anyOf && !root.oneOf && !root.allOf) return tool;
  const { anyOf, oneOf, allOf, ...rest } = root;
  const { variants, required } = rootArguments(root);
  const properties = [...variants].map(([key, parts]) => [key, parts.length === 1 ? parts[0] : { anyOf: parts }]);
  const parameters = { ...rest, properties: Object.fromEntries(properties), required: [...new Set(required)] };
  return { type: "function", function: { name, description, parameters } };
}
