import type { ToolMessage } from "@langchain/core/messages";
import { ERROR, INTERRUPT, RESUME } from "@langchain/langgraph-checkpoint";
import type { NewEvent, Place } from "../events/sql.ts";
import type { CallOutcome } from "../interrupts/schema.ts";
import { letsCallRun, type Question, type StoredInterrupt } from "../interrupts/sql.ts";
import { sliceWhole } from "../text/characters.ts";
import type { JournalEntry } from "../threads/journal-sql.ts";
import { endEvents } from "./call-events.ts";
import type { TaskOutcome } from "./checkpoints/checkpointer.ts";
import { toWireMessage } from "./checkpoints/transcript.ts";
import type { Entry } from "./entry.ts";

/** Marks the graph interrupts that we raise ourselves, as opposed to operator code. */
export const OUR_INTERRUPT = "deephost:";

/** A tool call that this attempt has entered. */
interface ActiveCall {
  entry: JournalEntry;
  args: Record<string, unknown>;
  /** Its position for sorting: the indexes of the `task` calls above it, then its own index in its reply. */
  order: number[];
}

/** What one attempt knows about its turn's tool calls and interrupts, and the events that follow from them. */
export interface ToolCallTracker {
  /** The main agent or subagent to which the checkpoint namespace `ns` belongs. */
  placeOf(ns: string): Place;
  enter(call: ActiveCall): void;
  /** Whether a different call is already running in this call's graph task. */
  isTaken(entry: JournalEntry): boolean;
  /** The `order` of the `task` call that started this subagent. Its own calls sort under it. */
  orderOf(place: Place): number[];
  /** What an earlier attempt or run recorded about the call. */
  journaled(task: string): JournalEntry | undefined;
  /** The call's interrupts, oldest first. */
  interruptsOf(task: string): StoredInterrupt[];
  /** The turn's interrupts that were rejected, or that expired. */
  rejected(): StoredInterrupt[];
  ask(question: Question): void;
  /** The new interrupts that this attempt raised, in the order of their calls. */
  questions(): Question[];
  /** Answers for operator code that no checkpoint holds yet, by LangGraph's interrupt id. */
  answers(): Record<string, unknown>;
  /** What to commit together with a call's result. */
  settle(task: string, result: ToolMessage | undefined): Entry;
  /** What to commit together with a task's writes. */
  describe(outcome: TaskOutcome): Entry;
}

const NO_RESULT = new Set<string>([ERROR, INTERRUPT, RESUME]);

/** How much an interrupt keeps of its subagent's task, and of its call's error. */
const KEPT_CHARS = 1000;

function outcomeOf(result: ToolMessage | undefined): CallOutcome {
  if (result?.status !== "error") return { status: "finished" };
  return { status: "failed", error: sliceWhole(result.text, 0, KEPT_CHARS) };
}

function compareOrder(a: number[], b: number[]): number {
  return a.map((index, depth) => index - (b[depth] ?? -1)).find(Boolean) ?? a.length - b.length;
}

function stepEvents({ node, writes, messages }: TaskOutcome, place: Place): NewEvent[] {
  const todos = writes.findLast(([channel]) => channel === "todos")?.[1];
  if (node === "__start__" || (messages.length === 0 && todos === undefined)) return [];
  const id = messages.findLast(({ type }) => type === "ai")?.id;
  const update = { messages: messages.length > 0 ? messages.map(toWireMessage) : undefined, todos };
  return [{ type: "updates", place, data: { [node]: update }, reply: id ? { id, ends: true } : undefined }];
}

