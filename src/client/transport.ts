import { ApiError, ConnectionError, isPassing, refusalOf } from "./errors.ts";

export interface ClientOptions {
  /** The server, such as `http://127.0.0.1:8080`. It may have a path. */
  url: string;
  /** An API key, the admin key or a token. A function is called once, and again with each result that gets a 401. */
  credential?: string | ((refused?: string) => string | Promise<string>);
  /** With the admin key as the credential, the tenant to act for. */
  tenantId?: string;
  /** How often a request is sent again where that is safe. Default 3. Streams reconnect without a limit. */
  retries?: number;
  /** How long one try may take. Default 150,000, as `wait: true` takes up to 120 s. Archives have no limit. */
  timeoutMs?: number;
  /** Ends all requests and streams of this client. */
  signal?: AbortSignal;
  fetch?: typeof fetch;
}

export interface Call<T> {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  path: string;
  query?: object;
  headers?: Record<string, string | undefined>;
  json?: unknown;
  body?: RequestInit["body"];
  /** Whether it may be sent again when it is unknown what became of it. By default only GET and PUT may. */
  repeatable?: boolean;
  retries?: number;
  /** 0 means no limit. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Reads the reply, as JSON by default. The timeout and the retries cover it too. */
  read?(response: Response): T | Promise<T>;
}

export interface Transport {
  url: string;
  signal: AbortSignal | undefined;
  send<T = void>(call: Call<T>): Promise<T>;
}

/** If the server asks for a longer wait than this, the request throws instead of waiting. */
const LONGEST_RETRY_AFTER_SECONDS = 60;

/** The wait before another try: what the server asked for, or else doubling up to 5 s, with jitter. */
export function delayAfter(error: unknown, failures: number): number {
  const asked = error instanceof ApiError ? (error.retryAfterSeconds ?? 0) * 1000 : 0;
  return Math.max(asked, Math.min(5000, 250 * 2 ** failures) * (0.5 + Math.random() / 2));
}

/** Resolves after `ms`, or as soon as the signal fires. */
export function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
  });
}

export function anyOf(...signals: (AbortSignal | undefined)[]): AbortSignal {
  return AbortSignal.any(signals.filter((signal) => signal !== undefined));
}

/** One segment of a path. A URL resolves dots however they are encoded, and would then name another route. */
export function segment(text: string): string {
  if (!text || text === "." || text === "..")
    throw new RangeError(`"${text}" cannot be an id, a name or part of a path.`);
  return encodeURIComponent(text);
}

/** A path whose values are encoded as segments. */
export function route(fixed: TemplateStringsArray, ...values: string[]): string {
  return String.raw({ raw: fixed }, ...values.map(segment));
}

function entriesOf(values: object = {}): [string, string][] {
  return Object.entries(values).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
}

/**
 * Returns the current credential, or a new one if that was refused. Requests refused for the same credential share one
 * refresh.
 */
export type Keeper = (refused?: string) => Promise<string | undefined>;

export function keepCredential(credential: ClientOptions["credential"]): Keeper {
  if (typeof credential !== "function") return async () => credential;
  let kept: Promise<string> | undefined;
  return async (refused) => {
    const before = kept;
    if (refused !== undefined && (await before) === refused && kept === before) kept = undefined;
    kept ??= (async () => credential(refused))().catch((error) => {
      kept = undefined;
      throw error;
    });
    return kept;
  };
}

const readJson = (response: Response): unknown => (response.status === 204 ? undefined : response.json());

export function createTransport(options: ClientOptions, credentialOf: Keeper): Transport {
  const url = new URL(options.url).href.replace(/\/+$/, "");

  async function tryOnce<T>(call: Call<T>, credential: string | undefined): Promise<T> {
    const { method, json, timeoutMs = options.timeoutMs ?? 150_000, read = readJson } = call;
    const query = String(new URLSearchParams(entriesOf(call.query)));
    const headers = new Headers(entriesOf(call.headers));
    if (credential) {
      // The error of `Headers` would repeat the value.
      if (/[^!-~ ]/.test(credential.trim())) throw new RangeError("The credential has a character that no key has.");
      headers.set("authorization", `Bearer ${credential.trim()}`);
    }
    if (options.tenantId !== undefined) headers.set("x-tenant-id", options.tenantId);
    if (json !== undefined) headers.set("content-type", "application/json");
    const body = call.body ?? JSON.stringify(json);
    const deadline = new AbortController();
    const timer =
      timeoutMs && setTimeout(() => deadline.abort(new Error(`timed out after ${timeoutMs} ms`)), timeoutMs);
    const signal = anyOf(options.signal, call.signal, deadline.signal);
    // To follow a redirect, fetch would keep a copy of all that a stream has sent.
    const streaming = body instanceof ReadableStream && ({ duplex: "half", redirect: "error", window: null } as const);
    try {
      const init = { method, headers, body, signal, ...streaming };
      const response = await (options.fetch ?? fetch)(`${url}${call.path}${query && `?${query}`}`, init);
      if (!response.ok) throw await refusalOf(response);
      return (await read(response)) as T;
    } catch (error) {
      if (signal.aborted && !deadline.signal.aborted) throw signal.reason;
      if (error instanceof SyntaxError) throw new ConnectionError(url, new Error("the reply is not JSON"));
      throw error instanceof ApiError ? error : new ConnectionError(url, error);
    } finally {
      clearTimeout(timer);
    }
  }

  async function tryWithFreshCredential<T>(call: Call<T>): Promise<T> {
    const credential = await credentialOf();
    try {
      return await tryOnce(call, credential);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 401) throw error;
      const fresh = await credentialOf(credential);
      if (fresh === credential || call.body instanceof ReadableStream) throw error;
      return tryOnce(call, fresh);
    }
  }

  async function send<T>(call: Call<T>): Promise<T> {
    const { repeatable = ["GET", "PUT"].includes(call.method), retries = options.retries ?? 3 } = call;
    for (let failures = 0; ; failures++) {
      try {
        return await tryWithFreshCredential(call);
      } catch (error) {
        const { status, retryAfterSeconds = 0 } = error as Partial<ApiError>;
        // The server answers 429 before it does any work, so any request may be repeated after one.
        const safe = isPassing(error) && (repeatable || status === 429);
        if (!safe || failures >= retries || retryAfterSeconds > LONGEST_RETRY_AFTER_SECONDS) throw error;
        await pause(delayAfter(error, failures), anyOf(options.signal, call.signal));
      }
    }
  }

  return { url, signal: options.signal, send };
}
