import { setTimeout as sleep } from "node:timers/promises";
import type { Caller } from "../auth/caller.ts";
import { topics } from "../db/signals.ts";
import { Problem } from "../errors.ts";
import { authenticate } from "./auth.ts";
import type { Services } from "./services.ts";

type OnRefusal = (problem: Problem) => void;

/** Calls `onRefusal` when the credential stops working, until the returned function is called. */
export type WatchAccess = (credential: string, caller: Caller, onRefusal: OnRefusal) => () => void;

/** One credential, and all the streams that it opened. */
interface Holder {
  credential: string;
  expiresAt: number | null;
  streams: Set<OnRefusal>;
  unsubscribe: () => void;
  expiry?: NodeJS.Timeout;
}

const POLL_MS = 5000;
/** Caps the poll at 100 queries a second. With very many credentials a round takes longer instead. */
const POLL_PACE_MS = 10;
/** The database's clock decides when a token has expired, and ours may be ahead of it. */
const EXPIRY_RETRY_MS = 200;

/** Checks credentials again when their tenant signals a change, when they expire, and on a poll for lost signals. */
export function createAccessWatch(services: Services): WatchAccess {
  const holders = new Map<string, Holder>();
  const signalled = new Set<Holder>();
  let polling = false;
  let draining = false;

  /** False if the database gave no verdict. The streams then stay open, as they get no events either. */
  async function check({ credential, streams }: Holder): Promise<boolean> {
    try {
      if (streams.size > 0) await authenticate(services, credential);
      return true;
    } catch (error) {
      if (error instanceof Problem) for (const refuse of streams) refuse(error);
      return error instanceof Problem;
    }
  }

  /** One at a time, since a signal names only the tenant, who may have thousands of tokens in use. */
  async function checkSignalled(holder: Holder): Promise<void> {
    signalled.add(holder);
    if (draining) return;
    draining = true;
    for (const next of signalled) {
      signalled.delete(next);
      await check(next);
    }
    draining = false;
  }

  function checkAtExpiry(holder: Holder, atLeastMs = 0): void {
    if (holder.expiresAt === null || holder.streams.size === 0) return;
    const again = async (): Promise<void> => checkAtExpiry(holder, (await check(holder)) ? EXPIRY_RETRY_MS : POLL_MS);
    holder.expiry = setTimeout(again, Math.max(atLeastMs, holder.expiresAt - Date.now()));
  }

  async function poll(): Promise<void> {
    polling = true;
    while (holders.size > 0) {
      await sleep(POLL_MS, undefined, { ref: false });
      for (const holder of [...holders.values()]) {
        await Promise.all([check(holder), sleep(POLL_PACE_MS, undefined, { ref: false })]);
      }
    }
    polling = false;
  }

  function hold(credential: string, { tenantId, expiresAt }: Caller, first: OnRefusal): Holder {
    const unsubscribe = services.db.signals.on(topics.access(tenantId), () => checkSignalled(holder));
    const holder: Holder = { credential, expiresAt, streams: new Set([first]), unsubscribe };
    holders.set(credential, holder);
    checkAtExpiry(holder);
    if (!polling) void poll();
    return holder;
  }

  return (credential, caller, onRefusal) => {
    const holder = holders.get(credential) ?? hold(credential, caller, onRefusal);
    holder.streams.add(onRefusal);
    return () => {
      if (!holder.streams.delete(onRefusal) || holder.streams.size > 0) return;
      holders.delete(credential);
      holder.unsubscribe();
      clearTimeout(holder.expiry);
    };
  };
}
