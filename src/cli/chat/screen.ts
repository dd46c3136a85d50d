import { styleText } from "node:util";
import { type EventOf, type Interrupt, type ThreadEvent, textOf } from "../../client/index.ts";
import { oneLine, printable, toJson } from "../output.ts";

/** The main agent's words go to standard output, and all else to standard error. */
export interface Screen {
  show(event: ThreadEvent): void;
  /** A whole line, indented for an agent that many levels down. */
  say(text: string, tone?: Tone, depth?: number): void;
  showInterrupt(interrupt: Interrupt): void;
}

type Tone = "dim" | "yellow" | "red" | "cyan";

const TODO_MARKS = { pending: "[ ]", in_progress: "[>]", completed: "[x]" };

function brief(text: string): string {
  const line = oneLine(text.slice(0, 1000));
  return line.length > 100 ? `${line.slice(0, 99).replace(/\p{Surrogate}$/u, "")}…` : line;
}

export function openScreen(json: boolean): Screen {
  const { stdout, stderr } = process;
  const paint = (tone: Tone, text: string): string =>
    text && stderr.isTTY && stderr.hasColors() ? styleText(tone, text) : text;
  const margin = (depth: number): string => paint("dim", "  │ ".repeat(depth));
  /** The reply whose line is unfinished. */
  let speaking: { id: string; to: NodeJS.WriteStream } | undefined;
  /** While several subagents work, each one's unfinished line waits here, so that their words do not mix. */
  const held = new Map<string, string>();
  let subagents = 0;

  function endLine(): void {
    speaking?.to.write("\n");
    speaking = undefined;
  }

  function say(text: string, tone: Tone = "dim", depth = 0): void {
    endLine();
    for (const line of printable(text).split("\n")) stderr.write(`${margin(depth)}${paint(tone, line)}\n`);
  }

  function speak({ ns, agent }: ThreadEvent, id: string, text: string): void {
    const to = ns.length === 0 ? stdout : stderr;
    const label = ns.length > 0 && subagents > 1 ? paint("cyan", `${oneLine(agent)}: `) : "";
    for (const part of printable(text.replaceAll("\r", "")).match(/[^\n]*\n|[^\n]+/g) ?? []) {
      if (speaking?.id !== id) {
        endLine();
        to.write(ns.length === 0 ? "" : margin(ns.length) + label);
      }
      to.write(part);
      speaking = part.endsWith("\n") ? undefined : { id, to };
    }
  }

  function showPiece(event: EventOf<"messages">): void {
    const { id, text = "", discarded } = event.data;
    const all = (held.get(id) ?? "") + text;
    const end = subagents > 1 ? all.lastIndexOf("\n") + 1 : all.length;
    held.set(id, discarded ? "" : all.slice(end));
    if (discarded) say("(That reply was abandoned.)", "dim", event.ns.length);
    else speak(event, id, all.slice(0, end));
  }

  function showStep(event: EventOf<"updates">): void {
    for (const { messages = [], todos = [] } of Object.values(event.data)) {
      for (const { id, type, content } of messages) {
        if (type === "ai") speak(event, id, held.get(id) ?? textOf(content));
        if (speaking?.id === id) endLine();
        held.delete(id);
      }
      for (const { status, content } of todos) say(`${TODO_MARKS[status]} ${brief(content)}`, "dim", event.ns.length);
    }
  }

  function show(event: ThreadEvent): void {
    const { type, data, ns } = event;
    if (json) stdout.write(`${toJson(event)}\n`);
    else if (type === "messages") showPiece(event);
    else if (type === "updates") showStep(event);
    else if (type === "warning") say(`Warning: ${data.detail}`, "yellow");
    else if (type === "run" && data.event === "retrying") say(`Trying again: ${data.detail}`, "yellow");
    else if (type === "run" && data.event === "ended") {
      endLine();
      if (data.stop_reason === "reply_cut") say("The answer is incomplete.", "yellow");
    } else if (type === "subagent") {
      subagents = Math.max(0, subagents + (data.event === "started" ? 1 : -1));
      say(`  ${data.event === "started" ? "┌" : "└"} ${data.name} ${data.event}`, "cyan", ns.length - 1);
    } else if (type === "tools" && data.name !== "write_todos") {
      if (data.event === "started") say(`→ ${data.name} ${brief(toJson(data.args))}`, "dim", ns.length);
      else say(`← ${data.name}: ${brief(textOf(data.result))}`, data.event === "failed" ? "red" : "dim", ns.length);
    }
  }

  /** Nothing is shortened, since this is what the person agrees to. */
  function showInterrupt({ kind, agent, tool, args, description, value }: Interrupt): void {
    if (kind === "authorization") {
      say(`\n${agent} needs the user's account at ${Object(value).app}, and goes on once it is connected:`, "yellow");
      stderr.write(`  ${printable(Object(value).url)}\n`);
      return;
    }
    say(`\n${agent} ${kind === "approval" ? "asks to call" : "needs an answer for"} ${tool ?? "its work"}`, "yellow");
    const fields = { ...(kind === "custom" && { question: value }), ...args };
    const lines = Object.entries(fields).map(([name, given]) => {
      const text = typeof given === "string" ? given.replace(/\n$/, "") : toJson(given, 2);
      return `  ${oneLine(name)}:${text.includes("\n") ? "\n" : " "}${text}`.replaceAll("\n", "\n    ");
    });
    if (description !== `${agent} wants to call ${tool}.`) say(`  ${oneLine(description)}`);
    for (const line of lines) stderr.write(`${printable(line)}\n`);
  }

  return { show, say, showInterrupt };
}
