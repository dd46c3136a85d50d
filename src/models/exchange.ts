import type { Readable } from "node:stream";
import type { Release } from "../concurrency/fair-queue.ts";
import { memory } from "../concurrency/memory.ts";
import { currentOwner } from "../concurrency/owner.ts";
import type { Host } from "../context.ts";
import { type Buffering, bufferStream } from "./buffer-stream.ts";
import { diagnose, diagnoseDocument, diagnoseRefusal, ModelFault, tooLong } from "./faults.ts";
import { joinDeltas } from "./join-deltas.ts";
import type { Credentials, Keys } from "./keys.ts";

const MAX_STREAM_BYTES = 512 * 2 ** 20;
/** Bounds what a client buffers while it waits for the end of one event. */
const MAX_EVENT_BYTES = 16 * 2 ** 20;
const MAX_REFUSAL_CHARS = 64 * 1024;
/** Keep-alive bytes show that a model is still thinking, but only for this many stall periods. */
const MAX_IDLE_PERIODS = 5;
const LINGER_MS = 1000;
/** A reply or an event that passes this size waits for room for the largest event. */
const LARGE_BYTES = 512 * 1024;

async function readStart(body: Readable): Promise<string> {
  let text = "";
  try {
    for await (const part of body.setEncoding("utf8")) {
      text += part;
      if (text.length > MAX_REFUSAL_CHARS) break;
    }
  } catch {
    // If the error's body breaks off, the status alone is reported.
  }
  return text;
}

/**
 * The HTTP transport of one try at a model call. It goes through the outbound guard, adds the credentials, and detects
 * a stall. It records faults itself, because every client library wraps them differently.
 */
export class Exchange {
  readonly #host: Host;
  readonly #route: (Credentials & { url: URL }) | undefined;
  readonly #caller: AbortSignal;
  readonly #whenDue: Buffering["whenDue"];
  readonly #owner = currentOwner();
  readonly #controller = new AbortController();
  readonly #timer: NodeJS.Timeout;
  readonly #cancel = (): void => this.#stop(this.#caller.reason);
  #reject: (reason: unknown) => void = () => {};
  #progressAt = performance.now();
  #unreadBytes = 0;
  #keptChars = 0;
  #isClosed = false;
  #room: Promise<Release> | undefined;
  #silentPeriods = 0;
  #body: Readable | undefined;
  /** The start of a body that is labelled JSON, until an event shows that it is a stream after all. */
  #document: Buffer[] | undefined;

  /** Rejects at a cancel or a fault, even if the client library keeps waiting. */
  readonly stopped = new Promise<never>((_, reject) => {
    this.#reject = reject;
  });
  fault: ModelFault | undefined;
  sent = false;
  /** Whether the provider began to answer, and so will charge for the request. */
  accepted = false;
  /** Whether the event came that closes a stream of chat completions or of Anthropic's. */
  sawEnd = false;
  /**
   * Set while the provider is known to work without sending anything. Silence is then tolerated as long as keep-alive
   * bytes are.
   */
  expectsSilence = false;

