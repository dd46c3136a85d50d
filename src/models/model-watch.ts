import type { ReplyPiece } from "../events/data-schema.ts";

/** What a model's price is found by. */
export interface CalledModel {
  /** `provider:model`, as the ledger names it. */
  model: string;
  /** LangChain's name for the provider, where `model` does not begin with it. */
  provider?: string | undefined;
  url?: string | undefined;
}

/** One request to a provider that it accepted. Tokens are estimated where the provider reported none. */
export interface ModelUsage extends CalledModel {
  input_tokens: number;
  cached_input_tokens: number;
  cache_write_tokens: number;
  output_tokens: number;
  /** False for a try that broke off. */
  completed: boolean;
  /** When the request was sent, in milliseconds since the epoch. */
  startedAt: number;
}

/** How a run governs and meters every model call, summaries included. */
export interface ModelMeter {
  /**
   * Awaited once before each call, not before its retries. It throws to end or pause the run, and that error
   * must pass unchanged. Call the returned function if the call fails for good, so that a fallback may take its place.
   */
  admit(model: CalledModel): Promise<() => void>;
  spent(usage: ModelUsage): void;
  /** A try failed, and the next starts after `waitMs`. `lostMs` is what the failed one took. */
  retrying(detail: string, waitMs: number, lostMs: number): void;
}

/** Where an agent's reply streams to. Each try has a new id, which becomes the id of its message. */
export interface ReplySink {
  piece(id: string, piece: ReplyPiece): void;
  /** Calls `read` when more pieces are wanted. Until then, what the provider sends is buffered. */
  whenDue(read: () => void): void;
  /** The pieces sent under `id` belong to a try that was abandoned. Not called for a cancel. */
  discard(id: string): void;
}