export function openToolCallTracker(
  agent: string,
  journal: JournalEntry[],
  interrupts: StoredInterrupt[],
  redact: <T>(value: T) => T,
): ToolCallTracker {
  const main: Place = { ns: "", agent };
  const earlier = new Map(journal.map((entry) => [entry.task, entry]));
  const active = new Map<string, ActiveCall>();
  const subagents = new Map<string, ActiveCall>();
  const asked: Question[] = [];
  const graphIds = new Set(interrupts.map(({ graph_id }) => graph_id));
  const undelivered = interrupts.filter((one) => one.graph_id && one.status === "answered" && !one.delivered);

  function placeOf(ns: string): Place {
    if (ns === "") return main;
    return subagents.get(ns)?.entry.call.subagent ?? placeOf(ns.slice(0, Math.max(0, ns.lastIndexOf("|"))));
  }

  const orderOf = (place: Place): number[] => subagents.get(place.ns)?.order ?? [];

  /**
   * Records an interrupt that operator code raised. Every enclosing graph saves it too; the first save is by the task
   * that asked.
   */
  function noteOperatorInterrupts({ ns, task, writes }: TaskOutcome): void {
    const raised = writes.flatMap(([channel, value]) => (channel === INTERRUPT ? value : []));
    for (const { id, value } of raised as { id: string; value: unknown }[]) {
      if (id.startsWith(OUR_INTERRUPT) || graphIds.has(id)) continue;
      graphIds.add(id);
      const place = placeOf(ns);
      const call = active.get(task) ?? subagents.get(place.ns);
      const request = {
        tool: call?.entry.call.name ?? null,
        tool_call_id: call?.entry.call.tool_call_id ?? null,
        args: call?.args ?? null,
        description: typeof value === "string" ? redact(value) : `${place.agent} needs an answer.`,
        value: redact(value),
      };
      const terms = { kind: "custom", approver: "tenant", args_schema: null } as const;
      asked.push({ ...place, ...terms, task, graph_id: id, request, allowed_decisions: ["respond"] });
    }
  }

  function settle(task: string, result: ToolMessage | undefined): Entry {
    const entry = active.get(task)?.entry;
    active.delete(task);
    if (!entry) return {};
    const outcomes = interrupts
      .filter((one) => one.task === task && letsCallRun(one))
      .map(({ interrupt_id }) => ({ interrupt_id, outcome: outcomeOf(result) }));
    return { settled: task, outcomes, events: endEvents(entry, result) };
  }

  function withSubagentTask(question: Question): Question {
    const task = subagents.get(question.ns)?.args.description;
    if (typeof task !== "string") return question;
    return { ...question, request: { ...question.request, subagent_task: sliceWhole(redact(task), 0, KEPT_CHARS) } };
  }

  return {
    settle,
    placeOf,
    orderOf,
    enter(call) {
      active.set(call.entry.task, call);
      if (call.entry.call.subagent) subagents.set(call.entry.call.subagent.ns, call);
    },
    isTaken({ task, call }) {
      const holder = active.get(task)?.entry.call;
      return holder !== undefined && holder.tool_call_id !== call.tool_call_id;
    },
    journaled: (task) => earlier.get(task),
    interruptsOf: (task) => interrupts.filter((one) => one.task === task),
    rejected: () => interrupts.filter(({ status, decision }) => status === "expired" || decision?.type === "reject"),
    ask: (question) => void asked.push(question),
    questions() {
      const order = (question: Question): number[] => active.get(question.task)?.order ?? orderOf(question);
      return asked.toSorted((a, b) => compareOrder(order(a), order(b))).map(withSubagentTask);
    },
    answers: () =>
      Object.fromEntries(
        undelivered.map(({ graph_id, decision }) => [graph_id, decision?.message ?? decision?.value ?? null]),
      ),
    describe(outcome) {
      const { ns, task, writes, messages } = outcome;
      noteOperatorInterrupts(outcome);
      // Mark the answers as delivered. If LangGraph were given one again, it would use it for the task's next question.
      const consumed = writes.some(([channel]) => channel === RESUME) ? undelivered : [];
      const delivered = consumed.filter((one) => one.task === task).map(({ interrupt_id }) => interrupt_id);
      if (writes.some(([channel]) => channel === ERROR) || writes.every(([channel]) => NO_RESULT.has(channel))) {
        return { delivered };
      }
      const place = placeOf(ns);
      const step = place.ns === ns ? stepEvents(outcome, place) : [];
      const callId = active.get(task)?.entry.call.tool_call_id;
      const { events = [], ...ended } = settle(
        task,
        (messages as ToolMessage[]).find((one) => one.tool_call_id === callId),
      );
      return { delivered, ...ended, events: [...events, ...step] };
    },
  };
}