  constructor(
    host: Host,
    signal: AbortSignal,
    route: (Credentials & { url: URL }) | undefined,
    whenDue: Buffering["whenDue"],
  ) {
    this.#whenDue = whenDue;
    this.#host = host;
    this.#route = route;
    this.#caller = signal;
    const stallMs = host.settings.modelStallMs;
    this.#timer = setTimeout(() => {
      if (this.expectsSilence && ++this.#silentPeriods < MAX_IDLE_PERIODS) return void this.#timer.refresh();
      const seconds = (stallMs * Math.max(1, this.#silentPeriods)) / 1000;
      this.#fail(new ModelFault("model_timeout", `sent nothing for ${seconds} s.`, { passing: true }));
    }, stallMs);
    signal.addEventListener("abort", this.#cancel);
    this.stopped.catch(() => {});
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get keys(): Keys {
    return this.#route?.keys ?? {};
  }

  /** The fault to report when the provider answered with a JSON document instead of a stream of events. */
  get documentFault(): ModelFault | undefined {
    return this.#document?.length ? diagnoseDocument(Buffer.concat(this.#document).toString()) : undefined;
  }

  /**
   * The client has read one more event, and the reply so far has `keptChars`. Throws if the try is over, so that a late
   * event is never passed on.
   */
  progress(keptChars: number): void {
    this.signal.throwIfAborted();
    this.accepted = true;
    this.#progressAt = performance.now();
    this.#unreadBytes = 0;
    this.#keptChars = keptChars;
    this.#silentPeriods = 0;
    this.#document = undefined;
    this.#timer.refresh();
  }

  /**
   * A `fetch` for a client library that reads server-sent events. The library's headers are dropped, since it fills
   * them from the process's variables.
   */
  fetchWith(headers: Record<string, string> = {}): typeof fetch {
    const onEnd = (): void => {
      this.sawEnd = true;
    };
    return (input, init) => this.post(new URL(String(input)), String(init?.body), headers, joinDeltas(onEnd));
  }

  /** Resolves only with a success. */
  async post(
    url: URL,
    body: string | Uint8Array,
    ownHeaders: Record<string, string> = {},
    rewrite?: Buffering["rewrite"],
  ): Promise<Response> {
    // The credentials may be sent only to the origin that they were checked for.
    if (url.origin !== this.#route?.url.origin) throw new Error("The request is not addressed to base_url.");
    this.sent = true;
    for (const [name, value] of this.#route.url.searchParams) url.searchParams.set(name, value);
    const sent = {
      "content-type": "application/json",
      "user-agent": "deephost",
      ...ownHeaders,
      ...this.#route?.headers,
    };
    const reply = await this.#host.outbound.postForStream(url, sent, body, this.signal).catch((error) => {
      throw this.#fail(diagnose(error, "during"));
    });
    const { status, headers } = reply;
    if (status >= 300) throw this.#fail(diagnoseRefusal(status, headers, await readStart(reply.body)));
    if (status === 204 || headers.get("content-type")?.startsWith("text/html")) {
      throw this.#fail(new ModelFault("model_not_found", "answered with a page instead of a stream. Check base_url."));
    }
    this.accepted = true;
    const coding = headers.get("content-encoding") ?? "identity";
    if (coding !== "identity") {
      throw this.#fail(
        new ModelFault("model_unavailable", `answered in the encoding ${coding}, which was not asked for.`),
      );
    }
    if (headers.get("content-type")?.startsWith("application/json")) this.#document = [];
    this.#watch(reply.body);
    const buffering = { whenDue: this.#whenDue, admit: () => this.#admit(), rewrite };
    return new Response(bufferStream(reply.body, buffering), { headers });
  }

  /** After a `whole` reply the body gets a moment to end, since hanging up would cost the next call its connection. */
  close(whole: boolean): void {
    clearTimeout(this.#timer);
    this.#isClosed = true;
    this.#room?.then(
      (release) => release(),
      () => {},
    );
    this.#caller.removeEventListener("abort", this.#cancel);
    const hangUp = (): void => this.#controller.abort();
    if (!whole) hangUp();
    else if (!this.#body?.readableEnded) {
      const timer = setTimeout(hangUp, LINGER_MS).unref();
      this.#body?.once("close", () => clearTimeout(timer));
    }
  }

  #admit(): Promise<unknown> | undefined {
    if (this.#room || this.#isClosed || this.#keptChars + this.#unreadBytes <= LARGE_BYTES) return undefined;
    this.#room = memory.replies.take(this.#owner, MAX_EVENT_BYTES, { signal: this.signal });
    return this.#room;
  }

  #watch(body: Readable): void {
    this.#body = body;
    const patienceMs = this.#host.settings.modelStallMs * (MAX_IDLE_PERIODS - 1);
    let size = 0;
    body.on("data", (bytes: Buffer) => {
      if (size < MAX_REFUSAL_CHARS) this.#document?.push(bytes);
      size += bytes.length;
      this.#unreadBytes += bytes.length;
      if (size > MAX_STREAM_BYTES || this.#unreadBytes > MAX_EVENT_BYTES) this.#fail(tooLong());
      else if (performance.now() - this.#progressAt < patienceMs) this.#timer.refresh();
    });
  }

  #fail(fault: ModelFault): ModelFault {
    if (!this.signal.aborted) this.fault = fault;
    this.#stop(fault);
    return fault;
  }

  #stop(reason: unknown): void {
    this.#reject(reason);
    this.#controller.abort(reason);
  }
}
