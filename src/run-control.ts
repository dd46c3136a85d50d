import { isGraphBubbleUp } from "@langchain/langgraph";
import { DatabaseUnavailable, findCause, LeaseLost } from "./errors.ts";

/**
 * Whether the error means that the attempt can write nothing more. Never turn such an error into a result or a failure.
 */
export function abandonsAttempt(error: unknown): boolean {
  return [LeaseLost, DatabaseUnavailable].some((type) => findCause(error, type));
}

/** Whether an error pauses or abandons the attempt. It says nothing about a tool or a model, and must pass unchanged. */
export function stopsAttempt(error: unknown, signal: AbortSignal): boolean {
  return signal.aborted || isGraphBubbleUp(error) || abandonsAttempt(error);
}

/** Whether LangGraph stopped a graph at its recursion limit. */
export function isOutOfSteps(error: unknown): boolean {
  return Object(error).lc_error_code === "GRAPH_RECURSION_LIMIT";
}
