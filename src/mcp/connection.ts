import type { ToolMessage } from "@langchain/core/messages";
import { raceWithSignal } from "@langchain/core/runnables";
import { ProtocolError } from "@modelcontextprotocol/client";
import { findCause } from "../errors.ts";
import type { Outbound } from "../outbound/outbound.ts";
import type { ListedTool, Listing } from "./listing.ts";
import { type CallOptions, openSession, type Session, SessionGone } from "./session.ts";
import type { McpAddress } from "./transport.ts";

/** One server under one set of credentials, across its restarts. */
export interface Connection {
  /**
   * The server's tools, cached for a while. Concurrent callers share one request, which goes on if they stop waiting.
   */
  list(): Promise<Listing>;
  call(tool: ListedTool, args: Record<string, unknown>, options: CallOptions): Promise<ToolMessage>;
  close(): Promise<void>;
}

/** The server could not be reached for a call, which therefore did not run. */
export class NotConnected extends Error {}

/**
 * A session and how many callers are using it. A session that was replaced stays open until its last caller is done.
 */
interface Slot {
  session: Promise<Session>;
  users: number;
}

/** For a handshake, and again for a tool list. */
const DEADLINE_MS = 30_000;

export function createConnection(address: McpAddress, outbound: Outbound, refreshMs: number): Connection {
  const slots = new Set<Slot>();
  const deadlines = new Set<AbortController>();
  let current: Slot | undefined;
  let listed: { listing: Promise<Listing>; staleAt: number } | undefined;
  let isClosed = false;

  async function withDeadline<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (isClosed) throw new Error("the connection was closed");
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(new Error(`no answer within ${DEADLINE_MS / 1000} s`)), DEADLINE_MS);
    deadlines.add(deadline);
    try {
      return await work(deadline.signal);
    } finally {
      clearTimeout(timer);
      deadlines.delete(deadline);
    }
  }

  /** Makes the next user connect anew, and the next run ask for the tools again. */
  function replace(slot: Slot): void {
    if (current !== slot) return;
    current = undefined;
    if (listed && Number.isFinite(listed.staleAt)) listed = undefined;
  }

  async function end(slot: Slot): Promise<void> {
    await slot.session.then((session) => session.close()).catch(() => {});
    slots.delete(slot);
  }

  function open(): Slot {
    const onClose = (): void => {
      replace(slot);
      slots.delete(slot);
    };
    const slot: Slot = { session: withDeadline((signal) => openSession(address, outbound, signal, onClose)), users: 0 };
    slots.add(slot);
    slot.session.catch(onClose);
    return slot;
  }

  async function useOnce<T>(work: (session: Session) => Promise<T>, signal?: AbortSignal): Promise<T> {
    current ??= open();
    const slot = current;
    slot.users++;
    try {
      const session = await raceWithSignal(slot.session, signal).catch((cause: unknown) => {
        throw new NotConnected("no connection", { cause });
      });
      return await work(session);
    } catch (error) {
      // Keep the session after a cancel, or an error that the server itself sent: neither shows that it is broken.
      if (!signal?.aborted && !findCause(error, ProtocolError)) replace(slot);
      throw error;
    } finally {
      if (--slot.users === 0 && current !== slot) void end(slot);
    }
  }

  function use<T>(work: (session: Session) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return useOnce(work, signal).catch((error: unknown) => {
      if (error instanceof SessionGone) return useOnce(work, signal);
      throw error;
    });
  }

  return {
    list() {
      if (listed && Date.now() < listed.staleAt) return listed.listing;
      const next = { listing: use((session) => withDeadline(session.list)), staleAt: Number.POSITIVE_INFINITY };
      next.listing.then(
        () => (next.staleAt = Date.now() + refreshMs),
        () => (next.staleAt = 0),
      );
      listed = next;
      return next.listing;
    },
    call: (tool, args, options) => use((session) => session.call(tool, args, options), options.signal),
    async close() {
      isClosed = true;
      for (const deadline of deadlines) deadline.abort(new Error("the connection was closed"));
      await Promise.all([...slots].map(end));
    },
  };
}
