import type {
  Feedback,
  Interrupt,
  Message,
  Plan,
  Run,
  RunEnding,
  ThreadEvent,
  Todo,
  TranscriptMessage,
} from "./types.ts";

// A view is never changed. An event makes a new one, in which all that it did not touch is the same object as before.

export interface ToolCallView {
  id: string;
  name: string;
  /** Undefined while the model writes them. Once the call runs, those that it runs with, so also a reviewer's edit. */
  args: unknown;
  /** The JSON that the model has written so far. */
  args_text: string;
  /** `waiting` is for an answer to its `interrupt`. A rejected call is `failed`. */
  status: "writing" | "pending" | "waiting" | "running" | "finished" | "failed";
  result?: Message["content"];
  /** Its latest interrupt, with the decision and who made it once it is answered. */
  interrupt?: Interrupt;
  /** One for a `task` call, and one for each task of a plan. */
  subagents: SubagentView[];
  started_at?: string;
  ended_at?: string;
  /** Its place in the reply, by which the model's pieces name it. */
  index?: number;
}

/** A message of the caller or the model. Tool results are in their calls, and are no messages here. */
export interface MessageView {
  id: string;
  type: "human" | "ai";
  text: string;
  reasoning: string;
  /** As saved, with any images or files. Empty while it streams. */
  content: Message["content"];
  tool_calls: ToolCallView[];
  streaming: boolean;
  /** It was cut short by a cancel. */
  stopped: boolean;
  /** The finish reason, if `max_tokens` or a content filter cut it off. */
  cut_by?: string;
  /** Set if the server wrote it, to say that an async task has ended. Its text alone does not tell. */
  task_report?: Message["task_report"];
  /** Unknown for a message that came from the transcript alone. */
  turn_id?: string;
  /** The run that wrote it or that it started, which is the one to rate. */
  run_id?: string;
  /** When it was sent or saved. While it streams, when it began. */
  created_at?: string;
}

/** Where a message comes from. */
export type Origin = Pick<MessageView, "turn_id" | "run_id" | "created_at">;

export function originOf({ turn_id, run_id, at }: Pick<ThreadEvent, "turn_id" | "run_id" | "at">): Origin {
  return { turn_id, run_id, created_at: at };
}

export interface AgentView {
  messages: MessageView[];
  todos: Todo[];
}

export interface SubagentView extends AgentView {
  ns: string[];
  name: string;
  /** The plan's task that this is an attempt at. */
  task_id?: string;
  status: "running" | "finished" | "failed";
  started_at: string;
  ended_at?: string;
}

export interface RunView extends Pick<Run, "run_id" | "turn_id" | "status">, Partial<Omit<RunEnding, "status">> {
  /** The caller's message while it is queued. It joins `messages` when its run starts. */
  message?: MessageView;
  /** The id of the message that it edits or answers again. */
  replaces?: string;
  /** Why the run is trying again, until it makes progress. */
  retrying?: string;
}

export interface ThreadView extends AgentView {
  /** The last event folded in. Stream on with `after: view.seq`. */
  seq: number;
  status: "idle" | "busy" | "interrupted" | "error";
  title: string | null;
  /** By the id of the run that was rated. */
  feedback: Record<string, Feedback>;
  plan: Plan | null;
  /** The open ones of all agents, oldest first. */
  interrupts: Interrupt[];
  /** The runs that are queued, running or paused, oldest first. To stop the thread, cancel the first. */
  active: RunView[];
  /** The run that ended last, with its `error`, `output` and `usage`. */
  ended: RunView | null;
  /** Those of the latest turn. */
  warnings: { code: string; detail: string }[];
}

type Block = { type?: string; text?: string; reasoning?: string; thinking?: string } | null;

/** The text of a message or a tool result, without its other blocks. */
export function textOf(content: Message["content"] | undefined = ""): string {
  if (typeof content === "string") return content;
  return (content as Block[]).map((block) => (block?.type === "text" ? block.text : "")).join("");
}

function reasoningOf(content: Message["content"]): string {
  if (typeof content === "string") return "";
  return (content as Block[]).map((block) => block?.reasoning ?? block?.thinking ?? "").join("");
}

export const NEW_CALL: ToolCallView = {
  id: "",
  name: "",
  args: undefined,
  args_text: "",
  status: "writing",
  subagents: [],
};

/** The view of a saved message. Fields that only events carry are copied from `known`. */
export function messageView(message: Message, origin: Origin, known?: MessageView): MessageView {
  const { id, content, tool_calls = [], cut_by, task_report } = message;
  return {
    id,
    type: message.type === "human" ? "human" : "ai",
    text: textOf(content),
    reasoning: known?.reasoning || reasoningOf(content),
    content,
    tool_calls: tool_calls.map(
      (call) =>
        known?.tool_calls.find(({ id, status }) => id === call.id && status !== "writing") ?? {
          ...NEW_CALL,
          ...call,
          args_text: JSON.stringify(call.args) ?? "",
          status: "pending",
        },
    ),
    streaming: false,
    stopped: message.stopped ?? false,
    ...(cut_by && { cut_by }),
    ...(task_report && { task_report }),
    ...origin,
  };
}

export function withResult(call: ToolCallView, { status, content }: Message): ToolCallView {
  return { ...call, status: status === "error" ? "failed" : "finished", result: content };
}

/** The list that the last successful `write_todos` call set. */
export function todosIn(messages: MessageView[]): Todo[] {
  const calls = messages.flatMap(({ tool_calls }) => tool_calls);
  const last = calls.findLast(({ name, status }) => name === "write_todos" && status === "finished");
  const todos = (last?.args as { todos?: unknown } | undefined)?.todos;
  return Array.isArray(todos) ? todos : [];
}

/** The view to fold events into: an empty one, or one that starts from a transcript. Events may overlap with it. */
export function createView(
  start: Partial<Omit<ThreadView, "messages">> & { transcript?: (Message & Partial<TranscriptMessage>)[] } = {},
): ThreadView {
  const { transcript = [], ...known } = start;
  const messages: MessageView[] = [];
  let calls: ToolCallView[] = [];
  for (const message of transcript) {
    if (message.type === "tool") {
      const index = calls.findIndex(({ id }) => id === message.tool_call_id);
      if (calls[index]) calls[index] = withResult(calls[index], message);
    } else {
      const view = messageView(message, { run_id: message.run_id ?? undefined, created_at: message.created_at });
      messages.push(view);
      if (view.type === "ai") calls = view.tool_calls;
    }
  }
  for (const interrupt of known.interrupts ?? []) {
    const index = interrupt.ns.length === 0 ? calls.findIndex(({ id }) => id === interrupt.tool_call_id) : -1;
    if (calls[index]) calls[index] = { ...calls[index], status: "waiting", interrupt };
  }
  const rest = { title: null, feedback: {}, plan: null, interrupts: [], active: [], ended: null, warnings: [] };
  return { seq: 0, status: "idle", messages, todos: todosIn(messages), ...rest, ...known };
}
