// Follows a thread's log for the subscriptions of one connection.
import type { Caller } from "../../../auth/caller.ts";
import { createWakeup } from "../../../concurrency/wakeup.ts";
import { batch } from "../../../db/batch.ts";
import { retryOnOutage } from "../../../db/retry-on-outage.ts";
import { topics } from "../../../db/signals.ts";
import { asTenant, type Tx } from "../../../db/transaction.ts";
import { ignoreMissing } from "../../../errors.ts";
import type { TypedEvent } from "../../../events/data-schema.ts";
import { follow, openCursor } from "../../../events/follow.ts";
import { type Cursor, getLogBounds } from "../../../events/log-sql.ts";
import type { ThreadEvent } from "../../../events/schema.ts";
import type { Services } from "../../../http/services.ts";
import { forgetResume } from "../../../threads/idempotency.ts";
import { findCancelledPause, findLatestTurnRun, findRunView } from "../../../threads/run-views-sql.ts";
import { requireUsableId } from "../../../threads/thread-settings.ts";
import { reserveState } from "../state-memory.ts";
import { catchUpToEvent, isStage } from "../streams.ts";
import { lastSeqOf, logSeqBefore, matches, type ProtocolEvent, toProtocolEvents } from "./events.ts";
import type { Subscription } from "./schema.ts";
import { closing, openTranslation, type Translation, wants } from "./translate.ts";

/** Covers a lost signal while the thread does not exist. */
const POLL_MS = 5000;

/** These make no event of the protocol, and some come after their run has ended. */
const SILENT = ["feedback", "title", "warning"];

export interface Following {
  caller: Caller;
  threadId: string;
  /** Each one's `since` is moved on with what it has been sent. */
  subscriptions: Subscription[];
}

export interface Start {
  cursor: Cursor;
  /** The end of the log when the stream opened. What comes after it is live. */
  replayEnd: number;
  /** The turn that a subscription without a position is replayed, by its last run. */
  latest?: { turn_id: string; run_id: string };
}

/** Finds nothing for a thread that the caller's first run may still create. */
export async function findStart(
  { db }: Services,
  { caller, threadId, subscriptions }: Following,
): Promise<Start | undefined> {
  async function find(tx: Tx): Promise<Start | undefined> {
    const bounds = await getLogBounds(tx, threadId).catch(ignoreMissing);
    if (!bounds) return undefined;
    const latest = await findLatestTurnRun(tx, threadId);
    const { expired_seq, last_seq } = bounds;
    const first = latest && ((await findCancelledPause(tx, threadId, latest.turn_seq)) ?? latest.turn_seq);
    const turnStart = Math.max(expired_seq, Math.min(last_seq, first ?? last_seq));
    const starts = subscriptions.map(({ since }) =>
      since === undefined ? turnStart : since === 0 ? expired_seq : logSeqBefore(since),
    );
    const cursor = await openCursor(tx, caller, { threadId, start: Math.min(...starts), filter: {} }, true);
    return { cursor, replayEnd: last_seq, latest };
  }
  const start = await asTenant(db, caller, find);
  if (!start) await requireUsableId(db, caller, threadId);
  return start;
}

async function waitForStart(services: Services, following: Following, signal: AbortSignal): Promise<Start | undefined> {
  const wakeup = createWakeup();
  const topic = topics.thread(following.caller.tenantId, following.threadId);
  const unsubscribe = services.db.signals.on(topic, wakeup.notify);
  try {
    while (!signal.aborted) {
      const start = await retryOnOutage(() => findStart(services, following));
      if (start) return start;
      await wakeup.wait(POLL_MS, signal);
    }
    return undefined;
  } finally {
    unsubscribe();
  }
}

/**
 * The SDK sends no position: it opens a stream after its command, or again after a break, and drops what it has had. It
 * takes the first end of a run for that of its own, so it is replayed only the latest turn, without the pauses that
 * are over. It is also told of the interrupts that were withdrawn to make way for that turn.
 */
function isReplayed({ replayEnd, latest }: Start, source: ThreadEvent, { method, params }: ProtocolEvent): boolean {
  if (source.seq > replayEnd || method === "input.answered") return true;
  const isOutcome = method === "input.requested" || (method === "lifecycle" && params.namespace.length === 0);
  if (isOutcome && isStage(source, "ended")) return source.run_id === latest?.run_id;
  return source.turn_id === latest?.turn_id;
}

/** Hands `send` the events that the subscriptions match, in order, until `signal` fires. */
export async function followThread(
  services: Services,
  following: Following,
  known: Start | undefined,
  signal: AbortSignal,
  send: (events: ProtocolEvent[]) => Promise<void>,
): Promise<void> {
  const { caller, threadId, subscriptions } = following;
  const start = known ?? (await waitForStart(services, following, signal));
  if (!start) return;
  const { cursor, replayEnd, latest } = start;
  const keepsState = wants(subscriptions, "values") || wants(subscriptions, "tasks");
  const grow = keepsState && (await reserveState(services, caller, threadId, signal));
  const translations = new Map<string, Translation | undefined>();

  /** Finds nothing for a run that was deleted. */
  async function translate({ run_id, seq }: ThreadEvent): Promise<Translation | undefined> {
    const [run, { expired_seq }] = await retryOnOutage(() =>
      asTenant(services.db, caller, (tx) =>
        batch([() => findRunView(tx, threadId, run_id), () => getLogBounds(tx, threadId)]),
      ),
    );
    if (!run) return undefined;
    const translation = openTranslation(services, caller, run, subscriptions);
    await catchUpToEvent(services, translation, run, { ...cursor, after: expired_seq }, seq, signal);
    return translation;
  }

  function isNeeded(source: ThreadEvent): boolean {
    if (SILENT.includes(source.type) || isStage(source, "queued")) return false;
    const isOfLatest = source.seq > replayEnd || source.turn_id === latest?.turn_id;
    return isOfLatest || subscriptions.some(({ since }) => since !== undefined);
  }

  const isOwed = (subscription: Subscription, source: ThreadEvent, event: ProtocolEvent): boolean =>
    matches(subscription, event) &&
    (subscription.since === undefined ? isReplayed(start, source, event) : event.seq > subscription.since);

  async function eventsOf(source: ThreadEvent): Promise<ProtocolEvent[]> {
    if (!isNeeded(source)) return toProtocolEvents(source, closing(source as TypedEvent));
    if (!translations.has(source.run_id)) translations.set(source.run_id, await translate(source));
    const events: ProtocolEvent[] = [];
    for (const translation of translations.values()) events.push(...((await translation?.take(source)()) ?? []));
    if (grow) grow([...translations.values()].reduce((sum, one) => sum + (one?.keptBytes() ?? 0), 0));
    if (isStage(source, "ended")) {
      translations.delete(source.run_id);
      await retryOnOutage(() => forgetResume(services.db, caller, threadId));
    }
    return events;
  }

  await follow(services.feed, cursor, signal, async (page) => {
    let unsent: ProtocolEvent[] = [];
    for (const source of page.events) {
      const events = await eventsOf(source);
      unsent.push(...events.filter((event) => subscriptions.some((one) => isOwed(one, source, event))));
      // Whole states are large, so each is sent before the next is made.
      if (source.type === "messages" && source !== page.events.at(-1)) continue;
      if (unsent.length > 0 && !signal.aborted) await send(unsent);
      if (signal.aborted) return;
      unsent = [];
      for (const subscription of subscriptions) {
        if (subscription.since === undefined && source.seq < replayEnd) continue;
        subscription.since = Math.max(subscription.since ?? 0, lastSeqOf(source.seq));
      }
    }
  });
}
