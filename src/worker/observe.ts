import { type Attributes, type Span, SpanStatusCode } from "@opentelemetry/api";
import type { Host } from "../context.ts";
import type { RunObserver } from "../run-env.ts";
import type { Claim } from "./claim.ts";

function end(span: Span, failed: boolean, attributes: Attributes = {}): void {
  if (failed) span.setStatus({ code: SpanStatusCode.ERROR });
  span.setAttributes(attributes).end();
}

/** The metrics and spans of one attempt. `close` gets how it ended, and the error's code if the run failed. */
export function observeAttempt(
  { metrics, tracing }: Host,
  { lease, run, thread }: Claim,
): RunObserver & { close(outcome: string, code?: string): void } {
  const span = tracing.start(`invoke_agent ${run.agent}`, run.traceparent ?? undefined, {
    "deephost.tenant_id": lease.tenantId,
    "deephost.thread_id": lease.threadId,
    "deephost.run_id": lease.runId,
    "deephost.attempt": lease.attempt,
  });
  // The time to the first token is measured only for a turn's first attempt: a resume or a retry would distort it.
  let awaitsFirstPiece = run.run_id === run.turn_id && run.attempt === 1;
  metrics.runsExecuting.inc();
  if (thread.lease_run_id !== null) metrics.takeovers.inc();
  return {
    replyPiece() {
      if (awaitsFirstPiece) metrics.firstToken.observe(Math.max(0, Date.now() - Date.parse(run.created_at)) / 1000);
      awaitsFirstPiece = false;
    },
    modelCall({ model, input_tokens, cached_input_tokens, output_tokens, completed, startedAt }) {
      // What precedes the colon is one of our providers, or comes from the operator's code.
      const [provider = ""] = model.split(":", 1);
      metrics.modelCalls.inc({ provider, outcome: completed ? "completed" : "broke_off" });
      const tokens = { input: input_tokens, cached_input: cached_input_tokens, output: output_tokens };
      for (const [kind, count] of Object.entries(tokens)) metrics.tokens.inc({ provider, kind }, count);
      const usage = { "gen_ai.usage.input_tokens": input_tokens, "gen_ai.usage.output_tokens": output_tokens };
      end(tracing.start(`chat ${model}`, span, { "gen_ai.request.model": model }, startedAt), !completed, usage);
    },
    toolCall(name, agent) {
      const stopTimer = metrics.toolCalls.startTimer();
      const called = tracing.start(`execute_tool ${name}`, span, {
        "gen_ai.tool.name": name,
        "gen_ai.agent.name": agent,
      });
      return (outcome) => {
        stopTimer({ outcome });
        end(called, outcome === "failed", { "deephost.outcome": outcome });
      };
    },
    close(outcome, code) {
      metrics.runsExecuting.dec();
      end(span, code !== undefined, { "deephost.outcome": outcome, "error.type": code });
    },
  };
}
