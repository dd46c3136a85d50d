import { z } from "zod";
import type { NewEvent, Place } from "../events/sql.ts";
import { Todo } from "../threads/message-schema.ts";
import type { TaskOutcome } from "./checkpoints/checkpointer.ts";
import { isMessage } from "./checkpoints/message-archive.ts";
import { toWireMessage } from "./checkpoints/transcript.ts";
import { shownValues, toJsonValues } from "./graphs/state.ts";

const Todos = z.array(Todo);

/**
 * The `updates` event of a finished task. With `redactValues`, as for an operator's graph, every node has one, and it
 * also holds the keys that a spec's agent does not have.
 */
export function stepEvents(
  { node, writes, messages }: TaskOutcome,
  place: Place,
  redactValues: (<T>(value: T) => T) | undefined,
): NewEvent[] {
  if (node === "__start__" || (redactValues && node === "")) return [];
  const others = shownValues(writes);
  const todos = redactValues && !Todos.safeParse(others.todos).success ? undefined : others.todos;
  if (!redactValues && messages.length === 0 && todos === undefined) return [];
  if (todos !== undefined) delete others.todos;
  if ([others.messages].flat().every(isMessage)) delete others.messages;
  const hasValues = redactValues && Object.keys(others).length > 0;
  const update = {
    messages: messages.length > 0 ? messages.map(toWireMessage) : undefined,
    todos,
    values: hasValues ? redactValues(toJsonValues(others, toWireMessage)) : undefined,
  };
  const id = messages.findLast(({ type }) => type === "ai")?.id;
  return [{ type: "updates", place, data: { [node]: update }, reply: id ? { id, ends: true } : undefined }];
}
