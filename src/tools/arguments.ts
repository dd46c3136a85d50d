import { isStructuredTool } from "@langchain/core/tools";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { readLargeIntegers, repairArguments } from "../json-schema/repair.ts";
import type { Schema } from "../json-schema/shape.ts";
import { validateJson } from "../json-schema/validate.ts";

type Arguments = Record<string, unknown>;

/** The JSON Schema of a tool's arguments, if it is a tool that runs here. */
export function schemaOfTool(tool: unknown): Schema | null {
  if (!isStructuredTool(tool as never)) return null;
  return toJsonSchema((tool as { schema: never }).schema, { io: "input" }) as Schema;
}

/** Why the arguments do not fit the schema. The digits of a large integer count as that number. */
export async function checkArguments(schema: Schema, args: Arguments): Promise<string | undefined> {
  const fault = await validateJson(schema, readLargeIntegers(schema, args, Number));
  return fault && `The arguments do not match the tool's schema: ${fault}`;
}

/** The arguments as the model meant them, and why they cannot reach a tool that is handed JavaScript numbers. */
export function readArguments(tool: unknown, given: Arguments): { args: Arguments; inexact: string | undefined } {
  const schema = schemaOfTool(tool);
  let inexact: string | undefined;
  const noteLarge = (digits: string): string => {
    inexact ??= `The number ${digits} is too large to reach this tool exactly, and would arrive rounded.`;
    return digits;
  };
  return { args: schema ? repairArguments(schema, given, noteLarge) : given, inexact };
}
