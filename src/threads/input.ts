// A caller's update of a thread's state. What it may hold depends on the thread's agent.

import { isTurnStart } from "../agent/checkpoints/history-sql.ts";
import { toGraphUpdate } from "../agent/checkpoints/state.ts";
import { type Caller, requireScope } from "../auth/caller.ts";
import type { Tx } from "../db/transaction.ts";
import { messageOf, Problem } from "../errors.ts";
import { hasBreakpoints, inputKeysOf, type OperatorGraph, openKeysOf, reducesMessages } from "../operator/graphs.ts";
import { describeIssues, refuseLostKey } from "../schema/describe-issues.ts";
import type { GraphCommand, TurnInput } from "./runs-sql.ts";
import type { ThreadState } from "./sql.ts";
import { StateValues } from "./state-schema.ts";

type Given = Record<string, unknown>;

export interface Input extends StateValues {
  /** For an operator's graph: the update, but for the `messages` that are read as a spec's are. */
  values?: Given;
}

/** Whether an input gives a turn something to start with. */
export function opensTurn({ messages, values }: Input): boolean {
  return Boolean(messages?.length || values);
}

function readStateValues(given: Given, field: string): StateValues {
  const { data, error } = StateValues.safeParse(given);
  const issues = error?.issues.map((issue) => ({ ...issue, path: [...field.split("."), ...issue.path] }));
  if (issues) throw new Problem("invalid", describeIssues(issues));
  const refusal = refuseLostKey(given, data);
  if (refusal) throw refusal;
  return data as StateValues;
}

/** LangGraph's marks for a value that replaces a channel's, whatever its reducer. */
const isOverwrite = (value: unknown): boolean =>
  "__overwrite__" in Object(value) || Object(value).type === "__overwrite__";

function checkKeys(graph: OperatorGraph, { userId }: Caller, given: Given, field: string): void {
  const open = openKeysOf(graph);
  for (const [key, value] of Object.entries(given)) {
    const refusal = (cause: string): Problem => new Problem("invalid", `${field}.${key.slice(0, 80)}: ${cause}.`);
    // With `lg_name`, LangGraph would take the input for a `Command`.
    if (key === "lg_name" || key.startsWith("__")) throw refusal("this name is LangGraph's own");
    if (userId === null) continue;
    if (!open.includes(key))
      throw refusal(`a token may set only ${open.join(", ") || "nothing"} in this agent's state`);
    if (isOverwrite(value)) throw refusal("a token cannot overwrite a value");
  }
}

/** Reads an update for a spec's agent or, if it is given, for a graph. `field` is its place in the request. */
export function readInput(
  graph: OperatorGraph | undefined,
  caller: Caller,
  given: Given | undefined,
  field: string,
): Input {
  if (!given) return {};
  if (!graph) return readStateValues(given, field);
  checkKeys(graph, caller, given, field);
  const { messages, ...values } = given;
  const areMessages = caller.userId !== null || (graph.shape && reducesMessages(graph.shape));
  return areMessages ? { ...readStateValues({ messages }, field), values } : { values: given };
}

/** Refuses keys that the graph would drop. A factory may give a graph with other keys for the run, so it takes any. */
export function requireInputKeys({ source, shape }: OperatorGraph, keys: string[]): void {
  const known = typeof source === "function" ? undefined : inputKeysOf(shape);
  const unknown = known && keys.find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new Problem("invalid", `input.${unknown.slice(0, 80)}: the agent's input has only ${known?.join(", ")}.`);
}

/** Applies the graph's own schema, which it would otherwise apply only in the run. */
async function requireValid({ source, shape }: OperatorGraph, input: TurnInput): Promise<void> {
  if (typeof source === "function") return;
  try {
    await Object(shape)._validateInput(toGraphUpdate(structuredClone(input)));
  } catch (error) {
    const { issues } = Object(error);
    const cause = issues?.map(
      ({ path, message }: { path: string[]; message: string }) => `${path.join(".")}: ${message}`,
    );
    throw new Problem("invalid", `input: ${String(cause?.join("; ") ?? messageOf(error)).slice(0, 1000)}`);
  }
}

/** An update or a jump stands for a node's own work, and so could skip a node that checks the input or asks for approval. */
export function requireMaySteer(caller: Caller, action: string): void {
  if (caller.userId !== null) throw new Problem("forbidden", `${action} needs an API key. A token cannot do it.`);
  requireScope(caller, ["approve"], action);
}

/** Refuses a command that the caller may not give, or that names a node which the graph does not have. */
export function checkCommand({ source, shape }: OperatorGraph, caller: Caller, { goto }: GraphCommand): void {
  requireMaySteer(caller, "Sending a graph command.goto or command.update");
  const nodes = goto.map((target) => (typeof target === "string" ? target : target.node));
  const unknown = nodes.find(
    (node) => node.startsWith("__") || !(typeof source === "function" || Object.hasOwn(shape?.nodes, node)),
  );
  if (unknown !== undefined) throw new Problem("invalid", `command.goto: the graph has no node "${unknown}".`);
}

/** Refuses a turn that the graph has no place for, or that the caller may not start. */
export async function checkGraphTurn(
  tx: Tx,
  thread: ThreadState,
  graph: OperatorGraph,
  caller: Caller,
  input: TurnInput,
  isDelayed: boolean,
): Promise<void> {
  if (input.command) return checkCommand(graph, caller, input.command);
  const known = inputKeysOf(graph.shape);
  if (input.messages.length > 0 && known && !known.includes("messages")) {
    throw new Problem("invalid", `content: this agent takes no messages. Send input, with ${known.join(", ")}.`);
  }
  const hasInput = input.messages.length > 0 || input.values !== undefined;
  if (hasInput && input.rest) throw new Problem("invalid", "input: a graph takes none in a turn that runs no node.");
  if (hasInput) await requireValid(graph, input);
  if (caller.userId !== null && input.messages.length > 0 && !openKeysOf(graph).includes("messages")) {
    throw new Problem("invalid", "content: a token may not send messages to this agent.");
  }
  // The next step of any other checkpoint may be one that somebody had to approve.
  if (hasInput || input.rest || caller.scopes.includes("approve")) return;
  const isSettled = input.from !== undefined || (thread.turn_id === null && !isDelayed);
  const mayRestart = isSettled && graph.shape && !hasBreakpoints(graph.shape);
  if (mayRestart && (await isTurnStart(tx, thread.thread_id, input.from))) return;
  requireScope(caller, ["approve"], "Running a graph from within a turn, or past a breakpoint,");
}
