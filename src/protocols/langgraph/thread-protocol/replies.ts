// The channel `messages`: a model's replies, as content blocks that start, grow and finish.
import type { EventData } from "../../../events/data-schema.ts";
import type { Message } from "../../../threads/message-schema.ts";
import type { Draft } from "./events.ts";

type Piece = EventData["messages"];
type CallChunk = NonNullable<Piece["tool_call_chunks"]>[number];

interface Words {
  index: number;
  type: "text" | "reasoning";
  text: string;
}

interface Call {
  index: number;
  id?: string;
  name?: string;
}

interface Reply {
  id: string;
  ns: string[];
  node: string;
  words: Words[];
  /** The block of `words` that is still growing. */
  growing?: Words;
  /** By the provider's index. */
  calls: Map<number, Call>;
}

export interface Replies {
  isOpen(id: string): boolean;
  piece(ns: string[], piece: Piece): Draft[];
  /** Finishes a reply with what was stored, or sends one whole that was not streamed. */
  saved(ns: string[], node: string, message: Message): Draft[];
  /** Finishes the replies that did not join the state: those of one namespace, or all. */
  finishOthers(ns?: string[]): Draft[];
}

/** Clients keep the replies of parallel nodes apart: in JavaScript by `run_id`, and in Python by `id`. */
function draft({ id, ns, node }: Reply, event: string, more: object): Draft {
  return { method: "messages", namespace: ns, node, data: { event, id, run_id: id, ...more } };
}

const nextIndex = ({ words, calls }: Reply): number => words.length + calls.size;

function finishWords(reply: Reply, { index, type, text }: Words): Draft {
  return draft(reply, "content-block-finish", { index, content: { type, [type]: text } });
}

function stopGrowing(reply: Reply): Draft[] {
  const { growing } = reply;
  reply.growing = undefined;
  return growing ? [finishWords(reply, growing)] : [];
}

function addWords(reply: Reply, type: Words["type"], text: string | undefined): Draft[] {
  if (!text) return [];
  const drafts = reply.growing?.type === type ? [] : stopGrowing(reply);
  if (!reply.growing) {
    reply.growing = { index: nextIndex(reply), type, text: "" };
    reply.words.push(reply.growing);
    drafts.push(draft(reply, "content-block-start", { index: reply.growing.index, content: { type, [type]: "" } }));
  }
  reply.growing.text += text;
  const delta = { type: `${type}-delta`, [type]: text };
  return [...drafts, draft(reply, "content-block-delta", { index: reply.growing.index, delta })];
}

function addCallChunk(reply: Reply, { index: key = 0, id, name, args = "" }: CallChunk): Draft[] {
  const drafts = stopGrowing(reply);
  const known = reply.calls.get(key);
  const call = { index: known?.index ?? nextIndex(reply), id: known?.id ?? id, name: known?.name ?? name };
  reply.calls.set(key, call);
  const { index } = call;
  const block = { type: "tool_call_chunk", id: call.id ?? null, name: call.name ?? null };
  if (!known) drafts.push(draft(reply, "content-block-start", { index, content: { ...block, args: "" } }));
  if (!args) return drafts;
  // The SDK in `@langchain/react` 1.1 does not know this delta, and appends `content`.
  const both = { index, delta: { type: "tool-call-delta", args }, content: { ...block, args } };
  return [...drafts, draft(reply, "content-block-delta", both)];
}

function textOf({ content }: Message): string {
  if (typeof content === "string") return content;
  return content.map((block) => (Object(block).type === "text" ? Object(block).text : "")).join("");
}

/** A client keeps what was streamed in place of the state's message, so the blocks must end as that was stored. */
function settleText(reply: Reply, stored: string): Draft[] {
  const blocks = reply.words.filter(({ type }) => type === "text");
  const streamed = blocks.map(({ text }) => text).join("");
  if (stored.startsWith(streamed)) {
    return [...addWords(reply, "text", stored.slice(streamed.length)), ...stopGrowing(reply)];
  }
  for (const [at, block] of blocks.entries()) block.text = at === 0 ? stored : "";
  const finished = blocks.filter((block) => block !== reply.growing);
  return [...finished.map((block) => finishWords(reply, block)), ...stopGrowing(reply)];
}

/** A call is finished only now, since its id and arguments may have been repaired. */
function settleCalls(reply: Reply, { tool_calls: stored = [] }: Message): Draft[] {
  const drafts: Draft[] = [];
  for (const { id, name } of stored.slice(reply.calls.size)) {
    drafts.push(...addCallChunk(reply, { index: Math.max(-1, ...reply.calls.keys()) + 1, id, name }));
  }
  const finishes = [...reply.calls.values()].map(({ index, id = null, name = null }, at) => {
    const invalid = { type: "invalid_tool_call", id, name, args: null, error: "The call was not completed." };
    const content = stored[at] ? { type: "tool_call", ...stored[at] } : invalid;
    return draft(reply, "content-block-finish", { index, content });
  });
  return [...drafts, ...finishes];
}

export function openReplies(): Replies {
  const open = new Map<string, Reply>();
  /** A subgraph's messages are saved again by the node that ran it. */
  const sent = new Set<string>();

  function start(id: string, ns: string[], node: string): [Reply, Draft[]] {
    const known = open.get(id);
    if (known) return [known, []];
    // Before `run_id`, the SDK had only the node to tell two replies apart.
    const isShared = [...open.values()].some((other) => other.node === node && String(other.ns) === String(ns));
    const reply: Reply = { id, ns, node: isShared ? `${node}:${id}` : node, words: [], calls: new Map() };
    open.set(id, reply);
    sent.add(id);
    return [reply, [draft(reply, "message-start", { role: "ai", metadata: { langgraph_node: node } })]];
  }

  function finish(reply: Reply, reason: string): Draft {
    open.delete(reply.id);
    return draft(reply, "message-finish", { reason });
  }

  return {
    isOpen: (id) => open.has(id),
    piece(ns, { id, node = "model_request", discarded, reasoning, text, tool_call_chunks = [] }) {
      if (discarded) {
        const reply = open.get(id);
        open.delete(id);
        return reply ? [draft(reply, "error", { code: "discarded", message: "This reply was abandoned." })] : [];
      }
      const [reply, opening] = start(id, ns, node);
      return [
        ...opening,
        ...addWords(reply, "reasoning", reasoning),
        ...addWords(reply, "text", text),
        ...tool_call_chunks.flatMap((chunk) => addCallChunk(reply, chunk)),
      ];
    },
    saved(ns, node, message) {
      if (message.type !== "ai" || (sent.has(message.id) && !open.has(message.id))) return [];
      const [reply, opening] = start(message.id, ns, node);
      const blocks = [...settleText(reply, textOf(message)), ...settleCalls(reply, message)];
      const reason = message.cut_by ? "length" : "stop";
      return [...opening, ...blocks, finish(reply, message.tool_calls?.length ? "tool_use" : reason)];
    },
    finishOthers: (ns) =>
      [...open.values()]
        .filter((reply) => !ns || String(reply.ns) === String(ns))
        .flatMap((reply) => [...stopGrowing(reply), finish(reply, "stop")]),
  };
}
