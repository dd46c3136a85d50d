import { RESERVED_CONFIG_KEY } from "../agent/run-scope.ts";
import type { Caller } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import { withoutNulls } from "../schema/common.ts";
import { parseInput } from "../schema/describe-issues.ts";
import { CheckpointAddress } from "../threads/state-schema.ts";

type Context = Record<string, unknown>;

/** What an assistant, a cron or a request gives a run's tools to read. It is stored encrypted, in this form. */
export interface RunSettings {
  config?: { configurable?: Context; recursion_limit?: number };
  context?: Context;
}

export function sealSettings({ cipher }: Host, { config, context }: RunSettings): string {
  return cipher.seal("context", { config, context });
}

export function openSettings({ cipher }: Host, row: { sealed_context: string | null }): RunSettings {
  return row.sealed_context ? cipher.open("context", row.sealed_context) : {};
}

/** `configurable` never reaches the graph. What a user put there is context. */
export function contextOf({ config, context }: RunSettings): Context {
  const configured = Object.entries(config?.configurable ?? {}).filter(([key]) => !RESERVED_CONFIG_KEY.test(key));
  return { ...Object.fromEntries(configured), ...context };
}

/** The checkpoint that `configurable` names. All its fields may be missing. */
export function checkpointOf({ config }: RunSettings): CheckpointAddress {
  const { thread_id, checkpoint_ns, checkpoint_id } = config?.configurable ?? {};
  return parseInput(CheckpointAddress, withoutNulls({ thread_id, checkpoint_ns, checkpoint_id }));
}

/**
 * Adds an assistant's context to the caller's own, for the keys that the caller has not `sent`. The tenant chose these
 * values, so they need not be in the agent's `client_context`.
 */
export function withAssistantContext(
  host: Host,
  caller: Caller,
  assistant: { sealed_context: string | null },
  sent: Context,
): Caller {
  const defaults = Object.entries(contextOf(openSettings(host, assistant))).filter(
    ([key]) => !Object.hasOwn(sent, key),
  );
  return { ...caller, context: { ...Object.fromEntries(defaults), ...caller.context } };
}
