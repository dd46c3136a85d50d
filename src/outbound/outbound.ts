import type { Readable } from "node:stream";
import { fetch as undiciFetch, request as undiciRequest } from "undici";
import { badPortsSet } from "undici/lib/web/fetch/constants.js";
import { findCause, messageOf } from "../errors.ts";
import { type AllowList, parseAllowList } from "./addresses.ts";
import { boundReply } from "./bound-reply.ts";
import { checkLiteral, createDispatcher, OutboundRefused } from "./dispatcher.ts";

export { OutboundRefused };

interface OutboundLimits {
  /** For the whole exchange, the reply's body included. 0 means none. */
  timeoutMs?: number;
  /** For the reply's body, after decompression. */
  maxBytes?: number;
}

interface StreamedReply {
  status: number;
  headers: Headers;
  body: Readable;
}

/** The only way to send a request to a URL that a tenant chose. */
export interface Outbound {
  /** WHATWG `fetch`. Throws `OutboundRefused` when the guard stops it, and a `TimeoutError` at the deadline. */
  fetch(input: string | URL | Request, init?: RequestInit, limits?: OutboundLimits): Promise<Response>;
  /** Has the guard of `fetch`, at a fraction of its cost for each chunk. The caller bounds the reply's time and size. */
  postForStream(
    url: URL,
    headers: Record<string, string>,
    body: Hop["body"],
    signal: AbortSignal,
  ): Promise<StreamedReply>;
  /** Why a URL can never work. Makes no connection and asks no DNS. */
  checkUrl(url: string): string | undefined;
  close(): Promise<void>;
}

const DEFAULT_TIMEOUT_MS = 60_000;
const DEFAULT_MAX_BYTES = 64 * 2 ** 20;
const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Any other header may hold a secret, whatever its name, and so stays with the origin that it was meant for. */
const PORTABLE_HEADERS = new Set(["accept", "content-type", "idempotency-key"]);

const TRANSPORT_HEADERS = new Set(["accept-encoding", "content-length", "host"]);

interface Hop {
  url: URL;
  method: string;
  headers: [string, string][];
  body: string | Uint8Array | undefined;
}

function checkUrl(list: AllowList, text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    return "must be a URL that starts with http:// or https://";
  if (url.username || url.password) return "must not hold a user name or password; send them in a header";
  if (badPortsSet.has(url.port)) return `must not use port ${url.port}, which belongs to another protocol`;
  return checkLiteral(list, url.hostname);
}

function nextHop(list: AllowList, hop: Hop, status: number, location: string): Hop {
  const target = URL.canParse(location, hop.url.href) ? new URL(location, hop.url).href : "";
  const fault = checkUrl(list, target);
  if (fault) throw new OutboundRefused(`The redirect from ${hop.url.host} was refused: ${fault}`);
  const url = new URL(target);
  const headers = hop.headers.filter(([name]) => url.origin === hop.url.origin || PORTABLE_HEADERS.has(name));
  const becomesGet = status === 303 ? hop.method !== "HEAD" : status < 303 && hop.method === "POST";
  if (!becomesGet) return { ...hop, url, headers };
  return { url, method: "GET", headers: headers.filter(([name]) => !name.startsWith("content-")), body: undefined };
}

/** Sends `first`, and follows its redirects. `leave` is called with each redirect reply, to dispose of it. */
async function followRedirects<Reply extends { status: number; headers: Pick<Headers, "get"> }>(
  list: AllowList,
  first: Hop,
  send: (hop: Hop) => Promise<Reply>,
  leave: (reply: Reply) => unknown,
): Promise<Reply> {
  let hop = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const reply = await send(hop).catch((error: unknown) => {
      // Drop the cause. The first request was sent, so a later failure to connect must not look as if nothing was.
      const isNetworkFault = error instanceof TypeError && !findCause(error, OutboundRefused);
      throw redirects > 0 && isNetworkFault ? new Error(`after a redirect, ${messageOf(error.cause ?? error)}`) : error;
    });
    const location = reply.headers.get("location");
    if (!REDIRECTS.has(reply.status) || location === null) return reply;
    await leave(reply);
    hop = nextHop(list, hop, reply.status, location);
  }
  throw new OutboundRefused(`The request was redirected more than ${MAX_REDIRECTS} times.`);
}

