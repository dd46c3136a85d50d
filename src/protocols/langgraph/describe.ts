import { z } from "zod";
import { JsonObject } from "../../schema/common.ts";

const tags = ["LangGraph"];

/** The part of a route's schema that names it. */
export function named(id: string, summary: string): { operationId: string; summary: string; tags: string[] } {
  return { operationId: `langgraph_${id}`, summary, tags };
}

export const Count = { 200: z.int() };

export const EventStream = {
  200: { description: "Server-sent events.", content: { "text/event-stream": { schema: JsonObject } } },
};
