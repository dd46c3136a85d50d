import { createHash } from "node:crypto";
import { ContextOverflowError } from "@langchain/core/errors";
import type { BaseChatModel, BindToolsInput } from "@langchain/core/language_models/chat_models";
import type { BaseMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { z } from "zod/v3";
import { HISTORY_FOLDER } from "../../files/paths.ts";
import type { FileTree } from "../../files/tree.ts";
import { readAttachments } from "../../models/attachments.ts";
import { estimateMessage, estimateMessages, estimateTools } from "../../models/estimate.ts";
import { isOverflow } from "../../models/faults.ts";
import type { CallHooks } from "../../models/hosted-model.ts";
import { createHistoryRedactor, piiEntries } from "../../pii/redaction.ts";
import type { RunEnv } from "../../run-env.ts";
import type { ResolvedAgent } from "../../specs/blueprint.ts";
import { promptShare } from "../files/middleware.ts";
import { locate } from "../run-scope.ts";
import { shortenMessage, splitContent, squeeze } from "./shorten.ts";
import { type Summary, summarize, summaryMessage } from "./summary.ts";

const UNKNOWN_WINDOW = 200_000;
/**
 * The share of the context window that a prompt may fill. The rest is for the reply, and for the error of our estimate.
 */
const USABLE = 0.85;
/**
 * Shares of the tokens available for messages: how much is kept verbatim after a summary, and the least that a summary
 * must free.
 */
const KEPT = 0.25;
const WORTH_A_SUMMARY = 0.1;
/** Messages get at least this many tokens, however large the system prompt and the tools are. */
const MIN_ROOM = 1500;
const MAX_OVERFLOWS = 10;
const MAX_MESSAGE_CHARS = 200_000;

/** In zod 3, since LangChain copies this schema at every model call and zod 4 would compile each copy. */
const State = z.object({ _summary: z.custom<Summary>().optional() });

/** The part of a transcript that a prompt is made of. */
interface View {
  summary: Summary | undefined;
  /** The user's newest message, kept verbatim although the summary covers it. */
  pinned: BaseMessage[];
  recent: BaseMessage[];
  /** The index in the transcript at which `recent` begins. */
  start: number;
}

const isHuman = ({ type }: BaseMessage): boolean => type === "human";

function promptOf({ summary, pinned, recent }: View): BaseMessage[] {
  return [...(summary ? [summaryMessage(summary)] : []), ...pinned, ...recent];
}

/** Where the newest messages of at most `tokens` begin. The last step always stays, and a result with its call. */
function findCut(messages: BaseMessage[], tokens: number): number {
  let [cut, size] = [messages.length, 0];
  for (const [index, message] of [...messages.entries()].reverse()) {
    size += estimateMessage(message);
    if (size > tokens && cut < messages.length) break;
    if (message.type !== "tool") cut = index;
  }
  return cut;
}

/** The view with a summary of its older messages, unless that would gain little. */
async function condense(view: View, room: number, write: (older: BaseMessage[]) => Promise<Summary>): Promise<View> {
  const cut = findCut(view.recent, room * KEPT);
  const [older, recent] = [view.recent.slice(0, cut), view.recent.slice(cut)];
  const pinned = recent.some(isHuman) ? [] : [...view.pinned, ...older].filter(isHuman).slice(-1);
  if (estimateMessages(older.filter((message) => message !== pinned[0])) <= room * WORTH_A_SUMMARY) return view;
  return { summary: await write(older), pinned, recent, start: view.start + cut };
}

/**
 * Keeps every prompt within the model's window, and leaves the transcript alone. It replaces the library's middleware
 * of this name, which summarizes the newest message away and sends summary requests of any size. One instance serves
 * all calls of a subagent in an attempt, so what belongs to a conversation is in the graph's state.
 */
export function summarizationMiddleware(tree: FileTree, agent: ResolvedAgent, env: RunEnv): AgentMiddleware {
  const messageChars = promptShare(agent, 0.75, MAX_MESSAGE_CHARS);
  const redactHistory = createHistoryRedactor(piiEntries(agent.middleware, env.host.operator.middleware), env);
  const notes = new WeakMap<BaseMessage, BaseMessage>();
  /** The tokens that inner middleware adds, such as skills and memory, as measured on the last prompt. */
  let added = 0;
  /** A lower limit on the prompt's size, set after the provider has refused a prompt as too long. */
  let accepted = Number.POSITIVE_INFINITY;

  /** Replaces attached files with their text, and then each user message that is too long with a note. */
  async function admit(stored: BaseMessage[]): Promise<BaseMessage[]> {
    const messages = await readAttachments(await redactHistory(stored), env);
    const isTooLong = (message: BaseMessage): boolean =>
      isHuman(message) && splitContent(message).text.length > messageChars;
    for (const message of messages.filter(isTooLong)) {
      if (!notes.has(message)) notes.set(message, await shortenMessage(tree, message));
    }
    return messages.map((message) => notes.get(message) ?? message);
  }

  /** Leaves out what the summary covers, so that sizing up a prompt costs the same however long the thread is. */
  async function openView(messages: BaseMessage[], saved: Summary | undefined): Promise<View> {
    const start = saved ? messages.findLastIndex(({ id }) => id === saved.through) + 1 : 0;
    const asked = messages.findLastIndex(isHuman);
    const pinned = asked < start ? await admit(messages.slice(asked, asked + 1)) : [];
    const recent = await admit(messages.slice(start));
    return { summary: start > 0 ? saved : undefined, pinned, recent, start };
  }

  /** Named for its first message, so that a summary that is made again replaces its file. */
  function historyPath(ns: string, start: number): string {
    const conversation = createHash("sha256").update(`${env.threadId}|${ns}`).digest("hex").slice(0, 12);
    return `${HISTORY_FOLDER}${agent.name}-${conversation}/${String(start + 1).padStart(6, "0")}.md`;
  }

  return createMiddleware({
    name: "SummarizationMiddleware",
    stateSchema: State,
    async wrapModelCall(request, handler) {
      const { runtime, state } = request;
      const model = request.model as BaseChatModel;
      const usable = (model.profile.maxInputTokens ?? UNKNOWN_WINDOW) * USABLE;
      const fixed = estimateMessage(request.systemMessage) + estimateTools(request.tools as BindToolsInput[]);
      const roomNow = (): number => Math.max(MIN_ROOM, Math.min(accepted, usable - fixed - added));
      let view = await openView(request.messages, state._summary);
      let room = roomNow();
      let refused: { error: unknown; tokens: number; summary: Summary | undefined } | undefined;
      // Such excerpts serve this call alone, so that the next one asks for the summary again.
      let isProvisional = false;

      for (let overflows = 0; ; overflows++) {
        let sent = Math.min(room, estimateMessages(promptOf(view)));
        const write = async (older: BaseMessage[]): Promise<Summary> => {
          const path = historyPath(locate(runtime).parentNs, view.start);
          const job = { tree, env, model, signal: runtime.signal, path, room, transcript: state.messages };
          const made = await summarize(job, view.summary, older);
          isProvisional ||= made.isProvisional;
          return made.summary;
        };
        let heldBack = false;
        const checkPrompt: CallHooks["checkPrompt"] = (prompt, tools) => {
          added = Math.max(0, estimateMessages(prompt) + estimateTools(tools) - fixed - sent);
          heldBack = overflows === 0 && !heldBack && sent > roomNow();
          if (heldBack) throw new ContextOverflowError("The prompt is longer than the model's window.");
        };
        try {
          if (sent >= room) view = await condense(view, room, write);
          const whole = promptOf(view);
          const messages = await squeeze(tree, whole, whole.findLastIndex(isHuman), room);
          sent = estimateMessages(messages);
          if (refused && refused.summary === view.summary && sent >= refused.tokens) break;
          const reply = await handler({
            ...request,
            messages,
            modelSettings: { ...request.modelSettings, checkPrompt },
          });
          const isToSave = view.summary !== state._summary && !isProvisional;
          return isToSave ? new Command({ update: { _summary: view.summary } }) : reply;
        } catch (error) {
          if (!isOverflow(error) || overflows >= MAX_OVERFLOWS) throw error;
          if (!heldBack) {
            refused = { error, tokens: sent, summary: view.summary };
            accepted = Math.floor(sent / 2);
          }
          room = Math.min(accepted, roomNow());
        }
      }
      throw refused.error;
    },
  });
}
