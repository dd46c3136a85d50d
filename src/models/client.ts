import type { BaseChatModel, BindToolsInput } from "@langchain/core/language_models/chat_models";
import type { BaseMessage, ContentBlock, ToolCall } from "@langchain/core/messages";
import type { Adjustments } from "./adjustments.ts";
import type { Exchange } from "./exchange.ts";
import type { Media } from "./media.ts";
import type { Reply } from "./reply.ts";
import type { ModelOptions } from "./schema.ts";

/**
 * The placeholder key for client libraries, so that they never look for one in the environment. `Exchange` adds the
 * real one.
 */
export const NO_KEY = "unused";
/** An SDK's own deadline would end the wait for a slow model before the stall timeout does. */
export const NO_DEADLINE_MS = 2 ** 31 - 1;

export interface Target {
  /** The provider's name for the model. */
  model: string;
  /** Without a final slash. */
  baseUrl: string;
  options: ModelOptions;
}

export interface ModelRequest {
  messages: BaseMessage[];
  tools: BindToolsInput[];
  /** LangChain's call options, such as `tool_choice` and `cache_control`. */
  options: Record<string, unknown>;
}

/** What a provider accepts in a history. */
export interface Dialect {
  /** The block that carries `media`, if the provider takes it. `position` is unique in the request. */
  attach(media: Media, position: number): ContentBlock | undefined;
  /** Whether a tool's result can carry media. If not, they follow in a message of the user's. */
  mediaInResults?: boolean;
  /** Whether the system prompt keeps its blocks, and with them their cache markers. */
  systemBlocks?: boolean;
  /** Whether two turns of the user's in a row are refused. */
  alternates?: boolean;
  /** The id to send for the `nth` call of a history, where the provider wants a certain form. */
  callId?(call: ToolCall & { id: string }, nth: number): string;
}

/** One model at one provider. */
export interface Client {
  /** Tells libraries which model this is, and what it can do. */
  model: BaseChatModel;
  dialect: Dialect;
  /** The context window, where the client decides it. */
  window?: number;
  /** The same model through another API, for a server that refuses this one. */
  alternative?: Client;
  /**
   * Makes one request, and streams the answer into `reply`. In the history, only this model's own replies have
   * thoughts.
   */
  send(request: ModelRequest, reply: Reply, exchange: Exchange, adjustments: Adjustments): Promise<void>;
}
