// A turn as a task, and its changes as a task's events.

import type { MessageView } from "../../client/view.ts";
import { jsonDigest } from "../../text/json-digest.ts";
import { outputForAgent } from "../../threads/cut-answer.ts";
import { describePause, describeWork, listInterrupts } from "../describe-turn.ts";
import { faultOf, messagesOf, type Turn } from "../turn.ts";
import type { Artifact, Message, Part, Status, Task } from "./schema.ts";

/** Where a turn is: in which of the client's contexts, and in which thread. */
export interface Place {
  contextId: string;
  threadId: string;
}

/** The id holds the context, which the client may have chosen and which is stored only as a digest. */
const taskIdOf = ({ contextId }: Place, turn: Turn): string => `${turn.id}.${contextId}`;

export function readTaskId(taskId: string): { turnId: string; contextId: string } {
  const [turnId = "", ...rest] = taskId.split(".");
  return { turnId, contextId: rest.join(".") };
}

export const isTerminal = ({ view }: Turn): boolean => view.active.length === 0;

/** A turn whose events are past retention comes with the thread's last messages, which may be another turn's. */
const ownMessages = (turn: Turn): MessageView[] =>
  messagesOf(turn).filter(({ turn_id, run_id }) => (turn_id ?? run_id) === turn.id);

function statusOf(place: Place, turn: Turn): Status {
  const { status, ended, interrupts, active } = turn.view;
  const [taskId, { contextId }] = [taskIdOf(place, turn), place];
  const saying = (state: Status["state"], ...parts: Part[]): Status => ({
    state,
    message: { messageId: jsonDigest([taskId, parts]), taskId, contextId, role: "ROLE_AGENT", parts },
  });
  if (status === "busy") {
    const isNew = active[0]?.status === "pending" && !ended;
    return isNew ? { state: "TASK_STATE_SUBMITTED" } : saying("TASK_STATE_WORKING", { text: describeWork(turn) });
  }
  if (status === "interrupted") {
    const needsSignIn = interrupts.length > 0 && interrupts.every(({ kind }) => kind === "authorization");
    const parts = [{ text: describePause(turn) }, { data: { interrupts: listInterrupts(turn) } }];
    if (interrupts.length > 0 && interrupts.every(({ kind }) => kind === "callback"))
      return saying("TASK_STATE_WORKING", ...parts);
    return saying(needsSignIn ? "TASK_STATE_AUTH_REQUIRED" : "TASK_STATE_INPUT_REQUIRED", ...parts);
  }
  if (ended?.status === "cancelled") return { state: "TASK_STATE_CANCELED" };
  const fault = faultOf(turn);
  return fault
    ? saying("TASK_STATE_FAILED", { text: fault.detail }, { data: fault })
    : { state: "TASK_STATE_COMPLETED" };
}

/** The stored answer of a completed turn. Before that, the reply that the agent wrote last. */
function answerOf(turn: Turn): string {
  const { ended } = turn.view;
  if (isTerminal(turn) && ended?.status === "success") return outputForAgent(ended) ?? "";
  return ownMessages(turn).findLast(({ type }) => type === "ai")?.text ?? "";
}

const artifact = (name: string, part: Part): Artifact => ({ artifactId: name, name, parts: [part] });

function dataArtifacts(turn: Turn): Artifact[] {
  const data = isTerminal(turn) ? (turn.view.ended?.structured_response ?? undefined) : undefined;
  return data === undefined ? [] : [artifact("structured_response", { data, mediaType: "application/json" })];
}

export function toTask(place: Place, turn: Turn, historyLength = Number.POSITIVE_INFINITY): Task {
  const [id, { contextId, threadId }, text] = [taskIdOf(place, turn), place, answerOf(turn)];
  const history = ownMessages(turn)
    .filter((one) => one.text && !one.streaming)
    .map((one): Message => {
      const role = one.type === "human" ? "ROLE_USER" : "ROLE_AGENT";
      return { messageId: one.id, taskId: id, contextId, role, parts: [{ text: one.text }] };
    });
  return {
    id,
    contextId,
    status: statusOf(place, turn),
    artifacts: [...(text ? [artifact("answer", { text })] : []), ...dataArtifacts(turn)],
    history: history.slice(Math.max(0, history.length - historyLength)),
    metadata: { thread_id: threadId },
  };
}

/**
 * Gives a function that makes the events from one state of a turn to the next. The answer grows by appending. If it is
 * no longer what was sent, as after a retry or a tool call, it is sent whole and takes the old one's place.
 */
export function eventsAfter(place: Place, first: Turn): (turn: Turn) => object[] {
  const ids = { taskId: taskIdOf(place, first), contextId: place.contextId };
  let [sentText, sentStatus] = [answerOf(first), JSON.stringify(statusOf(place, first))];
  return (turn) => {
    const [text, status, lastChunk] = [answerOf(turn), statusOf(place, turn), isTerminal(turn)];
    const events: object[] = [];
    if (text !== sentText || (lastChunk && text)) {
      const append = sentText !== "" && text.startsWith(sentText);
      const piece = artifact("answer", { text: append ? text.slice(sentText.length) : text });
      events.push({ artifactUpdate: { ...ids, artifact: piece, append, lastChunk } });
    }
    for (const whole of dataArtifacts(turn)) events.push({ artifactUpdate: { ...ids, artifact: whole, lastChunk } });
    const statusText = JSON.stringify(status);
    if (statusText !== sentStatus) events.push({ statusUpdate: { ...ids, status } });
    [sentText, sentStatus] = [text, statusText];
    return events;
  };
}
