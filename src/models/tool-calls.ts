import { randomUUID } from "node:crypto";
import type { BaseMessage, ToolCall } from "@langchain/core/messages";
import type { ReplyPiece } from "../events/data-schema.ts";
import { ANSWER_PREFIX } from "../tools/names.ts";
import { tooLong } from "./faults.ts";
import { parseArguments } from "./parse-arguments.ts";
import { callsOf, type Thought } from "./thoughts.ts";

/** A part of a tool call, as a provider streams it. */
export interface CallFragment {
  index?: number | null;
  id?: string | null;
  name?: string | null;
  args?: string | null;
  /** What the provider wants back with the call. */
  data?: Record<string, unknown>;
}

export type CallPiece = NonNullable<ReplyPiece["tool_call_chunks"]>[number];

interface Call {
  index: number;
  providerId: string;
  /** Set once the call's first piece has gone out. From then on, its id and name are fixed. */
  id?: string;
  name: string;
  text: string;
  lastFragment: string;
  args: Record<string, unknown>;
  data?: Record<string, unknown>;
  fault?: string;
}

const MAX_CALLS = 1000;
/** How much is kept of a name or id, which is enough to see that it is too long. */
const MAX_NAME_CHARS = 200;
/** Every provider takes such a name or id back in a history. */
const PORTABLE = /^[\w-]{1,64}$/;
const HARMLESS_NAME = "invalid_tool_call";

/** The ids given out in each run, whose subagents and summaries do not share one history. */
const idsByRun = new WeakMap<object, Set<string>>();

/** Assembles one reply's tool calls from their fragments, and gives each a usable id and name. */
export class ToolCalls {
  readonly #history: BaseMessage[];
  readonly #givenIds: Set<string>;
  readonly #calls: Call[] = [];
  readonly #byIndex = new Map<number | undefined, Call>();
  #historyIds: Set<string | undefined> | undefined;

  /** No id is given out twice for the same `run`. */
  constructor(history: BaseMessage[], run: object) {
    this.#history = history;
    this.#givenIds = idsByRun.get(run) ?? new Set();
    idsByRun.set(run, this.#givenIds);
  }

  get count(): number {
    return this.#calls.length;
  }

  /** Whether the last call stops in the middle of its arguments. */
  get isUnfinished(): boolean {
    const last = this.#calls.at(-1);
    return last !== undefined && typeof parseArguments(last.text, false) === "string";
  }

  /** Each call as one piece. Only after `end`. */
  wholePieces(): CallPiece[] {
    return this.#calls.map(({ index, id, name, text }) => ({ index, id, name, args: text.trim() ? text : "{}" }));
  }

  /** Returns the piece to stream. A call is held back until its arguments begin, as only then is its name whole. */
  add(fragment: CallFragment): CallPiece | undefined {
    const call = this.#callFor(fragment);
    const args = fragment.args ?? "";
    call.providerId ||= fragment.id?.slice(0, MAX_NAME_CHARS) ?? "";
    call.data ??= fragment.data;
    call.text += args;
    call.lastFragment = args || call.lastFragment;
    if (call.id !== undefined) return args ? { index: call.index, args } : undefined;
    if (fragment.name && fragment.name !== call.name) call.name = (call.name + fragment.name).slice(0, MAX_NAME_CHARS);
    return call.name && call.text ? this.#announce(call) : undefined;
  }

  /** Parses the arguments, and returns the pieces that have not been streamed yet. */
  end(cutShort: boolean): CallPiece[] {
    return this.#calls.flatMap((call) => {
      const parsed = parseArguments(call.text, cutShort && call === this.#calls.at(-1));
      if (typeof parsed === "string") call.fault ??= parsed;
      else call.args = parsed;
      const pieces = call.id === undefined ? [this.#announce(call)] : [];
      return call.text.trim() === "" ? [...pieces, { index: call.index, args: "{}" }] : pieces;
    });
  }

  /** A broken call stays among `calls` without arguments, so that it can be answered with its reason. */
  result(): { calls: ToolCall[]; broken: Record<string, string> | undefined; thoughts: Thought[] } {
    const faults = this.#calls.flatMap(({ id, fault }) => (fault ? [[id, fault]] : []));
    return {
      calls: this.#calls.map(({ id, name, args, fault }) => ({ type: "tool_call", id, name, args: fault ? {} : args })),
      broken: faults.length > 0 ? Object.fromEntries(faults) : undefined,
      thoughts: this.#calls.flatMap(({ id, providerId, data }) => {
        const replaced = providerId && providerId !== id ? { provider_id: providerId } : undefined;
        return data || replaced ? [{ text: "", call_id: id, ...(data && { data }), ...replaced }] : [];
      }),
    };
  }

  /** Some servers give every call the same index or none, so a new id with a name starts a new call too. */
  #callFor({ index, id, name, args }: CallFragment): Call {
    const key = index ?? undefined;
    const current = this.#byIndex.get(key) ?? (key === undefined && !name ? this.#calls.at(-1) : undefined);
    if (current) {
      const otherId = id && current.providerId && id.slice(0, MAX_NAME_CHARS) !== current.providerId;
      const afterWhole = key === undefined && current.lastFragment.endsWith("}") && (!args || args.startsWith("{"));
      if (!name || !(otherId || afterWhole)) return current;
    }
    if (this.#calls.length >= MAX_CALLS) throw tooLong();
    const call: Call = { index: this.#calls.length, providerId: "", name: "", text: "", lastFragment: "", args: {} };
    this.#calls.push(call);
    this.#byIndex.set(key, call);
    return call;
  }

  #announce(call: Call): CallPiece {
    if (call.name.startsWith(ANSWER_PREFIX) || !PORTABLE.test(call.name)) {
      call.fault = `There is no tool named ${JSON.stringify(call.name)}.`;
      call.name = HARMLESS_NAME;
    }
    call.id = this.#isFree(call.providerId) ? call.providerId : `call_${randomUUID().replaceAll("-", "")}`;
    this.#givenIds.add(call.id);
    return { index: call.index, id: call.id, name: call.name, args: call.text };
  }

  #isFree(id: string): boolean {
    this.#historyIds ??= new Set(this.#history.flatMap(callsOf).map((call) => call.id));
    return PORTABLE.test(id) && !(id in Object.prototype) && !this.#historyIds.has(id) && !this.#givenIds.has(id);
  }
}
