import { type Caller, requireScope } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import { Problem } from "../errors.ts";
import type { NewMessage } from "./message-schema.ts";

/** Nodes by name, or all of them. */
export type Nodes = string[] | "*";

/** What a request may ask of one run. A later run of the same turn inherits none of it. */
export interface RunTerms extends Pick<NewMessage, "multitask_strategy"> {
  metadata?: Record<string, unknown>;
  /** How the run is streamed to a client that joins it and asks for nothing else. */
  stream_mode?: string[];
  stream_subgraphs?: boolean;
  /** Breakpoints, beside those that a graph was compiled with. */
  interrupt_before?: Nodes;
  interrupt_after?: Nodes;
  /** The URL that is told when the run has ended. */
  webhook?: string;
  /** How long the run waits before it joins its thread's queue. */
  after_seconds?: number;
}

/** What is stored of the request that started a run through an assistant. */
export interface RunOptions extends RunTerms {
  assistant_id: string;
  /** In place of the graph's own. */
  recursion_limit?: number;
  /** A token's, which can only lower the limit. */
  token_recursion_limit?: number;
}

/** The stream modes that are made from the steps of a run. */
const STEP_MODES = ["checkpoints", "tasks", "debug", "events"];

/** Whether the modes need a `checkpoint` event for each step, which a spec's agent does not otherwise log. */
export function showsSteps(modes: string[] | undefined): boolean {
  return modes?.some((mode) => STEP_MODES.includes(mode)) ?? false;
}

const SPEC_BREAKPOINTS = ["model_request", "tools"];

/** Refuses the terms that the caller may not set, or that cannot be met. */
export function checkRunTerms({ outbound }: Host, caller: Caller, terms: RunTerms, isGraph: boolean): void {
  for (const field of ["interrupt_before", "interrupt_after"] as const) {
    const nodes = terms[field] ?? [];
    if (nodes.length > 0) requireScope(caller, ["approve"], `${field}: setting a breakpoint, like passing one,`);
    if (isGraph || nodes === "*" || nodes.every((node) => SPEC_BREAKPOINTS.includes(node))) continue;
    throw new Problem("invalid", `${field}: this agent stops only at ${SPEC_BREAKPOINTS.join(" and ")}.`);
  }
  // Both take effect after the token may have expired, and delayed runs take up the whole tenant's queue.
  const forKeys = (["webhook", "after_seconds"] as const).find((field) => terms[field]);
  if (forKeys && caller.userId !== null) throw new Problem("forbidden", `${forKeys}: needs an API key, not a token.`);
  if (!terms.webhook) return;
  requireScope(caller, ["read"], "webhook: it is sent the thread's state, so setting one");
  const fault = outbound.checkUrl(terms.webhook);
  if (fault) throw new Problem("invalid", `webhook: ${fault}`);
}