/** A signal that fires with the caller's or at the deadline, until it is released. */
function watch(caller: AbortSignal | null | undefined, timeoutMs: number): { signal: AbortSignal; release(): void } {
  const controller = new AbortController();
  const release = (): void => {
    clearTimeout(timer);
    caller?.removeEventListener("abort", forward);
  };
  const abort = (reason: unknown): void => {
    release();
    controller.abort(reason);
  };
  const forward = (): void => abort(caller?.reason);
  const expire = (): void =>
    abort(new DOMException(`The request timed out after ${timeoutMs / 1000} s.`, "TimeoutError"));
  const timer = timeoutMs > 0 ? setTimeout(expire, timeoutMs).unref() : undefined;
  if (caller?.aborted) forward();
  else caller?.addEventListener("abort", forward);
  return { signal: controller.signal, release };
}

export function createOutbound(allow: string[]): Outbound {
  const list = parseAllowList(allow);
  const dispatcher = createDispatcher(list);

  function requireUsable(url: string): void {
    const fault = checkUrl(list, url);
    if (fault) throw new OutboundRefused(`The URL was refused: ${fault}`);
  }

  async function fetchHops(request: Request, signal: AbortSignal): ReturnType<typeof undiciFetch> {
    const body = request.body ? new Uint8Array(await request.arrayBuffer()) : undefined;
    const first = { url: new URL(request.url), method: request.method, headers: [...request.headers], body };
    const send = ({ url, ...init }: Hop): ReturnType<typeof undiciFetch> =>
      undiciFetch(url, { ...init, signal, dispatcher, redirect: "manual" });
    if (request.redirect === "manual") return send(first);
    return followRedirects(list, first, send, async (reply) => {
      await reply.body?.cancel();
      if (request.redirect === "error") throw new OutboundRefused(`${first.url.host} answered with a redirect.`);
    });
  }

  const postForStream: Outbound["postForStream"] = async (url, given, body, signal) => {
    requireUsable(url.href);
    async function send({ url, method, headers, body }: Hop): Promise<StreamedReply> {
      const sent = [...headers.flat(), "accept-encoding", "identity"];
      const reply = await undiciRequest(url, { method, headers: sent, body, signal, dispatcher });
      const pairs = Object.entries(reply.headers).map(([name, value]) => [name, String(value)]);
      // A body that nobody reads may still fail.
      return { status: reply.statusCode, headers: new Headers(pairs), body: reply.body.on("error", () => {}) };
    }
    const headers = [...new Headers(given)].filter(([name]) => !TRANSPORT_HEADERS.has(name));
    return followRedirects(list, { url, method: "POST", headers, body }, send, (reply) => reply.body.destroy());
  };

  const fetch: Outbound["fetch"] = async (input, init, limits = {}) => {
    const { timeoutMs = DEFAULT_TIMEOUT_MS, maxBytes = DEFAULT_MAX_BYTES } = limits;
    requireUsable(input instanceof Request ? input.url : String(input));
    const { signal, release } = watch(init?.signal ?? (input instanceof Request ? input.signal : null), timeoutMs);
    try {
      const reply = await fetchHops(new Request(input, { ...init, signal: null }), signal);
      if (!reply.body) release();
      const body = reply.body && boundReply(reply.body, maxBytes, signal, release);
      // A Response cannot be made with a status above 599, though a server can send one.
      const response = new Response(body, { status: Math.min(reply.status, 599), headers: [...reply.headers] });
      return Object.defineProperties(response, { url: { value: reply.url }, statusText: { value: reply.statusText } });
    } catch (error) {
      release();
      throw findCause(error, OutboundRefused) ?? error;
    }
  };

  return { fetch, postForStream, checkUrl: (url) => checkUrl(list, url), close: () => dispatcher.destroy() };
}
