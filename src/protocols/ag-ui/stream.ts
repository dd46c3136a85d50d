import { isDeepStrictEqual } from "node:util";
import type { FastifyReply } from "fastify";
import type { Caller } from "../../auth/caller.ts";
import { createView } from "../../client/view.ts";
import { asTenant } from "../../db/transaction.ts";
import { openSse, sseFrame } from "../../http/sse.ts";
import type { Stream, Streaming } from "../../http/stream.ts";
import { Message } from "../../threads/message-schema.ts";
import { readAgentState } from "../../threads/read-state.ts";
import { faultOf, followTurn, type LoadedTurn, messagesBefore, messagesOf, type Turn } from "../turn.ts";
import { createWriter, type Event } from "./events.ts";
import { type Listing, listMessages } from "./messages.ts";
import { outcomeOf } from "./outcome.ts";
import type { RunInput } from "./schema.ts";

type State = Record<string, unknown>;

/** The thread's messages before the turn, and the rest of its agent's state. */
export async function readThread(
  services: Streaming,
  caller: Caller,
  { cursor, now }: LoadedTurn,
): Promise<{ earlier: Listing; state: State }> {
  const { values } = await asTenant(services.db, caller, (tx) => readAgentState(tx, services, cursor.threadId));
  const { messages, ...state } = values;
  const transcript = Message.array()
    .safeParse(messages)
    .data?.filter(({ type }) => type !== "system");
  return { earlier: listMessages(messagesBefore(now, createView({ transcript }).messages)), state };
}

interface Opened {
  stream: Stream;
  write(...events: Event[]): Promise<void>;
  finish(event: Event): Promise<void>;
}

export function openRun(services: Streaming, reply: FastifyReply, { threadId, runId }: RunInput): Opened {
  let isWhole = false;
  const stream = openSse(services.openStream, reply, undefined, (problem) => {
    if (problem) return sseFrame({ data: { type: "RUN_ERROR", code: problem.code, message: problem.message } });
    return isWhole ? "" : null;
  });
  const write = (...events: Event[]): Promise<void> => stream.send(events.map((data) => sseFrame({ data })));
  void write({ type: "RUN_STARTED", threadId, runId, protocolVersion: "1.0" });
  async function finish(event: Event): Promise<void> {
    await write(event);
    isWhole = true;
    stream.end();
  }
  return { stream, write, finish };
}

export async function streamTurn(
  services: Streaming,
  { stream, write, finish }: Opened,
  { caller, input }: { caller: Caller; input: RunInput },
  loaded: LoadedTurn,
  { earlier, state: stored }: Awaited<ReturnType<typeof readThread>>,
): Promise<void> {
  const list = (turn: Turn): Listing => listMessages(messagesOf(turn), earlier);
  const before = earlier.items.map(({ message }) => message);
  const writer = createWriter(before);
  const shown = messagesOf(loaded.seen);
  const seen = listMessages(
    shown.length > 0 ? shown : messagesOf(loaded.now).filter(({ type }) => type === "human"),
    earlier,
  );
  // A client keeps the order of the messages that it has, and adds the others after them.
  const ids = [...before, ...seen.items.map(({ message }) => message)].map(({ id }) => id);
  const kept = new Set(ids);
  const isInOrder = input.messages.filter(({ id }) => kept.has(id)).every(({ id }, at) => ids[at] === id);
  if (!isInOrder) void write({ type: "MESSAGES_SNAPSHOT", messages: [] });
  let state = stored;
  await write({ type: "STATE_SNAPSHOT", snapshot: state }, ...writer.snapshot(seen));
  function show(snapshot: State): Event[] {
    const isNew = !isDeepStrictEqual(state, snapshot);
    state = snapshot;
    return isNew ? [{ type: "STATE_SNAPSHOT", snapshot }] : [];
  }

  const turn = await followTurn(services, loaded, stream.signal, async (now) => {
    const { todos, plan, status } = now.view;
    await write(
      ...writer.update(list(now)),
      ...show({ ...state, ...(todos.length > 0 && { todos }), ...(plan && { plan }) }),
    );
    return status !== "busy";
  });
  if (stream.signal.aborted) return;
  // A graph's events hold what its nodes returned, and only its saved state has what its reducers made of that.
  if (!("todos" in stored)) await write(...show({ ...state, ...(await readThread(services, caller, loaded)).state }));
  await write(...writer.close());
  const [fault, { threadId, runId }] = [faultOf(turn), input];
  if (fault) return finish({ type: "RUN_ERROR", code: fault.code, message: fault.detail });
  const { structured_response, stop_reason } = turn.view.ended ?? {};
  return finish({
    type: "RUN_FINISHED",
    threadId,
    runId,
    result: structured_response ?? undefined,
    outcome: outcomeOf(turn, caller, list(turn).callIds),
    // AG-UI has no outcome for an answer that was cut off.
    ...(stop_reason === "reply_cut" && { metadata: { stop_reason } }),
  });
}
