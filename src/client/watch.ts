import type { conversationRoutes } from "./conversation-routes.ts";
import { isPassing, isRefusal } from "./errors.ts";
import { fold, statusOf } from "./fold.ts";
import type { StreamControl } from "./stream.ts";
import { delayAfter, pause } from "./transport.ts";
import type { Message, Run, ThreadEvent } from "./types.ts";
import { createView, type ThreadView } from "./view.ts";

type Routes = ReturnType<typeof conversationRoutes>;

export interface ViewOptions {
  /**
   * How many of the latest turns are read from the event log, which alone has subagents, decisions and times. Earlier
   * turns come from the transcript. Default 20.
   */
  detailedTurns?: number;
  /** Gets each event that is folded in, those of the detailed turns too. */
  onEvent?(event: ThreadEvent): void;
}

/** Each turn's first and last run. */
function turnsOf(runs: Run[]): { first: Run; last: Run }[] {
  const turns = new Map<string, { first: Run; last: Run }>();
  for (const run of runs) turns.set(run.turn_id, { first: turns.get(run.turn_id)?.first ?? run, last: run });
  return [...turns.values()];
}

const isActive = ({ status }: Run): boolean => ["pending", "running", "interrupted"].includes(status);

/**
 * If a turn ends before it has saved a reply, its events look the same for a rollback and a cancel. The transcript
 * tells them apart. It also tells whether a new message has rolled back those that a provider refused.
 */
async function foldChecked(view: ThreadView, event: ThreadEvent, read: () => Promise<Message[]>): Promise<ThreadView> {
  const next = fold(view, event);
  if (event.type === "run" && event.data.event === "queued" && view.ended?.error?.code === "model_rejected") {
    const kept = new Set((await read()).map(({ id }) => id));
    return { ...next, messages: next.messages.filter(({ id, streaming }) => streaming || kept.has(id)) };
  }
  if (event.type !== "run" || event.data.event !== "ended" || event.data.status !== "cancelled") return next;
  const last = next.messages.findLast(({ turn_id }) => turn_id === event.turn_id);
  if (last?.type !== "human" || (await read()).some(({ id }) => id === last.id)) return next;
  return { ...next, messages: next.messages.filter((message) => message !== last) };
}

/** The thread as it is now. Its position is taken before the transcript is read, so nothing falls between the two. */
export async function loadView(routes: Routes, threadId: string, options: ViewOptions = {}): Promise<ThreadView> {
  const turns = turnsOf(await routes.runs.list(threadId).all());
  const firstDetailed = turns.length - Math.max(1, options.detailedTurns ?? 20);
  const after = turns.find(({ last }, index) => index >= firstDetailed || isActive(last))?.first.after_seq ?? 0;
  const [transcript, interrupts, plan] = await Promise.all([
    routes.messages.list(threadId).all(),
    routes.interrupts.list({ thread_id: threadId }).all(),
    routes.plan.get(threadId),
  ]);
  let view = createView({ transcript, interrupts, plan: plan.tasks.length > 0 ? plan : null });

  let page = await routes.events.page(threadId, { after, limit: 1000 }).catch(async (error) => {
    if (!isRefusal(error, "cursor_expired")) throw error;
    const kept = await routes.events.page(threadId, { limit: 1000 });
    // Retention may have deleted a run's first event, so such runs are added from the list of runs.
    const oldest = kept.data[0]?.seq ?? kept.last_seq + 1;
    const runs = turns.map(({ last }) => last).filter((run) => run.after_seq + 1 < oldest);
    const known = { active: runs.filter(isActive), ended: runs.findLast(({ stop_reason }) => stop_reason) ?? null };
    view = { ...view, ...known, status: statusOf(known) };
    return kept;
  });
  for (;;) {
    for (const event of page.data) {
      view = await foldChecked(view, event, async () =>
        turns.some(({ last }) => last.run_id === event.run_id && !isActive(last))
          ? transcript
          : routes.messages.list(threadId).all(),
      );
      options.onEvent?.(event);
    }
    if (page.next_cursor === null) return { ...view, seq: page.last_seq };
    page = await routes.events.page(threadId, { after: page.last_seq, limit: 1000 });
  }
}

/**
 * Yields the thread's view now, and again after each event. It reconnects after outages, and reloads if the events that
 * it needs were deleted.
 */
export async function* watchView(
  routes: Routes,
  threadId: string,
  options: ViewOptions & StreamControl,
): AsyncGenerator<ThreadView, void> {
  const { signal, onState, onEvent } = options;
  for (let failures = 0; !signal?.aborted; ) {
    try {
      let view = await loadView(routes, threadId, options);
      yield view;
      for await (const event of routes.events.stream(threadId, { ...options, after: view.seq })) {
        view = await foldChecked(view, event, routes.messages.list(threadId).all);
        failures = 0;
        onEvent?.(event);
        yield view;
      }
    } catch (error) {
      if (signal?.aborted) return;
      if (!isPassing(error) && !isRefusal(error, "cursor_expired")) throw error;
      onState?.("reconnecting", error);
      await pause(delayAfter(error, failures++), signal);
    }
  }
}
