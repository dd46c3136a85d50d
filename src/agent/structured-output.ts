import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { AgentMiddleware } from "langchain";
import { RunFailure } from "../errors.ts";
import { repairArguments } from "../json-schema/repair.ts";
import type { Schema } from "../json-schema/shape.ts";
import { validateJson } from "../json-schema/validate.ts";
import type { CallHooks } from "../models/hosted-model.ts";
import { callsOf } from "../models/thoughts.ts";
import { answerIn, answerParameters } from "../tools/final-answer.ts";
import { ANSWER_TOOL } from "../tools/names.ts";
import { schemaTool } from "../tools/schema-tool.ts";
import { lastSaid } from "./empty-reply.ts";
import type { Answer } from "./runnable.ts";

const MAX_REMINDERS = 2;

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim().replace(/^```(json)?|```$/g, ""));
  } catch {
    return undefined;
  }
}

/** The turn's answer. A model that ignored the tool may still have written the JSON as its text. */
async function readAnswer(
  messages: BaseMessage[],
  format: Schema,
): Promise<{ data: unknown; fault: string | undefined }> {
  const turn = messages.slice(messages.findLastIndex(({ type }) => type === "human") + 1);
  const given = turn.findLast(
    (one) => one.type === "tool" && one.name === ANSWER_TOOL && (one as ToolMessage).status !== "error",
  );
  // The result is the answer, unless it was so long that a note took its place.
  const call = turn.flatMap(callsOf).find(({ id }) => id === (given as ToolMessage | undefined)?.tool_call_id);
  const written = parse((given ?? turn.at(-1))?.text ?? "");
  const data =
    written === undefined && call ? answerIn(repairArguments(answerParameters(format), call.args), format) : written;
  return { data, fault: data === undefined ? "it is not JSON" : given ? undefined : await validateJson(format, data) };
}

/**
 * Makes an agent end by calling a tool whose arguments are the answer. That works with every provider, a wrong answer
 * goes back to the model like any tool error, and the right one is saved with the step. Not every model can be
 * forced to call a tool, so one that ends with other text is reminded.
 */
export function structuredOutputMiddleware(format: Schema): AgentMiddleware {
  const fields = {
    name: ANSWER_TOOL,
    description: "Gives your final answer and ends your work. Call it alone, once everything else is done.",
    schema: answerParameters(format),
    metadata: { idempotent: true },
  };
  const tool = schemaTool(fields, async (args) => JSON.stringify(answerIn(args, format)));
  tool.returnDirect = true;
  return {
    name: "StructuredOutput",
    tools: [tool],
    wrapModelCall(request, handler) {
      const remind: CallHooks["remind"] = async (reply, reminded) => {
        if (reply.tool_calls?.length || reminded >= MAX_REMINDERS) return undefined;
        const { fault } = await readAnswer([...request.state.messages, reply], format);
        return (
          fault && `That reply does not count as your answer: ${fault}. Give the answer by calling ${ANSWER_TOOL}.`
        );
      };
      return handler({ ...request, toolChoice: "any" as never, modelSettings: { ...request.modelSettings, remind } });
    },
  };
}

/** An agent's final answer, as text and, if it has a format, as data. */
export async function finalAnswer(messages: BaseMessage[], format: Schema | undefined): Promise<Answer> {
  if (!format) return lastSaid(messages);
  const { data, fault } = await readAnswer(messages, format);
  if (fault) throw new RunFailure("invalid_structured_response", `The answer does not fit response_format: ${fault}`);
  return { text: JSON.stringify(data), data };
}
