import type { AIMessage, BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { AgentMiddleware } from "langchain";
import { RunFailure } from "../errors.ts";
import { validateJson } from "../json-schema.ts";
import { schemaTool } from "./tools/schema-tool.ts";

type Schema = Record<string, unknown>;

const TOOL = "final_answer";

/** A tool's arguments are an object, so any other answer travels inside one. */
const isWrapped = (format: Schema): boolean => format.type !== "object";

function parametersOf(format: Schema): Schema {
  if (!isWrapped(format)) return format;
  const { $schema, $defs, definitions, ...answer } = format;
  return { $schema, $defs, definitions, type: "object", properties: { answer }, required: ["answer"] };
}

/**
 * Makes an agent end by calling a tool whose arguments are the answer. That works with every provider, a wrong answer
 * goes back to the model like any tool error, and the right one is saved with the step.
 */
export function structuredOutputMiddleware(format: Schema): AgentMiddleware {
  const fields = {
    name: TOOL,
    description: "Gives your final answer and ends your work. Call it alone, once everything else is done.",
    schema: JSON.parse(JSON.stringify(parametersOf(format))),
    metadata: { idempotent: true },
  };
  const tool = schemaTool(fields, async (args) => JSON.stringify(isWrapped(format) ? args.answer : args));
  tool.returnDirect = true;
  return {
    name: "StructuredOutput",
    tools: [tool],
    wrapModelCall: (request, handler) => handler({ ...request, toolChoice: "any" as never }),
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\s*```(json)?|```\s*$/g, ""));
  } catch {
    return undefined;
  }
}

/** An agent's final answer. A model that ignored the tool may still have written the JSON as its text. */
export function finalAnswer(messages: BaseMessage[], format: Schema | undefined): { text: string; data?: unknown } {
  const last = messages.at(-1);
  if (!format) return { text: (last as AIMessage | undefined)?.text ?? "" };
  const turn = messages.slice(messages.findLastIndex(({ type }) => type === "human"));
  const given = turn.findLast(
    (one) => one.type === "tool" && one.name === TOOL && (one as ToolMessage).status !== "error",
  );
  const data = parse((given ?? last)?.text ?? "");
  const fault = data === undefined ? "it is not JSON" : given ? undefined : validateJson(format, data);
  if (fault) throw new RunFailure("invalid_structured_response", `The answer does not fit response_format: ${fault}`);
  return { text: JSON.stringify(data), data };
}
