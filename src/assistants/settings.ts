import type { Caller } from "../auth/caller.ts";
import type { Settings } from "../protocols/langgraph/schema/common.ts";

type Context = Record<string, unknown>;

/** What LangGraph and its clients put in `configurable` for their own use. */
const RESERVED = /^(__|langgraph_|ls_|checkpoint_(id|ns|map)$|(thread|run|graph|assistant)_id$)/;

/** `configurable` never reaches the graph. What a user put there is context. */
export function contextOf({ config, context }: Settings): Context {
  const configured = Object.entries(config?.configurable ?? {}).filter(([key]) => !RESERVED.test(key));
  return { ...Object.fromEntries(configured), ...context };
}

/** The caller with `trusted` values that fill in what it did not send. They are not held against `client_context`. */
export function withDefaults(caller: Caller, trusted: Context, sent: Context): Caller {
  const defaults = Object.entries(trusted).filter(([key]) => !Object.hasOwn(sent, key));
  return { ...caller, context: { ...Object.fromEntries(defaults), ...caller.context } };
}
