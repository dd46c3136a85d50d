import { isGraphBubbleUp } from "@langchain/langgraph";
import { DatabaseUnavailable, findCause, LeaseLost } from "../../errors.ts";

/** Whether an error pauses or abandons the attempt. It says nothing about a tool or a model, and must pass unchanged. */
export function stopsAttempt(error: unknown, signal: AbortSignal): boolean {
  return (
    signal.aborted || isGraphBubbleUp(error) || !!findCause(error, LeaseLost) || !!findCause(error, DatabaseUnavailable)
  );
}
