import { setTimeout as sleep } from "node:timers/promises";
import { createWakeup } from "../concurrency/wakeup.ts";
import { type Signals, topics } from "../db/signals.ts";
import type { Changes, ListName } from "./schema.ts";

/** However busy the tenant is, a follower is told no more often than this. */
const PACE_MS = 500;
/** A signal can be lost, so every list is named this often. */
const ALL_EVERY_MS = 60_000;

/**
 * Hands `take` all of `lists`, and then those that have changed, until `signal` fires. It reads nothing from Postgres,
 * and holds only a set of names for a follower that is slow.
 */
export async function followChanges(
  signals: Signals,
  { tenantId, lists }: { tenantId: string; lists: ListName[] },
  signal: AbortSignal,
  take: (changes: Changes) => Promise<void>,
): Promise<void> {
  const wakeup = createWakeup();
  const changed = new Set<ListName>();
  function note(...names: ListName[]): void {
    for (const name of names) changed.add(name);
    wakeup.notify();
  }
  const unsubscribes = lists.map((name) => signals.on(topics.list(tenantId, name), () => note(name)));
  const timer = setInterval(() => note(...lists), ALL_EVERY_MS);
  note(...lists);
  try {
    while (!signal.aborted) {
      await wakeup.wait(ALL_EVERY_MS, signal);
      const names = lists.filter((name) => changed.delete(name));
      if (names.length > 0) await take({ lists: names });
      await sleep(PACE_MS, undefined, { signal }).catch(() => {});
    }
  } finally {
    clearInterval(timer);
    for (const unsubscribe of unsubscribes) unsubscribe();
  }
}
